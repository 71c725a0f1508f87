//! The commands and specs in the skill and in the docs, run as they are written.

use crate::Sandbox;
use crate::support::{code_blocks, page, repository};

fn blocks(path: &str, language: &str) -> Vec<String> {
    code_blocks(&page(path), language)
}

/// Replays each `$ command` of the page's console blocks in one folder, and compares what it prints. `...` in the page
/// stands for anything within a line.
fn replay(page: &str) {
    let sandbox = Sandbox::new();
    let sessions = blocks(page, "console");
    assert!(!sessions.is_empty(), "{page} shows no session");
    for turn in sessions
        .iter()
        .flat_map(|session| format!("\n{session}").split("\n$ ").skip(1).map(str::to_owned).collect::<Vec<_>>())
    {
        let turn = format!("{}\n", turn.trim_end());
        let is_heredoc = turn.lines().next().unwrap().contains("<<'EOF'");
        let (command, shown) =
            turn.split_at(if is_heredoc { turn.find("\nEOF\n").unwrap() + 5 } else { turn.find('\n').unwrap() + 1 });
        let printed = sandbox.sh(&format!("exec 2>&1\n{command}")).stdout;
        let fits = |(shown, printed): (&str, &str)| match shown.split_once("...") {
            Some((start, end)) => printed.starts_with(start) && printed.ends_with(end),
            None => shown == printed,
        };
        let same = shown.lines().count() == printed.lines().count() && shown.lines().zip(printed.lines()).all(fits);
        assert!(same, "{page}: {command}shows\n{shown}but prints\n{printed}");
    }
}

#[test]
fn the_sessions_in_the_docs_are_real() {
    ["README.md", "docs/spec.md", "docs/task.md"].into_iter().for_each(replay);
}

/// Other tests run the install line's parts, and the overnight page's loop with the real host.
#[test]
fn the_readmes_shell_lines_work() {
    let [install, test, overnight] = &blocks("README.md", "sh")[..] else { panic!("a block is not tested") };
    let after_build = install.strip_prefix("cargo install --locked --path . && ").unwrap();
    Sandbox::new().sh(after_build).exits(0).says("PASS words");
    assert!(repository().join(test.trim()).is_file());
    assert_eq!(overnight, &blocks("docs/overnight.md", "sh")[0]);
}

#[test]
fn the_plan_in_the_docs_freezes() {
    let sandbox = Sandbox::new();
    sandbox.write("plan.md", &blocks("docs/goal.md", "markdown")[0]).sh("vcheck goal freeze plan.md").exits(0);
}

#[test]
fn the_skills_commands_reach_verified() {
    let [start_text, start_code, attempt] = &blocks("skill/SKILL.md", "sh")[..] else {
        panic!("a block is not tested")
    };
    let sandbox = Sandbox::new();
    sandbox.sh(start_text).exits(0);
    sandbox.sh(attempt).exits(0).says("Verified: ");
    sandbox.sh(start_code).exits(0);
    sandbox.write(
        "clamp.py",
        "def clamp(x, low, high):\n    \"\"\"Keep x in range.\"\"\"\n    return min(max(x, low), high)\n",
    );
    sandbox.sh("vcheck --exec task attempt").exits(0).says("Verified: ");

    let [judge] = &blocks("skill/SKILL.md", "yaml")[..] else { panic!("a block is not tested") };
    sandbox.start(&format!("checks:\n{judge}")).exits(0).says("subjective");
}

#[test]
fn the_skill_is_small_and_names_only_real_commands() {
    let skill = page("skill/SKILL.md");
    assert!(skill.len() <= 10_000);
    let sandbox = Sandbox::new();
    for command in skill.split('`').filter(|span| span.starts_with("vcheck ") && !span.contains('\n')) {
        sandbox.sh(&format!("{command} --help")).exits(0);
    }
}
