//! The real Claude Code with the plugin installed, and a user who refuses whatever the host asks about.

use serde_json::{Value, json};

use crate::claude::{Model, Reply, Session, Turn, call, skill};
use crate::support::Sandbox;

pub struct Scene {
    // The host ends before its folder goes.
    pub session: Session,
    pub model: Model,
    pub sandbox: Sandbox,
}

impl Scene {
    pub fn new(model: Model) -> Self {
        Self::within(Sandbox::new(), model, &[])
    }

    pub fn within(sandbox: Sandbox, model: Model, arguments: &[&str]) -> Self {
        sandbox.vcheck(&["install"]).exits(0);
        Self { session: Session::start(&sandbox, &model, arguments), model, sandbox }
    }

    pub fn ask(&mut self, prompt: &str) -> Turn {
        self.session.ask(prompt)
    }

    /// The session's run, as vcheck itself gives it.
    pub fn status(&self, turn: &Turn) -> Value {
        self.sandbox
            .sh(&format!("CLAUDE_CODE_SESSION_ID={} vcheck --format json task status", turn.session_id()))
            .json()
    }

    /// All that the working model has been told.
    pub fn told(&self) -> String {
        self.model.requests().iter().rfind(|request| !request.tools().is_empty()).unwrap().conversation()
    }

    /// The whole of each request that the judge got.
    pub fn judged(&self) -> Vec<String> {
        let requests = self.model.requests().into_iter().filter(|request| request.is_for_judge());
        requests.inspect(|request| assert!(request.tools().is_empty())).map(|request| request.0.to_string()).collect()
    }
}

pub fn judge() -> Reply {
    skill("verified-task:judge")
}

pub fn question(text: &str) -> Reply {
    let options = ["Keep trying", "Abort"].map(|label| json!({"label": label, "description": label}));
    call(
        "AskUserQuestion",
        json!({"questions": [{"question": text, "header": "Run", "multiSelect": false, "options": options}]}),
    )
}

#[track_caller]
pub fn has(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "no {words:?} in:\n{}", text.as_ref());
}

/// Answers the questions that the host has for a new user in a new folder.
pub fn trust(sandbox: &Sandbox) {
    let answers = json!({"hasCompletedOnboarding": true, "customApiKeyResponses": {"approved": ["dummy-key"]},
        "projects": {sandbox.dir.to_str().unwrap(): {"hasTrustDialogAccepted": true}}});
    sandbox.write("../home/.claude.json", answers.to_string());
}
