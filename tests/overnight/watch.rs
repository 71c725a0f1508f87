//! `watch`: what it passes through, its options, and the stall limit.

use std::os::unix::process::CommandExt;

use crate::support::{Ran, Sandbox};

/// Runs `step` for about six seconds, under a stall limit of three.
fn repeating(sandbox: &Sandbox, options: &str, step: &str, redirection: &str) -> Ran {
    let script = format!("for n in $(seq 20); do {step}; sleep 0.3; done");
    sandbox.sh(&format!("set -o pipefail; vcheck watch --max-stall 3s {options} -- bash -c '{script}' {redirection}"))
}

#[test]
fn input_output_and_exit_code_are_the_commands() {
    let ran = Sandbox::new().vcheck_with(&["watch", "--", "sh", "-c", "cat; echo oops >&2; exit 7"], "\x1b[1mhi");
    assert_eq!(ran.stdout, "\x1b[1mhi");
    ran.exits(7).says("oops\n").says("the command exited 7");
}

#[test]
fn arguments_reach_the_command_as_they_are() {
    let ran = Sandbox::new().vcheck(&["watch", "--", "printf", "%s|", "a b", "$(exit 1)", "--help", "--"]).exits(0);
    assert_eq!(ran.stdout, "a b|$(exit 1)|--help|--|");
}

#[test]
fn a_command_that_is_killed_or_missing_is_told_apart_from_a_limit() {
    Sandbox::new().vcheck(&["watch", "--", "sh", "-c", "kill -9 $$"]).exits(137);
    Sandbox::new().vcheck(&["watch", "--", "./absent"]).exits(2).says("cannot start ./absent");
}

#[test]
fn the_time_limit_is_named_in_text_and_json() {
    let ran = Sandbox::new().vcheck(&["watch", "--format", "json", "--max-time", "300ms", "--", "sleep", "600"]);
    let json = ran.exits(124).says("the time limit of 300ms was reached").json();
    assert_eq!((&json["state"], &json["stop"], &json["spend"]), (&"stopped".into(), &"time".into(), &().into()));
}

#[test]
fn the_limits_in_force_are_printed() {
    let sandbox = Sandbox::new();
    sandbox.vcheck(&["watch", "--", "true"]).says("spend off, time 8h, stall 20m");
    let ran = sandbox.sh("vcheck watch --max-spend=08 --max-time=1.5h --max-stall off -- true");
    ran.says("spend $8.00, time 1h 30m, stall off");
}

#[test]
fn a_limit_that_could_be_misread_is_refused() {
    let sandbox = Sandbox::new();
    let times = ["08", "0s", "20M", "-1h", "soon", "''"].map(|time| format!("--max-time={time}"));
    let amounts = ["0", "NaN", "inf", "1,5", "-3", "''"].map(|amount| format!("--max-spend={amount}"));
    for option in times.iter().chain(&amounts).map(String::as_str).chain(["--max-iterations=3", "--stall-ignore {"]) {
        sandbox.sh(&format!("vcheck watch {option} -- touch ran")).exits(2);
    }
    assert!(!sandbox.dir.join("ran").exists());
}

#[test]
fn an_option_of_ours_after_the_dashes_is_warned_of() {
    Sandbox::new().vcheck(&["watch", "--", "true", "--max-time=1h"]).says("warning: --max-time is after `--`");
    Sandbox::new().vcheck(&["watch", "--", "true", "--max-turns=3"]).never_says("warning");
}

#[test]
fn work_in_a_folder_that_is_no_repository_is_no_stall() {
    repeating(&Sandbox::new(), "", "echo $n > work.txt", "").exits(0);
}

#[test]
fn committed_work_is_no_stall() {
    let step = "echo $n > work.txt; git add -A; git -c user.name=t -c user.email=t@example.com commit -qm $n";
    repeating(Sandbox::new().commit(), "", step, "").exits(0);
}

#[test]
fn deleting_files_is_no_stall() {
    let sandbox = Sandbox::new();
    sandbox.sh("mkdir -p src/old && touch src/keep src/old/{1..20}").exits(0);
    repeating(&sandbox, "", "rm src/old/$n", "").exits(0);
}

#[test]
fn old_uncommitted_edits_and_ignored_files_are_no_progress() {
    let sandbox = Sandbox::new();
    sandbox
        .write("work.txt", "old")
        .write(".gitignore", "build")
        .commit()
        .write("work.txt", "edited")
        .write("build/a", "");
    repeating(&sandbox, "", "echo $n > build/a", "").exits(124).says("no file changed for 3s");
}

#[test]
fn work_that_moves_to_another_file_and_then_ends_is_a_stall_only_then() {
    let script =
        "for file in a b; do for n in $(seq 10); do echo $n > $file; sleep 0.3; done; done; echo idle; sleep 600";
    Sandbox::new().vcheck(&["watch", "--max-stall=2s", "--", "sh", "-c", script]).exits(124).says("idle");
}

#[test]
fn a_folder_that_cannot_be_read_is_passed_over() {
    let sandbox = Sandbox::new();
    sandbox.sh("cp $(command -v vcheck) ~ && chmod a+rwx .. . ~ && mkdir -m 0 closed").exits(0);
    let mut watch = sandbox.command(sandbox.home.join("vcheck"));
    watch.args(["watch", "--max-stall=500ms", "--", "sleep", "600"]);
    // Root can read any folder.
    if sandbox.sh("ls closed").code == 0 {
        watch.uid(65534);
    }
    Ran::of(watch, "").exits(124).says("no file changed");
    sandbox.sh("rmdir closed").exits(0);
}

#[test]
fn logs_are_no_progress() {
    let step = "echo $n; echo $n > round-$n.log; mkdir -p deep; echo $n > deep/beat.json";
    repeating(&Sandbox::new(), "--stall-ignore \"*.json\"", step, "> out.txt").exits(124);
}

#[test]
#[cfg(target_os = "linux")]
fn a_log_at_the_end_of_a_pipeline_is_no_progress() {
    repeating(&Sandbox::new(), "", "echo $n", "2>&1 | cat | tee out.txt").exits(124);
}
