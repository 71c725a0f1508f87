//! `vcheck stop`.

use std::panic::resume_unwind;

use vcheck_checks::CannotJudge;
use vcheck_run::agent_loop::presence_file;
use vcheck_run::{Home, Mode, Run};
use vcheck_sys::supervise::Presence;
use vcheck_sys::tree::paths;

use crate::context::{Context, working_directory};
use crate::exit::Exit;

#[derive(clap::Args)]
pub struct Options {
    /// The run to end, as `vcheck runs` lists it.
    #[arg(value_name = "ID", conflicts_with = "all")]
    id: Option<String>,
    /// End the loops and watches of every folder.
    #[arg(long)]
    all: bool,
}

pub fn is_running(run: &Run) -> bool {
    Presence::is_claimed(&presence_file(run)).unwrap_or(false)
}

impl Options {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        let runs = self.chosen(context)?;
        // All at once, so that a slow one does not keep the others spending.
        std::thread::scope(|scope| {
            let stop = |run: &Run| {
                let stopped = Presence::stop_holder(&presence_file(run));
                stopped.map_err(|error| CannotJudge::from(error).about(format!("cannot stop run {}", run.id)))
            };
            let stopping: Vec<_> = runs.iter().map(|run| scope.spawn(move || stop(run))).collect();
            stopping.into_iter().try_for_each(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })?;
        let ids: Vec<_> = runs.iter().map(|run| &run.id).collect();
        context.show(&serde_json::json!({"stopped": ids}), || match runs.is_empty() {
            true => "Nothing is running.\n".into(),
            false => runs.iter().map(|run| format!("Stopped {}.\n", described(run))).collect(),
        })?;
        Ok(Exit::Pass)
    }

    fn chosen(&self, context: &Context) -> Result<Vec<Run>, CannotJudge> {
        let home = Home::locate()?;
        if let Some(id) = self.id.as_ref().or(context.run.as_ref()) {
            let run = Run::open(&home, id)?;
            return match run.head.mode {
                Mode::Loop | Mode::Watch if is_running(&run) => Ok(vec![run]),
                Mode::Loop | Mode::Watch => Err(CannotJudge::spec(format!("run {id} is not running"))),
                mode => Err(CannotJudge::spec(format!("run {id} is a {mode}, which has no process to stop"))),
            };
        }
        let dir = if self.all { None } else { Some(working_directory()?) };
        let is_here = |run: &Run| dir.as_ref().is_none_or(|dir| dir.starts_with(&run.head.root));
        let (here, elsewhere): (Vec<_>, Vec<_>) = Run::all(&home).into_iter().filter(is_running).partition(is_here);
        // Success would let the user believe that the run which they meant has ended.
        if here.is_empty() && !elsewhere.is_empty() {
            let others: Vec<_> = elsewhere.iter().map(described).collect();
            let others = others.join("\n");
            return Err(CannotJudge::spec(format!(
                "nothing runs in this folder; name one of these, or give --all\n{others}"
            )));
        }
        Ok(here)
    }
}

fn described(run: &Run) -> String {
    format!("{} {} in {}", run.head.mode, run.id, paths::shown(&run.head.root))
}
