//! Unattended runs.

mod agent_loop;
mod options;
mod runs;
mod stop;
mod watch;

use vcheck_checks::CannotJudge;
use vcheck_checks::plain::one_line;
use vcheck_sys::process::interrupt::STOP_REQUEST;

use crate::context::{self, Context};
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Run a command, and end it and all its children on a limit of spend, time or stall.
    ///
    /// Exits as the command did, or 124 if a limit ended it.
    Watch(watch::Options),
    /// Run an agent round after round until a locked spec passes.
    ///
    /// Exits 0 when the spec passes, 1 when the loop stops short of that, and 2 if it cannot begin. Running it again
    /// resumes it.
    Loop(agent_loop::Options),
    /// End the loops and watches of this folder, with all their processes.
    Stop(stop::Options),
    /// List tasks, goals, loops and watches, newest first.
    Runs(runs::Options),
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        match self {
            Self::Watch(options) => options.run(context),
            Self::Loop(options) => options.run(context),
            Self::Stop(options) => options.run(context),
            Self::Runs(options) => options.run(context),
        }
    }
}

/// One line of our own on standard error, marked as ours since the command may print there too.
fn say(line: impl std::fmt::Display) {
    context::eprint(&format!("vcheck: {}\n", one_line(&line.to_string())));
}

/// The code by which a shell reports that signal. `vcheck stop` counts as TERM.
fn exit_on(signal: i32) -> Exit {
    const TERM: i32 = 15;
    Exit::Child(128 + if signal == STOP_REQUEST { TERM } else { signal } as u8)
}
