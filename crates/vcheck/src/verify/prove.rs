//! `vcheck prove`.

use serde_json::json;
use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::plain::one_line;
use vcheck_checks::proof::Proof;
use vcheck_checks::{CannotJudge, Spec};
use vcheck_run::Home;

use crate::context::Context;
use crate::exit::Exit;

pub fn run(spec: &Spec, context: &Context) -> Result<Exit, CannotJudge> {
    let mut proof = Proof::of(spec, &spec.pin_tree()?)?;
    if !proof.calibrations.is_empty() {
        let requests = proof.calibrations.iter().flat_map(|calibration| calibration.requests());
        let scores = JudgeCommand::score_all(Home::locate()?.judge_command().as_ref(), requests, &spec.root);
        proof.calibrate(scores.as_ref());
    }
    let json =
        json!({"status": proof.status(), "kind": spec.kind(), "checks": proof.checks, "warnings": proof.warnings});
    context.show(&json, || {
        let warnings = proof.warnings.iter().map(|warning| format!("warning: {}\n", one_line(warning)));
        proof.checks.iter().map(ToString::to_string).chain(warnings).collect()
    })?;
    Ok(proof.status().into())
}
