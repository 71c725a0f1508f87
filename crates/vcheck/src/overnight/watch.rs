//! `vcheck watch`.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

use serde::{Deserialize, Serialize};
use vcheck_checks::CannotJudge;
use vcheck_run::agent_loop::presence_file;
use vcheck_run::{Home, Mode, Run, Session, WAIT};
use vcheck_sys::process::interrupt;
use vcheck_sys::supervise::{Dollars, Halt, Presence, Supervisor, Usage};

use super::options::{LimitOptions, warn_of_misplaced};
use super::{exit_on, say};
use crate::context::{Context, working_directory};
use crate::exit::Exit;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    limits: LimitOptions,
    /// The program and its arguments. For shell syntax, give `sh -c '...'`.
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// How a watch ended: the one entry of its ledger, and its JSON.
#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    run: String,
    pub state: String,
    pub stop: Option<String>,
    message: String,
    pub spend: Option<Dollars>,
    seconds: f64,
}

impl Options {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        interrupt::catch()?;
        warn_of_misplaced::<Self>(&self.command);
        let root = working_directory()?;
        let supervisor = self.limits.supervisor(&root, Usage::default())?;
        let line = self.command.join(" ".as_ref());
        let session = Session::from_environment();
        let run = Run::create(&Home::locate()?, Mode::Watch, &root, &session, Some(&line.to_string_lossy()))?;
        let _presence = Presence::claim(&presence_file(&run))?;
        say(format!("run {}; limits: {}", run.id, self.limits.limits()));

        let ended = self.supervise(&supervisor).inspect_err(|_| drop(std::fs::remove_dir_all(run.folder())))?;
        let (exit, message) = match &ended {
            Ok(status) => {
                let code = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1);
                (Exit::Child(code as u8), format!("the command exited {code}"))
            }
            Err(halt @ Halt::Interrupted(signal)) => (exit_on(*signal), format!("stopped: {halt}")),
            Err(halt) => (Exit::Limit, format!("stopped: {halt}")),
        };
        let usage = supervisor.usage();
        let account = Account {
            run: run.id.clone(),
            state: if ended.is_err() { "stopped" } else { "exited" }.into(),
            stop: ended.err().map(|halt| halt.name().into()),
            message,
            spend: usage.spend,
            seconds: usage.time.as_secs_f64(),
        };
        // Whatever fails from here on, the exit code stays the command's.
        if let Err(error) = run.ledger(WAIT).and_then(|mut ledger| ledger.append(account.clone())) {
            say(format!("warning: {error}"));
        }
        say(format!("{} ({usage})", account.message));
        let _ = context.show(&account, String::new);
        Ok(exit)
    }

    fn supervise(&self, supervisor: &Supervisor) -> Result<Result<ExitStatus, Halt>, CannotJudge> {
        if let Some(halt) = supervisor.halt() {
            return Ok(Err(halt));
        }
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let cannot_start =
            |error| CannotJudge::from(error).about(format!("cannot start {}", self.command[0].display()));
        let ending = supervisor.attend(supervisor.start(command).map_err(cannot_start)?, None, |_| {});
        if let Some(unmetered) = ending.unmetered.filter(|_| !matches!(ending.exit, Err(Halt::SpendUnreadable(_)))) {
            say(format!("warning: {unmetered}"));
        }
        Ok(ending.exit)
    }
}
