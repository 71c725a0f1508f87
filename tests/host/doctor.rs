//! `doctor` names each fault, and the mend that it gives works.

use crate::install::{FOLDER, with_host};
use crate::scene::trust;
use crate::support::{Sandbox, VCHECK};

#[test]
fn a_missing_damaged_or_disabled_plugin_is_mended_as_told() {
    let sandbox = Sandbox::new();
    let faults = [
        ("true", "not installed", "vcheck install"),
        (&format!("rm {FOLDER}/agents/judge.md"), "in agents/judge.md", "vcheck install"),
        (
            "claude plugin disable verified-task@skills-dir",
            "is disabled",
            "claude plugin enable verified-task@skills-dir",
        ),
    ];
    for (fault, message, mend) in faults {
        with_host(&sandbox, &format!("{fault}; vcheck doctor")).exits(1).says(message).says(&format!("run `{mend}`"));
        with_host(&sandbox, &format!("{mend}; vcheck doctor")).exits(0).says("is up to date").never_says("FAIL");
    }
}

#[test]
fn a_plugin_from_the_marketplace_counts() {
    let install = "claude plugin marketplace add \"$REPO\"; claude plugin install verified-task@verified-task";
    with_host(&Sandbox::new(), &format!("{install}; vcheck doctor")).exits(0).says("plugins/cache");
}

#[test]
fn a_copy_in_a_project_counts_once_the_folder_is_trusted() {
    let sandbox = Sandbox::new();
    with_host(&sandbox, "vcheck install --project; vcheck doctor")
        .exits(1)
        .says("mend: start Claude Code in this folder");
    trust(&sandbox);
    with_host(&sandbox, "vcheck doctor").exits(0).says("project/.claude/skills/verified-task is up to date");
}

#[test]
fn the_setting_in_force_is_the_one_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("../home/.claude/settings.json", r#"{"disableAllHooks": true, "disableSkillShellExecution": true}"#);
    with_host(&sandbox, "vcheck doctor").exits(1).says("disableAllHooks is on").says("home/.claude/settings.json");
    sandbox.write(".claude/settings.local.json", "\u{FEFF}{\"disableAllHooks\": false}\r\n");
    with_host(&sandbox, "vcheck doctor")
        .exits(1)
        .says("disableSkillShellExecution is on")
        .never_says("disableAllHooks");
}

#[test]
fn a_bare_machine_gets_every_fault_at_once() {
    let sandbox = Sandbox::new();
    sandbox.write("a-file", "").sh("mkdir bin && ln -s $(command -v bash) bin").exits(0);
    let bare = format!("PATH=$PWD/bin VCHECK_HOME=a-file {VCHECK}");
    let report = sandbox.sh(&format!("{bare} --format json doctor")).exits(1).json();
    let faults = report["checks"].as_array().unwrap().iter().filter(|check| check["mend"].is_string());
    assert_eq!(faults.map(|check| &check["id"]).collect::<Vec<_>>(), ["binary", "claude", "plugin", "state"]);
    sandbox.sh(&format!("{bare} install")).exits(0).says("first on your PATH");
}
