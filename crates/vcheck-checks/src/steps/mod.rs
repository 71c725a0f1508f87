//! The `in` steps, which select the parts that a check judges.

mod data;
mod selection;
mod text;

pub use selection::Selection;
pub(crate) use selection::{Met, Stage, parse, wrap};

use crate::{CannotJudge, Part, Verdict};

/// Why a walk over the parts ends early.
#[derive(Debug)]
pub enum Halt {
    /// No more parts are needed.
    Enough,
    /// The work fails before the check can judge it: a step cannot read it, say.
    Fails(Box<Verdict>),
    Error(CannotJudge),
}

impl Halt {
    /// The part is not of the form that the step reads, as seen at an offset from [`Part::locate`].
    pub fn unreadable(offset: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        let mut verdict = Verdict::incidental(&message);
        verdict.find_at(offset, || message);
        Self::Fails(Box::new(verdict))
    }
}

impl From<CannotJudge> for Halt {
    fn from(error: CannotJudge) -> Self {
        Self::Error(error)
    }
}

/// Takes each part as it is found, so that none need be kept.
pub type Emit<'e> = &'e mut dyn FnMut(Part) -> Result<(), Halt>;

pub trait Step: Send + Sync {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt>;

    /// Learns the name of the step that will read its parts.
    fn precede(&mut self, _next: &str) {}

    /// A text in which this step selects just these parts, for a counterexample. A step that holds its author's
    /// logic, such as a pattern, makes none.
    fn wrap(&self, _parts: &[String]) -> Option<String> {
        None
    }

    /// The nth of any number of distinct parts that this step could select.
    fn sample(&self, n: usize) -> String {
        format!("This is sample {n}.")
    }
}

/// Makes a step from what follows its colon.
type Build = fn(Option<&str>) -> Result<Box<dyn Step>, CannotJudge>;

/// A kind of step in the registry.
pub struct StepEntry {
    /// As it is written: `lines`, `split:SEP`, or `code[:LANG]` where the argument may be left out.
    pub usage: &'static str,
    /// What it selects, in a sentence or two.
    pub about: &'static str,
    /// Called only with an argument that fits `usage`.
    pub(crate) build: Build,
}

impl StepEntry {
    pub fn name(&self) -> &'static str {
        self.usage.split([':', '[']).next().unwrap_or_default()
    }
}

const NTH: StepEntry = StepEntry {
    usage: "nth:N",
    about: "The Nth of the parts that share a parent, from 1; `-1` is the last.",
    build: |_| {
        Err(CannotJudge::spec("`nth` picks among the parts of the step before it, so it needs one: `lines`, say"))
    },
};

pub fn all() -> impl Iterator<Item = &'static StepEntry> {
    text::STEPS.iter().chain(data::STEPS).chain([&NTH])
}
