//! An earlier state of the work, rebuilt in a scratch copy.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use vcheck_sys::tree::paths::At;
use vcheck_sys::tree::{Scratch, Tree};

use super::lab::Lab;
use crate::{Baseline, CannotJudge, Judgement, Spec};

/// How an earlier state differs from the tree as it stands.
#[derive(Debug, Default)]
pub struct Rewind {
    pub remove: Vec<PathBuf>,
    /// Each path, with what it held.
    pub restore: Vec<(PathBuf, Vec<u8>)>,
}

impl Rewind {
    /// Runs every check on that state; `text` is the artifact if the spec names no file.
    pub fn run(
        &self,
        spec: &Spec,
        tree: &Tree,
        baselines: &BTreeMap<String, Baseline>,
        text: &str,
    ) -> Result<Vec<Judgement>, CannotJudge> {
        Lab::new(spec, tree, self).rerun(baselines, text)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.remove.iter().chain(self.restore.iter().map(|(path, _)| path))
    }

    pub(super) fn apply(&self, scratch: &mut Scratch) -> Result<(), CannotJudge> {
        for path in &self.remove {
            // Overlaying first makes sure that the path is the copy's own, and leads through no link.
            scratch.overlay(path, b"")?;
            fs::remove_file(scratch.tree().root().join(path)).at(path)?;
        }
        for (path, kept) in &self.restore {
            scratch.overlay(path, kept)?;
        }
        Ok(())
    }
}
