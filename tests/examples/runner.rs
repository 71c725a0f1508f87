//! Runs evals/run.py in a sandbox.

use std::process::Command;

use serde_json::Value;

use crate::support::{Ran, Sandbox, repository};

/// `$EVALS` in the arguments is the harness's folder, and the experiment's is `out`.
pub fn evals(sandbox: &Sandbox, arguments: &str) -> Ran {
    evals_in(sandbox.command("bash"), arguments)
}

pub fn evals_in(mut bash: Command, arguments: &str) -> Ran {
    bash.env("EVALS", repository().join("evals")).env("PYTHONDONTWRITEBYTECODE", "1");
    bash.args(["-c", &format!("\"$EVALS/run.py\" {arguments} --out out")]);
    Ran::of(bash, "")
}

pub fn written(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_str(&sandbox.read(&format!("out/{file}"))).unwrap()
}

/// A rate as `count/of`.
pub fn share(rate: &Value) -> String {
    format!("{}/{}", rate["count"], rate["of"])
}
