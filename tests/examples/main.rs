//! The example specs, and the eval harness.

#[path = "../support/claude/mod.rs"]
mod claude;
#[path = "../support/mod.rs"]
mod support;

mod harness;
mod judging;
mod runner;
mod specs;
