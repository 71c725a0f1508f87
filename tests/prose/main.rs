//! The text checks and steps.

mod lengths;
mod markdown;
mod parts;
mod proofs;
mod saved;
mod style;
#[path = "../support/mod.rs"]
mod support;
mod terms;

use serde_json::{Value, json};
use support::Sandbox;

/// The outcome of one check, written as a spec's JSON, on a text.
fn outcome(check: &Value, text: &str) -> Value {
    let row = json!({"text": text, "checks": [check]});
    let result = Sandbox::new().vcheck_with(&["batch"], row.to_string()).json();
    result["checks"].get(0).unwrap_or(&result).clone()
}

#[track_caller]
fn assert_status(status: &str, check: &Value, texts: &[&str]) {
    for text in texts {
        let outcome = outcome(check, text);
        assert_eq!(outcome["status"], status, "{check} on {text:?}: {outcome}");
    }
}

/// The parts that the steps select, which `equals` quotes as it fails on each. White space in them is folded.
fn selected(steps: &[&str], text: &str) -> Vec<String> {
    let outcome = outcome(&json!({"check": "equals", "value": "∅", "in": steps}), text);
    let findings = outcome["findings"].as_array().into_iter().flatten();
    let quotes = findings.filter_map(|finding| finding["text"].as_str()?.strip_prefix('"')?.split_once("\", wanted"));
    quotes.map(|(part, _)| part.to_owned()).collect()
}
