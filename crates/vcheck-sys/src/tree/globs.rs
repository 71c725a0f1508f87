//! The paths and globs of a spec.

use std::io;
use std::path::{Path, PathBuf};

use globset::{Glob, GlobBuilder, GlobSet, GlobSetBuilder};

use super::paths::{At, if_present, is_below, tidy};
use super::walk::Walk;

/// Patterns relative to a root. `*` stays within a folder, `**` crosses folders, and a folder means all below it.
/// A pattern also matches the path that it spells, so `app/[id]/page.tsx` needs no escaping.
#[derive(Debug, Clone, Default)]
pub struct Globs(Vec<Pattern>);

#[derive(Debug, Clone)]
pub(super) struct Pattern {
    spelled: PathBuf,
    /// The leading folders that hold no wildcard.
    base: PathBuf,
    wildcards: Option<GlobSet>,
}

impl Globs {
    pub fn new(patterns: &[String]) -> io::Result<Self> {
        patterns.iter().map(|pattern| Pattern::new(pattern)).collect::<io::Result<_>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, path: &Path) -> bool {
        let path = path.strip_prefix(".").unwrap_or(path);
        self.0.iter().any(|pattern| pattern.matches(path))
    }

    /// Whether a pattern spells out this file's name, as `Cargo.toml` and `**/Cargo.toml` do and `**` does not.
    pub fn names_outright(&self, path: &Path) -> bool {
        self.0.iter().any(|pattern| pattern.spelled.file_name() == path.file_name() && pattern.matches(path))
    }

    /// The files that exist and match, sorted, ignored or not. Only folders that can hold a match are read.
    pub fn expand(&self, root: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for pattern in &self.0 {
            files.extend(pattern.expand(root)?);
        }
        files.sort();
        files.dedup();
        Ok(files)
    }

    pub(super) fn each(&self) -> &[Pattern] {
        &self.0
    }
}

impl Pattern {
    fn new(text: &str) -> io::Result<Self> {
        let invalid = |why: String| io::Error::new(io::ErrorKind::InvalidInput, format!("{text:?} is no glob: {why}"));
        if text.is_empty() {
            return Err(invalid("it is empty".into()));
        }
        let tidied = tidy(Path::new(text));
        let spelled = tidied.strip_prefix(".").unwrap_or(&tidied).to_owned();
        let base: PathBuf = spelled.iter().take_while(|name| !has_wildcard(&name.to_string_lossy())).collect();
        let wildcards = (base != spelled).then(|| {
            let text = spelled.to_string_lossy();
            GlobSetBuilder::new().add(glob(&text)?).add(glob(&format!("{text}/**"))?).build()
        });
        Ok(Self { spelled, base, wildcards: wildcards.transpose().map_err(|error| invalid(error.kind().to_string()))? })
    }

    pub fn base(&self) -> &Path {
        &self.base
    }

    pub fn is_file(&self, root: &Path) -> bool {
        root.join(&self.spelled).symlink_metadata().is_ok_and(|found| !found.is_dir())
    }

    /// Whether it picks files by name, as `*.log` does, and not all that a folder holds.
    pub fn picks_by_name(&self) -> bool {
        self.wildcards.is_some() && !self.spelled.ends_with("*") && !self.spelled.ends_with("**")
    }

    pub fn matches(&self, path: &Path) -> bool {
        if self.base.as_os_str().is_empty() && !is_below(path) {
            return false;
        }
        path.starts_with(&self.spelled) || self.wildcards.as_ref().is_some_and(|globs| globs.is_match(path))
    }

    pub fn expand(&self, root: &Path) -> io::Result<Vec<PathBuf>> {
        let full = root.join(&self.spelled);
        if full.is_dir() {
            return Ok(Walk::new(root).from(&self.spelled)?.files);
        }
        if if_present(full.symlink_metadata()).at(&self.spelled)?.is_some() {
            return Ok(vec![self.spelled.clone()]);
        }
        if self.wildcards.is_none() {
            return Ok(Vec::new());
        }
        let names = self.spelled.iter().map(|name| name.to_string_lossy()).take_while(|name| name != "**");
        let steps: Vec<_> = names.map_while(|name| Some((glob(&name).ok()?.compile_matcher(), name))).collect();
        let can_hold_a_match = |folder: &Path| {
            folder.iter().zip(&steps).all(|(name, (step, spelled))| step.is_match(name) || name == spelled.as_ref())
        };
        let mut files = Walk::new(root).entering(&can_hold_a_match).from(&self.base)?.files;
        files.retain(|file| self.matches(file));
        Ok(files)
    }
}

fn has_wildcard(text: &str) -> bool {
    text.contains(['*', '?', '[', '{'])
}

fn glob(text: &str) -> Result<Glob, globset::Error> {
    GlobBuilder::new(text).literal_separator(true).empty_alternates(true).allow_unclosed_class(true).build()
}
