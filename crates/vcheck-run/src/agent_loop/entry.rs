//! What a loop's ledger holds.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use vcheck_checks::plain::counted;
use vcheck_checks::{Outcome, Status};
use vcheck_sys::supervise::{Halt, Limits, Span, Usage};
use vcheck_sys::tree::Hash;

use super::machine::MOST_CRASHES;
use crate::{Gaps, Terms, report};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    /// `vcheck loop` took up the run, for the first time or again. `spec` tells its runs from those of other specs.
    TakenUp {
        spec: String,
        rules: Rules,
    },
    Locked(Terms),
    /// A round is counted before the agent starts, so that a kill cannot gain one.
    Began,
    /// The agent could not be started at all.
    GivenBack,
    Used(Usage),
    Returned {
        turn: Turn,
        said: String,
    },
    Looked(Look),
    Ended(End),
}

/// What the command line sets anew each time.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub limits: Limits,
    pub max_rounds: usize,
    pub round_timeout: Option<Duration>,
    /// The wait after a first crash.
    pub backoff: Duration,
}

/// How the agent's process ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    Finished,
    Failed(String),
    RateLimited,
    TimedOut,
    /// It changed no file for that long.
    Stalled(Duration),
    /// By a limit, a stop or a kill.
    CutShort,
}

/// The work as the verifier found it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Look {
    pub checks: Vec<Outcome>,
    /// How the locked files differ. If they do, no check counts.
    pub changes: Vec<String>,
    /// The files that were judged, where the spec says which are the work.
    pub artifact: Option<Hash>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Verified,
    Tampered(Vec<String>),
    Halted(Halt),
    Rounds(usize),
    SameGaps,
    Crashes,
    NoAgent,
}

impl Look {
    pub fn passes(&self) -> bool {
        self.changes.is_empty() && Status::of(&self.checks) == Status::Pass
    }

    pub fn failures(&self) -> impl Iterator<Item = &Outcome> {
        self.checks.iter().filter(|check| !check.passed())
    }

    /// How many things are wrong: a check's failing items, or else the check itself. `None` if nothing was checked.
    pub fn gap_count(&self) -> Option<usize> {
        let items = |check: &Outcome| match check.actual {
            Some(count) if check.check == "run" => count as usize,
            _ => check.findings.len() + check.omitted,
        };
        self.changes.is_empty().then(|| self.failures().map(|check| items(check).max(1)).fold(0, usize::saturating_add))
    }

    /// Failures that only read differently, on the very same files, are the same: they hold a random value, say.
    pub fn has_gaps_of(&self, other: &Self) -> bool {
        let figures = |look: &Self| (look.gap_count(), look.failures().map(|check| check.actual).collect::<Vec<_>>());
        let same_work = self.artifact.is_some() && self.artifact == other.artifact && figures(self) == figures(other);
        self.changes == other.changes && (same_work || Gaps::of(&self.checks) == Gaps::of(&other.checks))
    }
}

impl End {
    /// The run's `state` in JSON.
    pub fn state(&self) -> &'static str {
        match self {
            Self::Verified => "verified",
            Self::Tampered(_) => "tampered",
            _ => "not-verified",
        }
    }

    /// The run's `stop` in JSON.
    pub fn stop(&self) -> Option<&'static str> {
        match self {
            Self::Verified => None,
            Self::Tampered(_) => Some("tampered"),
            Self::Halted(halt) => Some(halt.name()),
            Self::Rounds(_) => Some("rounds"),
            Self::SameGaps => Some("same-gaps"),
            Self::Crashes => Some("crashes"),
            Self::NoAgent => Some("no-agent"),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let timeout = self.round_timeout.map_or_else(|| "off".into(), |timeout| Span(timeout).to_string());
        write!(f, "{}, rounds {}, round timeout {timeout}", self.limits, self.max_rounds)
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verified => write!(f, "the spec passes"),
            Self::Tampered(changes) => write!(f, "the verifier was tampered with: {}", report::changes(changes)),
            Self::Halted(halt) => halt.fmt(f),
            Self::Rounds(limit) => write!(f, "the limit of {} was reached", counted(*limit, "round")),
            Self::SameGaps => write!(f, "no progress: two rounds in a row left the same gaps"),
            Self::NoAgent => write!(f, "the agent could not be started"),
            Self::Crashes => write!(f, "the agent crashed {MOST_CRASHES} times in a row"),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Finished => "finished",
            Self::Failed(how) => how,
            Self::RateLimited => "met a rate limit",
            Self::TimedOut => "timed out",
            Self::Stalled(_) => "stalled",
            Self::CutShort => "was cut short",
        })
    }
}
