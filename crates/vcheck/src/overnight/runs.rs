//! `vcheck runs`.

use std::time::{Duration, SystemTime};

use serde::Serialize;
use vcheck_checks::CannotJudge;
use vcheck_checks::plain::{excerpt, one_line};
use vcheck_run::agent_loop::Loop;
use vcheck_run::goal::OpenGoal;
use vcheck_run::task::{Caller, OpenTask};
use vcheck_run::{Mode, Run};
use vcheck_sys::supervise::Dollars;
use vcheck_sys::tree::paths;

use super::stop::is_running;
use super::watch::Account;
use crate::context::{Context, working_directory};
use crate::exit::Exit;

const LISTED: usize = 20;
const TITLES: [&str; 7] = ["RUN", "MODE", "STARTED", "STATE", "SPEND", "FOLDER", "GOAL"];

#[derive(clap::Args)]
pub struct Options {
    /// List every run, not just the last 20 and those that are running.
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Row {
    run: String,
    mode: Mode,
    started: String,
    state: String,
    stop: Option<String>,
    spend: Option<Dollars>,
    folder: String,
    goal: Option<String>,
}

impl Options {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        let caller = Caller::new(working_directory()?)?;
        let runs = Run::all(&caller.home).into_iter().rev().enumerate();
        let listed = runs.filter(|(newer, run)| self.all || *newer < LISTED || is_running(run));
        let rows: Vec<_> = listed.map(|(_, run)| Row::of(run, &caller)).collect();
        context.show(&serde_json::json!({"runs": rows}), || table(&rows))?;
        Ok(Exit::Pass)
    }
}

impl Row {
    fn of(run: Run, caller: &Caller) -> Self {
        // Asked before the ledger is read, so that a run which ends in between is not taken for killed.
        let unended = if is_running(&run) { "running" } else { "killed" };
        let (state, stop, spend) = match run.head.mode {
            Mode::Task => {
                let task = OpenTask::find(caller, Some(&run.id), Duration::ZERO).ok().flatten();
                (task.map(|task| task.task.state(&task.facts()).to_string()), None, None)
            }
            Mode::Goal => {
                let view = OpenGoal::open(run.clone()).and_then(|goal| goal.view());
                (view.ok().map(|view| view.state.to_string()), None, None)
            }
            Mode::Loop => Loop::of(&run).map_or_else(Default::default, |Loop { end, usage, .. }| {
                let state = end.as_ref().map_or(unended, |end| end.state());
                (Some(state.into()), end.and_then(|end| end.stop()).map(String::from), usage.spend)
            }),
            Mode::Watch => match run.peek::<Account>().map(|mut accounts| accounts.pop()) {
                Ok(Some(account)) => (Some(account.state), account.stop, account.spend),
                unaccounted => (unaccounted.ok().map(|_| unended.into()), None, None),
            },
        };
        let started = SystemTime::UNIX_EPOCH + Duration::from_millis(run.head.started);
        Self {
            mode: run.head.mode,
            started: humantime::format_rfc3339_seconds(started.min(SystemTime::now())).to_string(),
            state: state.unwrap_or_else(|| "unknown".into()),
            stop,
            spend,
            folder: paths::shown(&run.head.root),
            goal: run.head.goal,
            run: run.id,
        }
    }

    fn cells(&self) -> [String; TITLES.len()] {
        let stop = self.stop.as_ref().filter(|stop| **stop != self.state);
        let state = stop.map_or_else(|| self.state.clone(), |stop| format!("{} ({stop})", self.state));
        let spend = self.spend.map_or_else(|| "-".into(), |spend| spend.to_string());
        let goal = one_line(&excerpt(self.goal.as_deref().unwrap_or_default()));
        [self.run.clone(), self.mode.to_string(), self.started.clone(), state, spend, self.folder.clone(), goal]
    }
}

fn table(rows: &[Row]) -> String {
    if rows.is_empty() {
        return "There are no runs yet.\n".into();
    }
    let lines: Vec<_> = [TITLES.map(String::from)].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let widths: [usize; TITLES.len()] =
        std::array::from_fn(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0));
    let padded = |line: &[String]| -> String {
        line.iter().zip(widths).flat_map(|(cell, width)| [format!("{cell:width$}"), "  ".into()]).collect()
    };
    lines.iter().map(|line| padded(line).trim_end().to_owned() + "\n").collect()
}
