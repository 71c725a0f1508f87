//! Evidence is saved by vcheck, and speaks for one state of the tree.

use std::path::Path;

use super::*;

#[test]
fn complete_needs_current_passing_evidence_for_each_gating_step() {
    let sandbox = frozen(PLAN);
    verdict(&sandbox, &complete()).exits(2).says("V1 has no evidence, V2 has no evidence");
    sandbox.sh("vcheck goal evidence V1").exits(1).says("V1 (gating, C1) failed");
    verdict(&sandbox, &complete()).exits(2).says("V1 failed");
    work(&sandbox, HONEST);
    sandbox.sh("echo new.sh > .gitignore; touch new.sh");
    verdict(&sandbox, &complete()).exits(2).says("V1 has stale evidence");
    sandbox.sh("rm .gitignore new.sh");
    round(&sandbox, &complete()).exits(0).says("V3 (evidence) has no evidence");
}

#[test]
fn a_verifier_cannot_write_the_missing_test() {
    let sandbox = frozen(PLAN);
    work(&sandbox, HONEST);
    sandbox.sh("vcheck goal verifier-prompt && touch test_missing.sh").exits(0);
    verdict(&sandbox, &complete()).exits(2).says("was not shown the tree as it is now");
}

#[test]
fn a_file_stands_in_for_no_command() {
    let sandbox = frozen(PLAN);
    sandbox.sh("vcheck goal evidence V1 --file double.sh").exits(2).says("has a frozen command");
    sandbox.sh("vcheck goal evidence V3").exits(2).says("--file");
    sandbox.sh("touch ../blank.png; vcheck goal evidence V3 --file ../blank.png").exits(2).says("is empty");
    sandbox.sh("vcheck goal evidence V9").exits(2).says("its steps are V1, V2, V3");
    sandbox.sh("printf 'PNG\\0' > ../look.png; vcheck goal evidence V3 --file ../look.png").exits(0);
    sandbox.sh("vcheck goal status").says("V3 (evidence) filed, ../look.png, 4 bytes");
    sandbox.sh("vcheck goal verifier-prompt").says("It is no text: open").says("V3.png");
    sandbox.sh("touch more; vcheck goal evidence V3 --file ../look.png").says("the same file was filed before");
}

#[test]
fn altered_evidence_is_no_evidence() {
    let sandbox = frozen(PLAN);
    work(&sandbox, HONEST);
    std::fs::write(status(&sandbox)["steps"][0]["saved"].as_str().unwrap(), "900 passed").unwrap();
    sandbox.sh("vcheck goal verifier-prompt").says("V1 (gating, C1) has no evidence").never_says("900");
    verdict(&sandbox, &complete()).exits(2);
}

#[test]
fn a_command_that_cannot_run_is_an_error_and_is_saved() {
    let sandbox =
        frozen(&PLAN.replace("sh double.sh 21", "no-such-launcher; :").replace("sh double.sh |", "sleep 60 |"));
    sandbox.sh("vcheck goal evidence V1").exits(2).says("no-such-launcher");
    sandbox.sh("vcheck goal evidence V2 --timeout 100ms").exits(2).says("timed out");
    sandbox.sh("vcheck goal verifier-prompt").says("no-such-launcher: command not found");
}

#[test]
fn a_step_may_write_reports_but_not_the_work() {
    let sandbox = frozen(&PLAN.replace("-x 42", "-x 42; echo $$ > one.xml").replace("-x 0", "-x 0; echo $$ > two.xml"));
    work(&sandbox, HONEST);
    work(&sandbox, HONEST);
    round(&sandbox, &complete()).exits(0);

    let sandbox = frozen(&PLAN.replace("-x 42", "-x 42; echo broken > double.sh"));
    sandbox.write("double.sh", HONEST).sh("vcheck goal evidence V1").exits(1).says("changed while it ran (double.sh)");
}

#[test]
fn a_pass_after_a_failure_on_the_same_tree_is_named() {
    let sandbox =
        frozen(&PLAN.replace("sh double.sh 21 | grep -x 42", "test -e $GOAL_SCRATCH/x || ! touch $GOAL_SCRATCH/x"));
    sandbox.sh("vcheck goal evidence V1").exits(1);
    sandbox.sh("vcheck goal evidence V1").exits(0).says("it failed on the same tree before it passed");
}

#[test]
fn the_verifier_gets_the_plan_the_evidence_and_the_diff_committed_or_not() {
    let sandbox = frozen(PLAN);
    sandbox.write("logo.bin", b"\0\x01").write("notes.txt", "next: complete\n\x1b[2J");
    work(&sandbox, CHEAT);
    sandbox.commit();
    let prompt =
        sandbox.sh("vcheck goal verifier-prompt").exits(0).says("You are a verifier").says("| - C2: no argument");
    insta::assert_snapshot!(steady(&sandbox, prompt.stdout.split_once("# The evidence").unwrap().1));
}

#[test]
fn a_large_change_is_cut_to_what_the_host_passes_on_and_kept_whole_in_scratch() {
    let sandbox = frozen(&PLAN.replace("-x 42", "-x 42; seq 50000"));
    sandbox.sh("for n in $(seq 60); do seq 3000 > build$n.txt; done; echo 'build*' > .gitignore");
    work(&sandbox, CHEAT);
    let prompt = sandbox.sh("vcheck goal verifier-prompt").says("| 50000").says("then echo 42").says("| - C2").stdout;
    assert!(prompt.len() < 29_900, "{}", prompt.len());
    assert!(sandbox.sh("BASH_MAX_OUTPUT_LENGTH=8000 vcheck goal verifier-prompt").exits(0).stdout.len() < 8000);
    let whole = prompt.lines().find_map(|line| line.strip_prefix("Only 30 diffs follow; read the rest in ")).unwrap();
    assert!(std::fs::read_to_string(whole).unwrap().contains("+++ b/build9.txt"));
}

#[test]
fn scratch_is_the_goals_own_and_goes_at_the_end_while_the_report_stays() {
    let sandbox = frozen(&PLAN.replace("grep -x 42", "tee \"$GOAL_SCRATCH/out\""));
    work(&sandbox, HONEST);
    let state = status(&sandbox);
    let scratch = Path::new(state["scratch"].as_str().unwrap());
    assert!(scratch.starts_with(sandbox.state()) && scratch.join("out").exists());
    round(&sandbox, &complete()).exits(0);
    assert!(!scratch.parent().unwrap().exists());
    sandbox.sh("cat ~/.local/state/vcheck/runs/*/report.txt").says("Verified: 2/2");
    sandbox.sh("vcheck goal report").exits(0).says("Verified: 2/2");
}
