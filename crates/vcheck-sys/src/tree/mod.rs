//! The working tree: which files belong to it, their hashes, and a scratch copy.
//!
//! Paths are relative to the tree's root, and every error names its path. A link is an entry of its own, also when it
//! leads to a folder; it is followed only where a pattern names it.

mod caches;
mod git;
mod globs;
mod hash;
mod pack;
pub mod paths;
mod rules;
mod scratch;
#[cfg(test)]
mod tests;
mod walk;
mod widen;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use nix::unistd::{AccessFlags, access};
use serde::{Deserialize, Serialize};

pub use caches::{default_state_folder, in_tool_cache, state_folder};
pub use globs::Globs;
pub use hash::{Hash, hash_files};
pub use pack::Pack;
use paths::At;
use rules::Rules;
pub use scratch::Scratch;
use walk::{Listing, Walk};

/// What git's ignore rules leave, less `.git`, tool caches and vcheck's state, plus the files that are named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    #[serde(with = "paths::one")]
    root: PathBuf,
    extent: Extent,
    named: Vec<String>,
    #[serde(with = "paths::list")]
    left_out: Vec<PathBuf>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Extent {
    Named,
    Everything,
    Repository(Rules),
}

impl Tree {
    /// Only the named paths and globs, in a repository too. Walks nothing until a glob is listed.
    pub fn named(root: &Path, named: &[String]) -> io::Result<Self> {
        let root = root.canonicalize().at(root)?;
        Ok(Self { root, extent: Extent::Named, named: Vec::new(), left_out: Vec::new() }.with_named(named))
    }

    /// The tree under whatever ignore rules hold when it is listed: one walk, for a check that is run once.
    pub fn live(root: &Path, named: &[String]) -> io::Result<Self> {
        let mut tree = Self::named(root, named)?;
        if let Some(rules) = Rules::above(&tree.root)? {
            tree.extent = Extent::Repository(rules);
        }
        Ok(tree)
    }

    /// The tree under today's ignore rules, whatever becomes of them. Outside a repository it is only the named files.
    pub fn pin(root: &Path, named: &[String]) -> io::Result<Self> {
        let mut tree = Self::live(root, named)?;
        if let Extent::Repository(rules) = &mut tree.extent {
            let listing = Walk::new(&tree.root).under(rules)?;
            rules.pin(&tree.root, listing)?;
        }
        Ok(tree)
    }

    /// As [`Tree::pin`] in a repository; outside one, every file below `root`.
    pub fn whole(root: &Path) -> io::Result<Self> {
        Ok(Self::pin(root, &[])?.or_whole())
    }

    /// Widens a tree of named files to every file below its root.
    #[must_use]
    pub fn or_whole(mut self) -> Self {
        if self.extent == Extent::Named {
            self.extent = Extent::Everything;
        }
        self
    }

    /// Adds paths and globs. A named file or folder is in the tree even if it is ignored.
    #[must_use]
    pub fn with_named(mut self, named: &[String]) -> Self {
        let named = self.relative_patterns(named);
        self.named.extend(named);
        self
    }

    /// Leaves out a file or folder, such as a log that the run itself writes.
    #[must_use]
    pub fn without(mut self, path: &Path) -> Self {
        self.left_out.push(self.relative(path));
        self
    }

    /// The root, with links resolved.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// How many folders lie between the root and the top of its repository; `None` outside one.
    pub fn depth_in_repository(&self) -> Option<usize> {
        match &self.extent {
            Extent::Repository(rules) => Some(rules.depth()),
            Extent::Named | Extent::Everything => None,
        }
    }

    /// `path` as the tree lists it: relative to the root if it lies below it.
    pub fn relative(&self, path: &Path) -> PathBuf {
        paths::relative(&self.root, path)
    }

    /// Compiles patterns, reading absolute ones as the tree would list them.
    pub fn globs(&self, patterns: &[String]) -> io::Result<Globs> {
        Globs::new(&self.relative_patterns(patterns))
    }

    /// Every file and link, sorted.
    pub fn files(&self) -> io::Result<Vec<PathBuf>> {
        Ok(self.list()?.files)
    }

    /// As [`Tree::files`], less the folders that we may not read. For watching, never for a verdict.
    pub fn readable_files(&self) -> io::Result<Vec<PathBuf>> {
        let is_readable =
            |folder: &Path| access(&self.root.join(folder), AccessFlags::R_OK | AccessFlags::X_OK).is_ok();
        Ok(self.list_by(Walk::new(&self.root).entering(&is_readable))?.files)
    }

    /// The hash of every file and link.
    pub fn hashes(&self) -> io::Result<BTreeMap<PathBuf, Hash>> {
        hash_files(&self.root, self.files()?)
    }

    fn relative_patterns(&self, patterns: &[String]) -> Vec<String> {
        let relative = |pattern: &String| Path::new(".").join(self.relative(Path::new(pattern)));
        let text = |pattern: &String| paths::tidy(&relative(pattern)).to_string_lossy().into_owned();
        patterns.iter().filter(|pattern| !pattern.is_empty()).map(text).collect()
    }

    fn list(&self) -> io::Result<Listing> {
        self.list_by(Walk::new(&self.root))
    }

    fn list_by(&self, walk: Walk) -> io::Result<Listing> {
        let mut listing = match &self.extent {
            Extent::Named => Listing::default(),
            Extent::Everything => walk.from(Path::new(""))?,
            Extent::Repository(rules) => walk.under(rules)?,
        };
        let mut more = Vec::new();
        if let Extent::Repository(rules) = &self.extent {
            more = rules.tracked_though_ignored(&self.root, &listing)?;
        }
        for pattern in Globs::new(&self.named)?.each() {
            if pattern.is_file(&self.root) || !self.walked(pattern.base(), &listing) {
                more.extend(pattern.expand(&self.root)?);
            } else if pattern.picks_by_name() {
                more.extend(listing.ignored_files.iter().filter(|file| pattern.matches(file)).cloned());
            }
        }
        if !more.is_empty() {
            listing.files.append(&mut more);
            listing.files.sort();
            listing.files.dedup();
        }
        listing.files.retain(|file| !self.left_out.iter().any(|out| file.starts_with(out)));
        Ok(listing)
    }

    /// Whether the walk that gave `listing` went through `folder`.
    fn walked(&self, folder: &Path, listing: &Listing) -> bool {
        let full = self.root.join(folder);
        self.extent != Extent::Named
            && paths::is_below(folder)
            && !listing.skipped_folders.iter().any(|skipped| folder.starts_with(skipped))
            && full.canonicalize().is_ok_and(|real| real == full)
    }
}
