//! A receiver of Claude Code's telemetry: OpenTelemetry log events, as JSON, on a loopback port.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tiny_http::{Header, Request, Response, Server};

use super::Dollars;

const BATCH_LIMIT: u64 = 16 << 20;

/// Counts that only rise, so that two of them tell what happened in between.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Heard {
    pub events: u64,
    /// Requests that the API turned away as over a rate limit (429) or while it was overloaded (529).
    pub turned_away: u64,
}

/// What the events so far add up to.
#[derive(Debug, Default)]
pub(super) struct Tally {
    /// `None` until Claude Code has said anything.
    pub total: Option<Dollars>,
    pub heard: Heard,
    /// Why `total` may be too low.
    pub fault: Option<String>,
    counted: HashSet<u64>,
    hasher: RandomState,
}

#[derive(Debug)]
pub(super) struct Receiver {
    pub port: u16,
    tally: Arc<Mutex<Tally>>,
}

impl Receiver {
    /// Listens until this process ends.
    pub fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let receiver = Self { port: listener.local_addr()?.port(), tally: Arc::default() };
        let server = Server::from_listener(listener, None).map_err(io::Error::other)?;
        let tally = Arc::clone(&receiver.tally);
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let tally = Arc::clone(&tally);
                // A sender that stalls in mid-batch must not hide the others' spend.
                std::thread::spawn(move || answer(request, &tally));
            }
        });
        Ok(receiver)
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn answer(mut request: Request, tally: &Mutex<Tally>) {
    let mut body = Vec::new();
    // A sender that was ended in mid-batch has nobody left to answer.
    if request.as_reader().take(BATCH_LIMIT).read_to_end(&mut body).is_err() {
        return;
    }
    let complete = body.len() as u64 == BATCH_LIMIT || request.body_length().is_none_or(|length| length == body.len());
    // Counted before the reply, so that whatever a sender saw accepted is in the total when it exits.
    if complete && request.url().ends_with("/v1/logs") {
        tally.lock().unwrap_or_else(PoisonError::into_inner).add(&body);
    }
    let mut reply = Response::from_data(*b"{}");
    if let Ok(json) = Header::from_bytes("Content-Type", "application/json") {
        reply.add_header(json);
    }
    let _ = request.respond(reply);
}

impl Tally {
    fn add(&mut self, batch: &[u8]) {
        let Ok(batch) = serde_json::from_slice::<Value>(batch) else {
            self.fault = Some("telemetry arrived that is not JSON, or is over 16 MB".into());
            return;
        };
        let scopes = list(&batch, "resourceLogs").flat_map(|resource| list(resource, "scopeLogs"));
        for record in scopes.flat_map(|scope| list(scope, "logRecords")) {
            let Some(event) = record["body"]["stringValue"].as_str().and_then(|name| name.strip_prefix("claude_code."))
            else {
                continue;
            };
            self.heard.events += 1;
            if event == "api_error" && matches!(attribute(record, "status_code").as_deref(), Some("429" | "529")) {
                self.heard.turned_away += 1;
            }
            let cost = if event == "api_request" { self.new_cost(record) } else { Some(Dollars::ZERO) };
            if let Some(cost) = cost {
                self.total = Some(self.total.unwrap_or_default() + cost);
            }
        }
    }

    /// The request's cost, unless it is unreadable or was counted before: a sender repeats a batch whose reply it missed.
    fn new_cost(&mut self, record: &Value) -> Option<Dollars> {
        let Some(cost) = attribute(record, "cost_usd").and_then(|cost| cost.parse::<Dollars>().ok()) else {
            self.fault = Some("a request was reported without its cost".into());
            return None;
        };
        // Behind some gateways requests have no id. The record, with its time, then stands for itself.
        let id = attribute(record, "request_id").filter(|id| !id.is_empty()).unwrap_or_else(|| record.to_string());
        self.counted.insert(self.hasher.hash_one((id, cost))).then_some(cost)
    }
}

fn list<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    value[key].as_array().into_iter().flatten()
}

/// An attribute's value as text, whether it came as `doubleValue`, `intValue` or `stringValue`.
fn attribute(record: &Value, key: &str) -> Option<String> {
    let value = list(record, "attributes").find(|attribute| attribute["key"] == key)?["value"].as_object()?;
    value.values().next().map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn request(id: Option<&str>, cost: Value, time: u64) -> Value {
        let id = id.map(|id| json!({"key": "request_id", "value": {"stringValue": id}}));
        let attributes = [id.unwrap_or_default(), json!({"key": "cost_usd", "value": cost})];
        json!({"timeUnixNano": time, "body": {"stringValue": "claude_code.api_request"}, "attributes": attributes})
    }

    fn tally(records: &[Value]) -> Tally {
        let mut tally = Tally::default();
        tally.add(json!({"resourceLogs": [{"scopeLogs": [{"logRecords": records}]}]}).to_string().as_bytes());
        tally
    }

    #[test]
    fn each_request_counts_once_with_or_without_an_id() {
        let dime = || json!({"doubleValue": 0.1});
        let named = [("a", 1), ("a", 2), ("b", 3)].map(|(id, time)| request(Some(id), dime(), time));
        let unnamed = [4, 4, 5].map(|time| request(None, dime(), time));
        assert_eq!(tally(&[named, unnamed].concat()).total, "0.4".parse().ok());
    }

    #[test]
    fn a_cost_may_be_whole_or_text() {
        let costs = [json!({"intValue": 1}), json!({"intValue": "2"}), json!({"stringValue": "0.5"})];
        assert_eq!(tally(&costs.map(|cost| request(None, cost, 1))).total, "3.5".parse().ok());
    }

    #[test]
    fn a_missing_or_negative_cost_is_a_fault_and_not_zero() {
        for cost in [json!({}), json!({"doubleValue": -1}), json!({"doubleValue": null})] {
            let tally = tally(&[request(Some("a"), cost, 1)]);
            assert_eq!((tally.total, tally.fault.is_some()), (None, true));
        }
    }

    #[test]
    fn the_logs_of_other_programs_are_no_reading() {
        let tally = tally(&[json!({"body": {"stringValue": "server started"}})]);
        assert_eq!((tally.total, tally.heard.events, tally.fault), (None, 0, None));
    }
}
