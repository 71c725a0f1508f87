//! Turns files and streams into text, within the stated limits.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::CannotJudge;

const MB: u64 = 1 << 20;

/// The most that is read of one kind of input.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    name: &'static str,
    bytes: u64,
}

impl Limit {
    pub const INPUT: Self = Self { name: "input", bytes: 256 * MB };
    pub const SPEC: Self = Self { name: "spec", bytes: MB };

    pub fn bytes(self) -> u64 {
        self.bytes
    }

    pub fn admit(self, size: u64) -> Result<(), CannotJudge> {
        if size > self.bytes {
            return Err(CannotJudge::work(format!("larger than the {} limit of {} MB", self.name, self.bytes / MB)));
        }
        Ok(())
    }
}

/// How bytes without a byte-order mark are read.
#[derive(Debug, Clone, Copy)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl std::str::FromStr for Encoding {
    type Err = CannotJudge;

    fn from_str(label: &str) -> Result<Self, CannotJudge> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            CannotJudge::spec(format!("unknown encoding `{label}`: try windows-1252, utf-16le or shift_jis"))
        })
    }
}

impl Encoding {
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    pub fn decode(self, mut bytes: Vec<u8>) -> Result<String, CannotJudge> {
        let (encoding, mark) = encoding_rs::Encoding::for_bom(&bytes).unwrap_or((self.0, 0));
        bytes.drain(..mark);
        let not_text =
            |why| CannotJudge::work(format!("{why}: save it as UTF-8, or name its encoding with --encoding"));
        let text = match encoding.decode_without_bom_handling_and_without_replacement(&bytes) {
            Some(Cow::Owned(text)) => text,
            // SAFETY: the decoder lends the bytes back only when all of them are valid UTF-8.
            Some(Cow::Borrowed(_)) => unsafe { String::from_utf8_unchecked(bytes) },
            None => return Err(not_text(format!("not valid {} text", encoding.name()))),
        };
        // UTF-16 without its mark is often valid UTF-8, in which no word would be found.
        match memchr::memchr(0, text.as_bytes()) {
            Some(_) => Err(not_text("holds NUL bytes, so it is not UTF-8 text".to_owned())),
            None => Ok(text),
        }
    }
}

/// Reads a file, calling it `name` in errors.
pub fn read_file(path: &Path, name: &Path, limit: Limit, encoding: Encoding) -> Result<String, CannotJudge> {
    let read = || {
        let file = File::open(path).map_err(CannotJudge::work)?;
        let size = file.metadata()?.len();
        limit.admit(size)?;
        read_stream(file, size, limit, encoding)
    };
    read().map_err(|error| error.about(format_args!("cannot read {}", name.display())))
}

pub fn read_stdin(limit: Limit, encoding: Encoding) -> Result<String, CannotJudge> {
    read_stream(std::io::stdin().lock(), 0, limit, encoding).map_err(|error| error.about("cannot read standard input"))
}

fn read_stream(stream: impl Read, expected: u64, limit: Limit, encoding: Encoding) -> Result<String, CannotJudge> {
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    stream.take(limit.bytes + 1).read_to_end(&mut bytes).map_err(CannotJudge::work)?;
    limit.admit(bytes.len() as u64)?;
    encoding.decode(bytes)
}
