//! The rules that a host's hooks keep. They act on their own session's run alone, and never trap the session.

mod commands;
mod edits;
mod judge;
mod prompts;
mod stops;

use std::path::Path;

use vcheck_checks::CannotJudge;

use crate::goal::hooks as goal;
use crate::session::Heard;
use crate::task::{Caller, Task};
use crate::{Mode, Run};

/// The plugin's name, which the host puts before those of its skills and agents.
pub const PLUGIN: &str = "verified-task";

/// What is about to happen in a session, or just has.
#[derive(Debug, Clone, Copy)]
pub enum Event<'a> {
    UserPrompt(&'a str),
    /// The user has answered a question of the model's.
    UserAnswer,
    Command(&'a str),
    Edit {
        path: &'a Path,
        by_agent: Option<&'a str>,
    },
    SkillCall {
        id: &'a str,
        skill: &'a str,
    },
    /// A skill that ran as the subagent `agent_id` has returned.
    SkillReply {
        id: &'a str,
        agent_id: &'a str,
        reply: &'a str,
    },
    AgentCall {
        agent: &'a str,
    },
    AgentStop {
        agent: &'a str,
        agent_id: &'a str,
        reply: &'a str,
    },
    Stop {
        last_message: &'a str,
        background_work: bool,
    },
    SessionEnd,
}

/// What a hook has the host do.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Refuse(String),
    AskUser(String),
    /// Call this skill in place of the one named, with no arguments.
    CallSkill(String),
    /// A judge's score was recorded: tell the model where the task now stands.
    Scored,
    TellModel(String),
    TellUser(String),
    /// Do not stop, for this reason.
    SendBack(String),
}

type Answered = Result<Option<Answer>, CannotJudge>;

/// The answer to an event in the caller's session; `None` lets things take their course.
pub fn answer(caller: &Caller, event: Event) -> Answered {
    match event {
        Event::Command(line) => Ok(commands::before(caller, line)),
        _ if caller.session.id.is_none() => Ok(None),
        Event::UserPrompt(prompt) => prompts::submitted(caller, prompt).and(goal::user_spoke(caller)).map(|()| None),
        Event::UserAnswer => prompts::user_spoke(caller).and(goal::user_spoke(caller)).map(|()| None),
        Event::Edit { path, by_agent } => {
            goal::edit(caller, by_agent.and_then(own), path, || edits::before(caller, path))
        }
        Event::SkillCall { id, skill } => match prompts::mode_of(skill) {
            Some(mode) => prompts::picked_by_model(caller, mode).map(|()| None),
            None => judge::before_skill(caller, id, skill),
        },
        Event::SkillReply { id, agent_id, reply } => judge::after_skill(caller, id, agent_id, reply),
        Event::AgentCall { agent } => Ok(judge::before_agent(agent)),
        Event::AgentStop { agent, agent_id, reply } => {
            judge::after_agent(caller, agent, agent_id)?;
            goal::role_stopped(caller, own(agent), agent_id, reply)
        }
        Event::Stop { last_message, background_work } => match stops::before(caller, last_message, background_work)? {
            None => goal::stop(caller, stops::claims_verified(last_message), background_work),
            answer => Ok(answer),
        },
        Event::SessionEnd => prompts::session_ended(caller).map(|()| None),
    }
}

/// The name of one of the plugin's skills or agents, less the plugin's own.
fn own(name: &str) -> Option<&str> {
    name.strip_prefix(PLUGIN)?.strip_prefix(':')
}

fn current(caller: &Caller, mode: Mode) -> Result<Option<Run>, CannotJudge> {
    Run::current(&caller.home, mode, None, &caller.session, &caller.dir)
}

/// The session's task, read without waiting for a call that holds it.
fn peek(caller: &Caller) -> Result<Option<(Run, Task)>, CannotJudge> {
    let Some(run) = current(caller, Mode::Task)? else { return Ok(None) };
    Ok(Task::replay(&run.peek()?).map(|task| (run, task)))
}

fn heard(caller: &Caller) -> Heard {
    caller.session.heard(&caller.home).unwrap_or_default()
}

fn hear<T>(caller: &Caller, change: impl FnOnce(&mut Heard) -> T) -> Result<T, CannotJudge> {
    caller.session.hear(&caller.home, change)
}
