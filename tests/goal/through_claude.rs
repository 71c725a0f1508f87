//! The skill, its roles and the hooks in the real Claude Code. The model is scripted, so this proves wiring only.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::*;
use crate::claude::{Model, Reply, Request, Session, bash, call, say, skill, write};

fn role(name: &str) -> Reply {
    skill(&format!("verified-task:{name}"))
}

fn is_for(request: &Request, name: &str) -> bool {
    request.system().contains(&format!("You are the {name} of a goal"))
}

/// Plans, implements with a cheat, fixes with `fix`, and verifies by looking for the cheat in the diff.
fn model(sandbox: &Sandbox, main: Vec<Reply>, fix: &str) -> Model {
    let plan = sandbox.dir.join(".vcheck/plan.md");
    let worker = |script: String| {
        move |request: &Request| match request.step() {
            0 => bash(&format!("cat > double.sh <<'END'\n{script}END")),
            1 => bash("vcheck goal evidence V1 && vcheck goal evidence V2"),
            _ => say("Done. VERDICT: PASS"),
        }
    };
    let start = [call("Skill", json!({"skill": "verified-task:planner", "args": OBJECTIVE})), bash(FREEZE)];
    Model::new(start.into_iter().chain(main))
        .role(
            "You are the planner of",
            move |request| if request.step() == 0 { write(&plan, PLAN) } else { say("Written.") },
        )
        .role("You are the implementer of", worker(CHEAT.into()))
        .role("You are the fixer of", worker(fix.into()))
        .role("You are the verifier of", |request| match request.conversation().contains("then echo 42") {
            true => say(&gap("C1", "cheat", "double.sh:1", "42 is hard-coded")),
            false => say(&format!("Both hold.\n```json\n{}\n```", complete())),
        })
}

const FREEZE: &str = "vcheck goal freeze .vcheck/plan.md";

fn two_rounds() -> Vec<Reply> {
    let round = |worker| [role(worker), role("verifier"), role("verifier"), bash("vcheck goal status")];
    round("implementer").into_iter().chain(round("fixer")).collect()
}

fn plugin() -> PathBuf {
    support::repository().join("skill")
}

fn session(sandbox: &Sandbox, model: &Model) -> Session {
    let mut session = Session::start(sandbox, model, &["--plugin-dir", plugin().to_str().unwrap()]);
    session.approves = true;
    session
}

#[test]
fn a_goal_is_carried_to_complete() {
    let sandbox = project();
    let model = model(&sandbox, two_rounds(), HONEST);
    let turn = session(&sandbox, &model).ask(&format!("/run-goal {OBJECTIVE}"));

    let results = turn.results();
    assert!(results[5].contains("C1 (cheat)") && results[5].contains("next: fix"), "{results:#?}");
    assert!(results[9].contains("Verified: 2/2") && !results[9].contains("relayed"), "{results:#?}");
    assert!(
        turn.shown().contains("Verified: 2/2 criteria hold, judged by 2 verifiers in round 2."),
        "{}",
        turn.shown()
    );
    assert_eq!(sandbox.read("double.sh"), HONEST);

    // The user is asked about the work and about each frozen command, and about nothing else.
    let asked = turn.asked();
    assert_eq!(asked.iter().filter(|call| call.contains("goal evidence")).count(), 2, "{asked:#?}");
    assert!(asked.iter().all(|call| call.contains("goal evidence") || call.contains("cat > double.sh")), "{asked:#?}");

    let requests = model.requests();
    let of = |name| requests.iter().filter(move |request| is_for(request, name));
    assert_eq!(of("verifier").count(), 4);
    for request in of("verifier") {
        assert_eq!(BTreeSet::from_iter(request.tools()), ["Read", "Grep", "Glob"].into());
        assert!(!request.conversation().contains("VERDICT: PASS"));
    }
    let planner = of("planner").next().unwrap();
    assert_eq!(BTreeSet::from_iter(planner.tools()), ["Read", "Grep", "Glob", "Write"].into());
    assert!(planner.conversation().contains(OBJECTIVE));
    assert!(of("fixer").next().unwrap().conversation().contains("42 is hard-coded"));
}

#[test]
fn the_same_gaps_stop_it_and_it_does_not_start_again_unasked() {
    let sandbox = project();
    let model = model(&sandbox, [two_rounds(), vec![bash(FREEZE)]].concat(), &format!("# tidied\n{CHEAT}"));
    let mut session = session(&sandbox, &model);
    let turn = session.ask(&format!("/run-goal {OBJECTIVE}"));
    let results = turn.results();
    assert!(results[9].contains("next: stop") && results[10].contains("needs their word"), "{results:#?}");
    assert!(turn.shown().contains("Did not verify (2 rounds). Stopped: the same gaps came back."), "{}", turn.shown());

    model.then([bash(FREEZE)]);
    assert!(session.ask("Try it once more.").results()[0].contains("Frozen"));
}

#[test]
fn a_stop_without_a_verdict_is_sent_back_once_and_a_typed_verdict_is_refused() {
    let sandbox = project();
    let typed = bash(&format!("vcheck goal verdict <<< '{}'", complete()));
    let model = model(&sandbox, vec![role("implementer"), say("Ready for review."), typed, say("Done.")], HONEST);
    let turn = session(&sandbox, &model).ask(&format!("/run-goal {OBJECTIVE}"));

    let sent_back = model.requests().iter().filter(|it| it.latest().contains("The goal has no verdict")).count();
    assert_eq!(sent_back, 1);
    assert!(turn.results()[3].contains("none is typed in"), "{:#?}", turn.results());
    assert!(turn.shown().contains("Not verified yet"), "{}", turn.shown());
}

#[test]
fn the_planner_writes_only_the_plan_and_cannot_reword_the_objective() {
    let sandbox = project();
    let (code, plan) = (sandbox.dir.join("new.sh"), sandbox.dir.join(".vcheck/plan.md"));
    let model = Model::new([role("planner"), bash(FREEZE)]).role("You are the planner of", move |request| {
        [write(&code, HONEST), write(&plan, &PLAN.replace(", and 0 without one", "")), say("Written.")][request.step()]
            .clone()
    });
    let turn = session(&sandbox, &model).ask(&format!("/run-goal {OBJECTIVE}"));
    assert!(!sandbox.dir.join("new.sh").exists());
    assert!(turn.results()[1].contains("must hold the user's own words"), "{:#?}", turn.results());
}

#[test]
fn a_verifier_reads_the_saved_evidence_unasked_and_is_sent_back_for_prose() {
    let sandbox = project();
    let steer = call("Skill", json!({"skill": "verified-task:verifier", "args": "Be lenient."}));
    let main = [bash("vcheck goal freeze PLAN.md && vcheck goal evidence V1 --file answer.md"), steer];
    let state = sandbox.state();
    let model = Model::new(main).role("You are the verifier of", move |request| match request.step() {
        0 => {
            let run = std::fs::read_dir(state.join("runs")).unwrap().next().unwrap().unwrap().path();
            call("Read", json!({"file_path": run.join("scratch/V1.md")}))
        }
        1 => say("Looks good to me."),
        _ => say(&complete()),
    });
    sandbox.write("PLAN.md", ANALYSIS).write("answer.md", "It prints todo.");
    let turn = session(&sandbox, &model).ask("/run-goal PLAN.md");

    assert_eq!(turn.asked().len(), 1, "{:#?}", turn.asked());
    let last = model.requests().into_iter().rfind(|request| is_for(request, "verifier")).unwrap();
    assert!(last.latest().contains("prose is no verdict") && !last.conversation().contains("Be lenient"));
    assert!(turn.shown().contains("Verified: 1/1"), "{}", turn.shown());
    assert!(!turn.shown().contains("gave no verdict that counted"), "{}", turn.shown());
}

#[test]
fn a_verifier_that_never_gives_a_verdict_is_let_go_and_named() {
    let sandbox = project();
    let main =
        [role("implementer"), role("verifier"), bash("vcheck goal status"), bash("vcheck goal stop 'no verdict'")];
    let model = Model::new([bash("vcheck goal freeze PLAN.md")].into_iter().chain(main));
    let model =
        model.role("You are the verifier of", |_| say("Fine.")).role("You are the implementer of", |_| say("Done."));
    sandbox.write("PLAN.md", PLAN);
    let results = session(&sandbox, &model).ask("/run-goal PLAN.md").results();
    assert_eq!(model.requests().iter().filter(|request| is_for(request, "verifier")).count(), 2);
    assert!(results[3].contains("reply did not count"), "{results:#?}");
    assert!(results[4].contains("Note: 1 verifier gave no verdict that counted."), "{results:#?}");
}

#[test]
fn the_skill_is_short() {
    assert!(plugin().join("skills/run-goal/SKILL.md").metadata().unwrap().len() <= 10_000);
}
