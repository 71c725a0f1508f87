//! A loop's record: kept outside the tree, one for each run, and taken up again.

use crate::background::{Background, await_file};
use crate::rounds::{FIX_ONE, NOTE, SPEC, project, run_loop, turns};
use crate::spend::SPEND;
use crate::support::Sandbox;

const PLAN: &str = "## Objective\nFinish.\n## Goal kind\ncode-change\n## Acceptance criteria\n- C1: it is done\n\
    ## Verification plan\n- V1 (gating, C1): done `grep done work.txt`\n## Non-goals\n- More\n## Assumed scope\n\
    - work.txt\n## Implementation approach\nEdit.\n## Task checklist\n- [ ] Read\n- [ ] Edit\n- [ ] Check\n";

fn hanging_loop(sandbox: &Sandbox) -> Background {
    let running = Background::vcheck(sandbox, &["loop", "spec.yaml", "--", "sh", "-c", "touch ~/began; sleep 600"]);
    await_file(sandbox, "../home/began");
    running
}

fn states(sandbox: &Sandbox) -> Vec<String> {
    let json = sandbox.vcheck(&["runs", "--format", "json"]).exits(0).json();
    let state = |run: &serde_json::Value| format!("{} {}", run["mode"], run["state"]).replace('"', "");
    json["runs"].as_array().unwrap().iter().map(state).collect()
}

#[test]
fn running_it_again_gains_no_rounds_until_the_limit_is_raised() {
    let sandbox = project();
    run_loop(&sandbox, &["--max-rounds=2"], FIX_ONE).exits(1);
    run_loop(&sandbox, &["--max-rounds=2"], FIX_ONE).exits(1).says("resuming after round 2/2, 1 gap");
    assert_eq!(turns(&sandbox), "12");
    run_loop(&sandbox, &["--max-rounds=3"], FIX_ONE).exits(0).says("| 1 | 2 |");
    assert_eq!((turns(&sandbox).as_str(), states(&sandbox)), ("123", vec!["loop verified".into()]));
    run_loop(&sandbox, &[], FIX_ONE).exits(2).says("already passes");
}

#[test]
fn spend_and_time_carry_over() {
    let sandbox = project();
    sandbox.write("spend.py", SPEND);
    let agent = format!("{FIX_ONE}; python3 spend.py r$VCHECK_ROUND 0.75; sleep 1");
    run_loop(&sandbox, &["--max-rounds=1"], &agent).exits(1).says("spend $0.75");
    run_loop(&sandbox, &["--max-time=1s"], &agent).exits(1).says("the time limit");
    run_loop(&sandbox, &["--max-spend=1"], &agent).exits(1).says("the spend limit").says("spend $1.50");
    run_loop(&sandbox, &["--max-spend=1"], &agent).exits(1).says("the spend limit");
    assert_eq!(turns(&sandbox), "12");
}

#[test]
fn tampering_lasts_until_it_is_undone() {
    let sandbox = project();
    run_loop(&sandbox, &[], "echo done > work.txt; echo 'exit 0' > guard.sh").exits(1).says("Tampered: `guard.sh");
    run_loop(&sandbox, &[], FIX_ONE).exits(1).says("Tampered").says("--fresh");
    sandbox.sh("git checkout guard.sh").exits(0);
    run_loop(&sandbox, &[], FIX_ONE).exits(0);
    assert_eq!(turns(&sandbox), "1");
}

#[test]
fn a_spec_that_the_agent_loosened_is_never_adopted() {
    for artifact in ["work.txt", "[work.txt, '*.yaml']"] {
        let sandbox = project();
        sandbox.write("spec.yaml", SPEC.replace("work.txt", artifact));
        let loosen = "perl -pi -e 's/TODO/absent/' spec.yaml";
        run_loop(&sandbox, &[], loosen).exits(1);
        assert_ne!(run_loop(&sandbox, &[], loosen).says("--fresh").code, 0);
    }
}

#[test]
fn cleaning_the_tree_does_not_touch_the_record() {
    let sandbox = project();
    run_loop(&sandbox, &["--max-rounds=2"], &format!("git clean -qfdx; {FIX_ONE}")).exits(1);
    sandbox.sh("git clean -qfdx").exits(0);
    sandbox.vcheck(&["runs"]).says("not-verified (rounds)");
    run_loop(&sandbox, &[], FIX_ONE).exits(0).says("3 rounds");
}

#[test]
fn an_edited_ledger_does_not_reset_the_counters() {
    let sandbox = project();
    run_loop(&sandbox, &["--max-rounds=1"], FIX_ONE).exits(1);
    sandbox.sh("perl -ni -e 'print unless /began/' ~/.local/state/vcheck/runs/*/ledger.jsonl").exits(0);
    run_loop(&sandbox, &["--max-rounds=1"], FIX_ONE).exits(2).says("edited or damaged");
    run_loop(&sandbox, &["--fresh"], FIX_ONE).exits(0);
}

#[test]
fn a_second_loop_neither_joins_nor_overwrites_the_first() {
    let sandbox = project();
    sandbox.write("other.yaml", "{artifact: new.txt, checks: [{check: words, min: 1}]}");
    let first = hanging_loop(&sandbox);
    run_loop(&sandbox, &[], FIX_ONE).exits(2).says("running already");
    run_loop(&sandbox, &["--fresh"], FIX_ONE).exits(2).says("running already");
    sandbox.sh("vcheck loop other.yaml -- sh -c 'echo hi > new.txt'").exits(0);
    assert_eq!(states(&sandbox), ["loop verified", "loop running"]);
    sandbox.sh("mkdir below && cd below && vcheck stop").exits(0);
    first.finish().exits(1).says("Did not verify (1 round)").says("`vcheck stop`");
}

#[test]
fn work_done_before_ctrl_c_is_checked_on_resuming() {
    let sandbox = project();
    let running = hanging_loop(&sandbox);
    sandbox.write("work.txt", "done");
    running.signal("INT");
    running.finish().exits(130).says("not checked");
    run_loop(&sandbox, &[], FIX_ONE).exits(0).says("| 1 (agent was cut short) | 0 |");
    assert_eq!(turns(&sandbox), "");
}

#[test]
fn kills_at_any_point_gain_no_round_and_no_false_verdict() {
    let sandbox = project();
    let agent = format!("{NOTE}; echo TODO >> work.txt; sleep 0.1");
    for millis in (0..600).step_by(20) {
        let running = Background::vcheck(&sandbox, &["loop", "spec.yaml", "--max-rounds=9", "--", "sh", "-c", &agent]);
        std::thread::sleep(std::time::Duration::from_millis(millis % 300));
        running.signal("KILL");
        let ran = running.finish().never_says("Verified");
        assert!([-9, 1].contains(&ran.code), "{}", ran.text());
    }
    run_loop(&sandbox, &["--max-rounds=9"], "echo TODO >> work.txt").exits(1).says("(9 rounds)");
    assert!(turns(&sandbox).as_bytes().is_sorted_by(|earlier, later| earlier < later), "{}", turns(&sandbox));
}

#[test]
fn stop_ends_a_loop_that_is_still_proving_its_spec() {
    let sandbox = project();
    sandbox.write("guard.sh", "touch ~/began; sleep 600");
    let proving = Background::vcheck(&sandbox, &["loop", "spec.yaml", "--", "true"]);
    await_file(&sandbox, "../home/began");
    sandbox.vcheck(&["stop"]).exits(0).says("Stopped loop");
    proving.finish().exits(2).says("stopped before the first round");
}

#[test]
fn runs_lists_every_kind_newest_first() {
    let sandbox = project();
    sandbox.vcheck_with(&["task", "start"], "checks: [{check: words, max: 3}]").exits(0);
    sandbox.write("plan.md", PLAN).vcheck(&["goal", "freeze", "plan.md"]).exits(0);
    sandbox.vcheck(&["watch", "--", "echo", "\x1b[2J"]).exits(0);
    run_loop(&sandbox, &[], FIX_ONE).exits(0);
    assert_eq!(states(&sandbox), ["loop verified", "watch exited", "goal open", "task open"]);
    sandbox.vcheck(&["runs"]).says("finish every item").never_says("\x1b");
}
