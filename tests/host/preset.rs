//! `VCHECK_JUDGE=claude`.

use crate::claude::{self, Model, say};
use crate::support::{Ran, Sandbox, VCHECK};

fn judge(sandbox: &Sandbox, model: &Model, text: &str) -> Ran {
    let mut command = claude::command(sandbox, model, VCHECK);
    command.env("VCHECK_JUDGE", "claude");
    command.args(["judge", "--rubric", "Sounds warm.", "--good", "Gladly!", "--bad", "Whatever."]);
    Ran::of(command, text)
}

#[test]
fn the_judge_sees_the_text_and_nothing_of_the_machine() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "IN-A-FILE").write("CLAUDE.md", "IN-A-FILE");
    sandbox.write("../home/.claude/CLAUDE.md", "IN-A-FILE").vcheck(&["install"]).exits(0);
    let text = format!("Thanks! See @{} and @~/.claude/CLAUDE.md please", sandbox.dir.join("notes.txt").display());
    let model = Model::new([]).judge(|prompt| if prompt.contains("Whatever.") { 2 } else { 5 });

    judge(&sandbox, &model, &text).exits(0).says("5/5");
    let requests = model.requests();
    assert_eq!(requests.len(), 3);
    assert!(requests[2].conversation().contains(&text));
    for request in requests {
        assert!(request.is_for_judge() && request.tools().is_empty());
        assert!(!request.0.to_string().contains("IN-A-FILE"), "{}", request.0);
    }

    // The same text does get the file inlined where nothing forbids it.
    let mut plain = claude::command(&sandbox, &model, claude::program());
    plain.args(["-p", "--safe-mode"]);
    Ran::of(plain, text).exits(0);
    assert!(model.requests()[3].conversation().contains("IN-A-FILE"));
}

#[test]
fn a_reply_that_is_no_score_is_an_error_after_two_tries() {
    let model = Model::new([]).role("", |_| say("A fine text, I would say 5."));
    judge(&Sandbox::new(), &model, "Thanks!").exits(2).says("no valid score");
    assert_eq!(model.requests().len(), 2);
}
