//! Where Python keeps its bytecode while a check runs.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

use crate::tree::paths::create_private;
use crate::tree::state_folder;

pub(super) const VARIABLE: &str = "PYTHONPYCACHEPREFIX";

/// A folder with no bytecode of the project's, so that a stale `.pyc` cannot stand in for an edited file.
///
/// Each run gets its own. Runs between which no source changes may share one through `env`.
#[derive(Debug)]
pub struct BytecodeCache(TempDir);

impl BytecodeCache {
    pub fn new(command: &str, dir: &Path) -> io::Result<Self> {
        let cache = Self(tempfile::Builder::new().prefix("vcheck-pyc-").tempdir()?);
        if command.contains("py") || command.contains("coverage") {
            // Sharing only saves time, so a folder that cannot be shared is no fault.
            libraries(dir).for_each(|library| drop(cache.share(&library)));
        }
        Ok(cache)
    }

    /// The entry for [`Shell::env`](super::Shell::env).
    pub fn variable(&self) -> (OsString, OsString) {
        (VARIABLE.into(), self.0.path().into())
    }

    /// Keeps the bytecode of installed code between runs: compiling pytest takes longer than most suites.
    fn share(&self, library: &Path) -> io::Result<()> {
        let below = library.strip_prefix("/").map_err(io::Error::other)?;
        let kept = std::path::absolute(state_folder().ok_or(io::ErrorKind::NotFound)?)?.join("bytecode").join(below);
        let link = self.0.path().join(below);
        for folder in [&kept, link.parent().unwrap_or(&link)] {
            create_private(folder)?;
        }
        symlink(kept, link)
    }
}

/// The folders of installed code of the Pythons that a command in `dir` may start. None holds the project.
fn libraries(dir: &Path) -> impl Iterator<Item = PathBuf> {
    let on_path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let named =
        on_path.into_iter().chain([".venv/bin", "venv/bin"].map(|bin| dir.join(bin))).map(|bin| bin.join("python3"));
    let pythons = named.filter_map(|python| Some([python.canonicalize().ok()?, python])).flatten();
    let prefixes = pythons.filter_map(|python| Some(python.parent()?.parent()?.to_owned()));
    // pyenv keeps its Pythons in `versions`, beside the shims on the PATH.
    let folders =
        prefixes.filter(move |prefix| prefix != dir).flat_map(|prefix| [prefix.join("lib"), prefix.join("versions")]);
    folders.filter(move |folder| folder.is_dir() && !dir.starts_with(folder) && !folder.starts_with(env::temp_dir()))
}
