//! `vcheck prove`.

use crate::{DOUBLE, SHORT, Sandbox};

#[test]
fn counterexamples_are_made_where_a_check_holds_no_logic() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.prove(SHORT).exits(0).stdout);
    let made = [
        "{check: chars, under: 72, in: [lines, 'nth:2']}",
        "{check: count, exactly: 3, in: ['section:Plan', bullets]}",
        "{check: contains, words: [x], not: true, some: true, in: sentences}",
        "{check: unique, in: lines}",
        "{check: any, of: [{check: words, max: 2}, {check: chars, max: 3}]}",
    ];
    for check in made {
        sandbox.prove(&format!("checks: [{check}]")).exits(0);
    }
    for own in
        ["{check: matches, regex: x}", "{check: words, max: 1, in: 'regex:x'}", "{check: json, schema: {type: array}}"]
    {
        sandbox.prove(&format!("checks: [{own}]")).exits(2).says("needs a `counterexample`");
    }
}

#[test]
fn a_counterexample_that_passes_is_exit_1() {
    let ran = Sandbox::new().vcheck_with(
        &["prove", "-", "--format", "json"],
        "checks: [{id: digit, check: matches, regex: '.', counterexample: none here}]",
    );
    assert_eq!(ran.exits(1).json()["checks"][0]["status"], "fail");
}

#[test]
fn failing_for_another_reason_is_no_proof() {
    let sandbox = Sandbox::new();
    let others = [
        "{check: matches, regex: x, counterexample: ' '}",
        "{check: words, max: 1, in: 'regex:<(.*)>', counterexample: no tags}",
        "{check: json, equals: [1], counterexample: '[1'}",
        "{check: words, max: 1, counterexample: a b, fails-with: syllables}",
    ];
    for check in others {
        sandbox.prove(&format!("checks: [{check}]")).exits(2).says("CANNOT TELL");
    }
    sandbox.prove(&DOUBLE.replace("echo 4", "exit 1")).exits(2);
}

#[test]
fn run_needs_the_output_that_it_fails_with() {
    let spec = |rest| {
        format!(
            "artifact: a.sh\nchecks: [{{check: run, command: bash a.sh, counterexample: 'echo wrong sum; false'{rest}}}]"
        )
    };
    let sandbox = Sandbox::new();
    sandbox.prove(&spec("")).exits(2).says("needs `fails-with`").says("wrong sum");
    sandbox.prove(&spec(", fails-with: exit")).exits(2).says("does not match");
    sandbox.prove(&spec(", fails-with: wrong sum")).exits(0);
}

#[test]
fn the_proof_runs_in_a_copy_in_which_ignored_dependencies_resolve() {
    let sandbox = Sandbox::new();
    sandbox
        .write(".gitignore", "node_modules\n")
        .write("node_modules/lib/say", "echo \"is $1\"")
        .write("a.txt", "good");
    let spec = "artifact: a.txt\nchecks:\n  - check: run\n    command: touch ran; bash node_modules/lib/say $(cat a.txt)\n    \
                prints: is good\n    counterexample: {a.txt: bad}\n    fails-with: is bad\n";
    sandbox.commit().prove(spec).exits(0);
    assert_eq!(sandbox.sh("git status --porcelain").text(), "");
    sandbox.prove(&spec.replace("{a.txt:", "{../escaped.txt:")).exits(2);
    assert!(!sandbox.dir.join("../escaped.txt").exists());
}

#[test]
fn the_tree_as_it_stands_is_the_counterexample_or_the_guard() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "one two");
    let spec = |check| format!("artifact: a.txt\nchecks: [{{check: matches, {check}}}]");
    sandbox.prove(&spec("regex: three, starts: failing")).exits(0);
    sandbox.prove(&spec("regex: two, starts: failing")).exits(1).says("broken");
    sandbox.prove(&spec("regex: two, starts: passing")).exits(0).says("never seen to fail");
    sandbox.prove(&spec("regex: three, starts: passing")).exits(2).says("does not pass now");
}

#[test]
fn outside_a_repository_the_copy_holds_what_the_work_depends_on() {
    let sandbox = Sandbox::new();
    let spec = "artifact: a.sh\nchecks: [{check: run, command: bash a.sh, starts: failing, fails-with: .}]";
    std::fs::File::create(sandbox.dir.join("film.mp4")).unwrap().set_len(2 << 30).unwrap();
    sandbox.write("a.sh", ". lib/helper.sh").write("lib/helper.sh", "true").prove(spec).exits(1).says("broken");
    sandbox.sh("mkdir {1..1100}").exits(0);
    sandbox.prove(spec).exits(2).says("git init");
}

#[test]
fn the_example_must_pass_every_check() {
    let sandbox = Sandbox::new();
    sandbox.prove(&format!("{SHORT}example: just fine")).exits(0);
    sandbox.prove(&format!("{SHORT}example: pure synergy")).exits(2).says("plain: the `example` must pass");
    sandbox.prove(&format!("{DOUBLE}example: echo 10")).exits(2).says("1/2");
}
