//! Runs commands, one after another, under one set of limits.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::activity::StallWatch;
use super::telemetry::Heard;
use super::{Halt, Limits, Meter, Usage, Watched};
use crate::process::{Job, Phase, TICK, interrupt};

const REPORT_EVERY: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub struct Supervisor {
    limits: Limits,
    meter: Meter,
    watched: Arc<Watched>,
    earlier: Usage,
    started: Instant,
}

/// A command that has been started, and must now be attended.
#[derive(Debug)]
pub struct Started {
    pub job: Job,
    before: Heard,
}

/// How a command ended. None of its processes is left.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    /// Its own exit, or why it was not left to reach it.
    pub exit: Result<ExitStatus, Halt>,
    /// Set if there is a spend limit and what the command spent is unknown.
    pub unmetered: Option<Halt>,
    /// Whether its telemetry, never its output, told of a rate limit.
    pub rate_limited: bool,
}

impl Supervisor {
    /// `earlier` is what the run had used before this process took it up.
    pub fn new(limits: Limits, meter: Meter, watched: Watched, earlier: Usage) -> Self {
        Self { limits, meter, watched: Arc::new(watched), earlier, started: Instant::now() }
    }

    pub fn usage(&self) -> Usage {
        Usage { spend: self.meter.spend(self.earlier.spend), time: self.earlier.time + self.started.elapsed() }
    }

    /// Why nothing more may run.
    pub fn halt(&self) -> Option<Halt> {
        let interrupted = interrupt::received().map(Halt::Interrupted);
        interrupted.or_else(|| self.limits.reached_by(self.usage())).or_else(|| self.unreadable(self.meter.fault()))
    }

    pub fn start(&self, mut command: Command) -> io::Result<Started> {
        command.envs(self.meter.variables());
        Ok(Started { before: self.meter.heard(), job: Job::start(command)? })
    }

    /// Keeps the limits until the command ends. `report` is called a few times a second; the limits are kept on
    /// another thread, so they hold even while it blocks on a paused terminal or a slow disk.
    pub fn attend(&self, started: Started, timeout: Option<Duration>, mut report: impl FnMut(Usage)) -> Ending {
        let (done, awaited) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let guard = scope.spawn(move || {
                let _disconnects_on_return = done;
                self.guard(started, timeout)
            });
            while awaited.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
                report(self.usage());
            }
            guard.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Waits for that long, or until there is a reason to halt.
    pub fn rest(&self, time: Duration, mut report: impl FnMut(Usage)) {
        let start = Instant::now();
        while self.halt().is_none()
            && let Some(left) = time.checked_sub(start.elapsed())
        {
            std::thread::sleep(left.min(TICK));
            report(self.usage());
        }
    }

    fn guard(&self, Started { mut job, before }: Started, timeout: Option<Duration>) -> Ending {
        let start = Instant::now();
        let mut stall = self.limits.stall.map(|limit| StallWatch::start(Arc::clone(&self.watched), limit));
        let mut halt = None;
        while halt.is_none() && job.wait_a_tick() == Phase::Running {
            let silence = || self.unreadable(self.meter.silence(before, Some(start.elapsed())));
            let late = timeout.filter(|&timeout| start.elapsed() >= timeout).map(Halt::Timeout);
            halt = self.halt().or_else(silence).or_else(|| stall.as_mut()?.halt()).or(late);
        }
        let status = job.end();
        if interrupt::received().is_none() && self.meter.fault().is_none() {
            self.meter.settle();
        }
        Ending {
            exit: halt.map_or(Ok(status), Err),
            unmetered: self.unreadable(self.meter.fault().or_else(|| self.meter.silence(before, None))),
            rate_limited: self.meter.heard().turned_away > before.turned_away,
        }
    }

    /// Unknown spend matters only under a spend limit.
    fn unreadable(&self, cause: Option<String>) -> Option<Halt> {
        self.limits.spend.and(cause).map(Halt::SpendUnreadable)
    }
}
