//! What a task's ledger records.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use vcheck_checks::Judgement;
use vcheck_checks::judge::Score;
use vcheck_sys::tree::{Hash, paths};

use crate::Terms;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Entry {
    Started {
        terms: Terms,
        /// The run that was current before.
        previous: Option<String>,
        /// Attempts that runs given up spent on the same goal.
        earlier_attempts: usize,
    },
    /// An attempt is counted before it runs, so killing vcheck wins no other.
    Began,
    Checked(Checked),
    GivenBack {
        why: String,
    },
    /// A judge was handed this request.
    Asked {
        request: String,
    },
    Scored {
        request: String,
        score: Score,
        via: Via,
    },
    Kept,
    Relaxed {
        terms: Terms,
        /// What changed, in words.
        change: String,
        /// Every attempt so far, under the new terms.
        rescored: Vec<Option<Checked>>,
    },
    Aborted {
        why: String,
    },
    UserSpoke,
    StopSentBack,
}

/// The result of an attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Checked {
    pub judgements: Vec<Judgement>,
    /// The hash of the files that were checked.
    pub fingerprint: Hash,
    /// The file from which a text was handed in.
    pub handed_in: Option<PathBuf>,
    /// Files outside the artifact that were written since the start.
    #[serde(with = "paths::list")]
    pub beside: Vec<PathBuf>,
    /// The judge command, if it was not that of the start.
    pub other_judge: Option<String>,
    /// Why no verdict of this attempt counts, such as a locked file that changed while it ran.
    pub void: Option<String>,
}

/// How a score reached the ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Via {
    Command,
    Hook,
    /// Typed in by the working model.
    Relayed,
}

impl Checked {
    pub fn passed(&self) -> bool {
        self.void.is_none()
            && !self.judgements.is_empty()
            && self.judgements.iter().all(|judged| judged.outcome.passed())
    }

    pub(super) fn failing(&self) -> impl Iterator<Item = &str> {
        self.judgements.iter().filter(|judged| !judged.outcome.passed()).map(|judged| judged.outcome.id.as_str())
    }

    pub(super) fn deterministic(&self) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(|judged| judged.outcome.check != "judge")
    }

    pub(super) fn deterministic_passed(&self) -> usize {
        self.deterministic().filter(|judged| judged.outcome.passed()).count()
    }

    /// The lowest score of the judge checks, where one with no score has 0; `None` if there are no judge checks.
    pub(super) fn judge_score(&self) -> Option<u8> {
        let judges = self.judgements.iter().filter(|judged| judged.outcome.check == "judge");
        judges.map(|judged| judged.outcome.actual.unwrap_or_default() as u8).min()
    }
}
