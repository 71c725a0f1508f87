//! Starting a task: validate, prove, calibrate, lock.

use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::proof::{Proof, Rewind};
use vcheck_checks::{CannotJudge, Status};

use super::judging::known_scores;
use super::open::files_of;
use super::{Caller, Entry, OpenTask, Task};
use crate::{Draft, Mode, Run, Seat, Terms, Verifier, WAIT};

/// How far back runs given up are looked for.
const REMEMBERED_RUNS: usize = 20;
/// Goals this alike are one goal reworded.
const SAME_GOAL: f64 = 0.9;

/// Gives the proof, and the new task if every check was proved.
pub fn start(caller: &Caller, draft: Draft) -> Result<(Proof, Option<OpenTask<'_>>), CannotJudge> {
    let seat = Seat::take(&caller.home, Mode::Task, &caller.session, &caller.dir)?;
    if let Some((run, task)) = seat.previous.as_ref().and_then(|run| Some((run, replayed(run)?))) {
        // An attempt that is still running looks spent, so wait until nobody holds the run.
        let task = run.ledger(WAIT).map(|ledger| Task::replay(ledger.entries()))?.unwrap_or(task);
        task.admit_successor(caller.is_hooked()).map_err(|why| CannotJudge::spec(format!("run {} {why}", run.id)))?;
    }
    let spec = draft.parse(&caller.dir, caller.access(&caller.dir))?;
    Verifier::admit(&spec)?;
    let tree = spec.pin_tree()?;
    let proof = Proof::of(&spec, &tree, &Rewind::default())?;
    if proof.status() != Status::Pass {
        return Ok((proof, None));
    }
    let requests = proof.calibrations.iter().flat_map(|calibration| calibration.requests());
    let scores = known_scores(caller, requests, &caller.dir)?;
    let verifier = Verifier::lock(draft, &spec, tree, &proof)?;

    let goal = caller.session.heard(&caller.home).and_then(|heard| heard.prompt).or(spec.header.goal.clone());
    let run = Run::create(&caller.home, Mode::Task, &caller.dir, &caller.session, goal.as_deref())?;
    verifier.files.keep(verifier.files.list()?, &files_of(&run, 0))?;
    let mut ledger = run.ledger(WAIT)?;
    ledger.append(Entry::Started {
        terms: Terms { judge: caller.judge.as_ref().map(JudgeCommand::name), ..verifier.store(&run, &spec, &proof)? },
        previous: seat.previous.as_ref().map(|previous| previous.id.clone()),
        earlier_attempts: earlier_attempts(caller, seat.previous.clone(), goal.as_deref()),
    })?;
    let mut open = OpenTask::new(caller, ledger, run)?;
    open.record_scores(scores)?;
    seat.give(&open.run)?;
    Ok((proof, Some(open)))
}

fn replayed(run: &Run) -> Option<Task> {
    Task::replay(&run.peek().ok()?)
}

/// The attempts that runs given up have spent on this goal, since it was last verified.
fn earlier_attempts(caller: &Caller, latest: Option<Run>, goal: Option<&str>) -> usize {
    let with_task = |run: Run| Some((replayed(&run)?, run));
    let before = |(task, _): &(Task, Run)| with_task(Run::open(&caller.home, task.previous.as_ref()?).ok()?);
    let plain = |goal: Option<&str>| goal.unwrap_or_default().to_lowercase();
    std::iter::successors(latest.and_then(with_task), before)
        .take(REMEMBERED_RUNS)
        .filter(|(_, run)| strsim::sorensen_dice(&plain(run.head.goal.as_deref()), &plain(goal)) >= SAME_GOAL)
        .take_while(|(task, _)| task.passing().next().is_none())
        .map(|(task, _)| task.attempts.len())
        .sum()
}
