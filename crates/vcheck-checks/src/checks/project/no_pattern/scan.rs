//! Searches files for a pattern, on all cores where there are many.

use std::borrow::Cow;
use std::fs::OpenOptions;
use std::io::{ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use rayon::prelude::*;
use regex::bytes::Regex;
use vcheck_sys::tree::paths::shown;

use super::super::printed::{line_around, visible_start};
use crate::input::Limit;
use crate::{Access, CannotJudge, Finding};

const FILES_PER_BATCH: usize = 256;
const KEPT_FINDINGS: usize = 100;

#[derive(Default)]
pub struct Found {
    pub searched: usize,
    pub matching_files: usize,
    pub matches: usize,
    /// The first matches, in the order of the files.
    pub findings: Vec<Finding>,
    /// The entries that proved to be links to folders.
    pub folders: Vec<PathBuf>,
}

pub fn search(
    files: &[PathBuf],
    root: &Path,
    access: &Access,
    regex: &Regex,
    wanted: &(dyn Fn(&Path) -> bool + Sync),
) -> Result<Found, CannotJudge> {
    let batch = |files: &[PathBuf]| {
        let (mut found, mut buffer) = (Found::default(), Vec::new());
        for file in files {
            let path = root.join(file);
            let is_folder = match wanted(file) {
                true => {
                    access.permit_path(&path)?;
                    let kind = read(&path, &mut buffer)
                        .map_err(|error| error.about(format!("cannot read {}", shown(file))))?;
                    if kind == Kind::File {
                        found.add(file, &as_utf8(&buffer), regex);
                    }
                    kind == Kind::Folder
                }
                false => path.is_dir(),
            };
            found.folders.extend(is_folder.then(|| file.clone()));
        }
        Ok(found)
    };
    if files.len() <= FILES_PER_BATCH {
        return batch(files);
    }
    files.par_chunks(FILES_PER_BATCH).map(batch).try_reduce(Found::default, |a, b| Ok(a.merge(b)))
}

impl Found {
    pub fn merge(mut self, later: Self) -> Self {
        self.searched += later.searched;
        self.matching_files += later.matching_files;
        self.matches += later.matches;
        self.findings.extend(later.findings.into_iter().take(KEPT_FINDINGS - self.findings.len()));
        self.folders.extend(later.folders);
        self
    }

    fn add(&mut self, file: &Path, text: &[u8], regex: &Regex) {
        let before = self.matches;
        let (mut counted_to, mut line) = (0, 1);
        // A pattern for a blank line would also match after the last line end.
        for start in regex
            .find_iter(text)
            .map(|found| visible_start(found.start(), found.as_bytes()))
            .filter(|start| *start < text.len() || !text.ends_with(b"\n"))
        {
            self.matches += 1;
            if self.findings.len() < KEPT_FINDINGS {
                line += memchr::memchr_iter(b'\n', &text[counted_to..start]).count();
                counted_to = start;
                let line_start = memchr::memrchr(b'\n', &text[..start]).map_or(0, |end| end + 1);
                let column = 1 + text[line_start..start].iter().filter(|byte| **byte & 0xC0 != 0x80).count();
                let (file, text) = (Some(shown(file)), line_around(text, start));
                self.findings.push(Finding { file, line: Some(line), column: Some(column), text });
            }
        }
        self.searched += 1;
        self.matching_files += usize::from(self.matches > before);
    }
}

#[derive(PartialEq)]
enum Kind {
    File,
    Folder,
    /// Deleted since it was listed.
    Gone,
}

fn read(path: &Path, buffer: &mut Vec<u8>) -> Result<Kind, CannotJudge> {
    // Opening a pipe would otherwise wait for a writer.
    let mut file = match OpenOptions::new().read(true).custom_flags(libc::O_NONBLOCK).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound && path.is_symlink() => {
            return Err(CannotJudge::work("it is a link that leads nowhere; mend it, or leave it out with `glob`"));
        }
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Kind::Gone),
        opened => opened.map_err(CannotJudge::work)?,
    };
    let found = file.metadata()?;
    if !found.is_file() {
        return if found.is_dir() { Ok(Kind::Folder) } else { Err(CannotJudge::work("it is no regular file")) };
    }
    Limit::INPUT.admit(found.len())?;
    buffer.resize(found.len() as usize, 0);
    file.read_exact(buffer).map_err(CannotJudge::work)?;
    Ok(Kind::File)
}

/// A pattern is UTF-8, so text in UTF-16 or a legacy encoding is converted. Other binary data stays as it is.
fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if opens_as_utf16(bytes, 1) => UTF_16LE,
        None if opens_as_utf16(bytes, 0) => UTF_16BE,
        None if Encoding::utf8_valid_up_to(bytes) == bytes.len() || memchr::memchr(0, bytes).is_some() => {
            return bytes.into();
        }
        None => WINDOWS_1252,
    };
    match encoding.decode(bytes).0 {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    }
}

/// Without its mark, UTF-16 shows by the NUL that is one half of each ASCII character.
fn opens_as_utf16(bytes: &[u8], nul_half: usize) -> bool {
    let is_ascii = |pair: &[u8]| pair[nul_half] == 0 && pair[1 - nul_half] != 0;
    bytes.len() >= 4 && bytes.len().is_multiple_of(2) && bytes.chunks(2).take(8).all(is_ascii)
}
