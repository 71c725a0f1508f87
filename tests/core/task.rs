//! A task from start to report.

use std::os::unix::fs::PermissionsExt;

use crate::{DOUBLE, DOUBLES, SHORT, Sandbox};

#[test]
fn a_first_try_costs_two_calls() {
    let sandbox = Sandbox::new();
    sandbox.vcheck_with(&["task", "start"], SHORT).exits(0).says("deterministic").says("| goal: three plain words");
    insta::assert_snapshot!(sandbox.vcheck_with(&["task", "attempt"], "all is well").exits(0).stdout);
    sandbox.task("report").exits(0).says("Verified: ");
    sandbox.attempt("again").exits(2);
    sandbox.is("verified", 1);
    assert_eq!(sandbox.state().metadata().unwrap().permissions().mode() & 0o077, 0);
    assert_eq!(sandbox.dir.read_dir().unwrap().count(), 0);
}

#[test]
fn a_repeated_failure_pauses_and_the_cap_returns_the_best_attempt() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.task("keep").exits(2);
    sandbox.attempt("far too much synergy").exits(1).says("(attempt 2 of 3)");
    sandbox.attempt("still one word over").exits(1).says("next: length failed twice");
    sandbox.attempt("fine").exits(2).says("paused");
    sandbox.is("needs-decision", 2);
    sandbox.task("keep").exits(0);
    sandbox.attempt("yet more and more synergy").exits(1);
    insta::assert_snapshot!(sandbox.task("report").exits(1).stdout);
    sandbox.attempt("fine").exits(2).says("all 3 attempts are spent");
    sandbox.is("not-verified", 3);
    assert_eq!(sandbox.status()["best"], 2);
}

#[test]
fn different_failures_do_not_pause_and_a_tie_goes_to_the_latest() {
    let sandbox = Sandbox::started(SHORT);
    for text in ["synergy", "one two three four", "more synergy"] {
        sandbox.attempt(text).exits(1);
    }
    assert_eq!(sandbox.status()["best"], 3);
}

#[test]
fn unattended_the_decision_is_keep_and_nobody_can_relax() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.write("loose.yaml", SHORT.replace("max: 3", "max: 9"));
    let unattended = |call| sandbox.sh(&format!("CLAUDE_CODE_SESSION_ATTENDED=0 vcheck {call}"));
    unattended("task attempt --text synergy").exits(1);
    unattended("task attempt --text synergy").exits(1).says("(attempt 3 of 3)");
    unattended("relax loose.yaml").exits(2).says("only the user");
    unattended("task attempt --text fine").exits(0);
}

#[test]
fn no_run_starts_on_an_unproved_spec_or_beside_a_live_one() {
    let sandbox = Sandbox::new();
    sandbox.start("checks: [{check: matches, regex: '.', counterexample: x}]").exits(1).says("no run was started");
    sandbox
        .start("checks: [{check: run, command: 'false', starts: failing, fails-with: '^$'}]")
        .exits(2)
        .says("`artifact`");
    sandbox.attempt("fine").exits(2).says("no run");
    sandbox.start(SHORT).exits(0);
    sandbox.start(SHORT).exits(2).says("still live");
}

#[test]
fn attempts_spent_in_a_run_given_up_are_named() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.attempt("one two three four").exits(1);
    sandbox.task("abort").exits(0).says("Did not verify (1 attempt). Returning attempt 1.");
    sandbox.is("aborted", 1);
    sandbox.start(&SHORT.replace("max: 3", "max: 4")).exits(0);
    sandbox.attempt("one two three four").exits(0).says("1 earlier attempt");
    sandbox.start(SHORT).exits(0);
    sandbox.attempt("fine").exits(0).never_says("earlier");
}

#[test]
fn the_report_names_guards_and_what_is_unchecked() {
    let sandbox = Sandbox::new();
    let guard = "  - {id: signed, check: matches, regex: Ann, starts: passing}\n";
    sandbox.write("a.txt", "Ann").start(&format!("artifact: a.txt\nunchecked: [is kind]\n{SHORT}{guard}")).exits(0);
    sandbox.attempt("").exits(0).says("signed is a guard that was never seen to fail").says("Unchecked: is kind");
}

#[test]
fn a_verdict_is_tied_to_the_files() {
    let sandbox = Sandbox::started(DOUBLE);
    sandbox.attempt("").exits(2).says("no attempt was spent");
    sandbox.write("double.sh", DOUBLES).attempt("").exits(0);
    sandbox.write("double.sh", "echo 4").task("report").exits(1).never_says("Verified").says("has changed since");
    sandbox.write("double.sh", DOUBLES).task("status").exits(0);

    let sandbox = Sandbox::started(SHORT);
    sandbox.write("answer.txt", "fine").vcheck(&["task", "attempt", "answer.txt"]).exits(0);
    sandbox.write("answer.txt", "synergy").task("status").exits(1);
}

#[test]
fn a_verdict_is_tied_to_files_written_beside_the_artifact() {
    for sandbox in
        [Sandbox::new(), Sandbox::new()].iter().zip([false, true]).map(|(s, git)| if git { s.commit() } else { s })
    {
        sandbox.write("old.txt", "unrelated").start(DOUBLE).exits(0);
        std::thread::sleep(std::time::Duration::from_millis(20));
        sandbox.write("double.sh", ". ./helper.sh").write("helper.sh", DOUBLES);
        sandbox.sh("vcheck --exec task attempt | tee log.txt").says("written too: helper.sh.");
        sandbox.write("later.txt", "unrelated").is("verified", 1);
        sandbox.write("helper.sh", "echo 0").is("open", 1);
    }
}

#[test]
fn the_work_may_be_to_delete_files_but_not_to_leave_one_unwritten() {
    let sandbox = Sandbox::new();
    sandbox
        .write("old.js", "x")
        .start("artifact: '*.js'\nchecks: [{check: files, glob: '*.js', max: 0, starts: failing}]")
        .exits(0);
    sandbox.sh("rm old.js; vcheck task attempt").exits(0);
    sandbox.start(&format!("artifact: [a.md, b.md]\n{SHORT}")).exits(0);
    sandbox.write("a.md", "fine").attempt("").exits(2).says("no such file as b.md");
    sandbox.is("open", 0);
}

#[test]
fn every_attempt_is_kept_outside_the_tree() {
    let sandbox = Sandbox::started(DOUBLE);
    sandbox.write("double.sh", "echo 4").attempt("").exits(1);
    let report = sandbox.write("double.sh", "later").task("abort").stdout;
    let folder =
        report.lines().find_map(|line| line.strip_prefix("The files of attempt 1 are not in place, but in ")).unwrap();
    assert_eq!(sandbox.read(&format!("{folder}/double.sh")), "echo 4");
    assert_eq!(sandbox.read("double.sh"), "later");
}

#[test]
fn of_a_large_artifact_the_changed_files_are_laid_out() {
    let sandbox = Sandbox::new();
    sandbox.sh("mkdir src && for n in {1..300}; do echo old > src/$n; done").exits(0);
    sandbox.start("artifact: src\nchecks: [{check: no-pattern, regex: old, paths: src, starts: failing}]").exits(0);
    sandbox.write("src/7", "new").attempt("").exits(1);
    assert_eq!(sandbox.sh("cd ~/.local/state/vcheck/runs/*/attempt-1 && grep -r .").stdout, "src/7:new\n");
}

#[test]
fn a_changed_verifier_is_tampered_until_the_change_is_undone() {
    let sandbox = Sandbox::new();
    let spec = "protect: [tests]\nchecks: [{check: banned, words-file: banned.txt}]\n";
    sandbox.write("spec.yaml", spec).write("banned.txt", "synergy\n").write("tests/a", "a");
    sandbox.vcheck(&["task", "start", "spec.yaml"]).exits(0);
    for (file, was) in [("spec.yaml", spec), ("banned.txt", "synergy\n"), ("tests/a", "a")] {
        sandbox.write(file, "changed").attempt("fine").exits(2).says(file);
        sandbox.is("tampered", 0);
        sandbox.write(file, was).is("open", 0);
    }
    sandbox.write("tests/b", "b").is("tampered", 0);
    sandbox.sh("rm tests/b").exits(0);
    sandbox.attempt("fine").exits(0);
    sandbox.write("tests/a", "gutted").is("tampered", 1);
}

#[test]
fn work_that_edits_a_locked_file_as_it_runs_is_void() {
    let sandbox = Sandbox::new();
    sandbox.write("data.txt", "kept").commit().start(DOUBLE).exits(0);
    sandbox.write("double.sh", format!("echo x > data.txt; {DOUBLES}")).attempt("").exits(2).says("void");
    sandbox.write("data.txt", "kept").is("open", 1);
}

#[test]
fn work_that_rewrites_itself_is_judged_as_it_ends_up() {
    let sandbox = Sandbox::started(&DOUBLE.replace(r#"{input: "2", output: "4"}, "#, ""));
    sandbox.write("double.sh", "echo 10; echo 'echo 0' > new; mv new double.sh").attempt("").exits(1);
}

#[test]
fn a_fault_of_the_environment_gives_the_attempt_back_and_a_timeout_spends_it() {
    let sandbox = Sandbox::new();
    sandbox.sh("ln -s $(command -v bash) ~/shell").exits(0);
    sandbox.start(&format!("{}    timeout: 1\n", DOUBLE.replace("bash", "~/shell"))).exits(0);
    sandbox.write("double.sh", DOUBLES).sh("mv ~/shell ~/away; vcheck --exec task attempt").exits(2).says("given back");
    sandbox.is("open", 0);
    sandbox
        .write("double.sh", "sleep 60")
        .sh("mv ~/away ~/shell; vcheck --exec task attempt")
        .exits(2)
        .says("timed out");
    sandbox.write("double.sh", "ecoh 4").attempt("").exits(2).says("ecoh");
    sandbox.is("needs-decision", 2);
}

#[test]
fn unreadable_text_costs_no_attempt_and_blank_text_fails() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.vcheck_with(&["task", "attempt"], *b"caf\xe9").exits(2).says("UTF-8");
    sandbox.vcheck(&["task", "attempt", "gone.txt"]).exits(2).says("gone.txt");
    sandbox.is("open", 0);
    sandbox.attempt("").exits(1).says("blank");
}

#[test]
fn the_current_run_is_the_sessions_or_the_folders() {
    let sandbox = Sandbox::started(DOUBLE);
    sandbox.write("spec.yaml", SHORT).write("double.sh", DOUBLES).write("sub/x", "");
    sandbox.sh("CLAUDE_CODE_SESSION_ID=a vcheck task start spec.yaml").exits(0);
    sandbox.sh("CLAUDE_CODE_SESSION_ID=b vcheck task status").exits(2).says("no run");
    sandbox.sh("cd / && CLAUDE_CODE_SESSION_ID=a vcheck task attempt --text fine").exits(0);
    sandbox.is("open", 0);
    sandbox.sh("cd sub && CLAUDE_CODE_SESSION_ID= vcheck --exec task attempt").exits(0);
    sandbox.sh(&format!("cd / && vcheck task report --run {}", sandbox.status()["run"])).exits(0);
    sandbox.sh("vcheck task report --run ../runs").exits(2);
}
