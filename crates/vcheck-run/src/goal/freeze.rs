//! Freezing a plan, and the user's revision of it.

use std::fs;
use std::path::Path;

use vcheck_checks::CannotJudge;
use vcheck_sys::tree::Tree;
use vcheck_sys::tree::paths::shown;

use super::event::{End, Event};
use super::open::{Entry, OpenGoal, read_plan};
use super::plan::{Faults, Plan};
use super::{baseline, hooks};
use crate::task::Caller;
use crate::{Mode, Run, Seat, WAIT};

pub fn freeze(caller: &Caller, file: &Path) -> Result<OpenGoal, CannotJudge> {
    let seat = Seat::take(&caller.home, Mode::Goal, &caller.session, &caller.dir)?;
    // A run that no longer opens must not stand in the way for ever.
    let mut previous = seat.previous.clone().and_then(|run| OpenGoal::open(run).ok());
    let asked = hooks::asked_objective(caller, seat.previous.as_ref());
    let is_new = |old: &OpenGoal| asked.as_ref().is_some_and(|asked| !old.machine.contract().quotes(asked));
    if let Some(previous) = previous.as_ref().filter(|previous| !is_new(previous)) {
        previous.admit_successor(caller)?;
    }
    let plan = Plan::new(&read_plan(file)?).map_err(|faults| refusal(file, &faults))?;
    let file = file.canonicalize()?;
    if let Some(asked) = asked.filter(|asked| !plan.contract.quotes(asked)) {
        return Err(CannotJudge::spec(format!("`## Objective` must hold the user's own words, unchanged:\n{asked}")));
    }
    if let Some(previous) = previous.as_mut().filter(|previous| previous.is_live()) {
        previous.stop("the user started another goal.")?;
    }
    let stopped_before = previous
        .filter(|old| old.machine.end != Some(End::Complete) && old.machine.contract().has_objective_of(&plan.contract))
        .map(|old| old.run.id);

    let tree = Tree::whole(&caller.dir)?;
    let run = Run::create(&caller.home, Mode::Goal, tree.root(), &caller.session, Some(&plan.contract.objective))?;
    let mut ledger = run.ledger(WAIT)?;
    ledger.append(Entry::Frozen { plan, tree: run.store(&tree)?, stopped_before })?;
    ledger.append(Entry::PlanFile(file))?;
    drop(ledger);
    let mut goal = OpenGoal::open(run)?;
    if let Err(error) = goal.furnish() {
        goal.stop(&error.message)?;
        return Err(error);
    }
    seat.give(&goal.run)?;
    Ok(goal)
}

impl OpenGoal {
    /// Freezes the plan in `file`, or in the goal's own plan file as it now is. Gives what changed.
    pub fn revise(&mut self, caller: &Caller, file: Option<&Path>) -> Result<Vec<String>, CannotJudge> {
        if !caller.session.attended {
            return Err(CannotJudge::spec("only the user revises a plan, and this session is unattended"));
        }
        let file = file.unwrap_or(self.plan_file()).to_owned();
        let plan = Plan::revised(&read_plan(&file)?).map_err(|faults| refusal(&file, &faults))?;
        let changes = self.machine.contract().differences(&plan.contract);
        self.record(Event::Revised(plan))?;
        self.ledger.append(Entry::PlanFile(file.canonicalize()?))?;
        fs::write(self.frozen_copy(), &self.machine.plan.text)?;
        Ok(changes)
    }

    pub(super) fn user_has_spoken(&self) -> bool {
        self.ledger.entries().iter().any(|entry| matches!(entry, Entry::UserSpoke))
    }

    fn furnish(&self) -> Result<(), CannotJudge> {
        fs::create_dir_all(self.workbench())?;
        fs::write(self.frozen_copy(), &self.machine.plan.text)?;
        Ok(baseline::save(&self.run.head.root, self.hashes()?, &self.scratch())?)
    }

    /// Stopping and freezing again would be a way round both the stop and the user's say over the plan.
    fn admit_successor(&self, caller: &Caller) -> Result<(), CannotJudge> {
        let spoke = self.user_has_spoken();
        let why = match self.machine.end {
            None => "is still open: follow `vcheck goal status`; only the user revises its plan, with `vcheck relax`",
            Some(End::Complete) => return Ok(()),
            Some(_) if caller.session.heard(&caller.home).is_some() && !spoke => {
                "has stopped: give the user its report; another needs their word"
            }
            Some(_) => return Ok(()),
        };
        Err(CannotJudge::spec(format!("goal {} {why}", self.run.id)))
    }
}

fn refusal(file: &Path, faults: &Faults) -> CannotJudge {
    CannotJudge::spec(format!("{} cannot be frozen\n{faults}", shown(file)))
}
