//! The two subcommands that a model may not run on its own say.

use super::{Answer, current, hear};
use crate::Mode;
use crate::task::Caller;

/// Global options that take the next word.
const WITH_VALUE: [&str; 3] = ["--format", "--encoding", "--run"];
const SETTINGS: [&str; 4] = ["VCHECK_JUDGE", "VCHECK_HOME", "CLAUDE_CODE_SESSION_ID", "CLAUDE_CODE_SESSION_ATTENDED"];

pub(super) fn before(caller: &Caller, line: &str) -> Option<Answer> {
    let called = subcommands(line);
    let calls = |name: &str| called.iter().any(|called| called == name);
    // No reading of a command line finds every spelling, so `relax` itself refuses those that were missed here.
    // The user is asked even if this cannot be noted.
    let _ = hear(caller, |heard| heard.unasked_command = !calls("relax"));

    let has_run = || [Mode::Task, Mode::Goal].into_iter().any(|mode| matches!(current(caller, mode), Ok(Some(_))));
    if calls_hook(line) && has_run() {
        return Some(Answer::Refuse("Only the host calls `vcheck hook`: it speaks for the user and the judge.".into()));
    }
    if (calls("task") || calls("goal")) && SETTINGS.iter().any(|name| line.contains(&format!("{name}="))) {
        return Some(Answer::AskUser("This changes who judges vcheck's run, or which run it is.".into()));
    }
    calls("relax").then(|| Answer::AskUser("This changes a locked verifier or plan. Only you can allow that.".into()))
}

/// A refusal cannot be overruled, so the words must open a command and not merely occur in a text.
fn calls_hook(line: &str) -> bool {
    line.split([';', '&', '|', '(', '\n']).any(|command| {
        let program =
            command.split_whitespace().find(|word| !word.contains('=') && !["env", "exec", "command"].contains(word));
        program.is_some_and(|program| program.trim_matches(['\'', '"']).ends_with("vcheck"))
            && subcommands(command).first().is_some_and(|first| first == "hook")
    })
}

/// The subcommand of each call of vcheck in a shell command, whatever path, quotes and options surround it.
fn subcommands(line: &str) -> Vec<String> {
    let unquoted = line.replace("\\\n", "").replace(['\'', '"', '\\'], "");
    let words = unquoted.split(|c: char| c.is_whitespace() || ";&|()<>`".contains(c));
    let mut words = words.filter(|word| !word.is_empty());
    let (mut found, mut in_call) = (Vec::new(), false);
    while let Some(word) = words.next() {
        if word.rsplit('/').next() == Some("vcheck") {
            in_call = true;
        } else if in_call && WITH_VALUE.contains(&word) {
            words.next();
        } else if in_call && !word.starts_with('-') {
            found.push(word.to_owned());
            in_call = false;
        }
    }
    found
}
