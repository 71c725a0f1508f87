//! The judge corpus, and the mailbox.

use std::thread;

use crate::runner::{evals, share, written};
use crate::support::Sandbox;

#[test]
fn the_corpus_tells_a_true_judge_from_a_lenient_one() {
    let judges = [r#""'$EVALS/scripted_judge.py'""#, r#""echo '{\"score\": 5}'""#];
    let [true_judge, lenient] = judges.map(|judge| {
        let sandbox = Sandbox::new();
        evals(&sandbox, &format!("judge --judge {judge}")).exits(0);
        written(&sandbox, "judge.json")
    });
    assert_eq!([&true_judge, &lenient].map(|judge| judge["kappa"].as_f64()), [Some(1.0), Some(0.0)]);
    for (figure, expected) in [
        ("agreement", ["64/64", "30/64"]),
        ("leniency", ["0/34", "34/34"]),
        ("sound rubrics refused", ["0/10", "10/10"]),
    ] {
        assert_eq!([&true_judge, &lenient].map(|judge| share(&judge["rates"][figure])), expected, "{figure}");
    }
    assert_eq!(share(&lenient["rates"]["bad rubrics caught"]), "10/10");
}

#[test]
fn a_separate_judge_answers_through_the_mailbox() {
    let sandbox = Sandbox::new();
    evals(&sandbox, "prepare --runs 1 --arm skill --prompt opinion --mailbox box").exits(0);
    sandbox.sh("box/judge --wait 0 next").says("No request yet");
    sandbox.write("spec.yaml", "checks: [{check: judge, rubric: Is kind., good: Thank you., bad: Go away.}]");
    thread::scope(|scope| {
        let proving = scope.spawn(|| sandbox.sh("out/runs/*/task/bin/vcheck prove spec.yaml"));
        for _ in 0..2 {
            let request = sandbox.sh("box/judge next").says("Is kind.").stdout;
            let name = request.rsplit_once(" answer ").unwrap().1.split(' ').next().unwrap();
            let score = if request.contains("Go away.") { 2 } else { 4 };
            sandbox.sh(&format!("box/judge --wait 0 answer {name} {score} 'As it reads.'")).exits(0);
        }
        proving.join().unwrap().exits(0).says("good 4/5, bad 2/5");
    });
    sandbox.sh("box/judge answer unasked 5 Fine").exits(1).says("no request unasked");
    sandbox.sh("box/judge close && box/judge next").says("closed");
}
