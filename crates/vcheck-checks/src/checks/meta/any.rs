use crate::{CannotJudge, Cause, Check, Definition, Finding, Prepared, Setup, Site, Verdict, Work};

/// Pass if one of several checks does.
///
/// It exists only in a spec. Its `of` key lists the checks, of any kind but `judge`. With `in`, each part must pass one
/// of them. If none passes and one cannot judge, the result is an error.
///
/// ## Example
/// ```yaml
/// check: any
/// of:
///   - {check: matches, regex: '\b[A-Z]+-\d+\b'}
///   - {check: matches, regex: '#\d+'}
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields)]
pub struct Any {}

impl Definition for Any {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let checks = std::mem::take(&mut setup.alternatives);
        if checks.is_empty() {
            return Err(CannotJudge::spec("it needs `of`, a list of checks in a spec"));
        }
        if checks.iter().any(Check::is_subjective) {
            return Err(CannotJudge::spec("a judge cannot be one of `of`: put the alternatives in its rubric"));
        }
        if checks.iter().any(|check| check.counterexample.is_some() || check.starts.is_some()) {
            return Err(CannotJudge::spec("`counterexample` and `starts` belong on the `any`, not inside `of`"));
        }
        Ok(Prepared::Any(checks))
    }
}

pub(crate) fn judge(checks: &[Check], work: &Work) -> Result<Verdict, CannotJudge> {
    let mut failure = Verdict::fail(format!("none of the {} alternatives passes", checks.len()));
    let mut error = None;
    for check in checks {
        match check.verdict(&Site::new(work, &check.id), &mut None) {
            Ok(verdict) if verdict.passed => {
                let message = format!("{}: {}", check.id, verdict.message);
                return Ok(verdict.saying(message));
            }
            Ok(verdict) => {
                failure.find(|| Finding::new(format!("{}: {}", check.id, verdict.message)));
                failure.output.get_or_insert_default().extend(verdict.output);
                if verdict.cause != Cause::Own {
                    failure.cause = verdict.cause;
                }
            }
            Err(cause) => error = Some(cause.about(&check.id)),
        }
    }
    failure.output.take_if(|output| output.is_empty());
    error.map_or(Ok(failure), Err)
}
