//! A vcheck that runs while the test goes on, and the processes that it must not leave behind.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Ran, Sandbox, VCHECK};

/// Starts three processes that ignore INT and TERM, one of them an orphan in a session of its own, and lists them
/// and itself in `pids`.
pub const BROOD: &str = r#"
    trap '' INT TERM HUP
    sleep 600 & echo $! >> brood
    (sleep 600 & echo $! >> brood)
    perl -MPOSIX -e 'setsid; if ($child = fork) { print "$child\n"; sleep 1; exit } exec "sleep", 600' >> brood
    echo $$ >> brood; mv brood pids
"#;

/// Leads a process group, as a shell's job does. It is killed on drop.
pub struct Background(Option<Child>);

impl Background {
    pub fn vcheck(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        Self::start(sandbox.command(VCHECK).args(arguments))
    }

    pub fn start(command: &mut Command) -> Self {
        command.process_group(0).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(Some(command.spawn().unwrap()))
    }

    /// Signals the whole group, as a terminal does.
    pub fn signal(&self, name: &str) {
        let group = format!("-{}", self.0.as_ref().unwrap().id());
        assert!(Command::new("bash").args(["-c", "kill -s $0 -- $1", name, &group]).status().unwrap().success());
    }

    pub fn is_running(&mut self) -> bool {
        self.0.as_mut().unwrap().try_wait().unwrap().is_none()
    }

    pub fn finish(mut self) -> Ran {
        let output = self.0.take().unwrap().wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let code = output.status.code().unwrap_or_else(|| -output.status.signal().unwrap());
        Ran { code, stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[track_caller]
pub fn await_file(sandbox: &Sandbox, name: &str) {
    eventually(name, || sandbox.dir.join(name).exists());
}

/// How many of the processes listed in `pids` still exist.
pub fn survivors(sandbox: &Sandbox) -> usize {
    assert!(!sandbox.read("pids").is_empty());
    sandbox.sh("for pid in $(cat pids); do kill -0 $pid && echo; done").stdout.len()
}
