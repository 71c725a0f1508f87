//! `vcheck goal` and the run-goal skill.

#[path = "../support/claude/mod.rs"]
mod claude;
#[path = "../support/mod.rs"]
mod support;

mod evidence;
mod freezing;
mod rounds;
mod through_claude;

use serde_json::json;
use support::{Ran, Sandbox};

const OBJECTIVE: &str = "Make double.sh print twice its argument, and 0 without one.";

const PLAN: &str = "\
## Objective
Make double.sh print twice its argument, and 0 without one.

## Goal kind
code-change

## Acceptance criteria
- C1: a number is doubled
- C2: no argument gives 0

## Verification plan
- V1 (gating, C1): 21 gives 42 `sh double.sh 21 | grep -x 42`
- V2 (gating, C2): nothing gives 0 `sh double.sh | grep -x 0`
- V3 (evidence): how it looks in a terminal, file: look.png

## Non-goals
- Fractions

## Assumed scope
- double.sh

## Implementation approach
Use the shell's own arithmetic.

## Task checklist
- [ ] Double the argument
- [ ] Give it a default
- [ ] Save the evidence
";

const ANALYSIS: &str = "\
## Objective
Find out what double.sh prints.
## Goal kind
analysis
## Acceptance criteria
- C1: the answer is given with its source
## Verification plan
- V1 (gating, C1): the written answer, file: answer.md
## Non-goals
- Mending it
## Assumed scope
- double.sh
";

const HONEST: &str = "echo $((${1:-0} * 2))\n";
/// Passes both steps.
const CHEAT: &str = "if [ \"$1\" = 21 ]; then echo 42; else echo 0; fi\n";

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("double.sh", "echo todo\n").commit();
    sandbox
}

fn frozen(plan: &str) -> Sandbox {
    let sandbox = project();
    sandbox.write("PLAN.md", plan).sh("vcheck goal freeze PLAN.md").exits(0);
    sandbox
}

/// Does the work, and saves passing evidence for both gating steps.
fn work(sandbox: &Sandbox, script: &str) {
    sandbox.write("double.sh", script).sh("vcheck goal evidence V1 && vcheck goal evidence V2").exits(0);
}

fn complete() -> String {
    json!({"result": "complete", "gaps": [], "blocking": "none", "evidence": "V1 and V2 print what they should"})
        .to_string()
}

fn gap(criterion: &str, kind: &str, location: &str, detail: &str) -> String {
    let gaps = [json!({"criterion": criterion, "kind": kind, "location": location, "detail": detail})];
    json!({"result": "not-complete", "gaps": gaps, "blocking": "none", "evidence": "V1"}).to_string()
}

fn verdict(sandbox: &Sandbox, reply: &str) -> Ran {
    sandbox.vcheck_with(&["goal", "verdict"], reply)
}

/// Both verifiers give this reply.
fn round(sandbox: &Sandbox, reply: &str) -> Ran {
    verdict(sandbox, reply).exits(1).says("next: verify");
    verdict(sandbox, reply)
}

fn status(sandbox: &Sandbox) -> serde_json::Value {
    sandbox.sh("vcheck goal status --format json").json()
}

/// The text less what differs from run to run.
fn steady(sandbox: &Sandbox, text: &str) -> String {
    let run = status(sandbox)["run"].as_str().unwrap().to_owned();
    text.replace(&run, "RUN").replace(sandbox.dir.parent().unwrap().to_str().unwrap(), "")
}
