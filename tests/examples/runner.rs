//! Runs evals/run.py in a sandbox.

use serde_json::Value;

use crate::support::{Ran, Sandbox, repository};

/// `$EVALS` in the arguments is the harness's folder, and the experiment's is `out`.
pub fn evals(sandbox: &Sandbox, arguments: &str) -> Ran {
    let mut command = sandbox.command("bash");
    command.env("EVALS", repository().join("evals")).env("PYTHONDONTWRITEBYTECODE", "1");
    command.args(["-c", &format!("\"$EVALS/run.py\" {arguments} --out out")]);
    Ran::of(command, "")
}

pub fn written(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_str(&sandbox.read(&format!("out/{file}"))).unwrap()
}

/// A rate as `count/of`.
pub fn share(rate: &Value) -> String {
    format!("{}/{}", rate["count"], rate["of"])
}
