//! However a run ends, its processes end, and no others.

use std::process::Command;

use crate::background::{BROOD, Background, await_file, eventually, survivors};
use crate::support::Sandbox;

fn watch_a_brood(sandbox: &Sandbox) -> Background {
    let watch = Background::vcheck(sandbox, &["watch", "--", "bash", "-c", &format!("{BROOD} sleep 600")]);
    await_file(sandbox, "pids");
    assert_eq!(survivors(sandbox), 4);
    watch
}

#[test]
fn a_normal_finish_ends_what_the_command_left() {
    let sandbox = Sandbox::new();
    sandbox.vcheck(&["watch", "--", "bash", "-c", BROOD]).exits(0);
    assert_eq!(survivors(&sandbox), 0);
}

#[test]
fn a_limit_sends_int_then_term_then_kill() {
    let sandbox = Sandbox::new();
    let script = "trap 'echo INT' INT; trap 'echo TERM' TERM; echo $$ > pids; while :; do sleep 600 & wait; done";
    let ran = sandbox.vcheck(&["watch", "--max-time", "2s", "--", "bash", "-c", script]).exits(124);
    assert_eq!((ran.stdout.as_str(), survivors(&sandbox)), ("INT\nTERM\n", 0));
}

#[test]
fn ctrl_c_and_a_closed_terminal_end_everything() {
    for (signal, code, words) in [("INT", 130, "Ctrl-C"), ("HUP", 129, "terminal was closed")] {
        let sandbox = Sandbox::new();
        let watch = watch_a_brood(&sandbox);
        watch.signal(signal);
        watch.finish().exits(code).says(words);
        assert_eq!(survivors(&sandbox), 0);
    }
}

#[test]
fn killing_vcheck_ends_its_tree_and_nothing_else() {
    let (sandbox, neighbour) = (Sandbox::new(), Sandbox::new());
    let mut stranger = Background::start(Command::new("sleep").arg("600").current_dir(&sandbox.dir));
    let (watch, _other_watch) = (watch_a_brood(&sandbox), watch_a_brood(&neighbour));
    watch.signal("KILL");
    eventually("the tree ends", || survivors(&sandbox) == 0);
    assert!(stranger.is_running());
    assert_eq!(survivors(&neighbour), 4);
    sandbox.vcheck(&["runs"]).says("killed");
}

#[test]
fn killing_vcheck_ends_a_checks_command_too() {
    let sandbox = Sandbox::new();
    let check = Background::vcheck(&sandbox, &["run", "--command", &format!("{BROOD} sleep 600")]);
    await_file(&sandbox, "pids");
    check.signal("KILL");
    eventually("the tree ends", || survivors(&sandbox) == 0);
}

#[test]
fn under_nohup_a_closed_terminal_ends_nothing() {
    let sandbox = Sandbox::new();
    let script = "touch began; until [ -e go ]; do sleep 0.1; done; sleep 0.5";
    let watch = Background::start(sandbox.command("nohup").args(["vcheck", "watch", "--", "sh", "-c", script]));
    await_file(&sandbox, "began");
    watch.signal("HUP");
    sandbox.write("go", "");
    watch.finish().exits(0);
}

#[test]
fn ctrl_z_does_not_suspend_the_limits() {
    let sandbox = Sandbox::new();
    let mut watch =
        Background::vcheck(&sandbox, &["watch", "--max-time", "3s", "--", "sh", "-c", "touch a; sleep 600"]);
    await_file(&sandbox, "a");
    watch.signal("TSTP");
    eventually("the limit ends it", || !watch.is_running());
    watch.finish().exits(124);
}

#[test]
fn stop_returns_only_when_the_processes_are_gone() {
    let sandbox = Sandbox::new();
    let watch = watch_a_brood(&sandbox);
    sandbox.vcheck(&["runs"]).exits(0).says("running");
    sandbox.sh("mkdir below && cd below && vcheck stop").exits(0).says("Stopped");
    assert_eq!(survivors(&sandbox), 0);
    watch.finish().exits(143).says("`vcheck stop`");
    sandbox.vcheck(&["stop"]).exits(0).says("Nothing is running");
}

#[test]
fn stop_wakes_a_suspended_vcheck() {
    let sandbox = Sandbox::new();
    let watch = watch_a_brood(&sandbox);
    watch.signal("STOP");
    sandbox.vcheck(&["stop"]).exits(0);
    assert_eq!(survivors(&sandbox), 0);
}

#[test]
fn stop_leaves_another_folders_run_alone_unless_it_is_named() {
    let sandbox = Sandbox::new();
    let _watch = watch_a_brood(&sandbox);
    let id = sandbox.vcheck(&["runs", "--format", "json"]).json()["runs"][0]["run"].as_str().unwrap().to_owned();
    sandbox.sh("cd && vcheck stop").exits(2).says(&id);
    sandbox.vcheck(&["stop", "--run", "nonsense"]).exits(2);
    assert_eq!(survivors(&sandbox), 4);
    sandbox.sh(&format!("cd && vcheck stop --run {id}")).exits(0);
    assert_eq!(survivors(&sandbox), 0);
}
