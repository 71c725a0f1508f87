//! A goal: a frozen plan, evidence tied to the tree, and rounds of verdicts until it is complete or stuck.
//!
//! `machine` holds the rules, as a pure function of the ledger. [`OpenGoal`] looks at the files, does the work of each
//! call and writes the ledger, but only what the rules admit.

mod baseline;
mod brief;
mod event;
mod evidence;
mod excerpts;
mod freeze;
mod gather;
pub(crate) mod hooks;
mod machine;
mod open;
mod plan;
mod report;
#[cfg(test)]
mod tests;
mod trend;
mod verdict;
mod view;

pub use brief::Role;
pub use event::Next;
pub use evidence::Standing;
pub use freeze::freeze;
pub use gather::Gathered;
pub use open::OpenGoal;
pub use plan::Plan;
pub use verdict::Verdict;
pub use view::{State, View};

/// Where the skill's planner writes, below the working directory. The folder is no part of the tree.
const PLAN_PATH: &str = ".vcheck/plan.md";
