//! The plugin and its hooks, through the binary and inside the real Claude Code.

#[path = "../support/claude/mod.rs"]
mod claude;
#[path = "../support/mod.rs"]
mod support;

mod conduct;
mod doctor;
mod events;
mod install;
mod judging;
mod preset;
mod scene;
mod specs;
mod tmux;
