//! A scripted model behind the Messages API, on loopback. It proves wiring, never quality.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tiny_http::{Header, Response, Server};

/// Words from the system prompt of the judge, both as a subagent and as the `claude` preset.
const JUDGE: &str = "You score one text against a rubric";

/// One answer of the model.
#[derive(Debug, Clone)]
pub struct Reply {
    /// Each a tool's name and its input, or no name and a text.
    blocks: Vec<(Option<String>, Value)>,
    delay: Duration,
    output_tokens: u64,
    status: u16,
}

pub fn say(text: &str) -> Reply {
    Reply { blocks: vec![(None, text.into())], delay: Duration::ZERO, output_tokens: 10, status: 200 }
}

/// The API's answer to a caller past its rate limit.
pub fn rate_limit() -> Reply {
    Reply { status: 429, ..say("") }
}

pub fn call(tool: &str, input: Value) -> Reply {
    Reply { blocks: vec![(Some(tool.to_owned()), input)], ..say("") }
}

pub fn bash(command: &str) -> Reply {
    call("Bash", json!({"command": command}))
}

pub fn write(path: impl AsRef<std::path::Path>, content: &str) -> Reply {
    call("Write", json!({"file_path": path.as_ref(), "content": content}))
}

pub fn skill(name: &str) -> Reply {
    call("Skill", json!({"skill": name}))
}

impl Reply {
    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// The host works out its spend from this figure.
    pub fn costing(self, output_tokens: u64) -> Self {
        Self { output_tokens, ..self }
    }

    /// Both in one message, as a model calls tools side by side.
    pub fn and(mut self, other: Self) -> Self {
        self.blocks.extend(other.blocks);
        self
    }

    fn events(&self, number: usize, model: &Value) -> String {
        let message = json!({"id": format!("msg_{number}"), "type": "message", "role": "assistant", "model": model,
            "content": [], "usage": {"input_tokens": 10, "output_tokens": 0}});
        let mut events = vec![json!({"type": "message_start", "message": message})];
        for (index, (tool, content)) in self.blocks.iter().enumerate() {
            let (block, delta) = match tool {
                None => (json!({"type": "text", "text": ""}), json!({"type": "text_delta", "text": content})),
                Some(name) => (
                    json!({"type": "tool_use", "id": format!("toolu_{number}_{index}"), "name": name, "input": {}}),
                    json!({"type": "input_json_delta", "partial_json": content.to_string()}),
                ),
            };
            events.extend([
                json!({"type": "content_block_start", "index": index, "content_block": block}),
                json!({"type": "content_block_delta", "index": index, "delta": delta}),
                json!({"type": "content_block_stop", "index": index}),
            ]);
        }
        let stop_reason = if self.blocks.iter().any(|(tool, _)| tool.is_some()) { "tool_use" } else { "end_turn" };
        events.extend([
            json!({"type": "message_delta", "delta": {"stop_reason": stop_reason},
                "usage": {"output_tokens": self.output_tokens}}),
            json!({"type": "message_stop"}),
        ]);
        events.iter().map(|event| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap())).collect()
    }
}

/// The body of a request, as the host sent it.
#[derive(Debug, Clone)]
pub struct Request(pub Value);

impl Request {
    pub fn system(&self) -> String {
        text_of(&self.0["system"])
    }

    /// The text of every message, tool results included.
    pub fn conversation(&self) -> String {
        text_of(&self.0["messages"])
    }

    /// All that the model has been told since it last spoke.
    pub fn latest(&self) -> String {
        let unanswered = self.messages().rsplit(|message| message["role"] == "assistant").next();
        unanswered.unwrap_or_default().iter().map(text_of).collect()
    }

    /// How often the model has already spoken in this conversation.
    pub fn step(&self) -> usize {
        self.messages().iter().filter(|message| message["role"] == "assistant").count()
    }

    pub fn tools(&self) -> Vec<&str> {
        self.0["tools"].as_array().into_iter().flatten().filter_map(|tool| tool["name"].as_str()).collect()
    }

    pub fn is_for_judge(&self) -> bool {
        self.system().contains(JUDGE)
    }

    fn messages(&self) -> &[Value] {
        self.0["messages"].as_array().map_or(&[], Vec::as_slice)
    }
}

/// The text in a message, a content block or a list of either.
pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text}\n"),
        Value::Array(items) => items.iter().map(text_of).collect(),
        Value::Object(_) => text_of(&value["text"]) + &text_of(&value["content"]),
        _ => String::new(),
    }
}

type Answer = Box<dyn FnMut(&Request) -> Reply + Send>;

#[derive(Default)]
struct Script {
    replies: VecDeque<Reply>,
    roles: Vec<(String, Answer)>,
    requests: Vec<Request>,
}

impl Script {
    fn answer(&mut self, request: Request) -> (Reply, usize) {
        let system = request.system();
        let reply = match self.roles.iter_mut().find(|(words, _)| system.contains(words.as_str())) {
            Some((_, answer)) => answer(&request),
            // The host's own small requests, such as for a title, offer no tools.
            None if request.tools().is_empty() => say("Untitled"),
            None => self.replies.pop_front().unwrap_or_else(|| say("I have nothing more to do.")),
        };
        self.requests.push(request);
        (reply, self.requests.len())
    }
}

pub struct Model {
    server: Arc<Server>,
    script: Arc<Mutex<Script>>,
}

impl Model {
    /// A model that gives the main conversation these replies in turn, and then only ends its turn.
    pub fn new(replies: impl IntoIterator<Item = Reply>) -> Self {
        let model = Self { server: Arc::new(Server::http("127.0.0.1:0").unwrap()), script: Arc::default() };
        model.then(replies);
        let (server, script) = (model.server.clone(), model.script.clone());
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let script = script.clone();
                thread::spawn(move || serve(request, &script));
            }
        });
        model
    }

    /// Adds replies for the main conversation.
    pub fn then(&self, replies: impl IntoIterator<Item = Reply>) {
        self.script.lock().unwrap().replies.extend(replies);
    }

    /// Answers each request whose system prompt holds `words`. The first role that fits wins, and `""` fits all.
    pub fn role(self, words: &str, answer: impl FnMut(&Request) -> Reply + Send + 'static) -> Self {
        self.script.lock().unwrap().roles.push((words.to_owned(), Box::new(answer)));
        self
    }

    /// Answers the judge's requests with the score that `score` gives the prompt.
    pub fn judge(self, score: impl Fn(&str) -> u8 + Send + 'static) -> Self {
        self.role(JUDGE, move |request| {
            say(&json!({"reason": "scripted", "score": score(&request.conversation())}).to_string())
        })
    }

    /// Whether the last of the main conversation's replies has been asked for.
    pub fn is_spent(&self) -> bool {
        self.script.lock().unwrap().replies.is_empty()
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.server.server_addr())
    }

    pub fn requests(&self) -> Vec<Request> {
        self.script.lock().unwrap().requests.clone()
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn serve(mut request: tiny_http::Request, script: &Mutex<Script>) {
    let is_message = request.url().split('?').next() == Some("/v1/messages");
    let response = match serde_json::from_reader::<_, Value>(std::io::BufReader::new(request.as_reader())) {
        Ok(body) if is_message => {
            let model = body["model"].clone();
            let (reply, number) = script.lock().unwrap().answer(Request(body));
            thread::sleep(reply.delay);
            let header = |name: &str, value: &str| Header::from_bytes(name, value).unwrap();
            let refusal = json!({"type": "error", "error": {"type": "rate_limit_error", "message": "Slow down."}});
            let (kind, body) = match reply.status {
                200 => ("text/event-stream", reply.events(number, &model)),
                _ => ("application/json", refusal.to_string()),
            };
            Response::from_string(body)
                .with_status_code(reply.status)
                .with_header(header("content-type", kind))
                .with_header(header("request-id", &format!("req_{number}")))
        }
        _ => Response::from_string("").with_status_code(404),
    };
    // A test may have ended the host by now.
    let _ = request.respond(response);
}
