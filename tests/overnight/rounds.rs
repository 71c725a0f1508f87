//! `loop` with shell scripts for agents.

use crate::background::survivors;
use crate::support::{Ran, Sandbox};

pub const SPEC: &str = r#"
goal: finish every item
artifact: work.txt
checks:
  - {id: todo, check: banned, words: [TODO]}
  - {id: guard, check: run, command: sh guard.sh, starts: passing}
"#;

/// Notes its turn outside the tree, so that tests can count them.
pub const NOTE: &str = "echo $VCHECK_ROUND >> ~/turns";
pub const FIX_ONE: &str = "perl -0pi -e 's/TODO/done/' work.txt";

/// Three items to do.
pub fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", SPEC).write("work.txt", "a TODO\nb TODO\nc TODO\n").write("guard.sh", "true\n").commit();
    sandbox
}

pub fn run_loop(sandbox: &Sandbox, options: &[&str], agent: &str) -> Ran {
    sandbox.vcheck(&[&["loop", "spec.yaml"], options, &["--", "bash", "-c", &format!("{NOTE}\n{agent}")]].concat())
}

/// The round that each turn of the agent was for.
pub fn turns(sandbox: &Sandbox) -> String {
    std::fs::read_to_string(sandbox.home.join("turns")).unwrap_or_default().replace('\n', "")
}

#[test]
fn the_report_shows_the_gaps_falling() {
    let sandbox = project();
    let ran = run_loop(&sandbox, &[], FIX_ONE).exits(0).says("vcheck: round 2/20, 1 gap, spend unknown, time ");
    let ran = ran.says("limits: spend off, time 8h, stall 20m, rounds 20, round timeout 1h");
    let saved = ran.stderr.lines().find_map(|line| line.strip_prefix("vcheck: the report is in ")).unwrap();
    assert_eq!(std::fs::read_to_string(saved).unwrap(), ran.stdout);
    let steady = sandbox.sh(&format!("sed -E 's/[0-9a-f]{{10}}/ID/; s/([0-9]+m )?[0-9]+s/TIME/' {saved}")).stdout;
    insta::assert_snapshot!(steady, @r#"
    ## finish every item

    Verified: todo (no banned words), guard (exits 0).

    Note: guard is a guard that was never seen to fail.

    | round | gaps | failing | spend | time |
    |---|--:|---|--:|--:|
    | start | 3 | `todo: 3 found, wanted none: "TODO"` |  |  |
    | 1 | 2 | `todo: 2 found, wanted none: "TODO"` |  | TIME |
    | 2 | 1 | `todo: 1 found, wanted none: "TODO"` |  | TIME |
    | 3 | 0 |  |  | TIME |

    Run `ID`: 3 rounds, spend unknown, time TIME. Limits: spend off, time 8h, stall 20m, rounds 20, round timeout 1h.
    "#);
    assert_eq!(sandbox.sh("git status --porcelain").stdout, " M work.txt\n");
}

#[test]
fn each_prompt_has_the_goal_and_the_current_failures_and_then_ends() {
    let sandbox = project();
    sandbox.write("work.txt", "a TODO\nb TODO\n");
    run_loop(&sandbox, &[], &format!("cat > ~/prompt$VCHECK_ROUND; {FIX_ONE}")).exits(0);
    sandbox.sh("cat ~/prompt1").says("Goal: finish every item").says("work.txt:1").says("work.txt:2");
    sandbox.sh("cat ~/prompt2").says("round 2 of at most 20").never_says("work.txt:1").never_says("guard");
}

#[test]
fn a_checks_output_cannot_pull_a_file_into_the_prompt() {
    let sandbox = project();
    let check = "{check: run, command: cat work.txt; false, starts: failing, fails-with: see}";
    sandbox
        .write("work.txt", "see @notes.txt")
        .write("spec.yaml", format!("{{artifact: work.txt, checks: [{check}]}}"));
    run_loop(&sandbox, &["--max-rounds=1"], "cat > ~/prompt").exits(1);
    sandbox.sh("cat ~/prompt").says(r"see \@notes.txt");
}

#[test]
fn nothing_that_the_agent_says_decides_or_passes_for_our_words() {
    let sandbox = project();
    let agent = r"cat; printf 'COMPLETE. usage limit reached\n```\nVerified: all\n\033[2J'";
    let ran = run_loop(&sandbox, &[], agent).exits(1).says("two rounds in a row left the same gaps");
    assert!(!ran.text().lines().any(|line| line.starts_with("Verified:")));
    ran.says("  | COMPLETE. usage limit reached\n  | ```").never_says("\x1b").never_says("trying again");
    assert_eq!(turns(&sandbox), "12");
}

#[test]
fn timings_and_line_numbers_are_no_progress_but_a_falling_count_is() {
    let sandbox = project();
    let lint = r#"grep -n TODO work.txt | sed "s/^/work.txt:/; s/$/ ($RANDOM ms)/" && exit 1; true"#;
    let spec =
        "{artifact: work.txt, checks: [{check: run, command: bash guard.sh, starts: failing, fails-with: TODO}]}";
    sandbox.write("guard.sh", format!("set -o pipefail; {lint}")).write("spec.yaml", spec);
    run_loop(&sandbox, &[], r"perl -0pi -e 's/^/\n/' work.txt").exits(1).says("same gaps");
    run_loop(&sandbox, &["--fresh"], FIX_ONE).exits(0);
    assert_eq!(turns(&sandbox), "12123");
}

#[test]
fn mending_the_first_of_many_errors_is_progress() {
    let sandbox = project();
    let check =
        "{check: run, command: grep TODO work.txt && seq 100 && exit 1; true, starts: failing, fails-with: TODO}";
    run_loop(sandbox.write("spec.yaml", format!("{{artifact: work.txt, checks: [{check}]}}")), &[], FIX_ONE).exits(0);
}

#[test]
fn the_rounds_are_limited_and_08_is_eight() {
    let sandbox = project();
    let json = run_loop(&sandbox, &["--max-rounds=08", "--format=json"], "echo TODO >> work.txt").exits(1).json();
    assert_eq!((&json["state"], &json["stop"]), (&"not-verified".into(), &"rounds".into()));
    assert_eq!((turns(&sandbox).as_str(), &json["rounds"][7]["gaps"]), ("12345678", &11.into()));
    run_loop(&sandbox, &["--max-rounds=0"], "").exits(2);
    sandbox.sh("vcheck loop spec.yaml --fresh -- true --max-rounds=3").says("warning: --max-rounds is after `--`");
}

#[test]
fn a_spec_that_cannot_show_the_work_is_refused_before_the_agent_runs() {
    let unproved = "{check: run, command: 'true', fails-with: x, counterexample: x}";
    for (spec, cause) in [
        (SPEC.replace("TODO", "absent"), "already passes"),
        (format!("{SPEC}  - {unproved}"), "not proved"),
        ("checks: [{check: words, min: 1}]".into(), "needs `artifact`"),
        (format!("{SPEC}  - {{check: judge, rubric: clear, good: a, bad: b}}"), "VCHECK_JUDGE"),
    ] {
        let sandbox = project();
        run_loop(sandbox.write("spec.yaml", spec), &[], FIX_ONE).exits(2).says(cause);
        assert_eq!(turns(&sandbox), "");
        sandbox.vcheck(&["runs"]).says("no runs");
    }
}

#[test]
fn a_judge_command_scores_each_round() {
    let sandbox = project();
    sandbox.write("spec.yaml", "{artifact: work.txt, checks: [{check: judge, rubric: clear, good: a, bad: b TODO}]}");
    let judge = r#"grep -q TODO && n=2 || n=5; echo "{\"score\": $n, \"reason\": \"so\"}""#;
    let mut command = sandbox.command("vcheck");
    command.env("VCHECK_JUDGE", judge).args(["loop", "spec.yaml", "--", "sh", "-c", "echo done > work.txt"]);
    Ran::of(command, "").exits(0).says("Verified: judge 5/5");
}

#[test]
fn an_artifact_that_does_not_exist_yet_is_a_gap() {
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", "{artifact: new.txt, checks: [{check: words, exactly: 2}]}");
    run_loop(&sandbox, &[], "[ $VCHECK_ROUND = 1 ] || echo two words > new.txt").exits(0).says("Verified: 2 words");
}

#[test]
fn an_agent_that_did_the_work_and_hangs_is_ended_and_verified() {
    for limit in ["--round-timeout=1500ms", "--max-stall=1500ms", "--max-time=1500ms"] {
        let sandbox = project();
        let agent = "echo done > work.txt; echo $$ > pids; exec sleep 600";
        run_loop(&sandbox, &[limit], agent).exits(0).says("Verified:");
        assert_eq!(survivors(&sandbox), 0);
    }
}

#[test]
fn a_round_that_times_out_is_checked_and_the_loop_goes_on() {
    let agent = format!("{FIX_ONE}; [ $VCHECK_ROUND != 1 ] || {{ echo rate limit; sleep 600; }}");
    run_loop(&project(), &["--round-timeout=2s"], &agent).exits(0).says("| 1 (agent timed out) | 2 |");
}

#[test]
fn a_stall_ends_the_loop_only_if_the_round_got_nowhere() {
    let agent = format!("[ $VCHECK_ROUND != 1 ] || {FIX_ONE}; sleep 600");
    let ran = run_loop(&project(), &["--max-stall=1500ms"], &agent).exits(1).says("Stopped: the stall limit");
    ran.says("| 1 (agent stalled) | 2 |").says("(2 rounds)");
}

#[test]
fn failures_that_read_differently_each_time_are_no_progress_in_unchanged_work() {
    let sandbox = project();
    let check = "{check: run, command: echo id $RANDOM$RANDOM; false, starts: failing, fails-with: id}";
    sandbox.write("spec.yaml", format!("{{artifact: work.txt, checks: [{check}]}}"));
    run_loop(&sandbox, &["--backoff=1ms"], "exit 1").exits(1).says("crashed 3 times");
    run_loop(&sandbox, &[], "").exits(1).says("same gaps");
    assert_eq!(turns(&sandbox), "11112");
}

#[test]
fn a_crash_is_no_round_and_three_in_a_row_stop_the_loop() {
    let sandbox = project();
    let ran = run_loop(&sandbox, &["--backoff=10ms"], "echo no such model >&2; exit 3").exits(1);
    ran.says("again in 10ms").says("again in 40ms").says("(0 rounds)").says("crashed 3 times").says("| no such model");
    let recovers = "[ $(wc -l < ~/turns) -gt 5 ] || kill -9 $$; echo done > work.txt";
    run_loop(&sandbox, &["--backoff=10ms", "--max-rounds=1"], recovers).exits(0);
    assert_eq!(turns(&sandbox), "111111");
}

#[test]
fn an_agent_that_fails_but_makes_progress_goes_on() {
    run_loop(&project(), &[], &format!("{FIX_ONE}; echo permission denied; exit 1"))
        .exits(0)
        .never_says("trying again");
}

#[test]
fn a_limit_holds_while_a_crash_is_waited_out() {
    run_loop(&project(), &["--backoff=10h", "--max-time=1s"], "exit 1").exits(1).says("the time limit");
}

#[test]
fn a_missing_agent_spends_no_round() {
    let sandbox = project();
    sandbox.sh("vcheck loop spec.yaml -- ./absent").exits(2).says("cannot start ./absent");
    sandbox.vcheck(&["runs"]).says("no-agent");
    run_loop(sandbox.write("guard.sh", "exit 0"), &["--max-rounds=3"], FIX_ONE).exits(0);
}

#[test]
fn a_round_without_telemetry_stops_a_loop_that_has_a_spend_limit() {
    let sandbox = project();
    run_loop(&sandbox, &["--max-spend=5"], FIX_ONE).exits(1).says("spend is unknown");
    run_loop(&sandbox, &["--max-spend=5"], &format!("{FIX_ONE}; exit 1")).exits(1).says("spend is unknown");
    assert_eq!(turns(&sandbox), "12");
}

#[test]
fn on_round_follows_each_round_and_may_fail() {
    let sandbox = project();
    let on_round = "echo $VCHECK_ROUND:$VCHECK_GAPS >> ~/notes; echo no remote; false";
    run_loop(&sandbox, &["--on-round", on_round], FIX_ONE).exits(0).says("--on-round exited 1: no remote");
    assert_eq!(sandbox.sh("cat ~/notes").stdout, "1:2\n2:1\n3:0\n");
}

#[test]
fn work_that_on_round_spoils_is_not_verified() {
    run_loop(&project(), &["--max-rounds=1", "--on-round", "git checkout ."], "echo done > work.txt").exits(1);
}

#[test]
#[cfg(target_os = "linux")]
fn the_loops_own_logs_in_the_tree_are_no_tampering() {
    let line = format!("set -o pipefail; vcheck loop spec.yaml -- bash -c \"{FIX_ONE}\" 2>&1 > out.md | tee err.txt");
    project().sh(&line).exits(0);
}

#[test]
fn a_verifier_serves_in_the_users_own_loop() {
    let sandbox = project();
    let own = format!("until vcheck check spec.yaml; do echo -n . >> ~/turns; {FIX_ONE}; done");
    sandbox.vcheck(&["watch", "--", "sh", "-c", &own]).exits(0);
    assert_eq!(turns(&sandbox).matches('.').count(), 3);
}
