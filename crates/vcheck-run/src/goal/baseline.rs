//! The tree as it was at the freeze, kept so that a verifier can be shown what changed, committed or not.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use similar::TextDiff;
use vcheck_sys::tree::paths::shown;
use vcheck_sys::tree::{Hash, Pack, Tree};

const PACK: &str = "baseline";
/// Beyond this size a change is named but not shown.
const MAX_FILE_BYTES: u64 = 1 << 20;
/// After this long on one file, a coarser diff is given.
const DIFF_PATIENCE: Duration = Duration::from_secs(1);

pub struct FileChange {
    /// Whether an ignore rule made since the freeze covers it, as it does a new project's build output.
    pub now_ignored: bool,
    /// Such as `changed src/a.py`.
    pub summary: String,
    pub diff: String,
}

pub fn save(root: &Path, hashes: BTreeMap<PathBuf, Hash>, folder: &Path) -> io::Result<()> {
    Pack::save(root, hashes.into_keys().collect(), &folder.join(PACK)).map(drop)
}

/// How the files, whose hashes are `now`, differ from the baseline in `folder`.
pub fn changes(root: &Path, now: &BTreeMap<PathBuf, Hash>, folder: &Path) -> io::Result<Vec<FileChange>> {
    let then = Pack::open(&folder.join(PACK))?;
    let changed: BTreeSet<_> =
        then.files().chain(now.keys()).filter(|file| then.hash(file) != now.get(*file)).collect();
    let visible = Tree::live(root, &[])?.or_whole().files()?;
    let describe = |file: &PathBuf| {
        let (verb, old, new) = match (then.hash(file), now.contains_key(file)) {
            (None, _) => ("added", Some(String::new()), text_of(&root.join(file))),
            (Some(_), true) => ("changed", then.content(file).and_then(as_text), text_of(&root.join(file))),
            (Some(_), false) => ("removed", then.content(file).and_then(as_text), Some(String::new())),
        };
        let name = shown(file);
        let now_ignored = now.contains_key(file) && visible.binary_search(file).is_err();
        let summary = format!("{verb} {name}{}", if now_ignored { " (ignored by git since the freeze)" } else { "" });
        let Some((old, new)) = old.zip(new) else {
            return FileChange { now_ignored, summary: summary + " (a link, binary or large)", diff: String::new() };
        };
        let diff = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(&old, &new);
        let diff = diff.unified_diff().header(&format!("a/{name}"), &format!("b/{name}")).to_string();
        FileChange { now_ignored, summary, diff }
    };
    Ok(changed.into_iter().map(describe).collect())
}

/// A link's target is not read, as it may lie outside the tree.
fn text_of(path: &Path) -> Option<String> {
    path.symlink_metadata().ok().filter(|found| found.is_file() && found.len() <= MAX_FILE_BYTES)?;
    as_text(fs::read(path).ok()?)
}

fn as_text(bytes: Vec<u8>) -> Option<String> {
    (bytes.len() as u64 <= MAX_FILE_BYTES && !bytes.contains(&0)).then(|| String::from_utf8_lossy(&bytes).into_owned())
}
