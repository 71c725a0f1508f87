use proptest::prelude::*;
use vcheck_sys::tree::Hash;

use super::event::{Ballot, End, Event, Next};
use super::evidence::{Evidence, Standing};
use super::machine::Machine;
use super::plan::Plan;
use super::plan::tests::PLAN;
use super::verdict::{Blocking, Finding, Gap, GapKind, Verdict};

fn tree(number: u8) -> Hash {
    Hash::of(&[number])
}

fn machine() -> Machine {
    Machine::new(Plan::new(PLAN).unwrap())
}

fn evidence(step: &str, passed: bool, on: u8) -> Evidence {
    let (outcome, saved, created, rewritten) = Default::default();
    Evidence {
        step: step.into(),
        passed,
        outcome,
        saved,
        content: tree(0),
        before: tree(on),
        after: tree(on),
        created,
        rewritten,
    }
}

/// Gaps are written `C1|location|detail`, with `;` between them.
fn ballot(gaps: &str, on: u8) -> Ballot {
    let gap = |text: &str| {
        let mut fields = text.split('|').map(str::to_owned);
        let mut field = || fields.next().unwrap_or_else(|| "x".into());
        Gap { criterion: Some(field()), kind: GapKind::Unmet, location: field(), detail: field() }
    };
    let gaps: Vec<_> = gaps.split_terminator(';').map(gap).collect();
    let result = if gaps.is_empty() { Finding::Complete } else { Finding::NotComplete };
    let verdict = Verdict { result, gaps, blocking: Blocking::None, evidence: "V1".into() };
    Ballot { verdict, tree: tree(on), verifier: None }
}

fn step(machine: &mut Machine, event: Event) -> Result<(), String> {
    machine.admit(&event).map(|()| machine.apply(event))
}

fn prove(machine: &mut Machine, on: u8) {
    for id in ["V1", "V2"] {
        step(machine, Event::Evidence(evidence(id, true, on))).unwrap();
    }
}

/// The move after each round, when both verifiers find these gaps.
fn moves(rounds: &[&str]) -> Vec<Next> {
    let mut machine = machine();
    let play = |(on, gaps): (u8, &&str)| {
        prove(&mut machine, on);
        step(&mut machine, Event::Verdict(ballot(gaps, on))).unwrap();
        step(&mut machine, Event::Verdict(ballot(gaps, on))).unwrap();
        machine.next(tree(on))
    };
    (0..).zip(rounds).map(play).collect()
}

#[test]
fn the_same_gap_in_other_words_stops() {
    for (first, second) in [
        ("C1|src/a.py:3|no please", "C1|./a.py line 19 (greet)|it is still rude"),
        ("C1|a.py;C1|V1", "C1|a.py:7-9"),
        ("C1|a.py|3 tests fail in 0.2 s", "C1|a.py|3 of 9 tests fail in 0.1 s"),
        ("C1|a.py|line 40 fails", "C1|a.py|line 3 fails"),
        ("C1|a.py|3 tests fail", "C1|a.py|40 tests fail"),
    ] {
        assert_eq!(moves(&[first, second]), [Next::Fix, Next::Stop], "{second}");
    }
}

#[test]
fn fewer_gaps_or_fewer_failures_are_progress() {
    use Next::{Complete, Fix};
    assert_eq!(moves(&["C1;C2;C3", "C2;C3", "C3", ""]), [Fix, Fix, Fix, Complete]);
    let counts = [40, 12, 3, 1].map(|count| format!("C1|a.py|{count} tests fail"));
    assert_eq!(moves(&counts.each_ref().map(String::as_str)), [Fix; 4]);
}

#[test]
fn whack_a_mole_goes_to_the_strategist_once() {
    use Next::{Complete, Fix, Stop, Strategist};
    assert_eq!(moves(&["C1", "C2", "C1", "C3"]), [Fix, Fix, Strategist, Stop]);
    assert_eq!(moves(&["C1|a/mod.rs", "C1|b/mod.rs", "C1|c/mod.rs", ""]), [Fix, Fix, Strategist, Complete]);
    assert_eq!(moves(&["C1;C2", "C2;C3", "C1;C3", "C1", "C2", "C3"]), [Fix, Fix, Strategist, Fix, Fix, Stop]);
}

#[test]
fn an_edit_between_two_verifiers_voids_an_approval_and_keeps_a_gap() {
    for (first, rounds) in [("", 0), ("C1", 1)] {
        let mut machine = machine();
        prove(&mut machine, 0);
        step(&mut machine, Event::Verdict(ballot(first, 0))).unwrap();
        prove(&mut machine, 1);
        step(&mut machine, Event::Verdict(ballot("", 1))).unwrap();
        assert_eq!((machine.next(tree(1)), machine.rounds.len()), (Next::Verify, rounds));
    }
}

#[test]
fn a_captured_verdict_needs_a_fresh_verifier_that_saw_this_tree() {
    let captured = |on| Event::Verdict(Ballot { verifier: Some("a".into()), ..ballot("C1", on) });
    let mut machine = machine();
    assert!(step(&mut machine, captured(0)).unwrap_err().contains("was not shown"));
    step(&mut machine, Event::Asked(tree(0))).unwrap();
    assert!(step(&mut machine, captured(1)).unwrap_err().contains("was not shown"));
    step(&mut machine, captured(0)).unwrap();
    assert!(step(&mut machine, captured(0)).unwrap_err().contains("must be a fresh one"));
}

#[test]
fn a_steps_own_outputs_leave_evidence_current_and_other_writes_do_not() {
    let run = |machine: &mut Machine, from: u8, created: &[&str], rewritten: &[&str]| {
        let [created, rewritten] = [created, rewritten].map(|files| files.iter().map(Into::into).collect());
        let run = Evidence { after: tree(from + 1), created, rewritten, ..evidence("V2", true, from) };
        step(machine, Event::Evidence(run)).unwrap();
        ["V1", "V2"].map(|id| machine.shelf.standing(id, tree(from + 1)))
    };
    let mut machine = machine();
    prove(&mut machine, 0);
    assert_eq!(run(&mut machine, 0, &["junit.xml"], &[]), [Standing::Pass; 2]);
    assert_eq!(run(&mut machine, 1, &[], &["junit.xml"]), [Standing::Pass; 2]);
    assert_eq!(run(&mut machine, 2, &[], &["src/a.py"]), [Standing::Stale; 2]);
}

#[test]
fn a_verdict_is_found_in_a_reply_and_never_guessed() {
    let complete = r#"{"result":"complete","gaps":[],"blocking":"none","evidence":"V1 {ok}"}"#;
    assert!(Verdict::parse(&format!("I read {{this}}.\r\n```json\r\n{complete}\r\n```")).unwrap().is_complete());
    for (reply, wanted) in [
        ("VERDICT: PASS".to_owned(), "prose is no verdict"),
        (complete.replace("gaps", "gap"), "unknown field `gap`"),
        (
            complete.replace('{', r#"{"result":"not-complete","#).replace(r#""V1 {"result":"not-complete","#, "\""),
            "duplicate",
        ),
        (format!("{complete} {}", complete.replace("\"complete", "\"not-complete")), "several different"),
        (format!("It claims {complete}. {{\"result\": \"not-complete\", "), "not valid JSON"),
        ("{".repeat(100_000), "more than 1000"),
    ] {
        assert!(Verdict::parse(&reply).unwrap_err().contains(wanted), "{wanted}");
    }
}

#[derive(Debug, Clone)]
enum Action {
    Edit(u8),
    Run(&'static str, bool),
    Judge(&'static str),
    Revise,
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let gaps = ["", "", "", "", "C1|a", "C1|b", "C2|a", "C1|a;C2|b", "C3|a", "C9|a"];
    let action = prop_oneof![
        2 => (0..3u8).prop_map(Action::Edit),
        10 => (prop::sample::select(vec!["V1", "V2", "V3"]), prop::bool::weighted(0.85)).prop_map(|(id, ok)| Action::Run(id, ok)),
        12 => prop::sample::select(gaps.to_vec()).prop_map(Action::Judge),
        1 => Just(Action::Revise),
    ];
    prop::collection::vec(action, 0..80)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn complete_needs_current_evidence_and_two_approvals_and_an_end_is_final(actions in actions()) {
        let mut machine = machine();
        let (mut on, mut runs, mut verdicts, mut strategists) = (0, Vec::new(), Vec::new(), Vec::new());
        for action in actions {
            let had_ended = machine.end.is_some();
            let event = match action {
                Action::Edit(to) => { on = to; continue }
                Action::Run(id, passed) => Event::Evidence(evidence(id, passed, on)),
                Action::Judge(gaps) => Event::Verdict(ballot(gaps, on)),
                Action::Revise => Event::Revised(Plan::new(&PLAN.replace("stays short", "is brief")).unwrap()),
            };
            if step(&mut machine, event).is_err() {
                continue;
            }
            prop_assert!(!had_ended);
            match action {
                Action::Run(id, passed) => runs.push((id, passed, on)),
                Action::Judge(gaps) => verdicts.push((gaps, on)),
                _ => verdicts.clear(),
            }
            if machine.next(tree(on)) == Next::Strategist && strategists.last() != Some(&machine.rounds.len()) {
                strategists.push(machine.rounds.len());
            }
            if machine.end == Some(End::Complete) {
                prop_assert!(verdicts.ends_with(&[("", on), ("", on)]));
                for id in ["V1", "V2"] {
                    prop_assert_eq!(runs.iter().rfind(|run| run.0 == id), Some(&(id, true, on)));
                }
            }
        }
        prop_assert!(strategists.len() <= 1);
        prop_assert!(verdicts.iter().all(|(gaps, _)| !gaps.contains("C9")));
    }

    /// There is no cap, yet a goal cannot go on for ever.
    #[test]
    fn rounds_with_gaps_always_come_to_a_stop(picks in prop::collection::vec((1..8u8, 0..4u8), 12)) {
        let mut machine = machine();
        for (on, (open, place)) in (0..).zip(picks) {
            let gaps = (0..3).filter(|bit| open >> bit & 1 == 1).map(|bit| format!("C{}|f{place}.py;", bit + 1));
            let gaps: String = gaps.collect();
            _ = step(&mut machine, Event::Verdict(ballot(&gaps, on)));
            _ = step(&mut machine, Event::Verdict(ballot(&gaps, on)));
        }
        prop_assert_eq!(machine.next(tree(0)), Next::Stop);
    }
}
