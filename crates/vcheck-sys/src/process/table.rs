//! The system's table of processes.

use nix::unistd::Pid;

/// One row of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Process {
    pub pid: Pid,
    pub parent: Pid,
    pub session: Pid,
    /// In the system's own unit. It tells a process from a later one with the same id.
    pub started: u64,
}

#[cfg(target_os = "linux")]
pub(super) fn processes() -> Vec<Process> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
            parse_stat(pid, &std::fs::read(entry.path().join("stat")).ok()?)
        })
        .collect()
}

#[cfg(target_os = "linux")]
fn parse_stat(pid: Pid, stat: &[u8]) -> Option<Process> {
    // The name comes first, in brackets, and may hold brackets and spaces of its own.
    let after_name = std::str::from_utf8(&stat[memchr::memrchr(b')', stat)? + 1..]).ok()?;
    let field = |index| after_name.split_ascii_whitespace().nth(index);
    Some(Process {
        pid,
        parent: Pid::from_raw(field(1)?.parse().ok()?),
        session: Pid::from_raw(field(3)?.parse().ok()?),
        started: field(19)?.parse().ok()?,
    })
}

#[cfg(target_os = "macos")]
pub(super) fn processes() -> Vec<Process> {
    // macOS gives out no process id above 99,999.
    let mut pids: Vec<libc::pid_t> = vec![0; 100_000];
    // SAFETY: the buffer is as many bytes long as the call is told.
    let count = unsafe { libc::proc_listallpids(pids.as_mut_ptr().cast(), size_of_val(&pids[..]) as libc::c_int) };
    pids.truncate(usize::try_from(count).unwrap_or(0));
    pids.into_iter().filter(|&pid| pid > 0).filter_map(|pid| describe(Pid::from_raw(pid))).collect()
}

#[cfg(target_os = "macos")]
fn describe(pid: Pid) -> Option<Process> {
    let size = size_of::<libc::proc_bsdinfo>() as libc::c_int;
    // SAFETY: the struct holds only integers, for which zero is a value.
    let mut info: libc::proc_bsdinfo = unsafe { std::mem::zeroed() };
    // SAFETY: `info` is the struct of this flavour, and `size` bytes long.
    let filled = unsafe { libc::proc_pidinfo(pid.as_raw(), libc::PROC_PIDTBSDINFO, 0, (&raw mut info).cast(), size) };
    (filled == size).then_some(Process {
        pid,
        parent: Pid::from_raw(info.pbi_ppid.try_into().ok()?),
        session: nix::unistd::getsid(Some(pid)).ok()?,
        started: info.pbi_start_tvsec * 1_000_000 + info.pbi_start_tvusec,
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_forge_the_fields_after_it() {
        let stat = b"7 (a) S 1 1 1 \xff) S 5 6 4 0 -1 4194304 0 0 0 0 0 0 0 0 20 0 1 0 98765 0";
        let [pid, parent, session] = [7, 5, 4].map(Pid::from_raw);
        assert_eq!(parse_stat(pid, stat), Some(Process { pid, parent, session, started: 98765 }));
    }
}
