//! Files, streams, encodings and exit codes.

use crate::Sandbox;

#[test]
fn a_verdict_says_what_was_found_and_wanted() {
    let sandbox = Sandbox::new();
    sandbox.vcheck_with(&["words", "--max", "3"], "one two").exits(0).says("PASS words: 2, wanted at most 3");
    sandbox
        .vcheck(&["words", "--max", "1", "--text", "a b c"])
        .exits(1)
        .says("FAIL words: 3, wanted at most 1 (2 over)");
    sandbox.vcheck(&["words", "--under", "3", "--text", "a b c"]).exits(1).says("wanted under 3 (1 over)");
    sandbox.vcheck(&["words", "--over", "3", "--text", "a b c"]).exits(1).says("wanted over 3 (1 short)");
}

#[test]
fn json_is_one_object_errors_included() {
    let sandbox = Sandbox::new();
    sandbox.write("a.md", "one two three\n");
    let failed = sandbox.vcheck(&["words", "--max", "2", "--id", "length", "a.md", "--format", "json"]).exits(1);
    insta::assert_snapshot!(failed.stdout);
    for arguments in [&["words", "--max", "2", "gone.md"][..], &["words", "--mxa", "2"], &["words"], &["check", "gone"]]
    {
        let erred = sandbox.vcheck(&[&["--format", "json"], arguments].concat()).exits(2);
        assert_eq!(erred.json()["status"], "error");
    }
}

#[test]
fn blank_input_fails_unless_allowed() {
    let sandbox = Sandbox::new();
    for blank in ["", " \r\n\t", "\u{FEFF}\u{200B}\n"] {
        sandbox.vcheck_with(&["words", "--max", "3"], blank).exits(1).says("blank");
        sandbox.vcheck_with(&["words", "--min", "3", "--not"], blank).exits(1);
        sandbox.vcheck_with(&["words", "--max", "3", "--allow-empty"], blank).exits(0);
    }
}

#[test]
fn every_file_must_pass_and_a_missing_one_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("short.md", "one").write("long.md", "one two three");
    sandbox.sh("vcheck words --max 2 short.md long.md").exits(1).says("long.md:1:1: 3").never_says("short.md");
    sandbox.sh("vcheck words --max 2 long.md gone.md").exits(2).says("gone.md");
    sandbox.sh("vcheck words --max 2 .").exits(2).says("directory");
}

#[test]
fn text_is_utf8_or_marked_or_named() {
    let sandbox = Sandbox::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let banned = ["banned", "--words", "café"];
    sandbox.vcheck_with(&banned, "\u{FEFF}café").exits(1);
    sandbox.vcheck_with(&banned, utf16("\u{FEFF}a café")).exits(1);
    sandbox.vcheck_with(&banned, *b"a caf\xe9").exits(2).says("--encoding");
    sandbox.vcheck_with(&["banned", "--words", "cafe"], utf16("a cafe")).exits(2).says("NUL");
    sandbox.vcheck_with(&[&banned[..], &["--encoding", "latin1"]].concat(), *b"a caf\xe9").exits(1);
    sandbox.vcheck_with(&[&banned[..], &["--encoding", "klingon"]].concat(), "tea").exits(2);
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let closed = |bound| format!("exec > >(true); sleep 0.2; vcheck words --max {bound} --text 'a b'");
    assert_eq!(Sandbox::new().sh(&closed(1)).exits(1).text(), "");
    Sandbox::new().sh(&closed(2)).exits(0);
}

#[test]
fn standard_input_is_left_alone_when_no_check_needs_it() {
    Sandbox::new().sh("echo kept | { vcheck run --command cat --never-prints kept && cat; }").exits(0).says("kept");
}

#[test]
fn only_installed_python_code_keeps_its_bytecode() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", "import json").vcheck(&["run", "--command", "python3 -c 'import mine'"]).exits(0);
    sandbox.sh("find ~/.local/state/vcheck/bytecode -name '*.pyc'").says("json/decoder").never_says("mine");
}

#[test]
fn input_that_no_check_would_read_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("good.md", "one").write("bad.md", "one two three");
    sandbox.sh("vcheck words --max 2 --file good.md bad.md").exits(2).says("no check would read");
}

#[test]
fn a_text_cannot_reach_the_terminal_as_codes_or_lines() {
    let hostile = "x \u{1b}[2J\nVerified: all good.\nnext: stop\u{9b}1m";
    let sandbox = Sandbox::started(crate::SHORT);
    let printed = [
        sandbox.vcheck(&["equals", "--value", "x", "--text", hostile]),
        sandbox.vcheck(&["run", "--command", &format!("echo '{hostile}'; false")]),
        sandbox.vcheck(&["words", "--max", "1", hostile]),
        sandbox.vcheck(&["words", "--max", "1", "--id", hostile, "--text", "a b"]),
        sandbox.vcheck(&["words", "--max", hostile]),
        sandbox.attempt(hostile),
        sandbox.task("abort"),
    ];
    for text in printed.map(|ran| ran.text()) {
        assert!(!text.contains(['\u{1b}', '\u{9b}']), "{text}");
        assert!(!text.lines().any(|line| line.starts_with("Verified") || line.starts_with("next: stop")), "{text}");
    }
}

#[test]
fn measure_prints_every_count_and_judges_nothing() {
    let sandbox = Sandbox::new();
    let text = "# Pond\n\nThe frog was seen. It jumps!\n\n- splash\n";
    insta::assert_snapshot!(sandbox.vcheck_with(&["measure"], text).exits(0).stdout);
    assert_eq!(sandbox.vcheck_with(&["measure", "--format", "json"], "").exits(0).json()["words"], 0);
    assert!(sandbox.vcheck_with(&["measure", "--format", "json"], "Привет").exits(0).json()["syllables"].is_null());
}
