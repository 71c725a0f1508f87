//! The spec, its checks and the proof that each can fail.
//!
//! A check is a [`Definition`] in a file under `checks/`, plus a line in its group's registry.

mod access;
mod bounds;
mod check;
pub mod checks;
mod command;
mod definition;
mod error;
mod formats;
pub mod input;
pub mod judge;
mod outcome;
mod part;
mod pattern;
pub mod plain;
pub mod proof;
pub mod reports;
mod setup;
mod shared;
pub mod spec;
pub mod steps;
mod tally;
mod verdict;
mod work;

pub use access::Access;
pub use bounds::Bounds;
pub use check::{Check, Judgement};
pub use command::{Baseline, Command, Site};
pub use definition::{AllParts, Definition, EachPart, Entry, Options, Prepared, Project};
pub use error::{Blame, CannotJudge, nearest};
pub use outcome::{Finding, Outcome, Status};
pub use part::Part;
pub use setup::{References, Setup};
pub use shared::{Sample, Shared, Starts};
pub use spec::Spec;
pub use verdict::{Cause, Verdict};
pub use work::{Artifact, Work};
