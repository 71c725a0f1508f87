//! Why a check could give no verdict.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Whose fault an error is. A task gives an attempt back unless it is the work's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    Spec,
    Environment,
    Work,
}

/// Exit 2: neither a pass nor a fail.
#[derive(Debug, Clone, PartialEq)]
pub struct CannotJudge {
    pub message: String,
    pub blame: Blame,
}

impl CannotJudge {
    /// The spec or the command line is wrong.
    pub fn spec(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), blame: Blame::Spec }
    }

    /// Something that the work does not control is broken, such as a missing program.
    pub fn environment(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), blame: Blame::Environment }
    }

    /// The work cannot be judged as it is: it hangs, say, or ends the test runner.
    pub fn work(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), blame: Blame::Work }
    }

    /// Says what the error is about.
    pub fn about(self, subject: impl fmt::Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }
}

impl fmt::Display for CannotJudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for CannotJudge {}

impl From<std::io::Error> for CannotJudge {
    fn from(error: std::io::Error) -> Self {
        Self::environment(error)
    }
}

/// The valid name that a mistyped one most likely meant.
pub fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |name| strsim::normalized_damerau_levenshtein(&typed, name) + strsim::jaro_winkler(&typed, name);
    valid.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// The message for a `kind` of name that does not exist.
pub(crate) fn unknown<'a>(kind: &str, typed: &str, valid: impl IntoIterator<Item = &'a str>) -> String {
    let hint = nearest(typed, valid).map(|name| format!("; the nearest is `{name}`")).unwrap_or_default();
    format!("unknown {kind} `{}`{hint}", crate::plain::excerpt(typed))
}
