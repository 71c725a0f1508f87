//! A role's whole prompt: its instructions, which the skill also ships, and then what it needs to know of the goal.

use serde_json::json;
use vcheck_checks::CannotJudge;
use vcheck_run::Session;
use vcheck_run::goal::{self, OpenGoal};

use crate::context::Context;
use crate::exit::Exit;

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum Role {
    Planner,
    Implementer,
    Verifier,
    Fixer,
    Strategist,
}

macro_rules! instructions {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../../../skill/skills/run-goal/roles/", $name, ".md")), "\n"),+)
    };
}

pub fn print(
    role: Role,
    current: impl FnOnce() -> Result<OpenGoal, CannotJudge>,
    context: &Context,
) -> Result<Exit, CannotJudge> {
    let (instructions, reader) = match role {
        Role::Planner => (instructions!("planner"), None),
        Role::Implementer => (instructions!("implementer", "evidence"), Some(goal::Role::Implementer)),
        Role::Verifier => (instructions!("verifier"), Some(goal::Role::Verifier)),
        Role::Fixer => (instructions!("fixer", "evidence"), Some(goal::Role::Fixer)),
        Role::Strategist => (instructions!("strategist"), Some(goal::Role::Strategist)),
    };
    let room = Session::most_prompt_bytes().saturating_sub(instructions.len());
    let brief = reader.map(|reader| current()?.brief(reader, room)).transpose()?;
    let prompt = instructions.to_owned() + &brief.unwrap_or_default();
    context.show(&json!({"prompt": prompt}), || prompt.clone()).map(|()| Exit::Pass)
}
