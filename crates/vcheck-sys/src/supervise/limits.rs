//! What a run may use, what it has used, and why it was halted.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Dollars;
use crate::process::interrupt::STOP_REQUEST;

/// `None` is no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub spend: Option<Dollars>,
    pub time: Option<Duration>,
    pub stall: Option<Duration>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// `None` while nothing has been read: unknown is not zero.
    pub spend: Option<Dollars>,
    pub time: Duration,
}

/// Why the supervisor ended a command, or will start no other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Halt {
    Spend(Dollars),
    Time(Duration),
    Stall(Duration),
    /// One command ran for longer than it was given.
    Timeout(Duration),
    SpendUnreadable(String),
    TreeUnreadable(String),
    /// This process was sent that signal.
    Interrupted(i32),
}

impl Limits {
    /// The limit of spend or time that `usage` has reached.
    pub fn reached_by(&self, usage: Usage) -> Option<Halt> {
        let spend = self.spend.filter(|&limit| usage.spend >= Some(limit)).map(Halt::Spend);
        spend.or(self.time.filter(|&limit| usage.time >= limit).map(Halt::Time))
    }
}

impl Halt {
    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Spend(_) => "spend",
            Self::Time(_) => "time",
            Self::Stall(_) => "stall",
            Self::Timeout(_) => "timeout",
            Self::SpendUnreadable(_) => "spend-unreadable",
            Self::TreeUnreadable(_) => "tree-unreadable",
            Self::Interrupted(_) => "interrupted",
        }
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_off = |limit: Option<String>| limit.unwrap_or_else(|| "off".into());
        let [time, stall] = [self.time, self.stall].map(|limit| or_off(limit.map(|limit| Span(limit).to_string())));
        write!(f, "spend {}, time {time}, stall {stall}", or_off(self.spend.map(|limit| limit.to_string())))
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spend = self.spend.map_or_else(|| "unknown".into(), |spend| spend.to_string());
        write!(f, "spend {spend}, time {}", Span(Duration::from_secs(self.time.as_secs())))
    }
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spend(limit) => write!(f, "the spend limit of {limit} was reached"),
            Self::Time(limit) => write!(f, "the time limit of {} was reached", Span(*limit)),
            Self::Stall(limit) => write!(f, "the stall limit was reached: no file changed for {}", Span(*limit)),
            Self::Timeout(limit) => write!(f, "the command timed out after {}", Span(*limit)),
            Self::SpendUnreadable(cause) => write!(f, "the spend limit cannot be kept, as spend is unknown: {cause}"),
            Self::TreeUnreadable(cause) => write!(f, "the stall limit cannot be kept: {cause}"),
            Self::Interrupted(STOP_REQUEST) => write!(f, "`vcheck stop` asked for it"),
            Self::Interrupted(libc::SIGINT) => write!(f, "interrupted (Ctrl-C)"),
            Self::Interrupted(libc::SIGHUP) => write!(f, "the terminal was closed"),
            Self::Interrupted(signal) => write!(f, "vcheck was sent signal {signal}"),
        }
    }
}

/// Shows a length of time as an option takes it: `8h`, `1h 30m`, `500ms`.
#[derive(Debug, Clone, Copy)]
pub struct Span(pub Duration);

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_duration(self.0).fmt(f)
    }
}
