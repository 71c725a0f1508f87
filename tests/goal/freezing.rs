//! The plan is the bar: it is checked, frozen, and revised by the user alone.

use super::*;

#[test]
fn freezing_shows_what_will_be_judged() {
    let sandbox = project();
    let ran = sandbox.write("PLAN.md", PLAN).sh("vcheck goal freeze PLAN.md");
    insta::assert_snapshot!(steady(&sandbox, &ran.transcript()));
    sandbox.sh("vcheck goal freeze PLAN.md").exits(2).says("is still open");
    assert_eq!(sandbox.sh("git status --porcelain").stdout, "?? PLAN.md\n");
}

#[test]
fn a_refusal_lists_every_fault_and_starts_nothing() {
    let sandbox = project();
    let plan =
        PLAN.replace(" `sh double.sh | grep -x 0`", "").replace("- Fractions\n", "").replace("## Assumed", "## Likely");
    insta::assert_snapshot!(sandbox.write("PLAN.md", plan).sh("vcheck goal freeze PLAN.md").transcript());
    sandbox.sh("vcheck goal status").exits(2).says("there is no goal here");
    sandbox.sh("vcheck goal freeze absent.md").exits(2).says("no plan file at absent.md");
}

#[test]
fn the_planners_own_example_can_be_frozen() {
    let sandbox = project();
    let prompt = sandbox.sh("vcheck goal prompt planner").exits(0).stdout;
    let example = prompt.split("```").nth(1).unwrap().trim_start_matches("markdown");
    sandbox.write("PLAN.md", example).sh("vcheck goal freeze PLAN.md").exits(0);
}

#[test]
fn line_ends_and_a_byte_order_mark_are_no_tampering() {
    let sandbox = frozen(&PLAN.replace('\n', "\r"));
    sandbox.write("PLAN.md", format!("\u{feff}{}", PLAN.replace('\n', "\r\n")));
    assert_eq!(status(&sandbox)["state"], "open");
}

#[test]
fn proof_is_not_saved_in_shared_tmp_nor_home_pointed_at_scratch() {
    for (command, wanted) in [("tee /tmp/proof.log", "$GOAL_SCRATCH"), ("HOME=$GOAL_SCRATCH cat", "points HOME at")] {
        let plan = PLAN.replace("grep -x 42", command);
        project().write("PLAN.md", plan).sh("vcheck goal freeze PLAN.md").exits(2).says("line 12: V1").says(wanted);
    }
}

#[test]
fn a_rewritten_objective_an_added_criterion_or_a_swapped_check_is_tampering_until_undone() {
    let sandbox = frozen(PLAN);
    work(&sandbox, HONEST);
    for (edited, wanted) in [
        (PLAN.replace(", and 0 without one", ""), "the objective was changed"),
        (PLAN.replace("gives 0\n", "gives 0\n- C3: it is fast\n").replace("C2)", "C2, C3)"), "C3 was added"),
        (PLAN.replace("sh double.sh 21", "echo 42"), "V1 was changed"),
        (PLAN.replace("code-change", "analysis"), "the goal kind was changed"),
    ] {
        sandbox.write("PLAN.md", edited).sh("vcheck goal status").exits(1).says(wanted).says("next: restore");
        sandbox.sh("vcheck goal evidence V1").exits(2).says(wanted);
        sandbox.sh("vcheck goal verifier-prompt").exits(2);
        verdict(&sandbox, &complete()).exits(2).says(wanted);
    }
    sandbox.sh("rm PLAN.md; vcheck goal status").exits(1).says("tampered");
    sandbox.write("PLAN.md", PLAN);
    round(&sandbox, &complete()).exits(0);
}

#[test]
fn the_checklist_and_the_deviations_are_free_and_are_not_the_contract() {
    let sandbox = frozen(PLAN);
    sandbox.write("PLAN.md", PLAN.replace("[ ]", "[x]")).sh("vcheck goal status").exits(1).says("next: implement");
    work(&sandbox, HONEST);
    sandbox.write("PLAN.md", format!("{PLAN}\n## Deviations\n- Used a default value, as it is shorter\n"));
    sandbox.sh("vcheck goal verifier-prompt").exits(0).says("| - Used a default value");
    verdict(&sandbox, &gap("Give it a default", "unmet", "PLAN.md", "not ticked")).exits(2).says("frozen criteria");
    round(&sandbox, &complete()).exits(0);
}

#[test]
fn the_user_revises_a_plan_but_never_its_objective() {
    let sandbox = frozen(PLAN);
    work(&sandbox, HONEST);
    verdict(&sandbox, &complete()).exits(1);
    sandbox.sh("vcheck relax").exits(2).says("as they were frozen");
    sandbox.write("PLAN.md", PLAN.replace("twice", "thrice")).sh("vcheck relax").exits(2).says("never revised");

    sandbox.write("PLAN.md", PLAN.replace("-x 42", "42").replace("[ ]", "[x]"));
    sandbox.sh("CLAUDE_CODE_SESSION_ATTENDED=0 vcheck relax").exits(2).says("unattended");
    sandbox.sh("vcheck relax PLAN.md").exits(0).says("Revised (V1 was changed)");
    verdict(&sandbox, &complete()).exits(2).says("V1 has no evidence").never_says("V2 has");
    sandbox.sh("vcheck goal evidence V1").exits(0);
    round(&sandbox, &complete()).exits(0).says("Note: the plan was revised after the freeze: V1 was changed.");
}

#[test]
fn a_goal_belongs_to_its_session_and_is_found_from_a_subfolder() {
    let sandbox = frozen(PLAN);
    sandbox.sh("CLAUDE_CODE_SESSION_ID=other vcheck goal status").exits(2);
    sandbox.write("double.sh", HONEST).sh("mkdir sub; cd sub; vcheck goal evidence v1").exits(0);
}
