//! The few things that only git can say about a repository.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::paths::At;

/// The top folder of the repository that holds `root`.
pub fn top(root: &Path) -> Option<&Path> {
    root.ancestors().find(|folder| folder.join(".git").exists())
}

/// The tracked files below `folder`, relative to it.
pub fn tracked(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !top(folder).is_some_and(|top| top.join(".git").is_file() || top.join(".git/index").exists()) {
        return Ok(Vec::new());
    }
    let names = run(folder, ["ls-files", "-z", "--cached", "--recurse-submodules"])?;
    Ok(names
        .split(|&byte| byte == 0)
        .filter(|name| !name.is_empty())
        .map(|name| OsStr::from_bytes(name).into())
        .collect())
}

/// Where git keeps its file `name`; a linked worktree keeps it elsewhere than in `.git`.
pub fn own_file(top: &Path, name: &str) -> io::Result<PathBuf> {
    if top.join(".git").is_dir() {
        return Ok(top.join(".git").join(name));
    }
    Ok(top.join(OsStr::from_bytes(run(top, ["rev-parse", "--git-path", name])?.trim_ascii_end())))
}

pub fn run(folder: &Path, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> io::Result<Vec<u8>> {
    let mut git = Command::new("git");
    // A repository's own settings must not make a listing run a program.
    git.args(["-c", "core.fsmonitor=false"]).args(args).current_dir(folder).stdin(Stdio::null());
    // A git hook sets these for its own repository.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    let output = git.output().at(Path::new("git"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(format!("git cannot read the repository: {}", said.trim()))).at(folder);
    }
    Ok(output.stdout)
}
