//! The tree as it was at the freeze, kept so that a verifier can be shown what changed, committed or not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use similar::TextDiff;
use vcheck_sys::tree::paths::{self, At, shown};
use vcheck_sys::tree::{Hash, Tree};

const INDEX: &str = "baseline.json";
const TEXTS: &str = "baseline.txt";
/// Beyond these sizes a change is named but not shown.
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_TOTAL_BYTES: u64 = 256 << 20;
/// After this long on one file, a coarser diff is given.
const DIFF_PATIENCE: Duration = Duration::from_secs(1);

/// For each file its hash, and the start and length of its text.
#[derive(Serialize, Deserialize)]
struct Index(#[serde(with = "paths::map")] BTreeMap<PathBuf, (Hash, Option<(u64, usize)>)>);

pub struct FileChange {
    /// Whether an ignore rule made since the freeze covers it, as it does a new project's build output.
    pub now_ignored: bool,
    /// Such as `changed src/a.py`.
    pub summary: String,
    pub diff: String,
}

pub fn save(root: &Path, hashes: BTreeMap<PathBuf, Hash>, folder: &Path) -> io::Result<()> {
    let mut texts = BufWriter::new(File::create(folder.join(TEXTS)).at(folder)?);
    let (mut index, mut end) = (BTreeMap::new(), 0);
    for (file, hash) in hashes {
        let text = (end < MAX_TOTAL_BYTES).then(|| text_of(&root.join(&file))).flatten();
        index.insert(file, (hash, text.as_ref().map(|text| (end, text.len()))));
        let text = text.unwrap_or_default();
        texts.write_all(text.as_bytes()).at(folder)?;
        end += text.len() as u64;
    }
    texts.flush().and_then(|()| fs::write(folder.join(INDEX), serde_json::to_vec(&Index(index))?)).at(folder)
}

/// How the files, whose hashes are `now`, differ from the baseline in `folder`.
pub fn changes(root: &Path, now: &BTreeMap<PathBuf, Hash>, folder: &Path) -> io::Result<Vec<FileChange>> {
    let Index(then) = serde_json::from_slice(&fs::read(folder.join(INDEX)).at(&folder.join(INDEX))?)?;
    let texts = File::open(folder.join(TEXTS)).at(&folder.join(TEXTS))?;
    let old_text = |(start, length): (u64, usize)| {
        let mut bytes = vec![0; length.min(MAX_FILE_BYTES as usize)];
        texts.read_exact_at(&mut bytes, start).ok().and_then(|()| String::from_utf8(bytes).ok())
    };
    let differs = |file: &&PathBuf| then.get(*file).map(|(hash, _)| hash) != now.get(*file);
    let changed: BTreeSet<_> = then.keys().chain(now.keys()).filter(differs).collect();
    let visible = Tree::live(root, &[])?.or_whole().files()?;
    let describe = |file: &PathBuf| {
        let (verb, old, new) = match (then.get(file), now.contains_key(file)) {
            (None, _) => ("added", Some(String::new()), text_of(&root.join(file))),
            (Some((_, span)), true) => ("changed", span.and_then(old_text), text_of(&root.join(file))),
            (Some((_, span)), false) => ("removed", span.and_then(old_text), Some(String::new())),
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
    let bytes = fs::read(path).ok().filter(|bytes| !bytes.contains(&0))?;
    Some(String::from_utf8_lossy(&bytes).into_owned()).filter(|text| text.len() as u64 <= MAX_FILE_BYTES)
}
