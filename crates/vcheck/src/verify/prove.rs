//! `vcheck prove`.

use serde_json::json;
use vcheck_checks::proof::{Proof, Rewind};
use vcheck_checks::{CannotJudge, Spec};
use vcheck_run::Home;

use crate::context::Context;
use crate::exit::Exit;

pub fn run(spec: &Spec, context: &Context) -> Result<Exit, CannotJudge> {
    let mut proof = Proof::of(spec, &spec.pin_tree()?, &Rewind::default())?;
    if !proof.calibrations.is_empty() {
        proof.calibrate_with(Home::locate()?.judge_command().as_ref(), &spec.root);
    }
    let json =
        json!({"status": proof.status(), "kind": spec.kind(), "checks": proof.checks, "warnings": proof.warnings});
    context.show(&json, || proof.to_string())?;
    Ok(proof.status().into())
}
