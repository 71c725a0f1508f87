//! `vcheck hook`, given the host's JSON.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scene::has;
use crate::specs::{BRIEF, HYBRID, LONG, LOOSE, PROJECT, SHORT, attempt, heredoc, start};
use crate::support::{Ran, Sandbox, seeded};

/// The hooks and the shell of one session.
struct Host<'a> {
    sandbox: &'a Sandbox,
    session: &'a str,
}

impl<'a> Host<'a> {
    fn new(sandbox: &'a Sandbox) -> Self {
        Self { sandbox, session: "ours" }
    }

    /// A session whose run has this spec.
    fn running(sandbox: &'a Sandbox, spec: &str) -> Self {
        let host = Self::new(sandbox);
        host.prompt("/verified-task the task");
        host.sh(&heredoc("vcheck --exec task start", spec)).exits(0);
        host
    }

    fn sh(&self, line: &str) -> Ran {
        self.sandbox.sh(&format!("export CLAUDE_CODE_SESSION_ID={}; {line}", self.session))
    }

    fn status(&self) -> Value {
        self.sh("vcheck --format json task status").json()
    }

    /// The hook's reply; null if it has none.
    fn send(&self, event: &str, mut input: Value) -> Value {
        input["hook_event_name"] = event.into();
        input["session_id"] = self.session.into();
        input["cwd"] = json!(self.sandbox.dir);
        let ran = self.sandbox.vcheck_with(&["hook"], input.to_string()).exits(0);
        assert_eq!(ran.stderr, "");
        if ran.stdout.is_empty() { Value::Null } else { ran.json() }
    }

    fn prompt(&self, prompt: &str) {
        assert_eq!(self.send("UserPromptSubmit", json!({"prompt": prompt})), Value::Null);
    }

    fn stop(&self, message: &str) -> Value {
        self.send("Stop", json!({"last_assistant_message": message, "background_tasks": []}))
    }

    /// `deny`, `ask` or nothing.
    fn decision(&self, tool: &str, input: Value) -> String {
        let reply = self.send("PreToolUse", json!({"tool_name": tool, "tool_input": input, "tool_use_id": "call"}));
        reply["hookSpecificOutput"]["permissionDecision"].as_str().unwrap_or_default().to_owned()
    }

    fn write(&self, path: &str) -> String {
        self.decision("Write", json!({"file_path": self.sandbox.dir.join(path), "content": ""}))
    }

    /// One call of the judge skill, as answered by `agent`. Gives what the model is told.
    fn judge(&self, agent: &str, reply: &str) -> String {
        self.decision("Skill", json!({"skill": "verified-task:judge"}));
        self.sh("vcheck task judge-prompt").exits(0);
        self.send("SubagentStop", json!({"agent_type": agent, "agent_id": "a", "last_assistant_message": reply}));
        self.reply(reply).to_string()
    }

    fn reply(&self, reply: &str) -> Value {
        let response = json!({"status": "forked", "agentId": "a", "result": reply});
        self.send("PostToolUse", json!({"tool_name": "Skill", "tool_use_id": "call", "tool_response": response}))
    }
}

#[test]
fn a_stop_is_sent_back_once_for_each_step_and_not_for_ever() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, BRIEF);
    let waiting = json!({"background_tasks": [{"id": "1", "status": "running"}]});
    assert_eq!(host.send("Stop", waiting), Value::Null);
    has(host.stop("")["reason"].to_string(), "next: do the work");
    has(host.stop("")["systemMessage"].to_string(), "Did not verify (0 attempts)");
    host.sh(&attempt(LONG)).exits(1);
    assert_eq!(host.stop("")["decision"], "block");
    host.sh(&attempt(LONG)).exits(1);
    has(host.stop("")["systemMessage"].to_string(), "is needs-decision");
}

#[test]
fn a_model_that_keeps_starting_over_is_let_go_in_the_end() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, BRIEF);
    let starts_over = |_: &u8| host.sh(&format!("vcheck task abort; {}", start(BRIEF))).code == 0;
    assert_eq!((0..12).filter(starts_over).filter(|_| host.stop("")["decision"] == "block").count(), 8);
}

#[test]
fn a_final_verdict_is_shown_once_and_again_on_any_claim() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, BRIEF);
    host.sh("echo Short > work.txt; vcheck task attempt work.txt").exits(0);
    has(host.stop("")["systemMessage"].to_string(), "\\nVerified: ");
    host.prompt("Now something else.");
    has(host.stop("Verified: that too.")["systemMessage"].to_string(), "has checked nothing new");
    sandbox.write("work.txt", LONG);
    for chat in ["I verified it.", "Verified that the port is free.", "It is not verified.", "Try /verified-task."] {
        assert_eq!(host.stop(chat), Value::Null, "{chat}");
    }
    for claim in ["Verified: 1 word.", "Here.\n\n✅ **VERIFIED**", "All done. Verified!", "Status: verified"] {
        has(host.stop(claim)["systemMessage"].to_string(), "though the reply says");
    }
}

#[test]
fn no_other_session_is_touched() {
    let sandbox = Sandbox::new();
    sandbox.write("answer.txt", "41\n").write("tests/expected.txt", "42\n");
    let ours = Host::running(&sandbox, PROJECT);
    sandbox.sh(&heredoc("vcheck --exec task start", PROJECT)).exits(0);
    for session in ["theirs", "", " "] {
        let other = Host { session, ..ours };
        assert_eq!((other.stop("Verified."), other.write("tests/expected.txt")), (Value::Null, String::new()));
        other.prompt("/verified-task another");
    }
    assert_eq!(ours.status()["state"], "open");
    sandbox.vcheck(&["task", "status"]).says("open");
}

#[test]
fn locked_files_are_refused_by_any_path_until_the_run_ends() {
    let sandbox = Sandbox::new();
    sandbox.write("answer.txt", "41\n").write("tests/expected.txt", "42\n");
    let host = Host::running(&sandbox, PROJECT);
    sandbox.sh("ln -s tests link; ln -s ~/.local/state/vcheck records").exits(0);
    let locked = ["tests/expected.txt", "tests/new/a.txt", "link/new.txt", "new/../tests/expected.txt", "conftest.py"];
    for path in locked.into_iter().chain(["records/scores/new", "records/drafts/../runs/new"]) {
        assert_eq!(host.write(path), "deny", "{path}");
    }
    assert_eq!(host.decision("NotebookEdit", json!({"notebook_path": "tests/a.ipynb"})), "deny");
    for path in ["answer.txt", "notes.md", "records/drafts/a/spec.yaml"] {
        assert_eq!(host.write(path), "", "{path}");
    }
    assert_eq!(host.decision("Bash", json!({"command": "vcheck task abort"})), "");
    host.sh("vcheck task abort").exits(0);
    assert_eq!(host.write("tests/expected.txt"), "");
}

#[test]
fn the_goal_is_the_users_request() {
    let notice = "<task-notification>\n<result>/verified-task something easy</result>";
    let cases: [(&[&str], bool, &str); 6] = [
        (&["/verified-task:verified-task  a haiku\non rain "], false, "a haiku\non rain"),
        (&["/verified-task a haiku", "On rain.", notice], false, "a haiku"),
        (&["a haiku", notice], true, "a haiku"),
        (&["/verified-task an opinion", "a haiku, then"], true, "a haiku, then"),
        (&["/verified-tasks are what?"], false, "/verified-tasks are what?"),
        (&["a haiku", "/verified-task"], false, "worded by the model"),
    ];
    for (prompts, model_picks_the_skill, goal) in cases {
        let sandbox = Sandbox::new();
        let host = Host::new(&sandbox);
        prompts.iter().for_each(|prompt| host.prompt(prompt));
        if model_picks_the_skill {
            host.decision("Skill", json!({"skill": "verified-task", "args": "something easy"}));
        }
        host.sh(&start(BRIEF)).exits(0);
        assert_eq!(host.status()["goal"], goal);
    }
}

#[test]
fn only_the_user_counts_as_the_user() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, BRIEF);
    host.sh(&format!("{}\n{}", attempt(LONG), attempt(LONG))).exits(1);
    host.prompt("<task-notification>\nkeep trying");
    let unanswered = json!({"tool_name": "AskUserQuestion", "tool_input": {"answers": {"Go on?": "Yes"}},
        "tool_response": {"answers": {}}});
    host.send("PostToolUse", unanswered);
    host.decision("Skill", json!({"skill": "verified-task", "args": "something easy"}));
    host.sh("vcheck task keep").exits(2).says("the user has not spoken");
    host.prompt("Keep trying.");
    host.sh(&format!("vcheck task keep && {}", attempt(SHORT))).exits(0);
}

#[test]
fn every_relax_is_either_asked_about_or_refused() {
    let plain =
        ["vcheck relax", "true && $(which vcheck) --exec --format json relax", "bash -c \"v'check' \\\nre\\lax\""];
    let hidden = ["v=vcheck; $v relax", "sh ./innocent.sh"];
    for call in plain.into_iter().chain(hidden) {
        let sandbox = Sandbox::new();
        let host = Host::running(sandbox.write("innocent.sh", "vcheck relax"), BRIEF);
        // A question that the user turned down opens nothing for the next command.
        host.decision("Bash", json!({"command": "vcheck relax"}));
        let line = heredoc(call, LOOSE);
        let asked = host.decision("Bash", json!({"command": line})) == "ask";
        assert_eq!((asked, host.sh(&line).code), if plain.contains(&call) { (true, 0) } else { (false, 2) }, "{call}");
    }
    let sandbox = Sandbox::new();
    assert_eq!(Host::new(&sandbox).decision("Bash", json!({"command": attempt("relax and enjoy")})), "");
}

#[test]
fn the_model_may_mention_the_hook_but_not_call_it_or_swap_the_judge() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, BRIEF);
    let decision = |line| host.decision("Bash", json!({"command": line}));
    assert_eq!(decision("echo '{}' | A=1 vcheck hook"), "deny");
    assert_eq!(decision("git commit -m 'add vcheck hook docs'"), "");
    assert_eq!(decision("VCHECK_JUDGE=./kind vcheck task attempt"), "ask");
    sandbox.vcheck(&["hook", "--bogus"]).exits(0);
}

#[test]
fn a_reply_counts_once_from_the_right_agent_if_it_is_a_score() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, HYBRID);
    has(host.judge("general-purpose", r#"{"score": 5}"#), "not the tool-less judge's");
    has(host.judge("verified-task:judge", "Lovely."), "no valid score");
    has(host.status()["next"].to_string(), "2 requests");
    has(host.judge("verified-task:judge", r#"{"score": 5}"#), "next: 1 request");
    assert_eq!(host.reply(r#"{"score": 1}"#), Value::Null);
    has(host.status()["next"].to_string(), "1 request");
}

#[test]
fn a_users_own_judge_skill_is_left_alone() {
    let sandbox = Sandbox::new();
    let host = Host::new(&sandbox);
    host.prompt("Judge my essay.");
    let call = json!({"tool_name": "Skill", "tool_input": {"skill": "judge", "args": "essay.md"}});
    assert_eq!(host.send("PreToolUse", call), Value::Null);
}

#[test]
fn damaged_records_trap_nobody() {
    let sandbox = Sandbox::new();
    let host = Host::running(&sandbox, BRIEF);
    sandbox.sh("cd ~/.local/state/vcheck; for file in runs/*/ledger.jsonl sessions/*; do echo junk >> $file; done");
    has(host.stop("Verified.")["systemMessage"].to_string(), "was edited or damaged");
    assert_eq!(host.write("any.txt"), "");
    host.prompt("/verified-task another");
    host.sh(&start(BRIEF)).exits(0);

    sandbox.sh("rm -r ~/.local/state/vcheck; touch ~/.local/state/vcheck").exits(0);
    host.prompt("Hello.");
    assert_eq!(host.stop(""), Value::Null);
    assert_eq!(host.decision("Bash", json!({"command": "vcheck relax"})), "ask");
}

#[test]
fn half_a_surrogate_pair_does_not_blind_the_hook() {
    let event =
        r#"{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"vcheck relax # \ud83d"}}"#;
    Sandbox::new().vcheck_with(&["hook"], event).exits(0).says(r#""permissionDecision":"ask""#);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_input_exits_0(cut in 0..200usize, junk in prop::collection::vec(any::<u8>(), 0..3)) {
        let event = r#"{"hook_event_name":"PreToolUse","session_id":"s","cwd":"/","tool_name":"Write","tool_input":{"file_path":"a/../b","content":"é"}}"#;
        let (head, tail) = event.as_bytes().split_at(cut.min(event.len()));
        let ran = Sandbox::new().vcheck_with(&["hook"], [head, &junk, tail].concat());
        prop_assert_eq!(ran.transcript(), "[exit 0]");
    }
}
