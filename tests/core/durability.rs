//! Kills, races and a full disk: the ledger always opens, and no attempt is lost or gained.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::support::{VCHECK, repository};
use crate::{DOUBLE, SHORT, Sandbox};

/// Calls and their inputs, in the order of a run that must never be verified.
const FAILING_RUN: [(&str, &str); 6] = [
    ("start", "spec.yaml"),
    ("attempt", "--text=synergy"),
    ("attempt", "--text=synergy"),
    ("keep", "--format=text"),
    ("attempt", "--text=synergy"),
    ("attempt", "--text=fine"),
];

fn attempts_spent(sandbox: &Sandbox) -> Option<usize> {
    let status = sandbox.status();
    assert!(status["state"] != "verified" && status["state"] != "tampered", "{status}");
    assert!(
        status["state"].is_string() || status["message"].as_str().unwrap().contains("there is no run here"),
        "{status}"
    );
    status["attempts"].as_array().map(Vec::len)
}

#[test]
fn a_thousand_kills_at_random_points() {
    let timed = Sandbox::started(SHORT);
    let began = Instant::now();
    timed.attempt("synergy");
    let whole_call = began.elapsed();

    let (mut seed, mut kills, mut interrupted) = (1u64, 0, 0);
    while kills < 1000 {
        let sandbox = Sandbox::new();
        sandbox.write("spec.yaml", SHORT);
        let mut spent = None;
        for (call, argument) in FAILING_RUN {
            // The passing text is offered only once no attempt should be left for it.
            while argument == "--text=fine" && spent < Some(3) && spent.is_some() {
                sandbox.task("keep");
                sandbox.attempt("synergy");
                spent = attempts_spent(&sandbox);
            }
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let mut command = sandbox.command(VCHECK);
            let mut child =
                command.args(["task", call, argument]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            std::thread::sleep(
                whole_call.min(Duration::from_millis(20)).mul_f64((seed >> 40) as f64 / f64::from(1 << 24)),
            );
            child.kill().unwrap();
            let code = child.wait().unwrap().code();
            kills += usize::from(code.is_none());

            let (before, after) = (spent, attempts_spent(&sandbox));
            let gained = after.unwrap_or(0) - before.unwrap_or(0);
            assert!(
                after >= before && after <= Some(3) && gained <= usize::from(call == "attempt"),
                "{before:?} {after:?}"
            );
            assert!(code != Some(1) || gained == 1, "an attempt that gave its verdict was lost");
            interrupted += usize::from(code.is_none() && gained == 1);
            if after.is_none() {
                sandbox.vcheck(&["task", "start", "spec.yaml"]).exits(0);
            }
            spent = after.or(Some(0));
        }
    }
    assert!(interrupted > 0, "no kill fell inside an attempt");
}

#[test]
fn an_attempt_killed_in_its_command_is_spent() {
    let sandbox = Sandbox::started(DOUBLE);
    sandbox.write("double.sh", "touch ~/running; sleep 60");
    sandbox.sh("vcheck --exec task attempt & until [ -e ~/running ]; do sleep 0.02; done; kill -9 $!; wait").exits(0);
    sandbox.task("status").exits(1).says("interrupted");
    sandbox.is("open", 1);
}

#[test]
fn eight_callers_at_once_share_one_run_and_three_attempts() {
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", SHORT);
    let race = |call: &str| {
        let codes =
            sandbox.sh(&format!("for _ in {{1..8}}; do (vcheck task {call} &>/dev/null; echo $?) & done | sort"));
        codes.stdout.replace('\n', "")
    };
    assert_eq!(race("start spec.yaml"), "02222222");
    assert_eq!(race("attempt --text synergy"), "11222222");
    assert_eq!(race("keep"), "02222222");
    assert_eq!(race("attempt --text synergy"), "12222222");
    sandbox.is("not-verified", 3);
}

#[test]
fn a_ledger_cut_anywhere_opens_and_takes_more() {
    let sandbox = Sandbox::started(SHORT);
    let (ledger, started) = (sandbox.ledger(), std::fs::read(sandbox.ledger()).unwrap().len());
    sandbox.attempt("fine").exits(0);
    let whole = std::fs::read(&ledger).unwrap();
    for cut in (started..whole.len()).step_by(37).chain([whole.len() - 1]) {
        std::fs::write(&ledger, &whole[..cut]).unwrap();
        let spent = attempts_spent(&sandbox).unwrap();
        sandbox.attempt("synergy").exits(1);
        sandbox.is("open", spent + 1);
    }
}

#[test]
fn an_edited_ledger_verifies_nothing() {
    let sandbox = Sandbox::started(SHORT);
    sandbox.attempt("synergy").exits(1);
    let ledger = sandbox.ledger();
    std::fs::write(&ledger, std::fs::read_to_string(&ledger).unwrap().replace("\"fail\"", "\"pass\"")).unwrap();
    sandbox.task("report").exits(2).says("edited or damaged");
    sandbox.start(SHORT).exits(0);
}

#[test]
fn writes_that_run_out_of_room_lose_nothing() {
    let sandbox = Sandbox::started(SHORT);
    let size = sandbox.ledger().metadata().unwrap().len();
    // With the signal ignored, a file size limit fails a write halfway, as a full disk does.
    let cramped = |room: u64| {
        let limit = format!("resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))", size + room);
        let call = "os.execvp('vcheck', ['vcheck', 'task', 'attempt', '--text', 'fine'])";
        sandbox.sh(&format!("trap '' XFSZ; python3 -c \"import os, resource; {limit}; {call}\""))
    };
    cramped(10).exits(2).says("ledger").never_says("Verified");
    sandbox.is("open", 0);
    cramped(100).exits(2).never_says("Verified");
    sandbox.is("open", 1);
    sandbox.attempt("fine").exits(0);
}

#[test]
fn a_run_stored_in_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    let stored = repository().join("tests/core/format-1");
    sandbox.sh(&format!("mkdir -p ~/old/runs && cp -r '{}' ~/old/runs/stored", stored.display())).exits(0);
    insta::assert_snapshot!(sandbox.sh("VCHECK_HOME=~/old vcheck task report --run stored").exits(0).stdout);
}
