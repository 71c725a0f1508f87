//! Hashes of files and trees.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::paths::{At, if_present};

/// Fewer files than this are not worth starting threads for.
const PARALLEL_FROM: usize = 64;

/// A BLAKE3 hash, written as hex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hash(blake3::Hash);

impl Hash {
    pub fn of(bytes: &[u8]) -> Self {
        Self(blake3::hash(bytes))
    }

    /// One hash for many files, their names included.
    pub fn of_all(files: &BTreeMap<PathBuf, Self>) -> Self {
        let mut hasher = blake3::Hasher::new();
        for (path, hash) in files {
            hasher.update(path.as_os_str().as_encoded_bytes()).update(b"\0").update(hash.0.as_bytes());
        }
        Self(hasher.finalize())
    }

    /// The hash of a file's content; for a link, of where it leads and of the file there. `None` if nothing is there.
    pub fn of_file(path: &Path) -> io::Result<Option<Self>> {
        if_present(hash_entry(path)).at(path)
    }
}

fn hash_entry(path: &Path) -> io::Result<Hash> {
    // Opening first saves a call on every file. Without O_NONBLOCK, a pipe would wait for a writer.
    let opened = File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path);
    let mut hasher = blake3::Hasher::new();
    match opened {
        Ok(file) if file.metadata()?.is_file() => feed(&mut hasher, file)?,
        Ok(_) => hasher = blake3::Hasher::new_derive_key("vcheck: no file"),
        Err(error) if error.raw_os_error() == Some(libc::ELOOP) => {
            hasher = blake3::Hasher::new_derive_key("vcheck: link");
            hasher.update(fs::read_link(path)?.as_os_str().as_encoded_bytes()).update(b"\0");
            if path.is_file() {
                feed(&mut hasher, File::open(path)?)?;
            }
        }
        Err(error) => return Err(error),
    }
    Ok(Hash(hasher.finalize()))
}

fn feed(hasher: &mut blake3::Hasher, mut file: File) -> io::Result<()> {
    let mut buffer = [0; 16 * 1024];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(()),
            length => hasher.update(&buffer[..length]),
        };
    }
}

/// Hashes those of `files` that exist.
pub fn hash_files(root: &Path, files: Vec<PathBuf>) -> io::Result<BTreeMap<PathBuf, Hash>> {
    for_each_file(files, |file| Hash::of_file(&root.join(file)))
}

/// What `look` finds of each file, on all cores if there are many.
pub(super) fn for_each_file<T: Send>(
    files: Vec<PathBuf>,
    look: impl Fn(&Path) -> io::Result<Option<T>> + Sync,
) -> io::Result<BTreeMap<PathBuf, T>> {
    let entry = |file: PathBuf| look(&file).map(|found| Some((file, found?))).transpose();
    let entries: io::Result<Vec<_>> = if files.len() < PARALLEL_FROM {
        files.into_iter().filter_map(entry).collect()
    } else {
        files.into_par_iter().filter_map(entry).collect()
    };
    Ok(entries?.into_iter().collect())
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Hash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_hex())
    }
}

impl<'de> Deserialize<'de> for Hash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        blake3::Hash::from_hex(String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}
