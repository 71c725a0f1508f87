//! One session of Claude Code, driven turn by turn over its JSON streams.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Model;
use super::model::text_of;
use crate::support::Sandbox;

const PATIENCE: Duration = Duration::from_secs(180);

pub struct Session {
    host: Child,
    events: Receiver<Value>,
    /// Whether the user allows what the host asks about. A question is always answered with its first option.
    pub approves: bool,
}

/// All that happened between a prompt and the end of the model's turn.
#[derive(Debug)]
pub struct Turn {
    pub events: Vec<Value>,
}

impl Session {
    /// Starts the host with these further arguments, such as `--plugin-dir`. It asks before anything not pre-approved.
    pub fn start(sandbox: &Sandbox, model: &Model, arguments: &[&str]) -> Self {
        let mut command = super::command(sandbox, model, super::program());
        command.args(["-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"]);
        command.args(["--permission-prompt-tool", "stdio"]).args(arguments);
        let mut host = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(host.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, events) = mpsc::channel();
        thread::spawn(move || {
            lines.filter_map(|line| serde_json::from_str(&line).ok()).try_for_each(|e| sender.send(e))
        });
        Self { host, events, approves: false }
    }

    /// Types a prompt and waits for the turn to end.
    pub fn ask(&mut self, prompt: &str) -> Turn {
        self.ask_and_interrupt(prompt, || false)
    }

    /// Types a prompt, and presses Escape as soon as `now` says so.
    pub fn ask_and_interrupt(&mut self, prompt: &str, now: impl Fn() -> bool) -> Turn {
        self.send(&json!({"type": "user", "message": {"role": "user", "content": prompt}}));
        let (mut turn, started, mut interrupted) = (Turn { events: Vec::new() }, Instant::now(), false);
        while turn.events.last().is_none_or(|event| event["type"] != "result") {
            if !interrupted && now() {
                self.send(&json!({"type": "control_request", "request_id": "1", "request": {"subtype": "interrupt"}}));
                interrupted = true;
            }
            let event = match self.events.recv_timeout(Duration::from_millis(50)) {
                Ok(event) => event,
                Err(RecvTimeoutError::Timeout) if started.elapsed() < PATIENCE => continue,
                Err(error) => panic!("{error} after {turn:#?}"),
            };
            if event["type"] == "control_request" {
                self.decide(&event);
            }
            turn.events.push(event);
        }
        turn
    }

    fn decide(&mut self, event: &Value) {
        let mut input = event["request"]["input"].clone();
        let is_question = event["request"]["tool_name"] == "AskUserQuestion";
        if is_question {
            let question = input["questions"][0].clone();
            input["answers"] = json!({question["question"].as_str().unwrap(): question["options"][0]["label"]});
        }
        let decision = match is_question || self.approves {
            true => json!({"behavior": "allow", "updatedInput": input}),
            false => json!({"behavior": "deny", "message": "The user said no."}),
        };
        let response = json!({"subtype": "success", "request_id": event["request_id"], "response": decision});
        self.send(&json!({"type": "control_response", "response": response}));
    }

    fn send(&mut self, message: &Value) {
        writeln!(self.host.stdin.as_ref().unwrap(), "{message}").unwrap();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.host.kill();
        let _ = self.host.wait();
    }
}

impl Turn {
    pub fn session_id(&self) -> &str {
        self.events.iter().find_map(|event| event["session_id"].as_str()).unwrap()
    }

    /// What each tool call of the main conversation gave back, in order.
    pub fn results(&self) -> Vec<String> {
        let messages = self.of_type("user").filter(|event| event["parent_tool_use_id"].is_null());
        let blocks = messages.filter_map(|event| event["message"]["content"].as_array()).flatten();
        blocks.filter(|block| block["type"] == "tool_result").map(text_of).collect()
    }

    /// Each call about which the host asked the user, as `Tool: input`.
    pub fn asked(&self) -> Vec<String> {
        let requests = self.of_type("control_request").map(|event| &event["request"]);
        requests.map(|request| format!("{}: {}", request["tool_name"].as_str().unwrap(), request["input"])).collect()
    }

    /// What hooks showed the user.
    pub fn shown(&self) -> String {
        self.of_type("system").filter(|event| event["subtype"] == "informational").map(text_of).collect()
    }

    fn of_type(&self, kind: &str) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |event| event["type"] == kind)
    }
}
