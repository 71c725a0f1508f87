//! What the host's hooks do for the goal of their own session.

use std::fs;
use std::path::{Path, PathBuf};

use vcheck_checks::CannotJudge;
use vcheck_checks::plain::one_line;
use vcheck_sys::tree::Hash;
use vcheck_sys::tree::paths::{if_present, shown, tidy};

use super::PLAN_PATH;
use super::open::{Entry, OpenGoal};
use crate::task::Caller;

/// What to do when the model ends its turn.
#[derive(Debug, PartialEq, Eq)]
pub enum AtStop {
    SendBack(String),
    TellUser(String),
}

/// The user has typed something. `objective` is what followed `/run-goal`, if that is what they typed.
pub fn user_spoke(caller: &Caller, objective: Option<&str>) -> Result<(), CannotJudge> {
    let objective = objective.map(str::trim).filter(|objective| !objective.is_empty());
    // The name of a plan or an issue file is not the objective itself.
    remember_objective(caller, objective.filter(|text| !caller.dir.join(text.trim_start_matches('@')).is_file()))?;
    let Some(mut goal) = own_goal(caller)? else { return Ok(()) };
    if !goal.is_live() && !goal.user_has_spoken() {
        goal.ledger.append(Entry::UserSpoke)?;
    }
    Ok(())
}

/// A role's subagent has ended with `reply`. Gives the reason to send it back, unless it was `sent_back` already.
pub fn role_stopped(
    caller: &Caller,
    role: &str,
    agent: &str,
    reply: &str,
    sent_back: bool,
) -> Result<Option<String>, CannotJudge> {
    let Some(mut goal) = own_goal(caller)?.filter(OpenGoal::is_live) else { return Ok(None) };
    match role {
        "strategist" => goal.hear_strategist(reply)?,
        "verifier" => {
            if let Err(refusal) = goal.count(reply, Some(agent)) {
                goal.ledger.append(Entry::Refused(refusal.message.clone()))?;
                return Ok((!sent_back).then(|| one_line(&format!("{refusal}. Reply with the whole verdict again."))));
            }
        }
        _ => {}
    }
    Ok(None)
}

/// A stop with no verdict is sent back, once for each thing that has happened. After that the user is told where it stands.
pub fn at_stop(caller: &Caller) -> Result<Option<AtStop>, CannotJudge> {
    let Some(mut goal) = own_goal(caller)? else { return Ok(None) };
    let since_last_event = goal.ledger.entries().iter().rev().take_while(|entry| !matches!(entry, Entry::Happened(_)));
    let (mut sent_back, mut shown) = (false, false);
    for entry in since_last_event {
        sent_back |= matches!(entry, Entry::StopSentBack);
        shown |= matches!(entry, Entry::ShownToUser);
    }
    if shown {
        return Ok(None);
    }
    let view = goal.view()?;
    if goal.is_live() && !sent_back {
        goal.ledger.append(Entry::StopSentBack)?;
        return Ok(Some(AtStop::SendBack(format!(
            "The goal has no verdict, and saying that it is done is none. Go on, or end it with `vcheck goal stop \
             \"why\"` if something outside blocks it.\n{}\n{}",
            view.report,
            view.next_line()
        ))));
    }
    goal.ledger.append(Entry::ShownToUser)?;
    Ok(Some(AtStop::TellUser(view.report)))
}

/// Why `role` (none: the main conversation) may not write `file`, if it may not.
pub fn refuse_write(caller: &Caller, role: Option<&str>, file: &Path) -> Result<Option<String>, CannotJudge> {
    let file = tidy(&caller.dir.join(file));
    let goal = own_goal(caller)?.filter(OpenGoal::is_live);
    let is_plan = file.ends_with(PLAN_PATH) || goal.as_ref().is_some_and(|goal| file == goal.plan_file());
    let is_record = goal.is_some_and(|goal| file.starts_with(goal.run.folder()) && !file.starts_with(goal.workbench()));
    Ok(match role {
        Some("planner") if !is_plan => Some(format!("The planner writes {PLAN_PATH} and no other file.")),
        _ if is_record => Some(format!("{} is vcheck's record of the goal: use `vcheck goal evidence`.", shown(&file))),
        _ => None,
    })
}

/// A hook without a session must not fall back on the folder's goal.
fn own_goal(caller: &Caller) -> Result<Option<OpenGoal>, CannotJudge> {
    if caller.session.id.is_some() { OpenGoal::find(caller, None) } else { Ok(None) }
}

/// What followed `/run-goal`, if that was the last thing the user typed and no plan has been frozen for it.
pub(super) fn asked_objective(caller: &Caller) -> Option<String> {
    fs::read_to_string(objective_file(caller)?).ok()
}

pub(super) fn remember_objective(caller: &Caller, objective: Option<&str>) -> Result<(), CannotJudge> {
    let Some(file) = objective_file(caller) else { return Ok(()) };
    match objective {
        Some(text) => caller.home.folder("objectives").and_then(|_| crate::run::replace(&file, text.as_bytes())),
        None => Ok(if_present(fs::remove_file(file)).map(drop)?),
    }
}

fn objective_file(caller: &Caller) -> Option<PathBuf> {
    Some(caller.home.path().join("objectives").join(Hash::of(caller.session.id.as_ref()?.as_bytes()).to_string()))
}
