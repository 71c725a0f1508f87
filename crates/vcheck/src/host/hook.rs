//! `vcheck hook`: Claude Code's JSON in and out.

use std::io::{self, Read};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};
use vcheck_checks::plain::one_line;
use vcheck_run::WAIT;
use vcheck_run::hooks::{self, Answer, Event};
use vcheck_run::task::{Caller, OpenTask};

use crate::exit::Exit;
use crate::{context, task};

const MOST_BYTES: u64 = 64 << 20;

/// The host also submits these as prompts, but they come from agents.
const NOT_THE_USER: [&str; 4] = ["<task-notification", "<agent-message", "<teammate-message", "<cross-session-message"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Input {
    hook_event_name: String,
    session_id: Option<String>,
    cwd: PathBuf,
    prompt: String,
    tool_name: String,
    tool_use_id: String,
    tool_input: ToolInput,
    tool_response: Value,
    agent_id: Option<String>,
    agent_type: Option<String>,
    last_assistant_message: Option<String>,
    background_tasks: Vec<BackgroundTask>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ToolInput {
    command: String,
    #[serde(alias = "notebook_path")]
    file_path: PathBuf,
    skill: String,
    subagent_type: Option<String>,
}

#[derive(Deserialize)]
struct BackgroundTask {
    status: Option<String>,
}

/// Exit 2 would block what the session is doing, so nothing that goes wrong here may show in the exit code.
pub fn run() -> Exit {
    if let Ok(Some(reply)) = std::panic::catch_unwind(reply) {
        let _ = context::print(&format!("{reply}\n"));
    }
    Exit::Pass
}

fn reply() -> Option<Value> {
    let json = io::read_to_string(io::stdin().take(MOST_BYTES)).ok()?;
    // The host's strings may hold half a surrogate pair, which no Rust string can. It must not blind the hook.
    let input: Input =
        serde_json::from_str(&json).or_else(|_| serde_json::from_str(&json.replace("\\ud", "\\u0"))).ok()?;
    let event = input.event()?;
    let mut caller = Caller::new(input.cwd.clone()).ok()?;
    caller.session.id = input.session_id.clone().filter(|id| !id.trim().is_empty());
    let answer = hooks::answer(&caller, event).unwrap_or_else(|error| {
        let fault = format!("vcheck could not look at this session's run: {}", one_line(&error.message));
        match event {
            Event::Stop { .. } => Some(Answer::TellUser(fault)),
            Event::SkillReply { .. } => Some(Answer::TellModel(fault)),
            _ => None,
        }
    });
    encode(answer?, &input.hook_event_name, &caller)
}

impl Input {
    fn event(&self) -> Option<Event<'_>> {
        let (tool, response, id) = (&self.tool_input, &self.tool_response, self.tool_use_id.as_str());
        let last_message = self.last_assistant_message.as_deref().unwrap_or_default();
        Some(match (self.hook_event_name.as_str(), self.tool_name.as_str()) {
            ("UserPromptSubmit", _) if !NOT_THE_USER.iter().any(|tag| self.prompt.trim_start().starts_with(tag)) => {
                Event::UserPrompt(&self.prompt)
            }
            ("PreToolUse", "Bash") => Event::Command(&tool.command),
            ("PreToolUse", "Write" | "Edit" | "MultiEdit" | "NotebookEdit") => {
                Event::Edit { path: &tool.file_path, by_agent: self.agent_type.as_deref() }
            }
            ("PreToolUse", "Skill") => Event::SkillCall { id, skill: tool.skill.trim().trim_start_matches('/') },
            ("PreToolUse", "Agent") => Event::AgentCall { agent: tool.subagent_type.as_deref()? },
            ("PostToolUse", "Skill") => {
                Event::SkillReply { id, agent_id: response["agentId"].as_str()?, reply: response["result"].as_str()? }
            }
            ("PostToolUse", "AskUserQuestion") if !response["answers"].as_object()?.is_empty() => Event::UserAnswer,
            ("SubagentStop", _) => Event::AgentStop {
                agent: self.agent_type.as_deref()?,
                agent_id: self.agent_id.as_deref()?,
                reply: last_message,
            },
            ("Stop", _) => Event::Stop { last_message, background_work: self.background_tasks.iter().any(is_running) },
            ("SessionEnd", _) => Event::SessionEnd,
            _ => return None,
        })
    }
}

fn is_running(task: &BackgroundTask) -> bool {
    !matches!(task.status.as_deref(), Some("completed" | "failed" | "killed"))
}

fn encode(answer: Answer, event: &str, caller: &Caller) -> Option<Value> {
    let mut specific = match answer {
        Answer::TellUser(message) => return Some(json!({"systemMessage": message})),
        Answer::SendBack(reason) => return Some(json!({"decision": "block", "reason": reason})),
        Answer::Refuse(reason) => json!({"permissionDecision": "deny", "permissionDecisionReason": reason}),
        Answer::AskUser(reason) => json!({"permissionDecision": "ask", "permissionDecisionReason": reason}),
        Answer::CallSkill(skill) => json!({"updatedInput": {"skill": skill}}),
        Answer::Scored => {
            let open = OpenTask::find(caller, None, WAIT).ok()??;
            json!({"additionalContext": format!("vcheck recorded the score.\n{}", task::progress(&open, &open.view()))})
        }
        Answer::TellModel(text) => json!({"additionalContext": text}),
    };
    specific["hookEventName"] = event.into();
    Some(json!({"hookSpecificOutput": specific}))
}
