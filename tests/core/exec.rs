//! The pre-approved `vcheck task` is no way round the host's permission prompts.

use crate::{DOUBLE, DOUBLES, SHORT, Sandbox};

#[test]
fn commands_run_only_with_the_flag_first() {
    let sandbox = Sandbox::new();
    let mark = sandbox.home.join("ran");
    let spec = DOUBLE.replace("bash double.sh", &format!("touch {}; bash double.sh", mark.display()));
    let from = format!(
        "artifact: a\nchecks: [{{check: any, of: [{{check: words, max: 1, from: touch {}}}]}}]",
        mark.display()
    );
    for call in ["task start", "task start --exec", "task --exec start", "--format json --exec task start"] {
        for spec in [&spec, &from] {
            sandbox
                .vcheck_with(&call.split(' ').collect::<Vec<_>>(), spec.as_str())
                .exits(2)
                .says("vcheck --exec task");
        }
    }
    assert!(!mark.exists());
    sandbox.start(&spec).exits(0).says("`vcheck --exec task attempt`");
    std::fs::remove_file(&mark).unwrap();
    sandbox.write("double.sh", DOUBLES).task("attempt").exits(2).says("vcheck --exec task");
    sandbox.is("open", 0);
    assert!(!mark.exists());
}

#[test]
fn nothing_outside_the_working_directory_is_read_without_it() {
    let sandbox = Sandbox::new();
    sandbox.write("../home/private", "hidden words").write("../home/spec.yaml", SHORT).sh("ln -s ../home out").exits(0);
    let outside = [
        "checks: [{check: words, max: 1, file: ../home/private}]",
        "checks: [{check: banned, words-file: out/private}]",
        "artifact: nowhere/../../home/private\nchecks: [{check: words, max: 1}]",
        "artifact: '../*/private'\nchecks: [{check: words, max: 1}]",
    ];
    for spec in outside {
        sandbox.vcheck_with(&["task", "start"], spec).exits(2).says("outside the working directory");
    }
    sandbox.vcheck(&["task", "start", "../home/spec.yaml"]).exits(2).says("outside");
    sandbox.start(SHORT).exits(0);
    sandbox.vcheck(&["task", "attempt", "out/private"]).exits(2).never_says("hidden");
    sandbox.task("abort").exits(0);

    sandbox
        .vcheck_with(&["task", "start"], "artifact: a.txt\nchecks: [{check: equals, value: x, counterexample: y}]")
        .exits(0);
    sandbox.sh("ln -s out/private a.txt; vcheck task attempt").exits(2).never_says("hidden");
}

#[test]
fn the_drafts_folder_needs_no_flag_wherever_the_state_is() {
    let sandbox = Sandbox::new();
    let drafts = "../home/.local/state/vcheck/drafts";
    sandbox.write(&format!("{drafts}/draft"), SHORT);
    let call =
        |call| sandbox.sh(&format!("VCHECK_HOME=~/elsewhere vcheck task {call} ~/.local/state/vcheck/drafts/draft"));
    call("start").exits(0);
    sandbox.write(&format!("{drafts}/draft"), "fine");
    call("attempt").exits(0);
}
