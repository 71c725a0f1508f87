//! The real Claude Code, in a sandbox, talking to a scripted model.
//!
//! Declare it beside `support`: `#[path = "../support/claude/mod.rs"] mod claude;`.

// Each test binary uses its own share of this module.
#![allow(dead_code, unused_imports)]

mod model;
mod session;

use std::ffi::OsStr;
use std::process::Command;

pub use model::{Model, Reply, Request, bash, call, rate_limit, say, skill, write};
pub use session::{Session, Turn};

use crate::support::{Sandbox, tool};

pub fn program() -> std::path::PathBuf {
    tool("node/node_modules/.bin/claude")
}

/// A sandboxed program under which `claude` reaches this model and nothing else.
pub fn command(sandbox: &Sandbox, model: &Model, program: impl AsRef<OsStr>) -> Command {
    let mut command = sandbox.command(program);
    command.env("ANTHROPIC_BASE_URL", model.url()).envs([
        ("ANTHROPIC_API_KEY", "dummy-key"),
        ("DISABLE_AUTOUPDATER", "1"),
        ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
    ]);
    command
}
