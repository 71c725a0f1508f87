//! cargo goes by modification times, so it misses a source file that is put back with an old one, as by `mv` or `cp -p`.

use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::{CannotJudge, Site};

/// cargo builds a workspace's own crates afresh, and keeps their dependencies, for each spelling of this wrapper.
const WRAPPER: &str = "RUSTC_WORKSPACE_WRAPPER";
/// An editor's write and rename lie closer together than this, in milliseconds; a build does not fit in between.
const ONE_SAVE: i64 = 50;

/// What `line` needs in its environment so that it runs no binary of other source than today's.
pub fn guard(line: &str, site: &Site) -> Result<Option<(OsString, OsString)>, CannotJudge> {
    if !line.contains("cargo ") || std::env::var_os(WRAPPER).is_some() {
        return Ok(None);
    }
    let target = site.root().join(std::env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from));
    let Some((first_build, _)) = times(&target.join("CACHEDIR.TAG")) else { return Ok(None) };
    let sources =
        site.tree()?.files()?.into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    let backdated =
        sources.filter_map(|file| times(&site.root().join(file))).filter(|(dated, placed)| placed - dated > ONE_SAVE);
    let latest = backdated.map(|(_, placed)| placed).max().filter(|placed| *placed > first_build);
    Ok(latest.map(|placed| (WRAPPER.into(), env_spelled(placed).into())))
}

/// The time that a file bears, and the time that it was really last changed.
fn times(file: &Path) -> Option<(i64, i64)> {
    let found = file.metadata().ok()?;
    let millis = |seconds: i64, nanos: i64| seconds.saturating_mul(1000).saturating_add(nanos / 1_000_000);
    Some((millis(found.mtime(), found.mtime_nsec()), millis(found.ctime(), found.ctime_nsec())))
}

/// A path of `env`, which only runs the compiler, that differs for each number.
fn env_spelled(number: i64) -> String {
    let detours = (0..40).map(|bit| if number >> bit & 1 == 1 { "../bin/" } else { "../../usr/bin/" });
    format!("/usr/bin/{}env", detours.collect::<String>())
}
