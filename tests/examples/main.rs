//! The example specs, and the eval harness.

#[path = "../support/mod.rs"]
mod support;

mod harness;
mod judging;
mod runner;
