//! A loop: an agent works round after round until a locked verifier passes.
//!
//! [`Loop`] holds the rules, as a pure function of the ledger. [`OpenLoop`] does what they say and writes down
//! what came of it.

mod agent;
mod drive;
mod entry;
mod machine;
mod open;
mod prompt;
#[cfg(test)]
mod properties;
mod report;
mod view;

pub use drive::{Event, Orders};
pub use entry::{End, Rules, Turn};
pub use machine::Loop;
pub use open::{OpenLoop, presence_file};
pub use view::View;
