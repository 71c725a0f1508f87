//! `Shell` against real processes.

use std::path::Path;
use std::time::Duration;

use nix::sys::signal::kill;
use nix::unistd::Pid;
use vcheck_sys::process::{BytecodeCache, OUTPUT_LIMIT, RunError, Shell};

fn shell(command: &str) -> Shell<'_> {
    Shell { command, dir: Path::new("."), stdin: None, env: &[], timeout: Duration::from_secs(60) }
}

fn prints(shell: Shell) -> String {
    String::from_utf8(shell.run().unwrap().stdout).unwrap()
}

fn is_alive(pid: &str) -> bool {
    kill(Pid::from_raw(pid.trim().parse().unwrap()), None).is_ok()
}

#[test]
fn gives_both_streams_and_the_code() {
    let output = shell("echo out; echo err >&2; exit 3").run().unwrap();
    assert_eq!((output.code, &output.stdout[..], &output.stderr[..]), (3, &b"out\n"[..], &b"err\n"[..]));
}

#[test]
fn a_failure_in_a_pipeline_or_list_is_not_lost() {
    assert_eq!(shell("false | cat").run().unwrap().code, 1);
    assert_eq!(shell("false; true").run().unwrap().code, 1);
}

#[test]
fn large_input_may_be_echoed_or_ignored() {
    let input = vec![b'x'; 5 << 20];
    assert_eq!(Shell { stdin: Some(&input), ..shell("cat") }.run().unwrap().stdout, input);
    assert_eq!(prints(Shell { stdin: Some(&input), ..shell("echo no") }), "no\n");
    assert_eq!(prints(Shell { stdin: Some(b""), ..shell("cat; echo end") }), "end\n");
    assert_eq!(prints(shell("cat; echo end")), "end\n");
}

#[test]
fn there_is_no_terminal_to_prompt_on() {
    assert_eq!(shell("read -r password < /dev/tty").run().unwrap().code, 1);
}

#[test]
fn a_child_that_holds_the_pipes_ends_with_the_command() {
    assert!(!is_alive(&prints(shell("(trap '' INT TERM; exec sleep 600) & echo $!"))));
}

#[test]
#[cfg(target_os = "linux")]
fn a_daemon_ends_with_the_command() {
    assert!(!is_alive(&prints(shell("(env -i setsid sleep 600 > /dev/null 2>&1 & echo $!)"))));
}

#[test]
fn output_still_on_its_way_is_kept() {
    assert_eq!(prints(shell("exec > >(cat); echo late")), "late\n");
}

#[test]
fn a_timeout_ends_a_command_that_ignores_signals() {
    let stubborn = shell("trap '' INT TERM; echo $$; while :; do sleep 1; done");
    let error = Shell { timeout: Duration::from_millis(1500), ..stubborn }.run().unwrap_err();
    assert_eq!(error.to_string(), "timed out after 1.5 s");
    assert!(matches!(error, RunError::TimedOut { tail, .. } if !is_alive(&tail)));
}

#[test]
fn output_is_limited_on_both_streams_together() {
    assert_eq!(shell(&format!("head -c {OUTPUT_LIMIT} /dev/zero")).run().unwrap().stdout.len(), OUTPUT_LIMIT);
    for command in ["yes", "yes >&2", &format!("head -c {OUTPUT_LIMIT} /dev/zero; echo >&2")] {
        assert!(matches!(shell(command).run(), Err(RunError::TooMuchOutput)), "{command}");
    }
}

#[test]
fn no_answer_is_an_error_that_names_its_cause() {
    let cause = |shell: Shell| shell.run().unwrap_err().to_string();
    assert!(cause(shell("no-such-program")).ends_with("no-such-program: command not found"));
    assert_eq!(cause(shell("kill -9 $$")), "was killed by SIGKILL");
    assert_eq!(cause(shell("sh -c 'kill -9 $$' | cat")), "was killed by SIGKILL");
    assert_eq!(cause(shell("kill 0")), "was killed by SIGTERM");
    assert!(cause(Shell { dir: Path::new("no-such-folder"), ..shell("true") }).contains("no-such-folder"));
}

#[test]
fn losing_the_keeper_is_an_error_and_no_hang() {
    assert!(matches!(shell("sleep 0.2; kill -9 $PPID; sleep 600").run(), Err(RunError::Killed { signal: 9 })));
}

#[test]
fn bytecode_goes_to_a_fresh_folder_unless_one_is_shared() {
    let show = shell("printf %s \"$PYTHONPYCACHEPREFIX\"");
    assert_ne!(prints(show), prints(show));
    let cache = BytecodeCache::new(show.command, show.dir).unwrap();
    assert_eq!(*prints(Shell { env: &[cache.variable()], ..show }), *cache.variable().1);
}

#[test]
fn commands_on_many_threads_leave_each_other_alone() {
    std::thread::scope(|scope| {
        for thread in 0..8 {
            scope.spawn(move || {
                for round in 0..25 {
                    let word = format!("{thread}-{round}");
                    assert_eq!(prints(Shell { stdin: Some(word.as_bytes()), ..shell("cat") }), word);
                }
            });
        }
    });
}
