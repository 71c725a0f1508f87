//! Reading a spec.

use crate::{SHORT, Sandbox};

#[test]
fn every_check_runs_and_the_worst_status_wins() {
    let sandbox = Sandbox::new();
    sandbox.check(SHORT, "fine").exits(0);
    insta::assert_snapshot!(sandbox.check(SHORT, "far too much\nsynergy here").exits(1).stdout);
    sandbox.check(&format!("{SHORT}  - {{check: words, max: 1, file: gone}}\n"), "synergy").exits(2).says("FAIL plain");
}

#[test]
fn an_error_names_its_line_and_the_nearest_valid_name() {
    let faults = [
        ("checks:\n  - check: words\n    mxa: 3\n", "line 3", "`max`"),
        ("checks:\n  - max: 3\n    check: wrods\n", "line 3", "`words`"),
        ("goal: x\nartefact: a\nchecks: [{check: words, max: 3}]", "line 2", "`artifact`"),
        ("checks:\n  - check: words\n    max: 3\n    allow_empty: true\n", "line 4", "`allow-empty`"),
        ("checks:\n  - check: words\n    max: 3\n    in: [bulletpoints]\n", "line 2", "`bullets`"),
        ("checks:\n  - check: any\n    of:\n      - {check: words, mni: 3}\n", "line 4", "`min`"),
        ("checks:\n  - check: words\n    max: 3\n    max: 4\n", "line 4", "duplicate"),
        ("checks:\n  - check: words\n    min: 1\n    max:\n", "line 4", "max"),
        ("checks:\n  - check: words\n    max: 3\n    in:\n", "line 4", "blank"),
        ("checks:\n  - check: words\n    max: three\n", "line 3", "max"),
        ("checks:\n  - check: words\n", "line 2", "bound is missing"),
        ("checks:\n  - {check: words, min: 0}\n", "line 2", "no count can break"),
        ("checks:\n  - {check: words, over: 3, under: 4}\n", "line 2", "nothing can meet"),
        ("checks:\n  - {check: words, max: .inf}\n", "line 2", "finite"),
        ("checks:\n  - {check: matches, regex: '('}\n", "line 2", "unclosed group"),
        ("checks:\n  - {id: a, check: words, max: 1}\n  - {id: a, check: chars, max: 1}\n", "line 3", "id `a`"),
        ("checks:\n  - {check: run, command: 'true', in: [lines]}\n", "line 2", "takes no `in`"),
        ("checks:\n  - {check: matches, max: 0, regex: \"\\bx\"}\n", "line 2", "backspace"),
        ("checks:\n  - check: no-pattern\n    regex: |\n      x\n", "line 4", "`|-`"),
        ("checks:\n  - check: unique\n    in:\n      - section: A\n", "line 4", "in quotes"),
        ("```yaml\nchecks: [{check: json}]\n```\n", "line 1", "remove the ```"),
        ("artifact: t/a\nprotect: t\nchecks: [{check: json}]", "t/a", "both artifact and protected"),
        ("checks:\n  - max: 3\n", "line 2", "`check`"),
        ("checks: [", "line 1", "bracket"),
    ];
    let sandbox = Sandbox::new();
    for (spec, line, cause) in faults {
        sandbox.check(spec, "text").exits(2).says(line).says(cause);
    }
}

#[test]
fn a_spec_with_no_checks_is_an_error() {
    for empty in ["", "# later\n", "goal: x\n", "checks: []\n", "checks:\n", "just words"] {
        Sandbox::new().check(empty, "text").exits(2);
    }
}

#[test]
fn every_check_refuses_a_key_that_it_does_not_have() {
    let sandbox = Sandbox::new();
    for entry in vcheck_checks::checks::all() {
        sandbox
            .check(&format!("checks: [{{check: {}, mxa: 3}}]", entry.name), "text")
            .exits(2)
            .says("unknown key `mxa`");
    }
    sandbox.check("checks: [{check: banned, words: [a], max: 3}]", "text").exits(2).says("unknown key `max`");
}

#[test]
fn a_spec_as_windows_saves_it_reads_the_same() {
    let sandbox = Sandbox::new();
    let saved = format!("\u{FEFF}{}", SHORT.replace('\n', "\r\n"));
    let clean = sandbox.check(SHORT, "synergy").exits(1).stdout;
    assert_eq!(sandbox.check(&saved, "synergy").stdout, clean);
    sandbox.write("wide.yaml", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(sandbox.vcheck_with(&["check", "wide.yaml"], "synergy").stdout, clean);
}

#[test]
fn curly_quotes_around_a_value_are_named_as_the_fault() {
    let sandbox = Sandbox::new();
    for check in ["{check: banned, words: [“synergy”]}", "{check: matches, regex: ‘\\d+’, max: 0}"] {
        sandbox.check(&format!("checks:\n  - {check}\n"), "synergy 42").exits(2).says("line 2").says("curly quotes");
    }
    sandbox.check("goal: say “hi”\nchecks: [{check: equals, value: '“hi”'}]", "“hi”").exits(0);
}

#[test]
fn values_keep_their_spelling() {
    Sandbox::new().check("checks: [{check: equals, one-of: [1.50, no, 007]}]", "1.50").exits(0);
}

#[test]
fn the_artifact_is_read_unless_a_file_is_given() {
    let sandbox = Sandbox::new();
    let spec = "artifact: 'notes/*.md'\nchecks: [{check: words, max: 1}]";
    sandbox.check(spec, "").exits(2).says("notes/*.md");
    sandbox.write("notes/a.md", "one").write("notes/b.md", "one two").write("other.md", "one");
    sandbox.check(spec, "").exits(1).says("notes/b.md");
    sandbox.vcheck(&["check", "spec.yaml", "other.md"]).exits(0);
}
