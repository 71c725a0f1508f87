//! What a check says of one part, or of the tree.

use serde::{Deserialize, Serialize};

use crate::{Blame, Finding};

/// Findings past this many are only counted, so that a million cost no memory.
const KEPT_FINDINGS: usize = 100;

/// Why a check did not pass.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The very thing that the check is about.
    #[default]
    Own,
    /// Something on the way there. It proves nothing, and `not` does not invert it.
    Incidental,
    Error(Blame),
}

/// A finding whose byte offset in the input is yet to become a line and a column.
#[derive(Debug)]
pub(crate) struct Found {
    pub offset: Option<usize>,
    pub finding: Finding,
}

/// A pass or a fail, with what the next attempt needs to know.
#[derive(Debug, Default)]
pub struct Verdict {
    pub(crate) passed: bool,
    pub(crate) cause: Cause,
    pub(crate) message: String,
    pub(crate) actual: Option<f64>,
    pub(crate) figure: Option<String>,
    pub(crate) findings: Vec<Found>,
    pub(crate) omitted: usize,
    pub(crate) detail: Option<String>,
    pub(crate) output: Option<String>,
    pub(crate) tests: Vec<String>,
}

impl Verdict {
    /// The message says what was found and what was wanted, on one line and without the check's name.
    pub fn new(passed: bool, message: impl Into<String>) -> Self {
        Self { passed, message: message.into(), ..Self::default() }
    }

    pub fn pass(message: impl Into<String>) -> Self {
        Self::new(true, message)
    }

    pub fn fail(message: impl Into<String>) -> Self {
        Self::new(false, message)
    }

    /// A failure for another reason than the check's own: see [`Cause::Incidental`].
    pub fn incidental(message: impl Into<String>) -> Self {
        Self { cause: Cause::Incidental, ..Self::fail(message) }
    }

    pub fn passed(&self) -> bool {
        self.passed
    }

    /// Replaces the message, for one that is known only once the findings are in.
    pub fn saying(self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self }
    }

    /// The measured number.
    pub fn actual(self, actual: f64) -> Self {
        Self { actual: Some(actual), ..self }
    }

    /// How the `Verified:` line puts a pass: "27 words", "3/3 cases pass".
    pub fn figure(self, figure: impl Into<String>) -> Self {
        Self { figure: Some(figure.into()), ..self }
    }

    /// A few lines shown under a failure, such as a diff.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// All that a command printed. `fails-with` reads it, and a failure without a detail shows its end.
    pub fn output(self, output: impl Into<String>) -> Self {
        Self { output: Some(output.into()), ..self }
    }

    /// The tests that ran. A lock keeps those of the start as the check's [`Baseline`](crate::Baseline).
    pub fn tests(self, tests: Vec<String>) -> Self {
        Self { tests, ..self }
    }

    /// Adds a finding at an offset from [`Part::locate`](crate::Part::locate). `text` is called only if it is kept.
    pub fn find_at(&mut self, offset: usize, text: impl FnOnce() -> String) {
        self.keep(|| Found { offset: Some(offset), finding: Finding::new(text()) });
    }

    /// Adds a finding that has its own place, or none: a line of another file, a test's name.
    pub fn find(&mut self, finding: impl FnOnce() -> Finding) {
        self.keep(|| Found { offset: None, finding: finding() });
    }

    /// Counts findings that were never listed.
    pub fn omit(&mut self, count: usize) {
        self.omitted += count;
    }

    /// How many findings there are, kept or not.
    pub fn found(&self) -> usize {
        self.findings.len() + self.omitted
    }

    pub(crate) fn keep(&mut self, found: impl FnOnce() -> Found) {
        if self.findings.len() < KEPT_FINDINGS {
            self.findings.push(found());
        } else {
            self.omitted += 1;
        }
    }

    /// The verdict under `not`.
    pub(crate) fn inverted(self) -> Self {
        if self.cause != Cause::Own {
            return self;
        }
        let message = match self.passed {
            true => format!("holds, but must not: {}", self.message),
            false => format!("does not hold, as wanted: {}", self.message),
        };
        Self { actual: self.actual, output: self.output, ..Self::new(!self.passed, message) }
    }

    /// Turns the offsets of the findings into places in `text`.
    pub(crate) fn place(&mut self, file: Option<&str>, text: &str) {
        let mut unplaced: Vec<_> = self.findings.iter_mut().filter(|found| found.offset.is_some()).collect();
        unplaced.sort_by_key(|found| found.offset);
        let (mut reached, mut line, mut column) = (0, 1, 1);
        for found in unplaced {
            let offset = text.floor_char_boundary(found.offset.take().unwrap_or(reached));
            let passed = &text[reached..offset];
            let is_lone = |at: &usize| text.as_bytes().get(reached + at + 1) != Some(&b'\n');
            line += memchr::memchr_iter(b'\n', passed.as_bytes()).count();
            line += memchr::memchr_iter(b'\r', passed.as_bytes()).filter(is_lone).count();
            column = match passed.rsplit_once(['\n', '\r']) {
                Some((_, on_line)) => 1 + on_line.chars().count(),
                None => column + passed.chars().count(),
            };
            reached = offset;
            let finding = &mut found.finding;
            (finding.file, finding.line, finding.column) = (file.map(str::to_owned), Some(line), Some(column));
        }
    }
}
