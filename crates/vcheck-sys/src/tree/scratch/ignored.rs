//! Ignored files that commands may need all the same: `.env`, generated code, test data.

use std::path::{Path, PathBuf};

use super::dependencies::{is_installed, take_room};
use crate::tree::in_tool_cache;
use crate::tree::walk::{Listing, Walk};

const MAX_BYTES: u64 = 64 << 20;
/// A build folder that holds one of these names the real tree, or is a cache.
const TIED_TO_THE_TREE: [&str; 4] = ["CMakeCache.txt", "build.ninja", "config.status", "CACHEDIR.TAG"];

/// As many as fit, the smallest first. A folder comes whole or not at all.
pub fn choose(root: &Path, listing: &Listing) -> Vec<PathBuf> {
    let walk = Walk::new(root);
    let is_wanted =
        |path: &&PathBuf| !in_tool_cache(path) && !walk.is_never_in_tree(path) && !is_installed(&root.join(path));
    let left_after = |path: &Path| {
        let mut room = MAX_BYTES;
        take_room(&root.join(path), &mut room).then_some(room)
    };
    let candidates = listing.ignored_files.iter().chain(&listing.skipped_folders).filter(is_wanted);
    let mut candidates: Vec<_> = candidates.filter_map(|path| Some((MAX_BYTES - left_after(path)?, path))).collect();
    candidates.sort();

    let (mut chosen, mut used) = (Vec::new(), 0);
    for (cost, path) in candidates {
        let files = match root.join(path).symlink_metadata() {
            Ok(found) if found.is_dir() => Walk::new(root).from(path).map(|listing| listing.files).unwrap_or_default(),
            _ => vec![path.clone()],
        };
        // They are no part of the tree, so one that cannot be read is no error.
        let is_unusable = |file: &PathBuf| {
            let full = root.join(file);
            TIED_TO_THE_TREE.iter().any(|name| file.ends_with(name))
                || (full.is_file() && std::fs::File::open(full).is_err())
        };
        if used + cost <= MAX_BYTES && !files.iter().any(is_unusable) {
            used += cost;
            chosen.extend(files);
        }
    }
    chosen
}
