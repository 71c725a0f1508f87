//! Which process supervises a run, and making it stop.
//!
//! A supervisor holds a record lock on a file. The system frees it when the process dies and names the holder
//! while it lives, so no stale process id is ever stored or signalled.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::process::interrupt::STOP_REQUEST;

/// Time enough for a supervisor to end its command and write its account.
const PATIENCE: Duration = Duration::from_secs(8);
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// Says that this process is the run's supervisor, until it is dropped.
///
/// Closing any descriptor of the file frees the lock, so the holder must not call the other functions on its own file.
#[derive(Debug)]
pub struct Presence {
    _locked: File,
}

impl Presence {
    /// `None` if another process has it.
    pub fn claim(path: &Path) -> io::Result<Option<Self>> {
        let file = OpenOptions::new().append(true).create(true).mode(0o600).open(path)?;
        match fcntl(&file, FcntlArg::F_SETLK(&whole_file())) {
            Ok(_) => Ok(Some(Self { _locked: file })),
            Err(Errno::EAGAIN | Errno::EACCES) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub fn is_claimed(path: &Path) -> io::Result<bool> {
        Ok(holder(path)?.is_some())
    }

    /// Asks the holder to stop, and returns once it has. One that does not is killed; its keepers end its commands.
    pub fn stop_holder(path: &Path) -> io::Result<()> {
        let asked = holder(path)?;
        for signal in [Signal::try_from(STOP_REQUEST)?, Signal::SIGKILL] {
            let Some(pid) = asked else { return Ok(()) };
            // Zero stands for a process in another container; to `kill` it would mean our own group.
            if pid.as_raw() <= 0 {
                return Err(io::Error::other("it runs in another container or on another machine"));
            }
            match kill(pid, signal).and_then(|()| kill(pid, Signal::SIGCONT)) {
                Ok(()) | Err(Errno::ESRCH) => {}
                Err(error) => return Err(error.into()),
            }
            let start = Instant::now();
            while start.elapsed() < PATIENCE {
                std::thread::sleep(LOOK_EVERY);
                if holder(path)? != asked {
                    return Ok(());
                }
            }
        }
        Err(io::Error::other("it survived SIGKILL"))
    }
}

fn holder(path: &Path) -> io::Result<Option<Pid>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    let mut lock = whole_file();
    fcntl(&file, FcntlArg::F_GETLK(&mut lock))?;
    Ok((lock.l_type != libc::F_UNLCK as libc::c_short).then(|| Pid::from_raw(lock.l_pid)))
}

fn whole_file() -> libc::flock {
    libc::flock { l_type: libc::F_WRLCK as libc::c_short, l_whence: 0, l_start: 0, l_len: 0, l_pid: 0 }
}
