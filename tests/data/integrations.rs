//! The examples of docs/batch.md, taken from the page and run with the real tools.

use crate::support::{Sandbox, tool};

/// The code blocks of the page, in order, from the section with this title.
fn blocks(title: &str) -> Vec<String> {
    let page = crate::support::page("docs/batch.md");
    crate::support::code_blocks(page.split("\n## ").find(|section| section.starts_with(title)).unwrap(), "")
}

fn repository_sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.commit().sh("git config user.name t && git config user.email t@example.com").exits(0);
    sandbox
}

#[test]
fn the_first_command_prints_what_the_page_shows() {
    let blocks = blocks("# Batch");
    assert_eq!(Sandbox::new().sh(&blocks[0]).exits(1).stdout, blocks[1]);
}

#[test]
fn python() {
    let sandbox = Sandbox::new();
    sandbox.write("reward.py", &blocks("Python")[0]);
    assert_eq!(sandbox.sh("python3 reward.py").exits(0).stdout, "1.0\n0.5\n");
}

/// promptfoo reports that its telemetry is off, so the test takes the network away from it as well.
const OFFLINE: &str = r#"
globalThis.fetch = async () => { throw new Error("offline"); };
require("node:net").Socket.prototype.connect = function () { process.nextTick(() => this.destroy(new Error("offline"))); return this; };
"#;

#[test]
fn promptfoo() {
    let (sandbox, blocks) = (Sandbox::new(), blocks("promptfoo"));
    tool("node/node_modules/.bin/promptfoo");
    sandbox.write("promptfooconfig.yaml", &blocks[0]).write("vcheck.cjs", &blocks[1]).write("offline.cjs", OFFLINE);
    let environment = "NODE_OPTIONS='--require ./offline.cjs' PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1";
    sandbox.sh(&format!("{environment} promptfoo eval --output results.json")).exits(100);
    let results: serde_json::Value = serde_json::from_str(&sandbox.read("results.json")).unwrap();
    let mut results = results["results"]["results"].as_array().unwrap().clone();
    results.sort_by_key(|result| result["testIdx"].as_u64());
    assert_eq!(results.iter().map(|result| &result["success"]).collect::<Vec<_>>(), [true, false]);
    assert!(results[1]["gradingResult"]["reason"].as_str().unwrap().contains("synergy"), "{}", results[1]);
}

#[test]
fn pre_commit() {
    let sandbox = repository_sandbox();
    tool("python/bin/pre-commit");
    sandbox.write(".pre-commit-config.yaml", &blocks("pre-commit")[0]).write("a.json", "{}");
    sandbox.sh("pre-commit install && git add -A && git commit -m Add").exits(0);
    sandbox.write("b.json", "{\"a\": 1,\n\"a\": 2}");
    sandbox.sh("git add -A && git commit -m Add").exits(1).says("b.json:2:1: duplicate key");
}

#[test]
fn commit_message_hook() {
    let (sandbox, blocks) = (repository_sandbox(), blocks("A git"));
    sandbox.write(".git/hooks/commit-msg", &blocks[0]).write("commit.yaml", &blocks[1]);
    sandbox.sh("chmod +x .git/hooks/commit-msg").exits(0);
    sandbox.sh("git commit --allow-empty -m '# A comment' -m 'Fix the parser'").exits(0);
    sandbox.sh("git commit --allow-empty -m 'Fixed the parser'").exits(1).says("FAIL imperative");
}
