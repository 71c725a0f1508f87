//! What can happen to a goal, and what comes of it.

use serde::{Deserialize, Serialize};
use vcheck_sys::tree::Hash;

use super::evidence::Evidence;
use super::plan::Plan;
use super::verdict::{Blocking, Gap, Verdict};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The user changed the criteria or the steps.
    Revised(Plan),
    Evidence(Evidence),
    /// The saved evidence of this step was altered or removed.
    Spoiled(String),
    /// A verifier was shown this state of the tree.
    Asked(Hash),
    Verdict(Ballot),
    /// The strategist's one change.
    Strategy(String),
    /// The goal is ended without a verdict, for this reason.
    Stopped(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    pub verdict: Verdict,
    pub tree: Hash,
    /// The subagent from which a hook captured it; `None` if it was relayed.
    pub verifier: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Round {
    pub gaps: Vec<Gap>,
    /// Each verifier's citation.
    pub evidence: Vec<String>,
    pub relayed: bool,
    #[serde(skip)]
    pub tree: Hash,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum End {
    Complete,
    SameGaps,
    NotConverging,
    /// With the verifier's citation.
    Blocked(Blocking, String),
    Stopped(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Next {
    Implement,
    Verify,
    Fix,
    Strategist,
    /// The plan file must be put back as it was frozen.
    Restore,
    Stop,
    Complete,
}
