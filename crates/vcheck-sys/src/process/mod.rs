//! Commands that end with all their children.
//!
//! [`Job`] is the mechanism: a command under a keeper process that outlives us long enough to end it.
//! [`Shell`] runs a check's command as a job and captures what it prints.

mod bytecode;
mod descendants;
pub mod interrupt;
mod job;
mod keeper;
mod pipes;
mod shell;
mod table;
mod tail;

pub use bytecode::BytecodeCache;
pub(crate) use job::TICK;
pub use job::{Job, Phase};
pub use shell::{OUTPUT_LIMIT, Output, RunError, Shell};
pub use tail::Tail;
