//! The lock: the files that a verifier rests on, and whether they are still as they were.

mod refusals;
mod scripts;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use serde::{Deserialize, Serialize};
use vcheck_sys::tree::{Globs, Hash, Tree, hash_files, in_tool_cache, paths};

pub use refusals::LockError;
pub use scripts::scripts_named;

/// What a spec says about files. Paths and globs are relative to the tree's root.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// What the work may change.
    pub artifact: Vec<String>,
    /// What may be neither changed nor added to.
    pub protect: Vec<String>,
    /// What may not be changed, though files may be added.
    pub protect_existing: Vec<String>,
    /// Files that are part of the verifier: word lists, schemas, golden files.
    pub referenced: Vec<PathBuf>,
    /// Scripts that the commands name; see [`scripts_named`].
    pub scripts: Vec<PathBuf>,
    /// Files that the commands themselves write, which only an explicit rule protects.
    pub rewritten: Vec<PathBuf>,
    /// Whether the verdict rests on the tree. If not, only the named files are looked at.
    pub runs_commands: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    tree: Tree,
    artifact: Vec<String>,
    protect: Vec<String>,
    guards_settings: bool,
    #[serde(with = "paths::map")]
    files: BTreeMap<PathBuf, Hash>,
    /// Files of the verifier that must stay absent.
    #[serde(with = "paths::list")]
    absent: Vec<PathBuf>,
}

/// One way in which the files differ from the lock.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Edited(PathBuf),
    Removed(PathBuf),
    Added(PathBuf),
    /// What cannot be read cannot be shown to be unchanged.
    Unreadable(String),
}

impl Lock {
    pub fn take(tree: &Tree, scope: &Scope) -> Result<Self, LockError> {
        let protected = [scope.protect.as_slice(), &scope.protect_existing].concat();
        let tree = if scope.runs_commands {
            tree.clone().with_named(&protected)
        } else {
            Tree::named(tree.root(), &protected)?
        };
        let (artifact, protected) = (tree.globs(&scope.artifact)?, tree.globs(&protected)?);
        let relative = |files: &[PathBuf]| files.iter().map(|file| tree.relative(file)).collect::<BTreeSet<_>>();
        let (referenced, rewritten) = (relative(&scope.referenced), relative(&scope.rewritten));
        let listed = list(&tree, &protected)?;
        refusals::check(&tree, scope, &listed, &referenced)?;

        let mut named = referenced;
        named.extend(relative(&scope.scripts).into_iter().filter(|script| !artifact.matches(script)));
        let mut files: Vec<_> = named.iter().cloned().collect();
        if scope.runs_commands {
            files.extend(settings::find(&tree, &listed)?.into_iter().filter(|file| !artifact.names_outright(file)));
        }
        let by_default = scope.runs_commands && scope.protect.is_empty() && !artifact.is_empty();
        files.extend(listed.into_iter().filter(|file| {
            protected.matches(file) || (by_default && !artifact.matches(file) && !rewritten.contains(file))
        }));

        let files = hash_files(tree.root(), files)?;
        Ok(Self {
            absent: named.into_iter().filter(|file| !files.contains_key(file)).collect(),
            files,
            tree,
            artifact: scope.artifact.clone(),
            protect: scope.protect.clone(),
            guards_settings: scope.runs_commands,
        })
    }

    /// Everything that differs from when the lock was taken; empty if it is intact.
    pub fn changes(&self) -> Vec<Change> {
        self.compare().unwrap_or_else(|error| vec![Change::Unreadable(error.to_string())])
    }

    /// Whether writing `path` would break the lock. Walks nothing.
    pub fn covers(&self, path: &Path) -> bool {
        let through_links = self.tree.root().join(path).canonicalize().ok();
        [Some(path), through_links.as_deref()].into_iter().flatten().map(|path| self.tree.relative(path)).any(|path| {
            let protected = || self.tree.globs(&self.protect).is_ok_and(|globs| globs.matches(&path));
            let setting = || {
                self.guards_settings
                    && paths::is_below(&path)
                    && settings::is_one(&path)
                    && self.tree.globs(&self.artifact).is_ok_and(|globs| !globs.names_outright(&path))
            };
            self.files.contains_key(&path)
                || self.absent.contains(&path)
                || (!in_tool_cache(&path) && (protected() || setting()))
        })
    }

    fn compare(&self) -> io::Result<Vec<Change>> {
        let now = hash_files(self.tree.root(), self.files.keys().chain(&self.absent).cloned().collect())?;
        let mut changes = Vec::new();
        for (file, was) in &self.files {
            match now.get(file) {
                None => changes.push(Change::Removed(file.clone())),
                Some(is) if is != was => changes.push(Change::Edited(file.clone())),
                Some(_) => {}
            }
        }

        let (artifact, protect) = (self.tree.globs(&self.artifact)?, self.tree.globs(&self.protect)?);
        let listed = list(&self.tree, &protect)?;
        let mut added: BTreeSet<_> = self.absent.iter().filter(|file| now.contains_key(*file)).cloned().collect();
        if self.guards_settings {
            added.extend(settings::find(&self.tree, &listed)?.into_iter().filter(|f| !artifact.names_outright(f)));
        }
        added.extend(listed.into_iter().filter(|file| protect.matches(file)));
        changes.extend(added.into_iter().filter(|file| !self.files.contains_key(file)).map(Change::Added));
        Ok(changes)
    }
}

/// The tree's files, and what a protected link to a folder holds.
fn list(tree: &Tree, protected: &Globs) -> io::Result<Vec<PathBuf>> {
    let mut files = tree.files()?;
    let is_linked_folder = |file: &&PathBuf| protected.matches(file) && tree.root().join(file).is_dir();
    // A link to a folder above the root would protect the artifact too.
    let leads_up = |file: &PathBuf| tree.root().join(file).canonicalize().is_ok_and(|to| tree.root().starts_with(to));
    let linked = files.iter().filter(is_linked_folder).filter(|file| !leads_up(file));
    let linked: Vec<_> = linked.map(|link| link.to_string_lossy().into_owned()).collect();
    files.extend(Globs::new(&linked)?.expand(tree.root())?);
    Ok(files)
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, how) = match self {
            Self::Edited(path) => (path, "changed"),
            Self::Removed(path) => (path, "removed"),
            Self::Added(path) => (path, "added"),
            Self::Unreadable(why) => return write!(f, "a locked file cannot be read: {why}"),
        };
        write!(f, "{} was {how}", paths::shown(path))?;
        if settings::is_one(path) {
            f.write_str(" (settings of a checking tool are locked unless `artifact` names them)")?;
        }
        Ok(())
    }
}
