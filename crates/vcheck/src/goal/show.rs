//! What each call of a goal prints: what happened, then one `next:` line.

use serde_json::json;
use vcheck_checks::plain::{one_line, quoted};
use vcheck_checks::{CannotJudge, Status};
use vcheck_run::goal::{Gathered, Standing, State, View};
use vcheck_sys::tree::paths::shown;

use crate::context::Context;
use crate::exit::Exit;

const SHOWN_FILES: usize = 5;

/// The record of what will be judged.
pub fn frozen(verb: &str, view: &View, context: &Context) -> Result<Exit, CannotJudge> {
    let criteria = view.criteria.iter().map(|criterion| format!("{}: {}", criterion.id, criterion.outcome));
    let steps = view.steps.iter().map(|view| &view.step).map(|step| {
        let command = step.command.as_ref().map(|command| format!(" `{command}`")).unwrap_or_default();
        format!("{}: {}{command}", step.label(), step.shows)
    });
    let record: String = criteria.chain(steps).map(|line| one_line(&line) + "\n").collect();
    let (run, kind, objective) = (&view.run, view.kind.name(), quoted(&view.objective));
    context.show(view, || {
        format!("{verb}: goal {run}, {kind}. The objective:\n{objective}{record}{}\n", view.next_line())
    })?;
    Ok(Exit::Pass)
}

pub fn gathered(gathered: &Gathered, view: &View, context: &Context) -> Result<Exit, CannotJudge> {
    let step = view.steps.iter().find(|view| view.step.id == gathered.step);
    let is_stale = step.is_some_and(|step| step.status == Standing::Stale);
    let status = if is_stale && gathered.status == Status::Pass { Status::Fail } else { gathered.status };
    let mut json = json!(view);
    (json["status"], json["step"]) = (json!(status), json!(gathered.step));
    context.show(&json, || {
        let mut text = quoted(&gathered.tail);
        if let Some(step) = step {
            text += &format!("{step}\nSaved as {}\n", step.saved.as_deref().unwrap_or_default());
        }
        if is_stale {
            let files: Vec<_> = gathered.rewritten.iter().take(SHOWN_FILES).map(|file| shown(file)).collect();
            text += &format!("The tree changed while it ran ({}), so run it again.\n", files.join(", "));
        }
        text + &view.next_line() + "\n"
    })?;
    Ok(status.into())
}

pub fn status(view: &View, context: &Context) -> Result<Exit, CannotJudge> {
    context.show(view, || format!("Goal {}: {}.\n{}\n{}\n", view.run, view.state, view.report, view.next_line()))?;
    Ok(verdict(view))
}

pub fn report(view: &View, context: &Context) -> Result<Exit, CannotJudge> {
    context.show(view, || format!("{}\n{}\n", view.report, view.next_line()))?;
    Ok(verdict(view))
}

fn verdict(view: &View) -> Exit {
    if view.state == State::Complete { Exit::Pass } else { Exit::Fail }
}
