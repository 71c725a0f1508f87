//! The plugin and its hooks, through the binary and inside the real Claude Code.

#[path = "../support/claude/mod.rs"]
mod claude;
#[path = "../support/mod.rs"]
mod support;

mod doctor;
mod install;
mod preset;
