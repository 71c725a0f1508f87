//! Paths as they are compared, shown and stored.

use std::ffi::OsString;
use std::fmt::Write;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Component, Path, PathBuf};

/// Removes `.` and folds `..` without looking at the disk. The folder itself is `.`.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => _ = tidied.pop(),
            Component::ParentDir if tidied.has_root() => {}
            other => tidied.push(other),
        }
    }
    if tidied.as_os_str().is_empty() { PathBuf::from(".") } else { tidied }
}

/// `path` relative to `root` if it lies below it, by whichever link it reaches `root`; otherwise only tidied.
pub(super) fn relative(root: &Path, path: &Path) -> PathBuf {
    let full = tidy(&root.join(path));
    let below = full.strip_prefix(root).ok().or_else(|| {
        let alias = full.ancestors().find(|folder| folder.canonicalize().is_ok_and(|real| real == root))?;
        full.strip_prefix(alias).ok()
    });
    tidy(below.unwrap_or(path))
}

/// Creates a folder, and any that are missing above it, so that only its user can enter them.
pub fn create_private(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::DirBuilderExt;

    std::fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// Whether a tidy path stays below the folder that it is relative to.
pub fn is_below(path: &Path) -> bool {
    path.components().all(|component| matches!(component, Component::Normal(_) | Component::CurDir))
}

/// A path for one line of a message: control codes and bytes that are no text are escaped.
pub fn shown(path: &Path) -> String {
    escape(path, "\\x", char::is_control)
}

fn escape(path: &Path, mark: &str, unsafe_char: fn(char) -> bool) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_bytes().utf8_chunks() {
        for c in chunk.valid().chars() {
            if unsafe_char(c) { text.extend(c.escape_default()) } else { text.push(c) }
        }
        for byte in chunk.invalid() {
            _ = write!(text, "{mark}{byte:02x}");
        }
    }
    text
}

/// A path as text that loses nothing: a byte that is not UTF-8 becomes NUL, which no path holds, and two hex digits.
fn encode(path: &Path) -> String {
    path.to_str().map_or_else(|| escape(path, "\0", |_| false), str::to_owned)
}

fn decode<E: serde::de::Error>(text: &str) -> Result<PathBuf, E> {
    let mut pieces = text.split('\0');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2).ok_or_else(|| E::custom("a path ends inside an escape"))?;
        bytes.push(u8::from_str_radix(digits, 16).map_err(E::custom)?);
        bytes.extend(rest.as_bytes());
    }
    Ok(OsString::from_vec(bytes).into())
}

/// `#[serde(with)]` for a path of any bytes.
pub mod one {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Path, PathBuf, decode, encode};

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&encode(path))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        decode(&String::deserialize(deserializer)?)
    }
}

/// `#[serde(with)]` for a list of paths of any bytes.
pub mod list {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{PathBuf, decode, encode};

    pub fn serialize<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(paths.iter().map(|path| encode(path)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<PathBuf>, D::Error> {
        Vec::<String>::deserialize(deserializer)?.iter().map(|text| decode(text)).collect()
    }
}

/// `#[serde(with)]` for a map whose keys are paths of any bytes.
pub mod map {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{PathBuf, decode, encode};

    pub fn serialize<S: Serializer, V: Serialize>(map: &BTreeMap<PathBuf, V>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(map.iter().map(|(path, value)| (encode(path), value)))
    }

    pub fn deserialize<'de, D, V>(deserializer: D) -> Result<BTreeMap<PathBuf, V>, D::Error>
    where
        D: Deserializer<'de>,
        V: Deserialize<'de>,
    {
        let stored = BTreeMap::<String, V>::deserialize(deserializer)?;
        stored.into_iter().map(|(text, value)| Ok((decode(&text)?, value))).collect()
    }
}

/// Puts the path into an I/O error.
pub trait At<T> {
    fn at(self, path: &Path) -> io::Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> io::Result<T> {
        self.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", shown(path))))
    }
}

/// `None` where the path does not exist.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}
