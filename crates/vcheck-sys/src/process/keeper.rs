//! The keeper: a fork of this process that stands between it and a command.
//!
//! It leads a session of its own, so the command has no terminal to prompt on and no signal meant for us reaches it.
//! It holds one end of a socket, the lifeline. It writes the command's wait status there, and when the other end
//! closes, on purpose or because we were killed, it ends the command. Either way it leaves only after the last
//! descendant has.
//!
//! This code runs after `fork` in a process that may have had threads. It takes no lock but the allocator's, which
//! glibc, musl and macOS all hand over to the child. It must not print or read the environment.

use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use nix::sys::select::{FdSet, pselect};
use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
use nix::sys::time::TimeSpec;
use nix::unistd::{ForkResult, Pid, fork, setpgid, setsid};

use super::descendants::Descendants;

/// On Linux orphans become the keeper's children. Elsewhere it must notice each process while its parent lives.
const ADOPTS_ORPHANS: bool = cfg!(target_os = "linux");
const NOTICE_EVERY: Duration = Duration::from_millis(200);

/// How long what a finished command left behind has to end by itself: `tee` may still be writing.
const LINGER: Duration = Duration::from_millis(100);
const AFTER_INT: Duration = Duration::from_millis(800);
const AFTER_TERM: Duration = Duration::from_millis(500);
/// A process of another user, or one stuck in the kernel, is given up after this long.
const AFTER_KILL: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// Forks. The child returns, to become the command; the parent is the keeper and never returns.
///
/// # Safety
/// Call it only between `fork` and `exec`, with `lifeline` open.
pub(super) unsafe fn split_off(lifeline: RawFd) -> io::Result<()> {
    extern "C" fn wake(_: libc::c_int) {}

    SigSet::all().thread_set_mask()?;
    setsid()?;
    #[cfg(target_os = "linux")]
    {
        nix::sys::prctl::set_child_subreaper(true)?;
        // Under another name it survives `killall -9 vcheck`.
        nix::sys::prctl::set_name(c"keeper")?;
    }
    let inherited = open_descriptors()?;
    // SAFETY: the handler does nothing; it only interrupts `pselect`.
    unsafe { signal(Signal::SIGCHLD, SigHandler::Handler(wake)) }?;
    // SAFETY: this process has one thread.
    match unsafe { fork() }? {
        ForkResult::Child => {
            // In a group of its own, the command's `kill 0` spares the keeper.
            setpgid(Pid::from_raw(0), Pid::from_raw(0))?;
            // SAFETY: no handler is installed. A shell starts background jobs with INT ignored, and that is inherited.
            unsafe { signal(Signal::SIGINT, SigHandler::SigDfl) }?;
            Ok(SigSet::empty().thread_set_mask()?)
        }
        ForkResult::Parent { child } => {
            // SAFETY: nothing here uses these descriptors again. Left open, they would hold our pipes and file locks.
            // The lifeline moves to 0, because `pselect` takes only low numbers.
            let lifeline = unsafe {
                libc::dup2(lifeline, 0);
                for descriptor in inherited.into_iter().filter(|&descriptor| descriptor != 0) {
                    libc::close(descriptor);
                }
                UnixStream::from_raw_fd(0)
            };
            Keeper { command: Some(child), lifeline, descendants: Descendants::of(Pid::this()) }.keep();
            // SAFETY: it skips the exit handlers and buffers, which belong to the process that we were forked from.
            unsafe { libc::_exit(0) }
        }
    }
}

fn open_descriptors() -> io::Result<Vec<RawFd>> {
    let folder = if cfg!(target_os = "linux") { "/proc/self/fd" } else { "/dev/fd" };
    Ok(std::fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok()).collect())
}

struct Keeper {
    /// `None` once it has exited.
    command: Option<Pid>,
    lifeline: UnixStream,
    descendants: Descendants,
}

impl Keeper {
    fn keep(mut self) {
        while self.reap() && self.command.is_some() && !self.sleep(true, (!ADOPTS_ORPHANS).then_some(NOTICE_EVERY)) {
            if !ADOPTS_ORPHANS {
                self.descendants.refresh();
            }
        }
        let ended = match self.command {
            Some(_) => self.ends_on(Signal::SIGINT, AFTER_INT),
            None => self.ends_within(LINGER),
        };
        if ended || self.ends_on(Signal::SIGTERM, AFTER_TERM) {
            return;
        }
        // Again and again, for children born between a look at the table and the signal.
        let start = Instant::now();
        while !self.ends_on(Signal::SIGKILL, LOOK_EVERY) && start.elapsed() < AFTER_KILL {}
    }

    fn ends_on(&mut self, signal: Signal, patience: Duration) -> bool {
        self.descendants.signal(signal);
        self.ends_within(patience)
    }

    fn ends_within(&mut self, patience: Duration) -> bool {
        let start = Instant::now();
        while self.reap() || (!ADOPTS_ORPHANS && self.descendants.refresh() > 0) {
            if start.elapsed() >= patience {
                return false;
            }
            self.sleep(false, Some(LOOK_EVERY));
        }
        true
    }

    /// Collects the children that have exited, reports the command's status, and says whether any child is left.
    fn reap(&mut self) -> bool {
        loop {
            let mut status = 0;
            // SAFETY: `status` is a valid place to write to.
            match unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) } {
                0 => return true,
                ..0 => return false,
                pid if self.command == Some(Pid::from_raw(pid)) => {
                    self.command = None;
                    // It fails only when nobody is left to tell.
                    let _ = self.lifeline.write_all(&status.to_ne_bytes());
                }
                _ => {}
            }
        }
    }

    /// Sleeps until a child exits, the time is up or, if `listening`, the lifeline closes. True in that last case.
    fn sleep(&self, listening: bool, time: Option<Duration>) -> bool {
        let mut readable = FdSet::new();
        if listening {
            readable.insert(self.lifeline.as_fd());
        }
        let mut blocked = SigSet::all();
        blocked.remove(Signal::SIGCHLD);
        let time = time.map(TimeSpec::from_duration);
        pselect(self.lifeline.as_raw_fd() + 1, &mut readable, None, None, time.as_ref(), &blocked) == Ok(1)
    }
}
