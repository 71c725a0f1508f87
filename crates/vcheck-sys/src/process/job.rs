//! Our side of a command that runs under a keeper.

use std::io::{self, ErrorKind, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::descendants::Descendants;
use super::keeper;

/// The longest that a wait on a job goes without a look at anything else.
pub(crate) const TICK: Duration = Duration::from_millis(100);

/// A command and everything that it starts. All of it ends when the command exits, when the job is stopped or
/// dropped, or when this process dies in any way.
#[derive(Debug)]
pub struct Job {
    keeper: Child,
    lifeline: UnixStream,
    status: Option<ExitStatus>,
    over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Running,
    /// The command has exited; what it started is being ended.
    Exited,
    /// No process is left.
    Over,
}

impl Job {
    /// Starts the command in a new session, which has no controlling terminal.
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (lifeline, keepers_end) = UnixStream::pair()?;
        lifeline.set_nonblocking(true)?;
        // SAFETY: the closure runs between `fork` and `exec`, and owns the descriptor.
        unsafe { command.pre_exec(move || keeper::split_off(keepers_end.as_raw_fd())) };
        Ok(Self { keeper: command.spawn()?, lifeline, status: None, over: false })
    }

    /// The command's streams, where they were piped.
    pub fn take_pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.keeper.stdin.take(), self.keeper.stdout.take(), self.keeper.stderr.take())
    }

    /// How far the job has come. It does not wait.
    pub fn phase(&mut self) -> Phase {
        self.listen();
        match (self.over, self.status) {
            (true, _) => Phase::Over,
            (false, Some(_)) => Phase::Exited,
            (false, None) => Phase::Running,
        }
    }

    /// The phase, after a short wait for it to change.
    pub fn wait_a_tick(&mut self) -> Phase {
        let _ = wait_for(&mut [PollFd::new(self.as_fd(), PollFlags::POLLIN)], TICK);
        self.phase()
    }

    /// Begins to end every process: INT, then TERM, then KILL.
    pub fn stop(&self) {
        // Both fail only if the keeper has left already. It is not reaped before the drop, so the id is still its own.
        let _ = self.lifeline.shutdown(Shutdown::Write);
        let _ = kill(self.keeper_id(), Signal::SIGCONT);
    }

    /// Ends whatever still runs, waits until it is gone, and says how the command exited.
    pub fn end(&mut self) -> ExitStatus {
        self.stop();
        while self.wait_a_tick() != Phase::Over {}
        self.status.unwrap_or(ExitStatus::from_raw(libc::SIGKILL))
    }

    fn listen(&mut self) {
        let mut status = [0; size_of::<i32>()];
        while !self.over {
            match self.lifeline.read_exact(&mut status) {
                Ok(()) => self.status = Some(ExitStatus::from_raw(i32::from_ne_bytes(status))),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(_) => {
                    self.over = true;
                    if self.status.is_none() {
                        self.stand_in_for_keeper();
                    }
                }
            }
        }
    }

    /// The keeper was killed. Its session still shows most of what it kept.
    fn stand_in_for_keeper(&self) {
        let mut descendants = Descendants::of(self.keeper_id());
        descendants.signal(Signal::SIGSTOP);
        descendants.signal(Signal::SIGKILL);
    }

    fn keeper_id(&self) -> Pid {
        Pid::from_raw(self.keeper.id().cast_signed())
    }
}

/// Readable when the [`Phase`] has changed.
impl AsFd for Job {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.lifeline.as_fd()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.end();
        let _ = self.keeper.wait();
    }
}

/// Sleeps until one of the descriptors is ready, a signal arrives or the time is up.
pub(super) fn wait_for(descriptors: &mut [PollFd], time: Duration) -> io::Result<()> {
    // Rounded up, or the last millisecond would be spent spinning.
    let time = PollTimeout::try_from(time.as_micros().div_ceil(1000)).unwrap_or(PollTimeout::MAX);
    match poll(descriptors, time) {
        Ok(_) | Err(Errno::EINTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
