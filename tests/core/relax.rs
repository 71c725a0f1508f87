//! `vcheck relax`.

use crate::{DOUBLE, SHORT, Sandbox};

#[test]
fn past_attempts_are_scored_again_and_the_report_names_the_change() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.attempt("one two three four").exits(1);
    sandbox.attempt("one two three four five").exits(1);
    sandbox.vcheck_with(&["relax"], SHORT.replace("max: 3", "max: 4")).exits(0);
    sandbox.is("verified", 2);
    insta::assert_snapshot!(sandbox.task("report").exits(0).stdout);
}

#[test]
fn the_count_stays() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.attempt("synergy").exits(1);
    sandbox.attempt("synergy").exits(1);
    sandbox.vcheck_with(&["relax"], SHORT.replace("max: 3", "max: 4")).exits(0).says("(attempt 3 of 3)");
    sandbox.attempt("synergy").exits(1);
    sandbox.vcheck_with(&["relax"], SHORT.replace("max: 3", "max: 5")).exits(0);
    sandbox.attempt("fine").exits(2);
}

#[test]
fn the_new_spec_must_be_proved() {
    let sandbox = Sandbox::started(SHORT);
    sandbox
        .vcheck_with(&["relax"], "checks: [{check: matches, regex: '.', counterexample: x}]")
        .exits(1)
        .says("stands");
    sandbox.vcheck_with(&["relax"], SHORT).exits(2).says("the same");
    sandbox.attempt("synergy").exits(1);
}

#[test]
fn an_earlier_attempt_that_now_passes_counts_only_once_its_files_are_back() {
    let sandbox = Sandbox::started(DOUBLE);
    sandbox.write("double.sh", "echo 10").attempt("").exits(1);
    sandbox.write("double.sh", "echo 0").attempt("").exits(1);
    let relaxed = DOUBLE.replace(r#"{input: "2", output: "4"}, "#, "");
    sandbox.vcheck_with(&["relax"], relaxed).exits(0).says("put back the files of attempt 1");
    sandbox.is("open", 2);
    sandbox.write("double.sh", "echo 10").is("verified", 2);
}

#[test]
fn a_check_that_starts_failing_is_proved_on_the_tree_of_the_start() {
    let sandbox = Sandbox::new();
    let spec = |min| format!("artifact: a.txt\nchecks: [{{check: matches, regex: x, min: {min}, starts: failing}}]");
    sandbox.write("a.txt", "x").write("spec.yaml", spec(4)).vcheck(&["task", "start", "spec.yaml"]).exits(0);
    sandbox.write("a.txt", "xxx").attempt("").exits(1);
    sandbox.write("spec.yaml", spec(3)).vcheck(&["relax", "spec.yaml"]).exits(0).says("Verified");
}
