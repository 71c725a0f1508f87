//! A task's report: the verdict, each attempt, and whatever weakens it.

use vcheck_checks::plain::{counted, one_line};

use vcheck_sys::tree::paths::shown;

use super::{Checked, Facts, State, Task};
use crate::report;

/// The report's lines, less the best attempt's work.
pub(super) fn lines(task: &Task, facts: &Facts) -> Vec<String> {
    let (state, best) = (task.state(facts), task.best(facts));
    let best_checked = task.checked().find(|(number, _)| Some(*number) == best).map(|(_, checked)| checked);
    let mut lines = Vec::new();
    match best_checked.filter(|_| state == State::Verified) {
        Some(checked) => lines.push(report::verified(checked.judgements.iter().map(|judged| &judged.outcome))),
        None => {
            let returning = best.map(|best| format!(" Returning attempt {best}.")).unwrap_or_default();
            lines.push(format!("Did not verify ({}).{returning}", counted(task.attempts.len(), "attempt")));
            let summaries = (1..).zip(&task.attempts);
            lines.extend(summaries.map(|(number, attempt)| format!("Attempt {number}: {}", summary(attempt.as_ref()))));
            lines.extend(why_not(task, facts, state));
        }
    }
    lines.extend(task.relaxations.iter().map(|change| format!("Note: the verifier was relaxed: {change}.")));
    if task.relayed {
        lines.push("Note: the judge's scores were relayed by the working model, not captured.".into());
    }
    if task.checked().any(|(_, checked)| checked.other_judge.is_some()) {
        lines.push("Note: the judge was changed after the start.".into());
    }
    if let Some(checked) = best_checked.filter(|checked| !checked.beside.is_empty() && !task.terms.artifact.is_empty())
    {
        let files: Vec<_> = checked.beside.iter().map(|file| shown(file)).collect();
        lines.push(format!("Note: files outside `artifact` were written too: {}.", report::changes(&files)));
    }
    let judgements = best_checked.iter().flat_map(|checked| &checked.judgements);
    let copied = judgements.filter(|judged| judged.questions.as_ref().is_some_and(|asked| asked.repeats_good));
    lines.extend(copied.map(|judged| format!("Note: the work equals the `good` example of {}.", judged.outcome.id)));
    if task.earlier_attempts > 0 {
        let earlier = counted(task.earlier_attempts, "earlier attempt");
        lines.push(format!("Note: {earlier} went into the same goal in a run that was given up."));
    }
    lines.iter().map(|line| one_line(line)).chain(report::caveats(&task.terms)).collect()
}

/// `1/3 deterministic pass, judge 3/5 [missing: word_count, no_buzzwords]`
fn summary(attempt: Option<&Checked>) -> String {
    let Some(checked) = attempt else { return "interrupted before its checks finished".into() };
    let total = checked.deterministic().count();
    let deterministic = (total > 0).then(|| format!("{}/{total} deterministic pass", checked.deterministic_passed()));
    let judge = checked.judge_score().map(|score| match score {
        0 => "not judged".to_owned(),
        score => format!("judge {score}/5"),
    });
    let mut summary = deterministic.into_iter().chain(judge).collect::<Vec<_>>().join(", ");
    let missing = checked.deterministic().filter(|judged| !judged.outcome.passed());
    let missing: Vec<_> = missing.map(|judged| judged.outcome.id.as_str()).collect();
    if !missing.is_empty() {
        summary += &format!(" [missing: {}]", missing.join(", "));
    }
    checked.void.iter().fold(summary, |summary, why| format!("{summary} (void: {why})"))
}

fn why_not(task: &Task, facts: &Facts, state: State) -> Option<String> {
    match (state, task.passing().last()) {
        (State::Aborted, _) => task.why_aborted().map(|why| format!("Aborted: {why}.")),
        (State::Tampered, _) => Some(format!("Tampered: {}.", report::changes(&facts.changes))),
        (State::Open | State::NotVerified, Some(number)) => {
            Some(format!("Note: attempt {number} passed, but the work has changed since."))
        }
        (State::NotVerified, None) => None,
        _ => Some(format!("Note: the run has not ended; it is {state}.")),
    }
}
