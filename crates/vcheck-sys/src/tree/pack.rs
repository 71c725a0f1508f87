//! Many files as they were at one moment, kept in two. That takes a fraction of the time that a copy of each would.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::Hash;
use super::hash::for_each_file;
use super::paths::{self, At, if_present};

/// Of a larger file, or once the pack is full, only the hash is kept.
const MOST_FILE_BYTES: u64 = 64 << 20;
const MOST_BYTES: u64 = 1 << 30;

/// A file's hash, and the start and length of its content.
type Entry = (Hash, Option<(u64, usize)>);

#[derive(Serialize, Deserialize)]
struct Index(#[serde(with = "paths::map")] BTreeMap<PathBuf, Entry>);

pub struct Pack {
    contents: File,
    index: Index,
}

impl Pack {
    /// Keeps those of `files` that exist, at `path` with the extensions `pack` and `index`.
    pub fn save(root: &Path, files: Vec<PathBuf>, path: &Path) -> io::Result<Self> {
        let mut options = File::options();
        let contents =
            options.read(true).write(true).create(true).truncate(true).open(path.with_extension("pack")).at(path)?;
        let end = AtomicU64::new(0);
        let keep = |file: &Path| -> io::Result<Option<Entry>> {
            let full = root.join(file);
            let found = if_present(full.symlink_metadata()).at(file)?;
            // A link's target is not kept, as it may lie outside the tree.
            let fits = found.is_some_and(|found| found.is_file() && found.len() <= MOST_FILE_BYTES);
            if !fits || end.load(Ordering::Relaxed) > MOST_BYTES {
                return Ok(Hash::of_file(&full)?.map(|hash| (hash, None)));
            }
            let bytes = fs::read(&full).at(file)?;
            let start = end.fetch_add(bytes.len() as u64, Ordering::Relaxed);
            contents.write_all_at(&bytes, start).at(path)?;
            Ok(Some((Hash::of(&bytes), Some((start, bytes.len())))))
        };
        let index = Index(for_each_file(files, keep)?);
        fs::write(path.with_extension("index"), serde_json::to_vec(&index)?).at(path)?;
        Ok(Self { contents, index })
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        let index = serde_json::from_slice(&fs::read(path.with_extension("index")).at(path)?)?;
        Ok(Self { contents: File::open(path.with_extension("pack")).at(path)?, index })
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = &PathBuf> {
        self.index.0.keys()
    }

    pub fn hashes(&self) -> BTreeMap<PathBuf, Hash> {
        self.index.0.iter().map(|(file, (hash, _))| (file.clone(), *hash)).collect()
    }

    pub fn hash(&self, file: &Path) -> Option<&Hash> {
        self.index.0.get(file).map(|(hash, _)| hash)
    }

    /// `None` where only the hash was kept, or the content no longer fits it.
    pub fn content(&self, file: &Path) -> Option<Vec<u8>> {
        let &(hash, span) = self.index.0.get(file)?;
        let (start, length) = span.filter(|&(_, length)| length as u64 <= MOST_BYTES)?;
        let mut bytes = vec![0; length];
        self.contents.read_exact_at(&mut bytes, start).ok()?;
        (Hash::of(&bytes) == hash).then_some(bytes)
    }
}
