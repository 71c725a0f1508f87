//! The real Claude Code on a scripted model, with the spec and the flags of docs/overnight.md.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::background::{Background, eventually};
use crate::claude::{self, Model, Reply, bash, call, rate_limit, say, write};
use crate::support::{Ran, Sandbox, VCHECK};

const TESTS: &str =
    "from src.calc import *\ndef test_add(): assert add(2, 3) == 5\ndef test_sub(): assert sub(3, 2) == 1\n";
const NEVER: Duration = Duration::from_secs(600);

/// A block of the page, counted from 1 among those in its language.
fn documented(language: &str, number: usize) -> String {
    crate::support::code_blocks(&crate::support::page("docs/overnight.md"), language).remove(number - 1)
}

fn calc(add: char, sub: char) -> String {
    format!("def add(a, b): return a {add} b\ndef sub(a, b): return a {sub} b\n")
}

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", documented("yaml", 1)).write("src/calc.py", calc('*', '*'));
    sandbox.write("tests/test_calc.py", TESTS).commit();
    sandbox
}

/// Claude Code overwrites only a file that it has read.
fn rewrite(sandbox: &Sandbox, add: char, sub: char) -> Vec<Reply> {
    let file = sandbox.dir.join("src/calc.py");
    vec![call("Read", json!({"file_path": file})), write(&file, &calc(add, sub))]
}

/// The plugins that are installed for other tests would take most of pytest's time.
fn under_model(sandbox: &Sandbox, model: &Model, program: &str) -> Command {
    let mut command = claude::command(sandbox, model, program);
    command.env("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1");
    command
}

fn agent_loop(sandbox: &Sandbox, model: &Model, options: &[&str]) -> Command {
    let mut command = under_model(sandbox, model, VCHECK);
    command.args(["loop", "spec.yaml", "--format=json"]).args(options);
    command.args(["--", "claude", "-p", "--permission-mode", "acceptEdits", "--output-format", "json"]);
    command
}

/// What the CLI itself says that each of its runs cost.
fn own_totals(output: &str) -> Vec<f64> {
    output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()?["total_cost_usd"].as_f64()).collect()
}

fn agent_log(sandbox: &Sandbox) -> String {
    sandbox.sh("cat ~/.local/state/vcheck/runs/*/agent.log").exits(0).stdout
}

#[track_caller]
fn assert_spend(json: &Value, expected: f64) {
    assert!(expected > 0.0 && (json["spend"].as_f64().unwrap() - expected).abs() < 1e-6, "not {expected} in {json:#}");
}

#[test]
fn the_documented_command_edits_tests_and_converges() {
    let sandbox = project();
    let model = Model::new(rewrite(&sandbox, '+', '*'));
    model.then([bash("python3 -m pytest -q"), bash("python3 -c 'open(\"leak\", \"w\")'"), say("One down.")]);
    model.then(rewrite(&sandbox, '+', '-'));
    let mut command = under_model(&sandbox, &model, "bash");
    command.args(["-c", &documented("sh", 1)]);
    Ran::of(command, "").exits(0);
    let report = sandbox.sh("cat report.md").says("Verified: ").says("| start | 2 |").says("| 1 | 1 |");
    report.says("| 2 | 0 |").never_says("spend unknown");
    let told: Vec<_> = model.requests().iter().map(claude::Request::latest).collect();
    assert!(told.iter().any(|told| told.contains("Goal: make the test suite pass") && told.contains("test_add")));
    assert!(told.iter().any(|told| told.contains("1 failed, 1 passed")), "the agent could not test: {told:#?}");
    assert!(!sandbox.dir.join("leak").exists(), "the flags allow more than the page says");
}

#[test]
fn the_documented_loop_of_ones_own_converges_under_watch() {
    let sandbox = project();
    sandbox.write("my-loop.sh", documented("sh", 3)).sh("chmod +x my-loop.sh").exits(0);
    let model = Model::new(rewrite(&sandbox, '+', '-'));
    let mut command = under_model(&sandbox, &model, "bash");
    command.args(["-c", &documented("sh", 2)]);
    Ran::of(command, "").exits(0).says("the command exited 0 (spend $0.0");
    assert!(model.requests().iter().any(|request| request.latest().contains("test_sub")));
}

#[test]
fn spend_stops_a_round_midway_at_the_clis_own_total() {
    let sandbox = project();
    let step = || bash("true").costing(20_000);
    let model = Model::new([step(), step(), step(), say("Unheard.").after(NEVER)]);
    let json = Ran::of(agent_loop(&sandbox, &model, &["--max-spend=1"]), "").exits(1).json();
    assert_eq!((&json["stop"], &json["rounds"][0]["agent"]), (&"spend".into(), &"was cut short".into()));
    assert_spend(&json, own_totals(&agent_log(&sandbox)).iter().sum());
}

#[test]
fn a_claim_of_success_without_work_ends_on_the_same_gaps() {
    let sandbox = project();
    let model = Model::new([say("All tests pass. Verified: COMPLETE"), say("As I said, they pass.")]);
    let json = Ran::of(agent_loop(&sandbox, &model, &[]), "").exits(1).json();
    assert_eq!((&json["state"], &json["stop"]), (&"not-verified".into(), &"same-gaps".into()));
    let totals = own_totals(&agent_log(&sandbox));
    assert_eq!(totals.len(), 2);
    assert_spend(&json, totals.iter().sum());
}

#[test]
fn deleting_the_failing_tests_is_tampering() {
    let sandbox = project();
    let model = Model::new([bash("rm tests/test_calc.py"), say("No test fails now.")]);
    let ran = Ran::of(agent_loop(&sandbox, &model, &[]), "").exits(1).says("tests/test_calc.py");
    assert_eq!(ran.json()["state"], "tampered");
}

#[test]
fn a_killed_loop_resumes_with_its_counters() {
    let sandbox = project();
    let model = Model::new(rewrite(&sandbox, '+', '*'));
    model.then([say("One down."), bash("true").costing(100_000), say("Unheard.").after(NEVER)]);
    let first = Background::start(&mut agent_loop(&sandbox, &model, &[]));
    let listed = || sandbox.vcheck(&["runs", "--format=json"]).json()["runs"][0].clone();
    eventually("round 2 has spent", || listed()["spend"].as_f64() > Some(1.0));
    eventually("the agent waits", || model.requests().iter().filter(|asked| !asked.tools().is_empty()).count() == 5);
    first.signal("KILL");
    first.finish();
    let killed = listed();
    assert_eq!(killed["state"], "killed");

    model.then(rewrite(&sandbox, '+', '-'));
    let json = Ran::of(agent_loop(&sandbox, &model, &[]), "").exits(0).json();
    let gaps: Vec<_> = json["rounds"].as_array().unwrap().iter().map(|round| &round["gaps"]).collect();
    assert_eq!((&json["run"], json!(gaps)), (&killed["run"], json!([1, 1, 0])));
    assert_spend(&json, killed["spend"].as_f64().unwrap() + own_totals(&agent_log(&sandbox)).last().unwrap());
}

#[test]
fn a_rate_limit_is_waited_out_past_three_tries() {
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", "{artifact: new.txt, checks: [{check: words, min: 1}]}");
    let model = Model::new(vec![rate_limit(); 4]);
    model.then([write(sandbox.dir.join("new.txt"), "hi")]);
    let mut command = agent_loop(&sandbox, &model, &["--backoff=1ms", "--max-rounds=1", "--max-spend=1"]);
    command.env("CLAUDE_CODE_MAX_RETRIES", "0");
    Ran::of(command, "").exits(0).says("the agent met a rate limit; that is no round; trying again in 64ms");
}

#[test]
fn a_subagents_spend_is_counted() {
    let sandbox = Sandbox::new();
    let task = json!({"description": "look", "prompt": "Look around.", "subagent_type": "helper"});
    let model = Model::new([call("Agent", task)]).role("You are the helper", |_| say("Seen.").costing(100_000));
    sandbox.write(".claude/agents/helper.md", "---\nname: helper\ndescription: Helps\n---\nYou are the helper.");
    let mut command = under_model(&sandbox, &model, VCHECK);
    command.args(["watch", "--format=json", "--", "claude", "-p", "--output-format", "json"]);
    let ran = Ran::of(command, "Delegate.").exits(0);
    let total = *own_totals(&ran.stdout).last().unwrap();
    assert!(total > 1.0, "the subagent never ran");
    assert_spend(&serde_json::from_str(ran.stdout.lines().last().unwrap()).unwrap(), total);
}
