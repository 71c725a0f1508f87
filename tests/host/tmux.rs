//! The pause and the cap. The host counts a user as present only at a terminal, which tmux supplies.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::claude::{self, Model, Reply, bash, say};
use crate::scene::{has, question};
use crate::specs::{BRIEF, LONG, LOOSE, attempt, heredoc, start};
use crate::support::{Ran, Sandbox};

struct Terminal {
    model: Model,
    sandbox: Sandbox,
}

impl Terminal {
    fn open(model: Model) -> Self {
        let sandbox = Sandbox::new();
        let welcomed = json!({"hasCompletedOnboarding": true, "customApiKeyResponses": {"approved": ["dummy-key"]},
            "projects": {sandbox.dir.to_str().unwrap(): {"hasTrustDialogAccepted": true}}});
        sandbox.write("../home/.claude.json", welcomed.to_string()).vcheck(&["install"]).exits(0);
        let terminal = Self { model, sandbox };
        terminal
            .tmux(&["new-session", "-d", "-x", "200", "-y", "200", "claude", "--permission-mode", "manual"])
            .exits(0);
        terminal.shows("❯");
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> Ran {
        let mut command = claude::command(&self.sandbox, &self.model, "tmux");
        command.args(["-f", "/dev/null", "-S"]).arg(self.sandbox.home.join("tmux")).args(arguments);
        Ran::of(command, "")
    }

    fn enter(&self, line: &str) {
        self.tmux(&["send-keys", "-l", line]).exits(0);
        self.shows(line);
        self.confirm_until(|| !self.model.requests().is_empty());
    }

    /// Presses Enter until it takes: the host ignores a key that comes too soon.
    fn confirm_until(&self, done: impl Fn() -> bool) {
        self.wait(|_| {
            done() || {
                self.tmux(&["send-keys", "Enter"]).exits(0);
                std::thread::sleep(Duration::from_millis(500));
                false
            }
        });
    }

    fn shows(&self, words: &str) -> String {
        self.wait(|screen| screen.contains(words))
    }

    fn wait(&self, done: impl Fn(&str) -> bool) -> String {
        let started = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]).stdout;
            if done(&screen) {
                return screen;
            }
            assert!(started.elapsed() < Duration::from_secs(120), "stuck at:\n{}", screen.trim_end());
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

fn miss() -> Reply {
    bash(&attempt(LONG))
}

#[test]
fn a_user_decides_at_the_pause_and_the_cap_holds() {
    let keep = || bash("vcheck task keep");
    let ask = question("Go on to the last attempt?");
    let script = [bash(&start(BRIEF)), miss(), miss(), miss(), keep(), ask, keep(), miss(), miss(), say("Sorry.")];
    let terminal = Terminal::open(Model::new(script));
    terminal.enter("/verified-task be brief");
    terminal.shows("Go on to the last attempt?");
    let told = |step: usize| terminal.model.requests().iter().find(|r| r.step() == step).map(|r| r.latest());
    terminal.confirm_until(|| told(6).is_some());

    has(terminal.shows("Stop says: vcheck run"), "Did not verify (3 attempts). Returning attempt 3.");
    has(told(4).unwrap(), "paused for the user's decision");
    has(told(5).unwrap(), "the user has not spoken");
    has(told(9).unwrap(), "all 3 attempts are spent");
}

#[test]
fn a_relaxation_that_the_user_allows_goes_through_and_is_named() {
    let script = [bash(&start(BRIEF)), miss(), miss(), bash(&heredoc("vcheck relax", LOOSE)), say("Done.")];
    let terminal = Terminal::open(Model::new(script));
    terminal.enter("/verified-task be brief");
    terminal.shows("Only you can allow that");
    terminal.confirm_until(|| terminal.model.is_spent());
    has(terminal.shows("Stop says: vcheck run"), "Note: the verifier was relaxed");
}
