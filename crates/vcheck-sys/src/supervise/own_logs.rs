//! The files that this process's output ends up in. They change all night, and that is neither work nor tampering.

use std::path::PathBuf;

/// The files behind `> FILE` and `2> FILE` and, on Linux, behind `| tee FILE`.
pub fn own_logs() -> Vec<PathBuf> {
    let mut logs = destinations();
    logs.retain(|path| path.is_absolute() && path.is_file());
    logs
}

#[cfg(target_os = "linux")]
fn destinations() -> Vec<PathBuf> {
    use std::fs::{read_dir, read_link};
    use std::os::unix::fs::PermissionsExt;

    let is_pipe = |target: &PathBuf| target.as_os_str().as_encoded_bytes().starts_with(b"pipe:");
    let mut found: Vec<_> = ["/proc/self/fd/1", "/proc/self/fd/2"].into_iter().flat_map(read_link).collect();
    if !found.iter().any(is_pipe) {
        return found;
    }
    let processes = read_dir("/proc").into_iter().flatten().flatten().map(|process| process.path().join("fd"));
    let mut readers: Vec<_> =
        processes.filter_map(|fds| Some((read_link(fds.join("0")).ok().filter(is_pipe)?, fds))).collect();
    // Down the pipeline: whoever reads a pipe of ours passes our output on to what it has open for writing.
    while let Some(at) = readers.iter().position(|(input, _)| found.contains(input)) {
        let open = read_dir(readers.swap_remove(at).1).into_iter().flatten().flatten();
        let written = open.filter(|fd| fd.metadata().is_ok_and(|link| link.permissions().mode() & 0o200 != 0));
        found.extend(written.flat_map(|fd| read_link(fd.path())));
    }
    found
}

#[cfg(target_os = "macos")]
fn destinations() -> Vec<PathBuf> {
    use std::os::fd::AsFd;

    use nix::fcntl::{FcntlArg, fcntl};

    let path_of = |stream| {
        let mut path = PathBuf::new();
        fcntl(stream, FcntlArg::F_GETPATH(&mut path)).ok().map(|_| path)
    };
    let (stdout, stderr) = (std::io::stdout(), std::io::stderr());
    [stdout.as_fd(), stderr.as_fd()].into_iter().filter_map(path_of).collect()
}
