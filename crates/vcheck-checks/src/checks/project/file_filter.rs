//! The `glob` option of the checks that read many files.

use std::path::Path;

use vcheck_sys::tree::Globs;

use crate::CannotJudge;

/// Keeps the files that match a glob, less those that match one with `!` before it.
pub struct FileFilter {
    kept: Globs,
    left_out: Globs,
}

impl FileFilter {
    /// A glob without a slash matches a name at any depth.
    pub fn by_name(globs: &[String]) -> Result<Self, CannotJudge> {
        Self::new(
            globs,
            |glob| if glob.trim_end_matches('/').contains('/') { glob.to_owned() } else { format!("**/{glob}") },
        )
    }

    /// Globs are read from the working directory, as a shell reads them.
    pub fn by_path(globs: &[String]) -> Result<Self, CannotJudge> {
        Self::new(globs, str::to_owned)
    }

    fn new(globs: &[String], anchored: fn(&str) -> String) -> Result<Self, CannotJudge> {
        if globs.iter().any(|glob| glob.trim_start_matches('!').trim().is_empty()) {
            return Err(CannotJudge::spec("a glob is blank"));
        }
        let compile = |globs: Vec<String>| Globs::new(&globs).map_err(CannotJudge::spec);
        Ok(Self {
            kept: compile(positive(globs).map(|glob| anchored(glob)).collect())?,
            left_out: compile(globs.iter().filter_map(|glob| glob.strip_prefix('!')).map(anchored).collect())?,
        })
    }

    pub fn keeps(&self, path: &Path) -> bool {
        (self.kept.is_empty() || self.kept.matches(path)) && !self.left_out.matches(path)
    }
}

pub fn positive(globs: &[String]) -> impl Iterator<Item = &String> {
    globs.iter().filter(|glob| !glob.starts_with('!'))
}

pub fn has_wildcard(text: &str) -> bool {
    text.contains(['*', '?', '[', '{'])
}
