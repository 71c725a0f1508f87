//! The agent's process: a prompt goes in, and its output goes to a log.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use vcheck_sys::process::Tail;
use vcheck_sys::supervise::{Ending, Halt, Started, Supervisor};

use super::entry::Turn;

/// How much of a turn's output is logged, so that an agent gone wild does not fill the disk.
const LOGGED_BYTES: usize = 16 << 20;
/// The pipe closes with the last process, unless one that we may not signal holds it.
const LAST_WORDS_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Agent<'a> {
    pub command: &'a [OsString],
    pub root: &'a Path,
    pub log: &'a Path,
    pub round: usize,
}

/// Gives the end of the agent's output, once there is no more.
pub(super) struct LastWords(mpsc::Receiver<Tail>);

impl Agent<'_> {
    pub fn start(&self, supervisor: &Supervisor, prompt: String) -> io::Result<(Started, LastWords)> {
        let (program, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut log = File::options().append(true).create(true).open(self.log)?;
        let (output, writer) = io::pipe()?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.root).env("VCHECK_ROUND", self.round.to_string());
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut started = supervisor.start(command)?;

        let (input, ..) = started.job.take_pipes();
        // An agent need not read its prompt, so a broken pipe is no fault.
        std::thread::spawn(move || input.map(|mut input| input.write_all(prompt.as_bytes())));
        let _ = writeln!(log, "\n--- round {} ---", self.round);
        let (sender, last_words) = mpsc::channel();
        std::thread::spawn(move || sender.send(copy(output, log)));
        Ok((started, LastWords(last_words)))
    }
}

fn copy(mut output: impl Read, mut log: File) -> Tail {
    let (mut tail, mut room) = (Tail::default(), LOGGED_BYTES);
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        tail.push(&buffer[..length]);
        // The log is a courtesy: on a full disk the agent must still be able to print.
        let _ = log.write_all(&buffer[..length.min(room)]);
        room = room.saturating_sub(length);
    }
    tail
}

impl LastWords {
    pub fn text(self) -> String {
        self.0.recv_timeout(LAST_WORDS_WAIT).unwrap_or_default().text()
    }
}

/// The turn, and the reason that it gives to run no other.
pub(super) fn turn_of(Ending { exit, unmetered, rate_limited }: Ending) -> (Turn, Option<Halt>) {
    let turn = match exit {
        Err(Halt::Timeout(_)) => Turn::TimedOut,
        Err(Halt::Stall(limit)) => Turn::Stalled(limit),
        Err(halt) => return (Turn::CutShort, Some(halt)),
        Ok(status) if status.success() => Turn::Finished,
        Ok(_) if rate_limited => Turn::RateLimited,
        Ok(status) => Turn::Failed(match status.code() {
            Some(code) => format!("exited {code}"),
            None => format!("was killed by signal {}", status.signal().unwrap_or_default()),
        }),
    };
    (turn, unmetered)
}
