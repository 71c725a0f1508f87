//! `watch`, `loop`, `stop` and `runs`, through the binary.

#[path = "../support/claude/mod.rs"]
mod claude;
#[path = "../support/mod.rs"]
mod support;

mod background;
mod ending;
mod real_agent;
mod resuming;
mod rounds;
mod spend;
mod watch;
