//! Capturing the judge's reply.
//!
//! A reply counts only if, within one call of the judge skill, vcheck supplied the waiting request and the tool-less
//! agent answered. So the working model has no hand in the prompt or the score.

use vcheck_checks::CannotJudge;
use vcheck_checks::plain::one_line;

use super::{Answer, Answered, PLUGIN, hear, heard, own, peek};
use crate::WAIT;
use crate::session::JudgeCall;
use crate::task::{Caller, OpenTask, Via};

const JUDGE: &str = "judge";
/// The skills, and agents of the same names, whose whole prompt vcheck writes.
const BLIND: [&str; 2] = [JUDGE, "verifier"];
const GIVE_UP: &str = "run `vcheck task abort`, and tell the user that `vcheck doctor` finds what is wrong";

pub(super) fn before_skill(caller: &Caller, id: &str, skill: &str) -> Answered {
    let is_awaited =
        || Ok::<_, CannotJudge>(peek(caller)?.is_some_and(|(_, task)| task.is_live() && task.pending().is_some()));
    let name = match own(skill) {
        Some(name) if BLIND.contains(&name) => name,
        // A bare name could lead to another skill.
        None if skill == JUDGE && is_awaited()? => JUDGE,
        _ => return Ok(None),
    };
    if name == JUDGE {
        hear(caller, |heard| heard.judge_call = Some(JudgeCall { id: id.to_owned(), ..JudgeCall::default() }))?;
    }
    Ok(Some(Answer::CallSkill(format!("{PLUGIN}:{name}"))))
}

pub(super) fn before_agent(agent: &str) -> Option<Answer> {
    own(agent).filter(|name| BLIND.contains(name)).map(|_| {
        Answer::Refuse(format!(
            "vcheck writes this agent's prompt. Call the Skill tool with `{agent}` and no arguments."
        ))
    })
}

pub(super) fn after_agent(caller: &Caller, agent: &str, agent_id: &str) -> Result<(), CannotJudge> {
    if own(agent) != Some(JUDGE) {
        return Ok(());
    }
    hear(caller, |heard| heard.judge_call.iter_mut().for_each(|call| call.agent = Some(agent_id.to_owned())))
}

pub(super) fn after_skill(caller: &Caller, id: &str, agent_id: &str, reply: &str) -> Answered {
    let Some(call) = heard(caller).judge_call.filter(|call| call.id == id) else { return Ok(None) };
    hear(caller, |heard| heard.judge_call.take_if(|call| call.id == id))?;
    let Some(mut open) = OpenTask::find(caller, None, WAIT)? else { return Ok(None) };
    let (why, next) = match call.request {
        None => ("vcheck did not supply this judge's prompt".to_owned(), Some(GIVE_UP)),
        Some(_) if call.agent.as_deref() != Some(agent_id) => ("it is not the tool-less judge's".into(), Some(GIVE_UP)),
        Some(request) if open.task.pending().is_none_or(|pending| pending.id != request) => {
            ("its request is no longer waiting".into(), None)
        }
        Some(_) => match open.judge_reply(reply, Via::Hook) {
            Ok(()) => return Ok(Some(Answer::Scored)),
            Err(error) => (error.message, None),
        },
    };
    let next = next.map_or_else(|| open.view().next, str::to_owned);
    Ok(Some(Answer::TellModel(format!("vcheck did not count that reply: {}.\nnext: {next}", one_line(&why)))))
}
