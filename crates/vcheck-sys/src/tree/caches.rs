//! What never belongs to a tree: git's own folder, tools' caches, installed dependencies and vcheck's state.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Where vcheck keeps its runs: `VCHECK_HOME`, else `vcheck` in the user's state folder.
pub fn state_folder() -> Option<PathBuf> {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    set("VCHECK_HOME").or_else(|| Some(set("XDG_STATE_HOME")?.join("vcheck"))).or_else(default_state_folder)
}

/// Where the state folder is when no setting moves it.
pub fn default_state_folder() -> Option<PathBuf> {
    Some(env::home_dir()?.join(".local/state/vcheck"))
}

/// Whether the name of `path`, or of a folder above it, marks a tool's cache.
pub fn in_tool_cache(path: &Path) -> bool {
    path.iter().any(is_cache_name)
}

pub(super) fn is_cache_name(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    matches!(
        name,
        b".git"
            | b".vcheck"
            | b".DS_Store"
            | b"__pycache__"
            | b".pytest_cache"
            | b".mypy_cache"
            | b".ruff_cache"
            | b".hypothesis"
            | b".schemathesis"
            | b".ipynb_checkpoints"
            | b".coverage"
            | b".tox"
            | b".nox"
            | b".venv"
            | b"node_modules"
            | b".nyc_output"
            | b".eslintcache"
            | b".parcel-cache"
            | b".turbo"
    ) || name.ends_with(b".tsbuildinfo")
        || name.starts_with(b".coverage.")
}

/// Caches with everyday names. The marker file alone is not enough, or dropping one into `src` would hide the source.
pub(super) fn is_cache_folder(root: &Path, folder: &Path) -> bool {
    match folder.file_name().and_then(OsStr::to_str) {
        Some("target") => {
            let full = root.join(folder);
            full.with_file_name("Cargo.toml").exists()
                && ["CACHEDIR.TAG", ".rustc_info.json"].iter().any(|marker| full.join(marker).exists())
        }
        Some("venv" | "env" | ".env") => is_virtual_environment(&root.join(folder)),
        _ => false,
    }
}

pub(super) fn is_virtual_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists()
}
