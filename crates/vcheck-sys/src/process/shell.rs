//! A check's command: run to its end under a timeout, with its output captured.

use std::ffi::OsString;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, io};

use nix::poll::{PollFd, PollFlags};
use nix::sys::signal::Signal;

use super::bytecode::{self, BytecodeCache};
use super::interrupt;
use super::job::{Job, Phase, TICK, wait_for};
use super::pipes::{Capture, Feed};
use super::tail::Tail;

/// The most that a command may print, on both streams together.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// When one of these ends a part of a pipeline or list, bash itself exits with 128 and the signal's number.
const FATAL_SIGNALS: [i32; 7] =
    [libc::SIGABRT, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGKILL, libc::SIGSEGV, libc::SIGTERM];

/// A command for `bash -eo pipefail`. It has no terminal, and everything that it starts ends with it.
#[derive(Debug, Clone, Copy)]
pub struct Shell<'a> {
    pub command: &'a str,
    pub dir: &'a Path,
    /// Without it, the command reads the end of its input at once.
    pub stdin: Option<&'a [u8]>,
    /// Added to our own environment.
    pub env: &'a [(OsString, OsString)],
    pub timeout: Duration,
}

/// What a command that ran to its own end left.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Output {
    pub code: i32,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub took: Duration,
}

/// Why a command gave no answer.
#[derive(Debug)]
pub enum RunError {
    CouldNotStart(io::Error),
    /// Exit 127 or 126: the shell found no such program, or could not execute it.
    NotFound {
        stderr: String,
    },
    Killed {
        signal: i32,
    },
    TimedOut {
        after: Duration,
        tail: String,
    },
    TooMuchOutput,
}

impl Shell<'_> {
    pub fn run(&self) -> Result<Output, RunError> {
        let shares_cache = self.env.iter().any(|(name, _)| name == bytecode::VARIABLE);
        let cache = (!shares_cache).then(|| BytecodeCache::new(self.command, self.dir)).transpose()?;
        let mut bash = Command::new("bash");
        bash.args(["-eo", "pipefail", "-c", "--", self.command])
            .current_dir(self.dir)
            .env_remove("PYTHONOPTIMIZE")
            // Bytecode goes to our own folder, and without it every start would compile the library again.
            .env_remove("PYTHONDONTWRITEBYTECODE")
            .envs(cache.as_ref().map(BytecodeCache::variable))
            .envs(self.env.iter().cloned())
            .stdin(self.stdin.map_or_else(Stdio::null, |_| Stdio::piped()))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let job = Job::start(bash)
            .map_err(|error| io::Error::new(error.kind(), format!("bash in {}: {error}", self.dir.display())))?;
        self.attend(job)
    }

    fn attend(&self, mut job: Job) -> Result<Output, RunError> {
        let start = Instant::now();
        let (stdin, stdout, stderr) = job.take_pipes();
        let mut feed = Feed::new(stdin, self.stdin.unwrap_or_default())?;
        let mut captures = [Capture::new(stdout)?, Capture::new(stderr)?];
        let (mut tail, mut printed) = (Tail::default(), 0);
        let mut took = None;
        let mut timed_out = false;
        loop {
            // Asked before reading, so that the last read comes after the last write.
            let phase = job.phase();
            feed.advance();
            for capture in &mut captures {
                let fresh = capture.advance(OUTPUT_LIMIT + 1 - printed)?;
                tail.push(fresh);
                printed += fresh.len();
                if printed > OUTPUT_LIMIT {
                    return Err(RunError::TooMuchOutput);
                }
            }
            if phase == Phase::Over {
                break;
            }
            if let Some(signal) = interrupt::received() {
                return Err(RunError::Killed { signal });
            }
            let mut patience = TICK;
            if phase == Phase::Exited {
                took.get_or_insert(start.elapsed());
            } else if let Some(left) = self.timeout.checked_sub(start.elapsed()) {
                patience = left.min(TICK);
            } else {
                timed_out = true;
                job.stop();
            }
            let news = Some(PollFd::new(job.as_fd(), PollFlags::POLLIN));
            let awaited = [news, feed.readiness(), captures[0].readiness(), captures[1].readiness()];
            wait_for(&mut awaited.into_iter().flatten().collect::<Vec<_>>(), patience)?;
        }
        if timed_out {
            return Err(RunError::TimedOut { after: self.timeout, tail: tail.text() });
        }
        let [stdout, stderr] = captures.map(|capture| capture.bytes);
        let code = exit_code(job.end(), &stderr)?;
        Ok(Output { code, stdout, stderr, took: took.unwrap_or_else(|| start.elapsed()) })
    }
}

fn exit_code(status: ExitStatus, stderr: &[u8]) -> Result<i32, RunError> {
    match status.code() {
        Some(126 | 127) => Err(RunError::NotFound { stderr: Tail::of(stderr).text() }),
        Some(code) if FATAL_SIGNALS.contains(&(code - 128)) => Err(RunError::Killed { signal: code - 128 }),
        Some(code) => Ok(code),
        None => Err(RunError::Killed { signal: status.signal().unwrap_or(libc::SIGKILL) }),
    }
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::CouldNotStart(error)
    }
}

/// One line, which reads on from "the command".
impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last_line = |text: &str| text.lines().next_back().map(|line| format!(": {line}")).unwrap_or_default();
        match self {
            Self::CouldNotStart(error) => write!(f, "could not start: {error}"),
            Self::NotFound { stderr } => write!(f, "was not found or cannot be executed{}", last_line(stderr)),
            Self::Killed { signal } => match Signal::try_from(*signal) {
                Ok(name) => write!(f, "was killed by {name}"),
                Err(_) => write!(f, "was killed by signal {signal}"),
            },
            Self::TimedOut { after, .. } => write!(f, "timed out after {} s", after.as_millis() as f64 / 1000.0),
            Self::TooMuchOutput => write!(f, "printed more than the limit of {} MB", OUTPUT_LIMIT >> 20),
        }
    }
}

impl std::error::Error for RunError {}
