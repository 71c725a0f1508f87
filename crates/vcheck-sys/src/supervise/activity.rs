//! Noticing that no file has changed for a while.
//!
//! The tree is walked only when the stall deadline comes. The files' own change times then tell when the last
//! change was, and so when to look next: about one walk for each stall period, and no watch descriptors.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use super::{Halt, own_logs};
use crate::tree::{Globs, Tree};

/// A command that only logs is not working.
const LOGS: [&str; 2] = ["*.log", "nohup.out"];

/// The files whose change counts as work.
#[derive(Debug)]
pub struct Watched {
    tree: Tree,
    ignored: Globs,
}

/// A walk's result.
struct Look {
    at: Instant,
    clock: SystemTime,
    names: u64,
}

impl Watched {
    /// A pattern in `ignore` that has no slash matches in every folder, as in `.gitignore`.
    pub fn new(tree: Tree, ignore: &[String]) -> io::Result<Self> {
        let anywhere = |pattern: &str| if pattern.contains('/') { pattern.into() } else { format!("**/{pattern}") };
        let patterns = LOGS.into_iter().chain(ignore.iter().map(String::as_str));
        let ignored: Vec<_> = patterns.map(anywhere).collect();
        let ignored = tree.globs(&ignored)?;
        Ok(Self { tree, ignored })
    }

    fn look(&self) -> io::Result<(Look, Vec<PathBuf>)> {
        let (at, clock) = (Instant::now(), SystemTime::now());
        let mut files = self.tree.files()?;
        let logs: Vec<_> = own_logs().iter().map(|log| self.tree.relative(log)).collect();
        files.retain(|file| !self.ignored.matches(file) && !logs.contains(file));
        let mut names = DefaultHasher::new();
        files.hash(&mut names);
        Ok((Look { at, clock, names: names.finish() }, files))
    }

    /// The latest change time among the paths. Unlike the time of modification, it cannot be set, and a rename moves it.
    fn latest_change<'a>(&self, paths: impl Iterator<Item = &'a Path>) -> Option<SystemTime> {
        paths
            .filter_map(|path| self.tree.root().join(path).symlink_metadata().ok())
            .filter_map(|file| Some(Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?)))
            .max()
            .map(|since_1970| SystemTime::UNIX_EPOCH + since_1970)
    }

    /// Returns when nothing has changed for `limit`, or `cancelled` is disconnected.
    fn await_stall(&self, limit: Duration, mut last: Look, cancelled: &mpsc::Receiver<()>) -> io::Result<()> {
        let mut changed_at = last.at;
        let mut latest = last.clock;
        while cancelled.recv_timeout(limit.saturating_sub(changed_at.elapsed())) == Err(RecvTimeoutError::Timeout) {
            let (look, files) = self.look()?;
            let mut change = self.latest_change(files.iter().map(PathBuf::as_path));
            let renamed = look.names != last.names;
            if renamed {
                // A deleted file leaves its time on the folder.
                let mut folders: Vec<_> = files.iter().filter_map(|file| file.parent()).collect();
                folders.dedup();
                let folders: HashSet<_> =
                    folders.into_iter().flat_map(Path::ancestors).chain([Path::new("")]).collect();
                change = change.max(self.latest_change(folders.into_iter()));
            }
            changed_at = match change.filter(|&change| change > latest) {
                // Counted on from the last look, so that a night in suspend or a clock set forward is no stall.
                Some(change) => {
                    latest = change;
                    (last.at + change.duration_since(last.clock).unwrap_or_default()).min(Instant::now())
                }
                None if renamed => look.at,
                None => break,
            };
            last = look;
        }
        Ok(())
    }
}

/// Watches on a thread of its own, so that a slow walk delays no other limit.
pub(super) struct StallWatch {
    limit: Duration,
    thread: Option<JoinHandle<io::Result<()>>>,
    _cancels_on_drop: mpsc::Sender<()>,
}

impl StallWatch {
    pub fn start(watched: Arc<Watched>, limit: Duration) -> Self {
        let (sender, cancelled) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let (first, _) = watched.look()?;
            watched.await_stall(limit, first, &cancelled)
        });
        Self { limit, thread: Some(thread), _cancels_on_drop: sender }
    }

    pub fn halt(&mut self) -> Option<Halt> {
        Some(match self.thread.take_if(|thread| thread.is_finished())?.join() {
            Ok(Ok(())) => Halt::Stall(self.limit),
            Ok(Err(error)) => Halt::TreeUnreadable(error.to_string()),
            Err(_) => Halt::TreeUnreadable("the walk failed".into()),
        })
    }
}
