//! A task: a verifier first, then three attempts at most.
//!
//! [`Task`] holds the rules, as a pure function of the ledger and some [`Facts`]. [`OpenTask`] gathers the facts, does
//! the work of each call and writes the ledger, but only what the rules admit.

mod attempt;
mod entry;
mod judging;
mod machine;
mod next;
mod open;
#[cfg(test)]
mod properties;
mod relax;
mod report;
mod start;
mod view;

pub use attempt::Submission;
pub use entry::{Checked, Entry, Via};
pub use machine::{Facts, MOST_ATTEMPTS, State, Task};
pub use open::{Caller, OpenTask};
pub use start::start;
pub use view::{AttemptView, View};
