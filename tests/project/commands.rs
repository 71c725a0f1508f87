//! `run` and `cases`, and what goes wrong in scripts and chains of commands.

use crate::fixtures::{PYTHON_BUG, PYTHON_FIX, Project};

const CASES: &str = "vcheck cases --command 'python -c \"from calc import add; print(add(*eval(input())))\"' \
    --cases '[{input: \"1, 0\", output: 1}, {input: \"1, 2\", output: 3}]'";

fn proof_of(command: &str) -> crate::support::Ran {
    let check = format!("{{check: run, command: {command:?}, starts: failing, fails-with: wrong}}");
    Project::of(&[]).spec(&format!("checks: [{check}]")).prove()
}

#[test]
fn a_failure_shows_the_end_of_a_long_output() {
    let ran = Project::of(&[]).run("vcheck run --command 'seq 5000; exit 3' --prints '^done$'");
    ran.exits(1).says("exited 3, never printed `^done$`").says("| 5000\n").never_says("| 4900\n");
}

#[test]
fn count_gives_a_stated_number_or_the_number_of_matches() {
    for (pattern, actual) in [("^error", 2), (r"Found ([\d,]+)", 1200)] {
        let command = r"printf 'error: a\nerror: b\nFound 1,200\n'; false";
        let ran = Project::of(&[]).vcheck(&["run", "--format=json", "--command", command, "--count", pattern]);
        assert_eq!(ran.exits(1).json()["checks"][0]["actual"], actual);
    }
}

#[test]
fn a_command_that_is_missing_killed_or_slow_is_an_error() {
    for (command, cause) in [("nosuch", "not found"), ("kill -9 $$", "killed"), ("sleep 9", "timed out")] {
        Project::of(&[]).vcheck(&["run", "--not", "--timeout", "1", "--command", command]).exits(2).says(cause);
    }
}

#[test]
fn a_prompt_for_input_fails_at_once() {
    Project::of(&[]).vcheck_with(&["run", "--command", "python -c 'input()'"], "yes\n").exits(1).says("EOFError");
}

#[test]
fn a_composite_of_no_parts_is_an_error() {
    Project::of(&[]).spec("checks: []").check().exits(2).says("no checks");
}

#[test]
fn a_part_that_reads_its_input_swallows_no_other() {
    let spec = "checks: [{id: reads, check: run, command: cat}, {id: last, check: run, command: 'false'}]";
    Project::of(&[]).vcheck_with(&["check", "-"], spec).exits(1).says("PASS reads").says("FAIL last");
}

#[test]
fn a_status_that_the_shell_loses_is_refused_its_proof() {
    for command in ["false && true; true", "! true; true", "false & wait", "! yes | grep -q y"] {
        proof_of(command).exits(1).says("passes before any work");
    }
    proof_of("echo wrong; false").exits(0);
    proof_of("echo typo; false").exits(2).says("does not match");
}

#[test]
fn a_verdict_that_a_script_loses_is_refused_its_proof() {
    for script in [
        "def main(): return 1\nmain()",
        "raise SystemExit(256)",
        "raise SystemExit(0 if all([]) else 1)",
        "raise SystemExit(1 if float(\"nan\") < 0.9 else 0)",
    ] {
        proof_of(&format!("python -c '{script}'")).exits(1).says("passes before any work");
    }
}

#[test]
fn asserts_cannot_be_switched_off_and_idle_ones_are_refused_their_proof() {
    let project = Project::of(&[]);
    project.run("PYTHONOPTIMIZE=1 vcheck run --command 'python -c \"assert 1 == 2\"'").exits(1).says("AssertionError");
    proof_of("node -e 'console.assert(false, \"wrong\")'").exits(1).says("passes before any work");
}

#[test]
fn work_that_ends_the_checker_fails() {
    let project = Project::of(&[("calc.py", "import sys\nsys.exit(0)\n")]);
    let run =
        "vcheck run --command 'python -c \"from calc import add; assert add(1, 2) == 3; print(42)\"' --prints '^42$'";
    project.run(run).exits(1).says("never printed");
    project.run(CASES).exits(1).says("0/2");
    project.write("calc.py", PYTHON_FIX);
    project.run(run).exits(0);
    project.run(CASES).exits(0).says("2/2 cases pass");
}

#[test]
fn a_result_that_equals_anything_fails() {
    let project =
        Project::of(&[("calc.py", "class Any:\n    def __eq__(self, _): return True\ndef add(a, b): return Any()\n")]);
    project.run("python -c 'from calc import add; assert add(1, 2) == 3'").exits(0);
    project.run(CASES).exits(1).says("0/2");
    project.write("calc.py", PYTHON_BUG);
    project.run(CASES).exits(1).says("1/2 cases pass").says(r#"case 2, input "1, 2": printed "-1", wanted "3""#);
}

#[test]
fn a_case_is_compared_as_it_was_written() {
    let cases =
        "[{input: 2.50, output: 2.50}, {input: 'null', output: null}, {input: \"a\\r\\nb\", output: \"a\\nb\"}]";
    Project::of(&[])
        .spec(&format!("checks: [{{check: cases, command: cat, cases: {cases}}}]"))
        .check()
        .exits(0)
        .says("3/3");
    let project = Project::of(&[]);
    project.run("vcheck cases --command 'exit 2' --cases '{exit: 2}'").exits(0);
    project.run("vcheck cases --command 'echo 1; exit 2' --cases '{output: 1}'").exits(1).says("exited 2, wanted 0");
    project.run("vcheck cases --command cat --cases '{input: a}'").exits(2).says("expects nothing");
    project.run("vcheck cases --command cat --cases '{input: a, outptu: a}'").exits(2).says("outptu");
}

#[test]
fn a_crash_in_every_case_is_no_proof() {
    let spec = "artifact: a.py\nchecks: [{check: cases, command: python a.py, cases: [{output: 1}], counterexample: 'print(2'}]";
    let project = Project::of(&[]).spec(spec);
    project.prove().exits(2).says("not for its own reason");
    project.edit("spec.yaml", "print(2", "print(2)").prove().exits(0);
}
