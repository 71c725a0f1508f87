//! What the host's hooks do for the goal of their own session.

use std::path::Path;

use vcheck_checks::CannotJudge;
use vcheck_checks::plain::one_line;
use vcheck_sys::tree::paths::tidy;

use super::PLAN_PATH;
use super::open::{Entry, OpenGoal};
use crate::hooks::Answer;
use crate::task::Caller;
use crate::{Mode, Run};

type Answered = Result<Option<Answer>, CannotJudge>;

pub fn user_spoke(caller: &Caller) -> Result<(), CannotJudge> {
    match OpenGoal::find(caller, None)? {
        Some(mut goal) if !goal.is_live() && !goal.user_has_spoken() => goal.ledger.append(Entry::UserSpoke),
        _ => Ok(()),
    }
}

/// Captures the reply of a verifier or the strategist. A verifier whose verdict is refused gets one more try.
pub fn role_stopped(caller: &Caller, role: Option<&str>, agent: &str, reply: &str) -> Answered {
    let Some(role @ ("verifier" | "strategist")) = role else { return Ok(None) };
    let Some(mut goal) = OpenGoal::find(caller, None)?.filter(OpenGoal::is_live) else { return Ok(None) };
    if role == "strategist" {
        return goal.hear_strategist(reply).map(|()| None);
    }
    let Err(refusal) = goal.count(reply, Some(agent)) else { return Ok(None) };
    let had_its_try = goal.ledger.entries().iter().any(|it| matches!(it, Entry::Refused { by, .. } if by == agent));
    goal.ledger.append(Entry::Refused { by: agent.to_owned(), why: refusal.message.clone() })?;
    Ok((!had_its_try).then(|| Answer::SendBack(one_line(&format!("{refusal}. Reply with the whole verdict again.")))))
}

/// A stop with no verdict is sent back, once for each thing that has happened. After that the user is told where the
/// goal stands, and again whenever the model `claims` that it is verified.
pub fn stop(caller: &Caller, claims: bool, background_work: bool) -> Answered {
    if background_work && !claims {
        return Ok(None);
    }
    let Some(mut goal) = OpenGoal::find(caller, None)? else { return Ok(None) };
    let sent_back = goal.since_last_event().any(|entry| matches!(entry, Entry::StopSentBack));
    let shown = goal.since_last_event().any(|entry| matches!(entry, Entry::ShownToUser));
    if shown && !claims {
        return Ok(None);
    }
    let view = goal.view()?;
    if goal.is_live() && !sent_back && !background_work {
        goal.ledger.append(Entry::StopSentBack)?;
        return Ok(Some(Answer::SendBack(format!(
            "The goal has no verdict, and saying that it is done is none. Go on; or, if something outside blocks it or \
             the user has dropped it, run `vcheck goal stop \"why\"` and say so.\n{}\n{}",
            view.report,
            view.next_line()
        ))));
    }
    if !background_work {
        goal.ledger.append(Entry::ShownToUser)?;
    }
    Ok(Some(Answer::TellUser(format!("vcheck goal {} is {}.\n{}", view.run, view.state, view.report))))
}

/// The planner writes the plan alone, and the work may write in its own corner of the state folder. Any other edit is
/// for `otherwise` to decide.
pub fn edit(caller: &Caller, role: Option<&str>, file: &Path, otherwise: impl FnOnce() -> Answered) -> Answered {
    let file = tidy(&caller.dir.join(file));
    let goal = OpenGoal::find(caller, None).ok().flatten().filter(OpenGoal::is_live);
    let is_plan = file.ends_with(PLAN_PATH) || goal.as_ref().is_some_and(|goal| file == goal.plan_file());
    if role == Some("planner") && !is_plan {
        return Ok(Some(Answer::Refuse(format!("The planner writes {PLAN_PATH} and no other file."))));
    }
    if goal.is_some_and(|goal| file.starts_with(goal.workbench())) { Ok(None) } else { otherwise() }
}

/// What followed `/run-goal`, if the user has said nothing since and `previous` was not frozen for it.
pub(super) fn asked_objective(caller: &Caller, previous: Option<&Run>) -> Option<String> {
    let heard = caller.session.heard(&caller.home)?;
    let stands = heard.command == Some(Mode::Goal)
        && heard.follow_up.is_none()
        && heard.earlier_run.as_ref() == previous.map(|run| &run.id);
    // The name of a plan or of an issue's file is not the objective itself.
    heard.prompt.filter(|words| stands && !caller.dir.join(words.trim_start_matches('@')).is_file())
}
