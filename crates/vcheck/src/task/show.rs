//! What each call of a task prints: what happened, then one `next:` line.

use serde_json::{Value, json};
use vcheck_checks::plain::{one_line, quoted};
use vcheck_checks::proof::Proof;
use vcheck_checks::{CannotJudge, Outcome, Status};
use vcheck_run::task::{MOST_ATTEMPTS, OpenTask, State, View};

use crate::context::{self, Context};
use crate::exit::Exit;

/// What a call that went through has to show.
pub enum Shown {
    Attempt,
    Status,
    Report,
    /// A call that only moves the run along.
    Step,
    Prompt(String),
    Relaxed(Proof),
}

pub fn started(yaml: &str, proof: &Proof, open: Option<&OpenTask>, context: &Context) -> Result<Exit, CannotJudge> {
    let Some(open) = open else {
        return unproved(proof, "no run was started and no attempt spent. Mend the spec, and start again", context);
    };
    let view = open.first_view();
    context.show(&with(&view, json!({"proof": proof.checks, "warnings": proof.warnings})), || {
        let goal = view.goal.as_deref().map(|goal| format!("Goal: {}\n", one_line(goal.trim()))).unwrap_or_default();
        let (run, kind, spec) = (&view.run, view.kind, quoted(yaml));
        format!("Run {run}: {kind}. The verifier is locked:\n{spec}{goal}{proof}{}", progress(open, &view))
    })?;
    Ok(if matches!(view.state, State::Open | State::NeedsJudge) { Exit::Pass } else { Exit::Fail })
}

pub fn after(shown: Result<Shown, CannotJudge>, open: &OpenTask, context: &Context) -> Result<Exit, CannotJudge> {
    let view = open.view();
    let verdict = if view.state == State::Verified { Exit::Pass } else { Exit::Fail };
    let state =
        format!("Run {}: {}, {} of {MOST_ATTEMPTS} attempts spent.\n", view.run, view.state, view.attempts.len());
    let (more, text, exit) = match shown {
        Ok(Shown::Attempt) => {
            let erred = view.state != State::NeedsJudge
                && view.attempts.last().is_some_and(|last| last.status == Status::Error);
            (json!({}), progress(open, &view), if erred { Exit::Error } else { verdict })
        }
        Ok(Shown::Status) => (json!({}), state + &progress(open, &view), verdict),
        Ok(Shown::Step) => (json!({}), state + &progress(open, &view), Exit::Pass),
        Ok(Shown::Report) => (json!({}), format!("{}\nnext: {}\n", view.report, view.next), verdict),
        Ok(Shown::Prompt(prompt)) => (json!({"prompt": prompt}), inert(&prompt), Exit::Pass),
        Ok(Shown::Relaxed(proof)) if proof.status() != Status::Pass => {
            return unproved(&proof, "the locked verifier stands. Mend the new spec, and relax again", context);
        }
        Ok(Shown::Relaxed(proof)) => {
            let text = format!("The verifier is relaxed and locked again.\n{proof}{state}{}", progress(open, &view));
            (json!({"proof": proof.checks}), text, Exit::Pass)
        }
        Err(refusal) if context.is_json() => {
            (json!({"status": "error", "message": refusal.message}), state, Exit::Error)
        }
        Err(refusal) => {
            context.show_error(&refusal.message);
            return context::print(&format!("{state}next: {}\n", view.next)).map(|()| Exit::Error);
        }
    };
    context.show(&with(&view, more), || text).map(|()| exit)
}

/// The latest results, the report once there is one, and what comes next.
pub fn progress(open: &OpenTask, view: &View) -> String {
    let mut text = String::new();
    match view.attempts.last() {
        None => {
            let findings = open.task.terms.calibrations.iter().filter_map(|rubric| {
                Some(format!(
                    "PROVED {}: calibrated: {}\n",
                    one_line(&rubric.id),
                    rubric.finding(&open.task.scores)?.ok()?
                ))
            });
            text.extend(findings);
        }
        Some(last) if view.state != State::Verified => {
            let void = last.void.as_deref().map(|why| format!(" It is void: {}.", one_line(why))).unwrap_or_default();
            text += &format!("Results of attempt {} of {MOST_ATTEMPTS}.{void}\n", last.number);
            let awaits_judge = |outcome: &&Outcome| {
                view.state == State::NeedsJudge && outcome.check == "judge" && outcome.actual.is_none()
            };
            text.extend(last.checks.iter().filter(|outcome| !awaits_judge(outcome)).map(Outcome::to_string));
        }
        Some(_) => {}
    }
    if !open.task.is_live() {
        text += &format!("{}\n", view.report);
    }
    text + &format!("next: {}\n", view.next)
}

fn unproved(proof: &Proof, next: &str, context: &Context) -> Result<Exit, CannotJudge> {
    let json = json!({"status": proof.status(), "checks": proof.checks, "warnings": proof.warnings, "next": next});
    context.show(&json, || format!("{proof}next: {next}\n"))?;
    Ok(proof.status().into())
}

fn with(view: &View, more: Value) -> Value {
    let mut json = json!(view);
    if let (Some(fields), Value::Object(more)) = (json.as_object_mut(), more) {
        fields.extend(more);
    }
    json
}

/// The prompt with its lines kept and its control codes spelled out.
fn inert(prompt: &str) -> String {
    prompt.lines().map(|line| one_line(line) + "\n").collect()
}
