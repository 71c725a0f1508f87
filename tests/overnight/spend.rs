//! Reading spend, and stopping when it cannot be read.

use crate::support::Sandbox;

/// `python3 spend.py ID DOLLARS` reports one request as Claude Code does.
pub const SPEND: &str = r#"
import json, os, sys, urllib.request
attributes = [{"key": "request_id", "value": {"stringValue": sys.argv[1]}},
              {"key": "cost_usd", "value": {"doubleValue": json.loads(sys.argv[2])}}]
record = {"body": {"stringValue": "claude_code.api_request"}, "attributes": attributes}
batch = {"resourceLogs": [{"scopeLogs": [{"logRecords": [record]}]}]}
urllib.request.urlopen(os.environ["OTEL_EXPORTER_OTLP_LOGS_ENDPOINT"], json.dumps(batch).encode())
"#;

fn spender() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("spend.py", SPEND);
    sandbox
}

#[test]
fn a_repeated_request_counts_once() {
    let script = "python3 spend.py a 0.6; python3 spend.py a 0.6; python3 spend.py b 0.25";
    spender().vcheck(&["watch", "--max-spend", "1", "--", "sh", "-c", script]).exits(0).says("spend $0.85");
}

#[test]
fn spend_stops_a_command_that_is_still_running() {
    let script = "python3 spend.py a 0.6; python3 spend.py b 0.4; sleep 600";
    let ran = spender().vcheck(&["watch", "--max-spend", "1", "--", "sh", "-c", script]);
    ran.exits(124).says("the spend limit of $1.00 was reached");
}

#[test]
fn a_request_without_a_cost_stops_the_run() {
    let ran = spender().vcheck(&["watch", "--max-spend", "1", "--", "sh", "-c", "python3 spend.py a null; sleep 600"]);
    ran.exits(124).says("without its cost");
}

#[test]
fn silence_is_not_zero() {
    let sandbox = Sandbox::new();
    sandbox.sh("vcheck watch --max-spend 1 --spend-grace 300ms -- sleep 600").exits(124).says("spend is unknown");
    sandbox.sh("vcheck watch --max-spend 1 -- true").exits(0).says("spend is unknown").never_says("$0");
    sandbox.sh("vcheck watch --spend-grace 100ms -- sleep 1").exits(0).says("spend unknown");
}

#[test]
fn a_spend_command_is_read_while_the_command_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("cost", "$0.10\r\n");
    let watch = "vcheck watch --max-spend 2 --spend-command 'cat cost' -- sh -c";
    sandbox.sh(&format!("{watch} 'echo 2.5 > cost; sleep 600'")).exits(124).says("spend $2.50");
    sandbox.sh(&format!("{watch} 'touch ran'")).exits(124);
    assert!(!sandbox.dir.join("ran").exists());
}

#[test]
fn a_spend_command_that_gives_no_amount_stops_the_run() {
    for (command, cause) in [("echo n/a", "printed \"n/a\""), ("echo 0; exit 3", "exited 3"), ("absent", "not found")] {
        let ran = Sandbox::new().vcheck(&["watch", "--max-spend=2", "--spend-command", command, "--", "sleep", "600"]);
        ran.exits(124).says("spend is unknown").says(cause);
    }
}

#[test]
fn the_users_telemetry_is_taken_over_only_for_a_limit_and_never_in_silence() {
    let sandbox = Sandbox::new();
    let show = "-- sh -c 'echo $OTEL_EXPORTER_OTLP_ENDPOINT ${OTEL_EXPORTER_OTLP_LOGS_ENDPOINT%:*}'";
    let watch = |limit| sandbox.sh(&format!("OTEL_EXPORTER_OTLP_ENDPOINT=own vcheck watch {limit} {show}"));
    assert_eq!(watch("").says("is left alone").stdout, "own\n");
    assert_eq!(watch("--max-spend 1").says("takes over the log events").stdout, "own http://127.0.0.1\n");
    assert_eq!(watch("--max-spend 1 --spend-command 'echo 0'").never_says("telemetry").stdout, "own\n");

    sandbox.write(".claude/settings.json", r#"{"env": {"OTEL_EXPORTER_OTLP_ENDPOINT": "own"}}"#);
    sandbox.sh("vcheck watch --max-spend 1 -- true").says("takes over").says(".claude/settings.json");
}
