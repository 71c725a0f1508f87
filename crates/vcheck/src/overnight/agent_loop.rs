//! `vcheck loop`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use vcheck_checks::CannotJudge;
use vcheck_run::agent_loop::{End, Event, Loop, OpenLoop, Orders, Rules};
use vcheck_run::task::Caller;
use vcheck_sys::process::interrupt::{self, STOP_REQUEST};
use vcheck_sys::supervise::{Halt, Span};

use super::options::{LimitOptions, TimeLimit, time, time_limit, warn_of_misplaced};
use super::{exit_on, say};
use crate::context::{self, Context, working_directory};
use crate::exit::Exit;

#[derive(clap::Args)]
pub struct Options {
    /// The spec. It must fail before the work.
    spec: PathBuf,
    #[command(flatten)]
    limits: LimitOptions,
    /// Stop after this many rounds.
    #[arg(long, value_name = "N", default_value = "20")]
    max_rounds: NonZero<usize>,
    /// End a round after this long and check its work, or `off`.
    #[arg(long, value_name = "TIME", default_value = "1h", value_parser = time_limit)]
    round_timeout: TimeLimit,
    /// The wait after a crash of the agent. Each further wait is four times as long.
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = time)]
    backoff: Duration,
    /// A shell command to run after each round's checks. It sees VCHECK_ROUND and VCHECK_GAPS.
    #[arg(long, value_name = "COMMAND")]
    on_round: Option<String>,
    /// Start a new run, with a new lock and new counters, in place of resuming.
    #[arg(long)]
    fresh: bool,
    /// The agent and its arguments. It gets the goal and the failures on standard input.
    #[arg(last = true, required = true)]
    agent: Vec<OsString>,
}

impl Options {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        if context.run.is_some() {
            return Err(CannotJudge::spec("a loop takes no --run: the same spec in the same folder resumes it"));
        }
        warn_of_misplaced::<Self>(&self.agent);
        let caller = Caller { exec: true, ..Caller::new(working_directory()?)? };
        let draft = crate::task::draft(&caller, Some(&self.spec), context)?;
        let rules = Rules {
            limits: self.limits.limits(),
            max_rounds: self.max_rounds.get(),
            round_timeout: self.round_timeout.0,
            backoff: self.backoff,
        };
        interrupt::catch()?;
        let mut open = OpenLoop::take_up(&caller, &draft, rules, self.fresh)?;
        if open.state.has_begun() {
            say(format!("resuming after {}, {}", open.state.progress(), open.state.usage));
        }
        let (spec, verifier) = open.verifier(draft, |proof| context::eprint(&proof.to_string()))?;
        let supervisor = self.limits.supervisor(&caller.dir, open.state.usage)?;
        say(format!("run {}; limits: {rules}", open.run.id));
        say(format!("the agent's output goes to {}", open.agent_log().display()));

        let (agent, on_round) = (&self.agent, self.on_round.as_deref());
        let orders = Orders { spec: &spec, verifier: &verifier, supervisor: &supervisor, agent, on_round };
        let status = ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
        status.set_style(ProgressStyle::with_template("{spinner} {wide_msg}").map_err(CannotJudge::environment)?);
        let end = open.drive(&orders, &mut |state, event| show(&status, state, event))?;
        drop(status);

        let view = open.view(&end);
        say(format!("the report is in {}", open.save(&view)?.display()));
        context.show(&view, || view.report.clone())?;
        Ok(match end {
            End::Verified => Exit::Pass,
            End::Halted(Halt::Interrupted(signal)) if signal != STOP_REQUEST => exit_on(signal),
            End::Tampered(_) => {
                say("undo the change to resume; if it was yours, --fresh locks the files as they are now");
                Exit::Fail
            }
            _ => Exit::Fail,
        })
    }
}

/// The status line is drawn only on a terminal; the other lines go to a log as well.
fn show(status: &ProgressBar, state: &Loop, event: Event) {
    let line = match event {
        Event::Status(usage) => return status.set_message(format!("{}, {usage}", state.progress())),
        Event::Checked => format!("{}, {}", state.progress(), state.usage),
        Event::Waiting { turn, time } => format!("the agent {turn}; that is no round; trying again in {}", Span(time)),
        Event::OnRoundFailed(failure) => format!("warning: --on-round {failure}"),
    };
    status.suspend(|| say(line));
}
