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

struct Change {
    clock: SystemTime,
    path: PathBuf,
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
        let mut files = self.tree.readable_files()?;
        let logs: Vec<_> = own_logs().iter().map(|log| self.tree.relative(log)).collect();
        files.retain(|file| !self.ignored.matches(file) && !logs.contains(file));
        let mut names = DefaultHasher::new();
        files.hash(&mut names);
        Ok((Look { at, clock, names: names.finish() }, files))
    }

    /// The path that changed last. Unlike the time of modification, that of change cannot be set, and a rename moves it.
    fn latest_change<'a>(&self, paths: impl IntoIterator<Item = &'a Path>) -> Option<Change> {
        let changed = |path: &'a Path| {
            let file = self.tree.root().join(path).symlink_metadata().ok()?;
            Some((Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?), path))
        };
        let (since_1970, path) = paths.into_iter().filter_map(changed).max_by_key(|(time, _)| *time)?;
        Some(Change { clock: SystemTime::UNIX_EPOCH + since_1970, path: path.to_owned() })
    }

    /// Returns when nothing has changed for `limit`, or `cancelled` is disconnected.
    fn await_stall(&self, limit: Duration, cancelled: &mpsc::Receiver<()>) -> io::Result<()> {
        let (mut last, _) = self.look()?;
        let (mut changed_at, mut known_until) = (last.at, last.clock);
        let mut busiest: Option<Change> = None;
        while cancelled.recv_timeout(limit.saturating_sub(changed_at.elapsed())) == Err(RecvTimeoutError::Timeout) {
            // Work tends to go on in the same file, and then there is no need to walk.
            let again = |was: Change| self.latest_change([&*was.path]).filter(|now| now.clock > was.clock);
            busiest = busiest.and_then(again);
            if let Some(change) = &busiest {
                changed_at = last.moment_of(change.clock);
                continue;
            }
            let (look, files) = self.look()?;
            busiest = self.latest_change(files.iter().map(PathBuf::as_path));
            let renamed = look.names != last.names;
            // A deleted file leaves its time on the folder, unless it was the last one there.
            let in_folders = renamed.then(|| self.latest_change(folders_of(&files))).flatten();
            let latest = busiest.iter().chain(&in_folders).map(|change| change.clock).max();
            if let Some(latest) = latest.filter(|&latest| latest > known_until) {
                (changed_at, known_until) = (last.moment_of(latest), latest);
            } else if renamed {
                changed_at = look.at;
            }
            if look.at.saturating_duration_since(changed_at) >= limit {
                break;
            }
            last = look;
        }
        Ok(())
    }
}

impl Look {
    /// When the clock showed that time. It is counted on from this look, so that a night in suspend is no stall.
    fn moment_of(&self, clock: SystemTime) -> Instant {
        self.at + clock.duration_since(self.clock).unwrap_or_default().min(self.at.elapsed())
    }
}

fn folders_of(files: &[PathBuf]) -> HashSet<&Path> {
    let parents: HashSet<_> = files.iter().filter_map(|file| file.parent()).collect();
    parents.into_iter().flat_map(Path::ancestors).chain([Path::new("")]).collect()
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
        let thread = std::thread::spawn(move || watched.await_stall(limit, &cancelled));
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
