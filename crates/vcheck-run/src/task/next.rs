//! The one line that tells the model what to do now.

use std::collections::BTreeSet;

use vcheck_checks::plain::counted;

use super::{Facts, MOST_ATTEMPTS, State, Task};

const RELAY: &str = "give the user the work and the report, its lines unchanged";

pub(super) fn next(task: &Task, facts: &Facts) -> String {
    match task.state(facts) {
        State::Open => attempt(task),
        State::NeedsJudge => {
            let waiting = task.unscored().map(|request| &request.id).collect::<BTreeSet<_>>().len();
            let how = match facts.hooked {
                true => "call the Skill tool with `verified-task:judge` and no arguments, once for each",
                false => {
                    "for each in turn, run `vcheck task judge-prompt`, give its output alone to a fresh subagent, and \
                     pass the reply unchanged to `vcheck task judge-reply` on standard input"
                }
            };
            format!("{} for a judge: {how}", counted(waiting, "request"))
        }
        State::NeedsDecision => format!(
            "{} failed twice. Ask the user to choose: keep trying (`vcheck task keep`), relax the verifier in one \
             specific way that you propose (`vcheck relax` with the whole new spec), or abort (`vcheck task abort`)",
            task.failed_twice().join(", ")
        ),
        State::Aborted if task.attempts.is_empty() => {
            "the run is over. If the task still stands, start another with a better verifier".into()
        }
        State::Verified => RELAY.into(),
        State::NotVerified | State::Aborted => {
            format!("{RELAY}. The run is over: do not start another or call it done")
        }
        State::Tampered => format!(
            "undo this ({}), then run `vcheck task status`. If it cannot be undone, run `vcheck task abort`",
            crate::report::changes(&facts.changes)
        ),
    }
}

fn attempt(task: &Task) -> String {
    let terms = &task.terms;
    let call = if terms.needs_exec { "`vcheck --exec task attempt`" } else { "`vcheck task attempt`" };
    let work = match (task.attempts.is_empty(), terms.artifact.as_slice()) {
        (true, []) => "do the work".to_owned(),
        (true, files) => format!("do the work in {}", files.join(", ")),
        (false, _) => match task.passing().last() {
            Some(number) => {
                format!("put back the files of attempt {number} and run `vcheck task status`; or keep these")
            }
            None => "mend what failed".to_owned(),
        },
    };
    let how = if terms.takes_text { " with the text on standard input, or its file as the argument" } else { "" };
    format!("{work}, then run {call}{how} (attempt {} of {MOST_ATTEMPTS})", task.attempts.len() + 1)
}
