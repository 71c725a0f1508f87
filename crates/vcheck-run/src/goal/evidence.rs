//! What each step showed, and on which state of the tree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use vcheck_sys::tree::{Hash, paths};

use super::plan::{Contract, Step};

/// One run of a step's command, or one filed file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub step: String,
    pub passed: bool,
    /// Such as `exit 0: 3 passed`, `timed out after 600 s` or `shot.png, 900 bytes`.
    pub outcome: String,
    /// The saved output or file, by its name in the goal's scratch folder.
    pub saved: String,
    pub content: Hash,
    /// The tree as the command found it, and as it left it.
    pub before: Hash,
    pub after: Hash,
    #[serde(with = "paths::list")]
    pub created: Vec<PathBuf>,
    /// Files that the command changed or removed.
    #[serde(with = "paths::list")]
    pub rewritten: Vec<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Missing,
    /// Taken on another state of the tree.
    Stale,
    Fail,
    Pass,
}

/// The latest evidence of each step.
#[derive(Debug, Clone, Default)]
pub struct Shelf {
    latest: BTreeMap<String, Shelved>,
    /// Files that steps have written before: reports and the like, which say nothing about the work.
    outputs: BTreeSet<PathBuf>,
}

#[derive(Debug, Clone)]
pub struct Shelved {
    pub evidence: Evidence,
    /// The state of the tree that it speaks for.
    tree: Hash,
    /// Why a pass deserves a second look.
    pub doubt: Option<&'static str>,
}

impl Shelf {
    pub fn add(&mut self, evidence: Evidence, step: &Step) {
        let doubt = self.get(&evidence.step).filter(|_| evidence.passed).and_then(|old| {
            let same_tree = old.tree == evidence.before;
            let same_file = step.command.is_none() && old.evidence.content == evidence.content;
            match (same_tree, old.evidence.passed) {
                (true, false) => Some("it failed on the same tree before it passed"),
                (true, true) => old.doubt,
                (false, _) => same_file.then_some("the same file was filed before the tree last changed"),
            }
        });
        // A step that only writes its outputs leaves its own and other steps' evidence current. One that changes
        // anything else has shown nothing about the tree that it leaves.
        let only_outputs = evidence.rewritten.iter().all(|file| self.outputs.contains(file));
        self.outputs.extend(evidence.created.iter().chain(&evidence.rewritten).cloned());
        let (before, after) = (evidence.before, evidence.after);
        self.latest.insert(evidence.step.clone(), Shelved { evidence, tree: before, doubt });
        if only_outputs {
            self.latest.values_mut().filter(|shelved| shelved.tree == before).for_each(|shelved| shelved.tree = after);
        }
    }

    /// Drops the evidence of steps that a revision changed.
    pub fn revise(&mut self, old: &Contract, new: &Contract) {
        self.latest.retain(|id, _| old.step(id) == new.step(id));
    }

    pub fn discard(&mut self, step: &str) {
        self.latest.remove(step);
    }

    pub fn get(&self, step: &str) -> Option<&Shelved> {
        self.latest.get(step)
    }

    pub fn standing(&self, step: &str, tree: Hash) -> Standing {
        match self.get(step) {
            None => Standing::Missing,
            Some(shelved) if shelved.tree != tree => Standing::Stale,
            Some(shelved) if shelved.evidence.passed => Standing::Pass,
            Some(_) => Standing::Fail,
        }
    }

    /// The gating steps that have no current, passing evidence.
    pub fn wanting<'a>(&self, contract: &'a Contract, tree: Hash) -> Vec<(&'a Step, Standing)> {
        let gating = contract.steps.iter().filter(|step| step.gating);
        gating.map(|step| (step, self.standing(&step.id, tree))).filter(|(_, is)| *is != Standing::Pass).collect()
    }
}

impl Standing {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Missing => "has no evidence",
            Self::Stale => "has stale evidence (the tree has changed since)",
            Self::Fail => "failed",
            Self::Pass => "passed",
        }
    }
}
