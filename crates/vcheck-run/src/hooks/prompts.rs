//! What the user says: the goal, and the word that lets a run go on or start again.

use vcheck_checks::CannotJudge;

use super::{PLUGIN, current, hear, heard, own, peek};
use crate::session::Heard;
use crate::task::{Caller, Entry, OpenTask};
use crate::{Mode, WAIT};

/// The kind of run that a skill starts.
pub(super) fn mode_of(skill: &str) -> Option<Mode> {
    match own(skill).unwrap_or(skill) {
        PLUGIN => Some(Mode::Task),
        "run-goal" => Some(Mode::Goal),
        _ => None,
    }
}

pub(super) fn submitted(caller: &Caller, prompt: &str) -> Result<(), CannotJudge> {
    let prompt = prompt.trim();
    let (first_word, rest) = prompt.split_once(char::is_whitespace).unwrap_or((prompt, ""));
    match first_word.strip_prefix('/').and_then(mode_of) {
        Some(mode) => {
            // With no words of its own, the command refers to the conversation, which only the model can sum up.
            let goal = Some(rest.trim_start().to_owned()).filter(|goal| !goal.is_empty());
            requested(caller, mode, goal)?;
            if peek(caller)?.is_some_and(|(_, task)| task.is_live()) {
                note(caller, Entry::Aborted { why: "the user asked for something new".into() })?;
            }
        }
        None if is_under_way(caller) => hear(caller, |heard| heard.follow_up = Some(prompt.to_owned()))?,
        None => hear(caller, |heard| {
            (heard.prompt, heard.command, heard.follow_up) = (Some(prompt.to_owned()), None, None);
        })?,
    }
    user_spoke(caller)
}

/// The model has called a skill by itself, so the request is whatever the user said last.
pub(super) fn picked_by_model(caller: &Caller, mode: Mode) -> Result<(), CannotJudge> {
    let Heard { prompt, follow_up, command, .. } = heard(caller);
    let is_known = command == Some(mode) && follow_up.is_none();
    if is_known || peek(caller)?.is_some_and(|(_, task)| task.is_live()) {
        return Ok(());
    }
    // A plan must quote its goal, and a last word such as "go ahead" is none.
    requested(caller, mode, follow_up.or(prompt).filter(|_| mode == Mode::Task))
}

pub(super) fn user_spoke(caller: &Caller) -> Result<(), CannotJudge> {
    hear(caller, |heard| (heard.sent_back, heard.unasked_command) = (0, false))?;
    note(caller, Entry::UserSpoke)
}

/// A session that never used the skills leaves no prompt behind.
pub(super) fn session_ended(caller: &Caller) -> Result<(), CannotJudge> {
    if heard(caller).command.is_none() && current(caller, Mode::Task)?.is_none() {
        caller.session.forget(&caller.home)?;
    }
    Ok(())
}

fn requested(caller: &Caller, mode: Mode, goal: Option<String>) -> Result<(), CannotJudge> {
    let earlier_run = current(caller, mode).ok().flatten().map(|run| run.id);
    hear(caller, |heard| {
        (heard.prompt, heard.command, heard.earlier_run, heard.follow_up) = (goal, Some(mode), earlier_run, None);
    })
}

/// Whether the user's request still stands: its run is live, or has yet to start.
fn is_under_way(caller: &Caller) -> bool {
    let Heard { command, earlier_run, .. } = heard(caller);
    let has_no_run = |mode| current(caller, mode).is_ok_and(|run| run.map(|run| run.id) == earlier_run);
    command.is_some_and(has_no_run) || matches!(peek(caller), Ok(Some((_, task))) if task.is_live())
}

fn note(caller: &Caller, entry: Entry) -> Result<(), CannotJudge> {
    OpenTask::find(caller, None, WAIT)?.map_or(Ok(()), |mut open| open.note(entry))
}
