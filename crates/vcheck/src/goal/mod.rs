//! `vcheck goal`, and `vcheck relax` for a plan.

mod prompts;
mod show;

use std::path::{Path, PathBuf};
use std::time::Duration;

use vcheck_checks::CannotJudge;
use vcheck_checks::input::Limit;
use vcheck_run::goal::{self, OpenGoal};
use vcheck_run::task::{Caller, Task};
use vcheck_run::{Mode, Run};

use self::prompts::Role;
use crate::context::{self, Context};
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Carry an approved goal to a verdict on evidence
    #[command(subcommand)]
    Goal(Call),
}

#[derive(clap::Subcommand)]
pub enum Call {
    /// Check a plan, and lock its objective, criteria and steps
    Freeze {
        /// The plan, in Markdown. `vcheck goal prompt planner` shows its form.
        plan: PathBuf,
    },
    /// Run a step's frozen command, or file its screenshot or log, and save the result
    Evidence {
        /// The step, such as V1.
        step: String,
        /// The evidence of a step that has no command.
        #[arg(long)]
        file: Option<PathBuf>,
        /// When to take the command for hung.
        #[arg(long, default_value = "1h", value_parser = humantime::parse_duration)]
        timeout: Duration,
    },
    /// Print the whole prompt for a fresh verifier: the plan, the diff and the evidence
    VerifierPrompt,
    /// Record a verifier's verdict, where no hook does
    Verdict {
        /// The verifier's reply. Without it: standard input.
        file: Option<PathBuf>,
    },
    /// Say where the goal stands, and what comes next
    Status,
    /// Print the report
    Report,
    /// Print the whole prompt for a role
    Prompt { role: Role },
    /// Record the strategist's change, where no hook does
    Strategy {
        /// The strategist's reply. Without it: standard input.
        file: Option<PathBuf>,
    },
    /// End the goal unverified, on a blocker outside the work or at the user's word
    Stop {
        /// What blocks it.
        reason: String,
    },
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        let Self::Goal(call) = self;
        let caller = Caller::new(context::working_directory()?)?;
        let current = || current(&caller, context);
        let reply =
            |file: Option<PathBuf>| context::read(file.as_deref(), Limit::SPEC, context.encoding.unwrap_or_default());
        match call {
            Call::Freeze { plan } => show::frozen("Frozen", &goal::freeze(&caller, &plan)?.view()?, context),
            Call::Evidence { step, file, timeout } => {
                let (open, gathered) = current()?.gather(&step, file.as_deref(), timeout)?;
                show::gathered(&gathered, &open.view()?, context)
            }
            Call::VerifierPrompt => prompts::print(Role::Verifier, current, context),
            Call::Prompt { role } => prompts::print(role, current, context),
            Call::Verdict { file } => {
                let (reply, mut open) = (reply(file)?, current()?);
                open.relay_verdict(&caller, &reply)?;
                show::status(&open.view()?, context)
            }
            Call::Status => show::status(&current()?.view()?, context),
            Call::Report => show::report(&current()?.view()?, context),
            Call::Strategy { file } => {
                let (reply, mut open) = (reply(file)?, current()?);
                open.hear_strategist(&reply)?;
                show::status(&open.view()?, context).map(|_| Exit::Pass)
            }
            Call::Stop { reason } => {
                let mut open = current()?;
                open.stop(&reason)?;
                show::status(&open.view()?, context).map(|_| Exit::Pass)
            }
        }
    }
}

/// The open goal that `vcheck relax` is about, if it is about one. Of an open goal and a task, the later is meant.
pub fn to_relax(caller: &Caller, context: &Context) -> Result<Option<OpenGoal>, CannotJudge> {
    if let Some(id) = &context.run {
        let run = Run::open(&caller.home, id)?;
        return (run.head.mode == Mode::Goal).then(|| OpenGoal::open(run)).transpose();
    }
    let task = Run::current(&caller.home, Mode::Task, None, &caller.session, &caller.dir)?;
    let is_meant = |goal: &OpenGoal| match &task {
        Some(task) if task.head.started > goal.run.head.started => {
            let is_live = |entries: Vec<_>| Task::replay(&entries).is_some_and(|task| task.is_live());
            goal.is_live() && !task.peek().is_ok_and(is_live)
        }
        Some(_) | None => true,
    };
    Ok(OpenGoal::find(caller, None)?.filter(is_meant))
}

pub fn relax(mut open: OpenGoal, caller: &Caller, plan: Option<&Path>, context: &Context) -> Result<Exit, CannotJudge> {
    let changes = open.revise(caller, plan)?;
    show::frozen(&format!("Revised ({})", changes.join("; ")), &open.view()?, context)
}

fn current(caller: &Caller, context: &Context) -> Result<OpenGoal, CannotJudge> {
    OpenGoal::find(caller, context.run.as_deref())?.ok_or_else(|| {
        CannotJudge::spec("there is no goal here: start one with `vcheck goal freeze PLAN`, or name one with --run")
    })
}
