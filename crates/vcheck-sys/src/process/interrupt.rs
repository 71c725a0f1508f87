//! The signals that ask this process to stop, turned into a flag so that it can give an account first.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1};

/// What `vcheck stop` sends.
pub const STOP_REQUEST: i32 = SIGUSR1;

static RECEIVED: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on these signals set [`received`] in place of ending the process, and end any [`Shell`](super::Shell).
pub fn catch() -> io::Result<()> {
    let received = RECEIVED.get_or_init(Arc::default);
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    for signal in [SIGINT, SIGQUIT, SIGTERM, STOP_REQUEST].into_iter().chain(hangup) {
        signal_hook::flag::register_usize(signal, Arc::clone(received), signal as usize)?;
    }
    // Ctrl-Z would suspend us but not our jobs, which would then run without limits.
    signal_hook::flag::register(SIGTSTP, Arc::default())?;
    Ok(())
}

/// The latest signal caught.
pub fn received() -> Option<i32> {
    Some(RECEIVED.get()?.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}

/// `nohup` says in this way that a closed terminal is no reason to stop.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zero is a value for each field, and with no new action the call only reads the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}
