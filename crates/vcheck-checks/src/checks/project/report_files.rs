//! The report files of one run of a command, as opposed to those that an earlier run left.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use vcheck_sys::tree::Globs;

use crate::input::{self, Encoding, Limit};
use crate::reports::plain;
use crate::{CannotJudge, Site};

/// The coarsest step of the clock with which a local file system stamps a write.
const CLOCK_TICK: Duration = Duration::from_millis(20);

/// A file's path, inode and time of modification.
type Stamp = (PathBuf, u64, SystemTime);

/// Notes the reports that exist before a command runs.
pub struct ReportFiles<'a> {
    root: &'a Path,
    /// The check's `report`. Without it, reports are looked for at `$REPORT`.
    named: Option<&'a Path>,
    private: TempDir,
    before: BTreeSet<Stamp>,
}

impl<'a> ReportFiles<'a> {
    pub fn watch(site: &'a Site, named: Option<&'a Path>) -> Result<Self, CannotJudge> {
        let private = TempDir::with_prefix("vcheck-report-")?;
        let mut files = Self { root: site.root(), named, private, before: BTreeSet::new() };
        files.before = files.stamps()?;
        if files.before.iter().any(|(.., written)| written.elapsed().is_ok_and(|age| age < CLOCK_TICK)) {
            std::thread::sleep(CLOCK_TICK);
        }
        Ok(files)
    }

    /// `$REPORT`, for the command's environment.
    pub fn variable(&self) -> (OsString, OsString) {
        (
            "REPORT".into(),
            self.named.map_or_else(|| self.private.path().join("report"), |path| self.root.join(path)).into(),
        )
    }

    /// The name and text of each report that was written since.
    pub fn fresh(&self) -> Result<Vec<(String, String)>, CannotJudge> {
        let read = |(path, ..): &Stamp| {
            let name = if self.named.is_some() { path.as_path() } else { Path::new("$REPORT") };
            let text = input::read_file(&self.folder().join(path), name, Limit::INPUT, Encoding::default())?;
            Ok((name.display().to_string(), plain(text.as_bytes())))
        };
        self.stamps()?.difference(&self.before).map(read).collect()
    }

    /// Why [`Self::fresh`] gave nothing, where `report` names a file.
    pub fn absence(&self) -> Option<String> {
        let report = self.named?.display();
        Some(match self.before.is_empty() {
            true => format!("no report: the command did not write {report}"),
            false => format!("no fresh report: {report} is left from an earlier run"),
        })
    }

    fn folder(&self) -> &Path {
        if self.named.is_some() { self.root } else { self.private.path() }
    }

    fn stamps(&self) -> Result<BTreeSet<Stamp>, CannotJudge> {
        let pattern = self.named.map_or("report".into(), Path::to_string_lossy);
        let stamp = |path: PathBuf| {
            let found = self.folder().join(&path).metadata().ok().filter(|found| found.is_file())?;
            Some((path, found.ino(), found.modified().ok()?))
        };
        Ok(Globs::new(&[pattern.into_owned()])?.expand(self.folder())?.into_iter().filter_map(stamp).collect())
    }
}
