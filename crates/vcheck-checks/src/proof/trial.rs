//! What counts as proof of one check.

use super::lab::Lab;
use super::{Basis, Proved, made};
use crate::{Cause, Check, Judgement, Outcome, Prepared, Sample, Starts, Status};

/// `start` is the check's judgement of the work as it stands.
pub(super) fn prove(check: &Check, start: &Judgement, lab: &mut Lab) -> Proved {
    let on_tree = match check.starts {
        Some(Starts::Failing) => Some(weigh(check, start, Basis::Tree)),
        Some(Starts::Passing) => Some(guard(check, start)),
        None => None,
    };
    match (on_tree, &check.counterexample) {
        (Some(proved), _) if proved.status != Status::Pass => proved,
        (_, Some(sample)) => match lab.one(check, sample) {
            Ok(judgement) => weigh(check, &judgement, Basis::Counterexample),
            Err(error) => proved(check, Status::Error, Basis::Counterexample, format!("counterexample: {error}")),
        },
        (Some(proved), None) if proved.basis == Basis::Tree => proved,
        (guard, None) => on_made(check, start, lab).or(guard).unwrap_or_else(|| {
            let on_tree =
                if check.needs_tree() { ", or `starts: failing` if it fails on the tree as it stands" } else { "" };
            let message = format!("it needs a `counterexample`: wrong work on which it must fail{on_tree}");
            proved(check, Status::Error, Basis::Counterexample, message)
        }),
    }
}

fn on_made(check: &Check, start: &Judgement, lab: &mut Lab) -> Option<Proved> {
    made::candidates(check).iter().find_map(|sample| {
        let proved = match sample {
            Sample::Files(files) if files.is_empty() => weigh(check, start, Basis::Tree),
            _ => weigh(check, &lab.one(check, sample).ok()?, Basis::Made),
        };
        (proved.status == Status::Pass).then_some(proved)
    })
}

fn guard(check: &Check, start: &Judgement) -> Proved {
    if start.outcome.passed() {
        return proved(check, Status::Pass, Basis::Guard, "passes now and must stay so; never seen to fail".into());
    }
    let message = format!("`starts: passing`, but it does not pass now: {}", reason(&start.outcome));
    Proved { detail: start.outcome.detail.clone(), ..proved(check, Status::Error, Basis::Guard, message) }
}

fn weigh(check: &Check, judgement: &Judgement, basis: Basis) -> Proved {
    let subject = match basis {
        Basis::Tree => "the tree as it stands",
        Basis::Made => "a made counterexample",
        _ => "its counterexample",
    };
    let in_full = reason(&judgement.outcome);
    // A finding in a text only quotes the counterexample back.
    let reason = if check.needs_tree() { &in_full } else { &judgement.outcome.message };
    let said = [Some(&in_full), judgement.output.as_ref(), judgement.outcome.detail.as_ref()];
    // An opaque check's message is ours, and says nothing of why the command failed.
    let said = &said[usize::from(is_opaque(check))..];
    let matched = check.fails_with.as_ref().map(|pattern| {
        // As in `prints`, `^` and `$` match at each line.
        let line_of = |text: &str| {
            let in_whole = pattern.find(text).map(|found| line_at(text, found.start()));
            in_whole.or_else(|| text.lines().find(|line| pattern.is_match(line)).map(crate::plain::excerpt))
        };
        (pattern, said.iter().flatten().find_map(|text| line_of(text)))
    });
    let (status, message) = match (judgement.outcome.status, judgement.cause, matched) {
        (Status::Pass, ..) if basis == Basis::Tree => {
            (Status::Fail, format!("passes before any work, so the verifier is broken: {reason}"))
        }
        (Status::Pass, ..) => (Status::Fail, format!("lets {subject} through: {reason}")),
        (Status::Error, ..) => (Status::Error, format!("an error on {subject} is no proof: {reason}")),
        (_, Cause::Incidental, _) => {
            (Status::Error, format!("fails on {subject}, but not for its own reason: {reason}"))
        }
        (.., None) if is_opaque(check) => {
            (Status::Error, format!("fails on {subject}, but needs `fails-with`: a regex that this output must match"))
        }
        (.., Some((pattern, None))) => {
            (Status::Error, format!("fails on {subject}, but its output does not match `fails-with: {pattern}`"))
        }
        (.., Some((_, Some(line)))) if is_opaque(check) && !reason.contains(line.trim_end_matches("...")) => {
            (Status::Pass, format!("fails on {subject}: {reason}: \"{line}\""))
        }
        _ => (Status::Pass, format!("fails on {subject}: {reason}")),
    };
    let detail = judgement.outcome.detail.clone().filter(|_| status != Status::Pass);
    Proved { detail, ..proved(check, status, basis, message) }
}

/// The failure of a check on the spec's `example`, which shows the spec to be wrong.
pub(super) fn example_misfit(judgement: Judgement) -> Option<Proved> {
    let message = format!("the `example` must pass it, and does not: {}", reason(&judgement.outcome));
    let Outcome { id, check, status, detail, .. } = judgement.outcome;
    (status != Status::Pass).then_some(Proved {
        id,
        check,
        status: Status::Error,
        basis: Basis::Example,
        message,
        detail,
    })
}

fn is_opaque(check: &Check) -> bool {
    match &check.prepared {
        Prepared::Project(project) => project.is_opaque(),
        Prepared::Any(checks) => checks.iter().any(is_opaque),
        _ => false,
    }
}

/// The message, with the first finding where that says more.
fn reason(outcome: &Outcome) -> String {
    let headline = outcome.message.split(", in ").next().unwrap_or_default();
    match outcome.findings.first().filter(|finding| !finding.text.contains(headline)) {
        // One that is about a whole file makes no sense without it.
        Some(finding) if finding.file.is_some() && finding.line.is_none() => format!("{} ({finding})", outcome.message),
        Some(finding) => format!("{} ({})", outcome.message, finding.text),
        None => outcome.message.clone(),
    }
}

fn line_at(text: &str, offset: usize) -> String {
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    crate::plain::excerpt(text[start..].lines().next().unwrap_or_default())
}

fn proved(check: &Check, status: Status, basis: Basis, message: String) -> Proved {
    Proved { id: check.id.clone(), check: check.name.to_owned(), status, basis, message, detail: None }
}
