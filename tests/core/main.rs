//! What all checks share, the proof, and a task from start to report.

#[path = "../support/mod.rs"]
mod support;

mod durability;
mod exec;
mod input;
mod judge;
mod limits;
mod manual;
mod proof;
mod relax;
mod selection;
mod spec;
mod task;

use support::{Ran, Sandbox};

/// A text must have three words at most, and no "synergy".
const SHORT: &str = "\
goal: three plain words
checks:
  - {id: length, check: words, max: 3}
  - {id: plain, check: banned, words: [synergy]}
";

/// `double.sh` must print twice its input.
const DOUBLE: &str = r#"
goal: double a number
artifact: double.sh
checks:
  - id: behaviour
    check: cases
    command: bash double.sh
    cases: [{input: "2", output: "4"}, {input: "5", output: "10"}]
    counterexample: echo 4
"#;
const DOUBLES: &str = "read -r n; echo $((n * 2))\n";

impl Sandbox {
    fn started(spec: &str) -> Self {
        let sandbox = Self::new();
        sandbox.start(spec).exits(0);
        sandbox
    }

    fn start(&self, spec: &str) -> Ran {
        self.vcheck_with(&["--exec", "task", "start"], spec)
    }

    fn attempt(&self, text: &str) -> Ran {
        self.vcheck_with(&["--exec", "task", "attempt"], text)
    }

    fn task(&self, call: &str) -> Ran {
        self.vcheck(&["task", call])
    }

    fn status(&self) -> serde_json::Value {
        self.vcheck(&["task", "status", "--format", "json"]).json()
    }

    #[track_caller]
    fn is(&self, state: &str, attempts: usize) {
        let status = self.status();
        assert_eq!(
            (status["state"].as_str(), status["attempts"].as_array().map(Vec::len)),
            (Some(state), Some(attempts))
        );
    }

    fn ledger(&self) -> std::path::PathBuf {
        self.state().join("runs").join(self.status()["run"].as_str().unwrap()).join("ledger.jsonl")
    }

    fn check(&self, spec: &str, text: &str) -> Ran {
        self.write("spec.yaml", spec).vcheck_with(&["check", "spec.yaml"], text)
    }

    fn prove(&self, spec: &str) -> Ran {
        self.vcheck_with(&["prove", "-"], spec)
    }
}
