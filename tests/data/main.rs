//! Structured data, `batch` and the generated reference, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod a11y;
mod batch;
mod csv;
mod integrations;
mod json;
mod properties;
mod reference;
mod steps;
mod yaml;

use serde_json::{Value, json};
use support::Sandbox;

/// The results of some rows, which `batch` must give one for one.
fn results(rows: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let lines: Vec<_> = rows.into_iter().map(|row| row.to_string() + "\n").collect();
    let ran = Sandbox::new().vcheck_with(&["batch"], lines.concat());
    let results: Vec<Value> = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(results.len(), lines.len(), "{}", ran.text());
    results
}

/// Runs one check on each text. What is expected is a status, then after a colon any words that must be said.
#[track_caller]
fn expect(check: Value, cases: &[(&str, &str)]) {
    let results = results(cases.iter().map(|(text, _)| json!({"text": text, "checks": [check]})));
    let mut wrong = Vec::new();
    for ((text, expected), result) in cases.iter().zip(results) {
        let (status, words) = expected.split_once(": ").unwrap_or((expected, ""));
        let outcome = &result["checks"][0];
        let findings = outcome["findings"].as_array().into_iter().flatten();
        let places = findings.map(|it| format!("{}:{} {}", it["line"], it["column"], it["text"].as_str().unwrap()));
        let messages = [&result["message"], &outcome["message"]].into_iter().filter_map(Value::as_str);
        let said = messages.map(str::to_owned).chain(places).collect::<Vec<_>>().join("\n");
        if result["status"] != status || !said.contains(words) {
            wrong.push(format!("{text:.200?}: expected {expected}, got {}: {said}", result["status"]));
        }
    }
    assert!(wrong.is_empty(), "{check}\n{}", wrong.join("\n"));
}
