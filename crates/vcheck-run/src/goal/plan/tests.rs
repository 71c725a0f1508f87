use proptest::prelude::*;

use super::*;

pub const PLAN: &str = "\
## Objective
Make the greeting polite.

## Goal kind
code-change

## Acceptance criteria
- C1: it says please
- C2: it says thanks
- C3: it stays short

## Verification plan
- V1 (gating, C1): please is printed `grep please out`
- V2 (gating, C2, C3): thanks is printed `grep thanks out`
- V3 (evidence): how it looks, file: look.png

## Non-goals
- Other languages

## Assumed scope
- out

## Implementation approach
Keep it a function.

## Task checklist
- [ ] Add please
- [ ] Add thanks
- [ ] Trim
";

fn step(text: &str) -> Step {
    Step::parse(text).unwrap()
}

#[test]
fn each_fault_names_its_line_and_the_mend() {
    for (old, new, wanted) in [
        ("## Objective\nMake the greeting polite.\n", "", "`## Objective` is missing; put it first"),
        ("code-change", "code-change or analysis", "line 4: the goal kind must be exactly one of"),
        ("code-change", "not research", "line 4: the goal kind"),
        ("code-change", "analysis", "line 23: `## Implementation approach` is for a code-change only"),
        ("- C2:", "- C1:", "line 9: C1 is used twice"),
        ("- C2: it", "- it", "line 9: write a criterion as"),
        ("- C3: it stays short", "\nIt stays short.", "line 11: each item under `## Acceptance criteria` must be"),
        ("(gating, C1)", "(evidence, C1)", "line 8: C1 has no gating step"),
        ("(gating, C1)", "(C1)", "line 13: write a step as"),
        ("(gating, C1)", "(gating)", "line 13: V1 is gating but names no criterion"),
        ("C2, C3)", "C2, C3, C9)", "line 14: V2 names C9"),
        (" `grep please out`", "", "line 13: V1 is gating, and prose proves nothing"),
        ("`grep please out`", "`grep please out` in the log", "line 13: V1 is gating, and prose proves nothing"),
        ("`grep please out`", "\n  ```\n  grep please out\n  ```", "line 14: a code block cannot be frozen"),
        ("please out", "please out >/tmp/proof", "line 13: V1 saves to /tmp/proof"),
        ("`grep please out`", "`true` and `grep please out`", "line 13: V1 ends in two commands"),
        ("`grep please", "`HOME=\"$GOAL_SCRATCH\" grep please", "line 13: V1 points HOME at scratch"),
        ("- Other languages\n", "", "line 17: `## Non-goals` is empty"),
        ("Other languages", "None.", "line 17: name at least one non-goal"),
        ("## Assumed scope", "## Notes", "line 20: `## Notes` is no section of a plan"),
        ("## Non-goals", "## Risks\n- x\n## Non-goals", "line 19: `## Non-goals` is out of order; move it before"),
        ("## Assumed scope", "## Non-goals", "line 20: `## Non-goals` comes twice"),
        ("- [ ] Trim\n", "", "line 26: the checklist needs three to eight boxes, and has 2"),
        ("- [ ] Trim\n", &"- [ ] Trim\n".repeat(7), "and has 9"),
        ("[ ] Trim", "[x] Trim", "line 29: this box is ticked"),
        ("[ ] Trim", "Trim", "line 29: write a checklist item"),
        ("Trim", "It stays short", "line 29: C3 restates this box"),
        ("Trim\n", "Trim\n## Risks\nNone\n", "line 30: `## Risks` names no risk"),
    ] {
        let faults = Plan::new(&PLAN.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(faults.contains(wanted), "{new:?} gave {faults}");
    }
}

#[test]
fn a_plan_reads_the_same_however_it_is_saved() {
    let clean = Plan::new(PLAN).unwrap();
    for variant in [
        format!("\u{feff}# A title\r\n\r\n{}", PLAN.replace('\n', "  \r\n")),
        PLAN.replace("\n- ", "\n\n* ").replace("## Non-goals", "---\n## 4. NON GOALS:"),
        PLAN.replace("C1:", "**C1:**").replace("C2:", "**c2** —").replace("V1 (gating, C1)", "**V1** (Gating; C1)"),
        PLAN.replace("says please", "says\n  please").replace("please out`", "please out`.").replace("- C3", "3. C3"),
        PLAN.replace("code-change", "`Code change`").replace("criteria\n", "criteria\nAll of these:\n"),
    ] {
        assert_eq!(Plan::new(&variant).unwrap().contract, clean.contract, "{variant}");
        assert!(clean.tampering(&variant).is_empty());
    }
}

#[test]
fn the_objective_may_hold_headings_of_its_own() {
    let objective = "Fix it.\n## Background\n```\n## Goal kind\n```\n## Acceptance criteria\n- fast";
    let plan = Plan::new(&PLAN.replace("Make the greeting polite.", objective)).unwrap();
    assert_eq!(plan.contract.objective, objective);
}

#[test]
fn the_command_is_the_code_that_ends_the_step() {
    assert_eq!(step("V1 (gating, C1): `f` works `a  'b' | c`").command.unwrap(), "a  'b' | c");
    assert_eq!(step("V1 (gating, C1): dated `` echo `date` ``").command.unwrap(), "echo `date`");
    for text in ["a screenshot of the page", "see `shot.png`", "the CI run, file: `ci-output`"] {
        assert_eq!(step(&format!("V1 (gating, C1): {text}")).command, None, "{text}");
    }
}

#[test]
fn only_the_contract_is_frozen() {
    let plan = Plan::new(PLAN).unwrap();
    assert!(plan.tampering(&(PLAN.replace("[ ]", "[x]") + "## Deviations\n- C1 needed a flag\n")).is_empty());
    for (old, new, wanted) in [
        ("polite.", "short.", "the objective was changed"),
        ("code-change", "analysis", "the goal kind was changed"),
        ("says thanks", "says anything", "C2 was changed"),
        ("grep please out", "true", "V1 was changed"),
        ("- V3", "- V4", "V3 was removed"),
        ("Trim\n", "Trim\n## Acceptance criteria\n- C1: less", "line 30: a second `## Acceptance criteria` was added"),
    ] {
        assert_eq!(plan.tampering(&PLAN.replace(old, new))[0], wanted);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_plan_is_refused_or_has_every_criterion_gated(
        at in 0..PLAN.len(),
        cut in 0..12usize,
        junk in "[-`*#()\\[\\]:,.>~ \n\tCV0-9é—]{0,8}",
    ) {
        let text = [&PLAN[..at], &junk, PLAN.get(at + cut..).unwrap_or("")].concat();
        match Plan::new(&text) {
            Err(faults) => prop_assert!(faults.count() > 0),
            Ok(plan) => {
                let Contract { criteria, steps, .. } = &plan.contract;
                prop_assert!(criteria.iter().all(|c| steps.iter().any(|s| s.gating && s.criteria.contains(&c.id))));
                prop_assert!(plan.tampering(&text).is_empty());
            }
        }
    }
}
