//! Outside a repository nothing marks where a project ends, so a folder is taken for one only if it is small.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::walk::Walk;
use super::{Extent, Globs, Tree};

const MOST_FOLDERS: usize = 1000;
const MOST_FILES: usize = 10_000;
const MOST_FILE_BYTES: u64 = 16 << 20;
const MOST_BYTES: u64 = 256 << 20;

impl Tree {
    /// All that a command may depend on: a repository's tree, or else every file of a small folder but the large ones
    /// that are not named. `None` for a folder that is too large, or cannot be read.
    pub fn widened(&self) -> Option<Self> {
        if self.extent != Extent::Named {
            return Some(self.clone());
        }
        let folders = AtomicUsize::new(0);
        let has_room = |_: &Path| folders.fetch_add(1, Ordering::Relaxed) < MOST_FOLDERS;
        let files = Walk::new(&self.root).entering(&has_room).from(Path::new("")).ok()?.files;
        if folders.into_inner() > MOST_FOLDERS || files.len() > MOST_FILES {
            return None;
        }
        let (named, mut wide, mut bytes) = (Globs::new(&self.named).ok()?, self.clone().or_whole(), 0);
        for file in files.into_iter().filter(|file| !named.matches(file)) {
            match self.root.join(&file).symlink_metadata().ok()?.len() {
                size if size > MOST_FILE_BYTES => wide.left_out.push(file),
                size => bytes += size,
            }
        }
        (bytes <= MOST_BYTES).then_some(wide)
    }
}
