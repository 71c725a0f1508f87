use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::results;
use crate::support::{Sandbox, VCHECK};

const PASSING: &str = r#"{"id": "p", "text": "[]", "checks": [{"check": "json"}]}"#;
const FAILING: &str = r#"{"id": "f", "text": "[", "checks": [{"check": "json"}]}"#;

#[test]
fn results_keep_the_order_of_the_rows() {
    // More distinct checks than the cache holds, each met again later, on texts of very different sizes.
    let row = |n: usize| {
        let text = format!(
            "{}{}",
            n % 700 + usize::from(n.is_multiple_of(3)),
            " ".repeat(if n.is_multiple_of(500) { 100_000 } else { 0 })
        );
        json!({"id": n, "text": text, "other": "ignored", "checks": [{"check": "json", "equals": n % 700}]})
    };
    for (n, result) in results((0..6000).map(row)).iter().enumerate() {
        assert_eq!((&result["id"], &result["status"]), (&json!(n), &json!(if n % 3 == 0 { "fail" } else { "pass" })));
    }
}

#[test]
fn a_bad_row_is_an_error_and_the_rest_go_on() {
    let rows: [&[u8]; 11] = [
        br#"{"id": 12345678901234567890123, "text": "[]", "checks": [{"check": "json"}, {"check": "json"}]}"#,
        br#"{"id": 2, "text": "#,
        b"",
        br#"[4, "[]", [{"check": "json"}]]"#,
        br#"{"id": 5, "checks": [{"check": "json"}]}"#,
        br#"{"id": 6, "text": "[]"}"#,
        br#"{"id": 7, "text": "[]", "checks": [{"check": "json", "extrct": true}]}"#,
        b"{\"id\": 8, \"text\": \"\xff\", \"checks\": [{\"check\": \"json\"}]}",
        br#"{"id": 9, "text": "[]", "checks": [{"check": "json", "id": "a"}, {"check": "yaml", "id": "a"}]}"#,
        br#"{"id": 10, "text": "[", "text": "[]", "checks": [{"check": "json"}]}"#,
        br#"{"text": "", "checks": [{"check": "json"}]}"#,
    ];
    insta::assert_snapshot!(Sandbox::new().vcheck_with(&["batch"], rows.join(&b'\n')).transcript());
}

#[test]
fn the_exit_code_is_the_worst_rows() {
    let sandbox = Sandbox::new();
    sandbox.vcheck_with(&["batch"], PASSING).exits(0);
    sandbox.vcheck_with(&["batch", "-"], format!("{FAILING}\n{PASSING}")).exits(1);
    sandbox.vcheck_with(&["batch"], format!("oops\n{FAILING}")).exits(2);
    sandbox.vcheck_with(&["batch"], "\n \n").exits(2).says("no rows");
    sandbox.vcheck(&["batch", "absent.jsonl"]).exits(2).says("absent.jsonl");
    sandbox.vcheck(&["batch", "/dev/zero"]).exits(2).says("256 MB");
}

#[test]
fn a_row_can_run_no_command_and_read_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("data.json", "true").write("spec.yaml", "checks: [{check: json}]");
    for check in [
        json!({"check": "run", "command": "touch ran"}),
        json!({"check": "json", "from": "touch ran"}),
        json!({"check": "any", "of": [{"check": "json", "file": "data.json"}]}),
        json!({"check": "json", "schema-file": "data.json"}),
        json!({"check": "files", "glob": "*", "min": 1}),
    ] {
        let row = json!({"text": "1", "checks": [check]}).to_string();
        sandbox.vcheck_with(&["batch", "--spec", "spec.yaml"], row).exits(2).says("a batch row can");
    }
    assert!(!sandbox.dir.join("ran").exists());
}

#[test]
fn rows_are_read_as_windows_saves_them() {
    let sandbox = Sandbox::new();
    let row = r#"{"text": "\"é\"", "checks": [{"check": "json", "equals": "\u00e9"}]}"#;
    let text = format!("\u{feff}{row}\r\n\r\n{row}\r\n");
    let clean = sandbox.vcheck_with(&["batch"], format!("{row}\n{row}")).exits(0).stdout;
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.chars().skip(1).map(|c| c as u8).collect();
    assert_eq!(sandbox.vcheck_with(&["batch"], text).stdout, clean);
    assert_eq!(sandbox.vcheck_with(&["batch"], utf16).stdout, clean);
    assert_eq!(sandbox.vcheck_with(&["batch", "--encoding", "windows-1252"], latin1).stdout, clean);
}

#[test]
fn a_spec_judges_every_row_and_may_run_commands() {
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", "checks: [{check: run, command: 'grep -q 1 \"$ARTIFACT\"'}]");
    let rows = "{\"text\": \"1\"}\n{\"text\": \"2\"}\n{\"text\": \"[1\", \"checks\": [{\"check\": \"json\"}]}";
    for jobs in [&[][..], &["--jobs", "3"]] {
        let ran = sandbox.vcheck_with(&[&["batch", "--spec", "spec.yaml"], jobs].concat(), rows).exits(1);
        let status = |line| serde_json::from_str::<Value>(line).unwrap()["status"].clone();
        assert_eq!(ran.stdout.lines().map(status).collect::<Vec<_>>(), ["pass", "fail", "fail"]);
    }
    sandbox.write("blind.yaml", "checks: [{check: run, command: 'true'}]");
    sandbox.vcheck_with(&["batch", "--spec", "blind.yaml"], rows).exits(2).says("would read the text");
}

#[test]
fn each_row_is_answered_while_the_pipe_stays_open() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(VCHECK).arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (send, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || stdout.lines().try_for_each(|line| send.send(line.unwrap())));
    // The start of the next row must not hold back the answer to this one.
    let (head, rest) = FAILING.split_at(20);
    for (sent, status) in [(format!("{PASSING}\n{head}"), "pass"), (format!("{rest}\n"), "fail")] {
        stdin.write_all(sent.as_bytes()).unwrap();
        let answer: Value =
            serde_json::from_str(&answers.recv_timeout(std::time::Duration::from_secs(60)).unwrap()).unwrap();
        assert_eq!(answer["status"], status);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let sandbox = Sandbox::new();
    let passing = format!("{PASSING}\n").repeat(5000);
    sandbox.write("pass.jsonl", &passing).write("fail.jsonl", passing + FAILING);
    let piped = |command: &str| sandbox.sh(&format!("{command} > >(head -1 >/dev/null)"));
    assert_eq!(piped("vcheck batch pass.jsonl").exits(0).text(), "");
    assert_eq!(piped("cat fail.jsonl | vcheck batch").exits(1).text(), "");
    let long = json!({"text": "1", "padding": "x".repeat(50_000), "checks": [{"check": "json"}]});
    piped(&format!("yes '{long}' | vcheck batch")).exits(2).says("the output is closed");
}

#[test]
fn progress_is_shown_only_on_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("rows.jsonl", format!("{PASSING}\n{FAILING}\n"));
    assert_eq!(sandbox.vcheck(&["batch", "rows.jsonl"]).stderr, "");
    let on_terminal = r#"python3 -c "import pty; pty.spawn(['sh', '-c', 'TERM=xterm vcheck batch rows.jsonl > out'])""#;
    sandbox.sh(on_terminal).says("left").says("2 rows: 1 pass, 1 fail, 0 error");
    assert_eq!(sandbox.read("out").lines().count(), 2);
}
