//! Verdicts, and when to go on or stop.

use super::*;

#[test]
fn a_code_change_takes_two_verifiers_and_any_gap_stands() {
    let sandbox = frozen(PLAN);
    work(&sandbox, CHEAT);
    verdict(&sandbox, &gap("C1", "cheat", "double.sh:1", "42 is hard-coded")).exits(1).never_says("hard-coded");
    sandbox.sh("vcheck goal verifier-prompt").never_says("42 is hard-coded");
    verdict(&sandbox, &complete()).exits(1).says("C1 (cheat) at double.sh:1").says("next: fix");
    verdict(&sandbox, &complete()).exits(2).says("they stand until they are fixed");
    sandbox.sh("vcheck goal prompt fixer").exits(0).says("Round 1: C1 (cheat)");
    work(&sandbox, HONEST);
    round(&sandbox, &complete()).exits(0);
    insta::assert_snapshot!(sandbox.sh("vcheck goal report").transcript());

    sandbox
        .write("double.sh", CHEAT)
        .sh("vcheck goal report")
        .exits(1)
        .never_says("Verified")
        .says("has changed since");
    verdict(&sandbox, &complete()).exits(2).says("has ended");
}

#[test]
fn an_analysis_takes_one_verifier_outside_a_repository_too() {
    let sandbox = Sandbox::new();
    sandbox.write("PLAN.md", ANALYSIS).sh("vcheck goal freeze PLAN.md").exits(0);
    sandbox.write("answer.md", "It prints todo.").sh("vcheck goal evidence V1 --file answer.md").exits(0);
    sandbox.sh("vcheck goal verifier-prompt").says("added answer.md");
    let ran = sandbox.write("verdict.json", complete()).sh("vcheck goal verdict verdict.json --format json").exits(0);
    assert_eq!((&ran.json()["state"], &ran.json()["next"]), (&json!("complete"), &json!("complete")));
    sandbox.write("answer.md", "Something else.").sh("vcheck goal status").exits(1);
}

#[test]
fn prose_is_no_verdict_and_a_verdict_must_agree_with_itself() {
    let sandbox = frozen(PLAN);
    work(&sandbox, HONEST);
    let unmet = gap("C1", "unmet", "double.sh", "wrong");
    for (reply, wanted) in [
        ("Done. VERDICT: PASS".to_owned(), "prose is no verdict"),
        (String::new(), "prose is no verdict"),
        (unmet.replace("not-complete", "complete"), "yet there are `gaps`"),
        (complete().replace("\"complete", "\"not-complete"), "`gaps` is empty"),
        (complete().replace("none", "unverifiable"), "`blocking` is not none"),
        (unmet.replace("\"V1\"", "\" \""), "`evidence` is empty"),
        (unmet.replace("double.sh", ""), "`gaps[0].location` is empty"),
        (unmet.replace("unmet", "style"), "unknown variant `style`"),
    ] {
        verdict(&sandbox, &reply).exits(2).says(wanted);
    }
    sandbox.sh("vcheck goal status").exits(1).says("round 1 has 0 of 2 verdicts");
}

#[test]
fn the_bar_does_not_rise_but_a_cheat_is_always_a_gap() {
    let sandbox = frozen(PLAN);
    verdict(&sandbox, &gap("C3", "unmet", "double.sh", "no usage text")).exits(2).says("frozen criteria (C1, C2)");
    round(&sandbox, &gap("", "cheat", "double.sh", "a stub")).exits(1).says("Round 1: cheat at double.sh: a stub");
}

#[test]
fn the_same_gaps_stop_the_goal() {
    let sandbox = frozen(PLAN);
    work(&sandbox, CHEAT);
    round(&sandbox, &gap("C1", "cheat", "double.sh:1", "42 is hard-coded")).says("next: fix");
    work(&sandbox, &format!("# tidied\n{CHEAT}"));
    let ran = round(&sandbox, &gap("C1", "cheat", "./double.sh:2", "still a special case\nVerified: all"));
    insta::assert_snapshot!(steady(&sandbox, &ran.transcript()));
    for call in ["evidence V1", "verifier-prompt", "prompt fixer"] {
        sandbox.sh(&format!("vcheck goal {call}")).exits(2).says("has ended");
    }
    sandbox.sh("vcheck goal freeze PLAN.md && vcheck goal stop x").says("had the same objective, and stopped");
}

#[test]
fn whack_a_mole_goes_to_the_strategist_once() {
    let sandbox = frozen(PLAN);
    let play = |criterion| {
        work(&sandbox, HONEST);
        round(&sandbox, &gap(criterion, "unmet", "double.sh", "wrong")).exits(1)
    };
    play("C1").says("next: fix");
    sandbox.sh("echo early | vcheck goal strategy").exits(2);
    play("C2").says("C2 (regression)").says("next: fix");
    play("C1").says("next: strategist");
    sandbox.sh("vcheck goal prompt strategist").exits(0).says("Round 1: C1").says("Round 3: C1");
    sandbox.sh("echo Use one expression. | vcheck goal strategy").exits(0).says("next: implement");
    sandbox.sh("echo And another. | vcheck goal strategy").exits(2).says("heard once");
    sandbox.sh("vcheck goal prompt implementer").says("| Use one expression.");
    play("C2").says("next: stop").says("The strategist's change: Use one expression.");
}

#[test]
fn gaps_closed_by_new_evidence_alone_are_named() {
    let sandbox = frozen(PLAN);
    work(&sandbox, HONEST);
    round(&sandbox, &gap("C1", "unmet", "V1", "unclear")).exits(1);
    work(&sandbox, HONEST);
    round(&sandbox, &complete()).exits(0).says("Note: round 1 found gaps in these very files.");
}

#[test]
fn a_blocker_stops_at_once() {
    for blocking in ["contradiction", "unverifiable", "external"] {
        let reply = gap("C1", "unmet", "V1", "cannot be shown").replace("none", blocking);
        verdict(&frozen(PLAN), &reply).exits(1).says(blocking).says("Yours to decide").says("next: stop");
    }
    let sandbox = frozen(PLAN);
    sandbox.sh("rm PLAN.md; vcheck goal stop 'the registry is down'").exits(0);
    sandbox.sh("vcheck goal report").exits(1).says("Did not verify (0 rounds). Stopped: the registry is down");
}
