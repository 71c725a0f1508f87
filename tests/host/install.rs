//! `install`, `uninstall`, and the repository as a marketplace.

use std::fs;

use serde_json::{Value, json};
use vcheck_sys::tree::Hash;

use crate::claude::{self, Model};
use crate::support::{Ran, Sandbox, repository};

pub const FOLDER: &str = "../home/.claude/skills/verified-task";
const RECEIPT: &str = ".vcheck-installed.json";

/// Runs a line of bash in which `claude` is the real one, and `$REPO` this repository.
pub fn with_host(sandbox: &Sandbox, line: &str) -> Ran {
    let model = Model::new([]);
    let mut command = claude::command(sandbox, &model, "bash");
    command.env("REPO", repository()).args(["-ec", line]);
    Ran::of(command, "")
}

fn installed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.vcheck(&["install"]).exits(0).says("Installed in").says("next: start a new Claude Code session");
    sandbox
}

fn is_whole(sandbox: &Sandbox, folder: &str) {
    with_host(sandbox, &format!("diff -r --exclude {RECEIPT} \"$REPO/skill\" {folder}")).exits(0);
}

/// Makes it look as if another version had installed `file`.
fn as_if_installed(sandbox: &Sandbox, file: &str, content: &str) {
    let path = format!("{FOLDER}/{RECEIPT}");
    let mut receipt: Value = serde_json::from_str(&sandbox.read(&path)).unwrap();
    receipt[file] = json!(Hash::of(content.as_bytes()));
    sandbox.write(&path, receipt.to_string()).write(&format!("{FOLDER}/{file}"), content);
}

#[test]
fn the_plugin_the_marketplace_and_the_installed_copy_validate() {
    let sandbox = installed();
    for folder in ["\"$REPO\"", "\"$REPO/skill\"", FOLDER] {
        with_host(&sandbox, &format!("claude plugin validate --strict {folder}")).exits(0).says("Validation passed");
    }
}

#[test]
fn the_plugin_has_the_version_of_the_binary() {
    let manifest = fs::read_to_string(repository().join("skill/.claude-plugin/plugin.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&manifest).unwrap()["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn install_writes_the_whole_plugin_and_uninstall_leaves_nothing() {
    let sandbox = installed();
    sandbox.vcheck(&["install"]).exits(0);
    is_whole(&sandbox, FOLDER);
    sandbox.vcheck(&["uninstall"]).exits(0).says("Removed from");
    assert!(!sandbox.dir.join(FOLDER).exists());
    sandbox.vcheck(&["uninstall"]).exits(0).says("has installed nothing");
}

#[test]
fn the_place_follows_the_flag_and_the_hosts_variable() {
    let sandbox = Sandbox::new();
    sandbox.sh("vcheck install --project && CLAUDE_CONFIG_DIR=other vcheck install").exits(0);
    is_whole(&sandbox, ".claude/skills/verified-task");
    is_whole(&sandbox, "other/skills/verified-task");
    assert!(!sandbox.home.join(".claude").exists());
    sandbox
        .sh("vcheck uninstall --project && test ! -e .claude/skills/verified-task && test -e other/skills/*")
        .exits(0);
}

#[test]
fn an_upgrade_replaces_and_drops_only_what_was_installed() {
    let sandbox = installed();
    as_if_installed(&sandbox, "agents/judge.md", "an older judge");
    as_if_installed(&sandbox, "skills/retired/SKILL.md", "retired");
    as_if_installed(&sandbox, "agents/tuned.md", "retired");
    sandbox.write(&format!("{FOLDER}/agents/tuned.md"), "tuned by hand").write(&format!("{FOLDER}/notes.md"), "mine");

    sandbox.vcheck(&["install"]).exits(0).says("Kept agents/tuned.md");
    sandbox.sh(&format!("cd {FOLDER} && rm agents/tuned.md notes.md")).exits(0);
    is_whole(&sandbox, FOLDER);
}

#[test]
fn an_edited_file_survives_both_commands() {
    let sandbox = installed();
    let judge = format!("{FOLDER}/agents/judge.md");
    sandbox.write(&judge, "my own judge");
    sandbox.vcheck(&["install"]).exits(2).says("agents/judge.md");
    let removed = sandbox.vcheck(&["--format", "json", "uninstall"]).exits(0).json();
    assert_eq!(removed["kept"], json!(["agents/judge.md"]));
    assert_eq!(sandbox.sh(&format!("find {FOLDER} -type f")).stdout.trim(), judge);
    assert_eq!(sandbox.read(&judge), "my own judge");
}

#[test]
fn another_skill_of_that_name_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{FOLDER}/SKILL.md"), "someone else's");
    sandbox.vcheck(&["install"]).exits(2).says("nothing was installed").says("SKILL.md");
    sandbox.vcheck(&["uninstall"]).exits(0).says("has installed nothing");
    assert_eq!(sandbox.sh(&format!("ls -A {FOLDER}; cat {FOLDER}/*")).stdout, "SKILL.md\nsomeone else's");
}

#[test]
fn nothing_is_changed_through_a_link() {
    for linked in ["", "/agents", "/agents/judge.md"] {
        let sandbox = installed();
        as_if_installed(&sandbox, "agents/judge.md", "being edited");
        sandbox.sh(&format!("cp -r {FOLDER} checkout && cp -r checkout before && rm -r {FOLDER}{linked}")).exits(0);
        sandbox.sh(&format!("ln -s $PWD/checkout{linked} {FOLDER}{linked}")).exits(0);
        sandbox.vcheck(&["install"]).exits(2);
        sandbox.vcheck(&["uninstall"]);
        sandbox.sh(&format!("diff -r before checkout && test -L {FOLDER}{linked}")).exits(0);
    }
}

#[test]
fn a_linked_settings_folder_is_no_obstacle() {
    let sandbox = Sandbox::new();
    sandbox.sh("mkdir dotfiles && ln -s $PWD/dotfiles ~/.claude && vcheck install").exits(0);
    is_whole(&sandbox, "dotfiles/skills/verified-task");
}

#[test]
fn a_receipt_cannot_reach_outside_its_folder() {
    let sandbox = installed();
    as_if_installed(&sandbox, "../../settings.json", "{}");
    sandbox.vcheck(&["uninstall"]).exits(2).says("is damaged");
    assert!(sandbox.home.join(".claude/settings.json").exists());
    sandbox.sh(&format!("rm {FOLDER}/{RECEIPT} && vcheck install")).exits(0);
}

#[test]
fn a_session_that_uses_no_skill_leaves_no_prompt_behind() {
    let sandbox = installed();
    let kept = "ls ~/.local/state/vcheck/sessions | wc -l";
    for (prompt, files) in [("Hello.", "0"), ("/verified-task a haiku", "1")] {
        let ran = with_host(&sandbox, &format!("claude -p '{prompt}' >/dev/null; {kept}")).exits(0);
        assert_eq!(ran.text().trim(), files);
    }
}
