//! A check's result as users see it, in text and in JSON.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::plain::{one_line, quoted};

const SHOWN_FINDINGS: usize = 20;

/// Ordered so that the greatest of several is their combined status.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Pass,
    Fail,
    Error,
}

impl Status {
    /// The worst of them. No result at all is an error, never a pass.
    pub fn of<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Self {
        outcomes.into_iter().map(|outcome| outcome.status).max().unwrap_or(Self::Error)
    }
}

/// One thing that is wrong, and where.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    pub text: String,
}

impl Finding {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_deref().map(one_line), self.line, self.column) {
            (Some(file), Some(line), Some(column)) => write!(f, "{file}:{line}:{column}: ")?,
            (Some(file), Some(line), None) => write!(f, "{file}:{line}: ")?,
            (Some(file), None, _) => write!(f, "{file}: ")?,
            (None, Some(line), _) => write!(f, "line {line}: ")?,
            (None, None, _) => {}
        }
        f.write_str(&one_line(&self.text))
    }
}

/// One check's result.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    pub check: String,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "whole_if_whole")]
    pub actual: Option<f64>,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<String>,
    pub findings: Vec<Finding>,
    /// How many more findings there are than those listed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub omitted: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.status == Status::Pass
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self.status {
            Status::Pass => "PASS",
            Status::Fail => "FAIL",
            Status::Error => "ERROR",
        };
        let (headline, rest) = match self.status {
            Status::Error => self.message.split_once('\n').unwrap_or((&self.message, "")),
            _ => (self.message.as_str(), ""),
        };
        writeln!(f, "{label} {}: {}", one_line(&self.id), one_line(headline))?;
        for finding in self.findings.iter().take(SHOWN_FINDINGS) {
            // A finding with no place of its own must not open a line with someone else's words.
            let bullet = if finding.line.is_some() && finding.file.is_none() { "" } else { "- " };
            writeln!(f, "  {bullet}{finding}")?;
        }
        match self.findings.len().saturating_sub(SHOWN_FINDINGS) + self.omitted {
            0 => {}
            more => writeln!(f, "  and {more} more")?,
        }
        write!(f, "{}{}", quoted(rest), quoted(self.detail.as_deref().unwrap_or_default()))
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// A count is written `34`, not `34.0`.
fn whole_if_whole<S: Serializer>(actual: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *actual {
        Some(number) if number as i64 as f64 == number => serializer.serialize_i64(number as i64),
        other => other.serialize(serializer),
    }
}
