//! Strict readers of structured text. Each reports places as byte offsets into the text that it was given.

pub mod csv;
pub mod difference;
pub mod fence;
pub mod html;
pub mod json;
pub mod markdown_table;
pub mod schema;
pub mod yaml;

use unicode_normalization::UnicodeNormalization;

use crate::plain::excerpt;
use crate::steps::Halt;
use crate::{CannotJudge, Part, Verdict};

/// The deepest nesting that any reader accepts.
pub const MAX_DEPTH: usize = 128;

/// Something wrong, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    pub at: usize,
    pub message: String,
}

/// Why a text could not be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ReadError {
    /// The text is not of this format: the work fails.
    Malformed(Flaw),
    /// The text is beyond what can be judged.
    Unsupported(String),
}

impl ReadError {
    pub fn malformed(at: usize, message: impl Into<String>) -> Self {
        Self::Malformed(Flaw { at, message: message.into() })
    }

    fn too_deep() -> Self {
        Self::Unsupported(format!("nesting is deeper than the limit of {MAX_DEPTH}"))
    }

    /// The same error for a text that starts `offset` bytes earlier.
    pub fn shifted(self, offset: usize) -> Self {
        match self {
            Self::Malformed(flaw) => Self::malformed(flaw.at + offset, flaw.message),
            unsupported => unsupported,
        }
    }

    /// What this error says of the part that was read. `failure` makes a failure of the right cause.
    pub fn verdict(self, part: Part, format: &str, failure: fn(String) -> Verdict) -> Result<Verdict, CannotJudge> {
        let Flaw { at, message } = match self {
            Self::Malformed(flaw) => flaw,
            Self::Unsupported(message) => return Err(CannotJudge::work(message)),
        };
        let mut verdict = failure(format!("cannot be read as {format}: {message}"));
        verdict.find_at(part.locate(at), || format!("{message}: {}", surroundings(part.text(), at)));
        Ok(verdict)
    }

    /// The error on one line, for a text that is part of the verifier.
    pub fn describe(self, text: &str) -> String {
        match self {
            Self::Malformed(Flaw { at, message }) => {
                format!("line {}: {message}", 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count())
            }
            Self::Unsupported(message) => message,
        }
    }

    /// As [`Self::verdict`], for a step.
    pub fn halt(self, part: Part, format: &str) -> Halt {
        self.verdict(part, format, Verdict::incidental).map_or_else(Halt::Error, |failure| Halt::Fails(failure.into()))
    }
}

/// The stretch of a line around `at`.
fn surroundings(text: &str, at: usize) -> String {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let before = before[before.ceil_char_boundary(before.len().saturating_sub(30))..].rsplit('\n').next();
    let after = after[..after.floor_char_boundary(50)].lines().next();
    excerpt(&[before, after].map(Option::unwrap_or_default).concat())
}

/// Where `inner`, a slice of `outer`, starts in it.
pub fn offset_in(outer: &str, inner: &str) -> usize {
    inner.as_ptr().addr() - outer.as_ptr().addr()
}

/// Whether two names differ only in letter case, spaces, `_` and `-`.
pub fn alike(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.nfkc().filter(|&c| !c.is_whitespace() && c != '_' && c != '-').flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

/// The index of the column called `name`: the exact one, or else the only one alike.
fn find_column<'a>(names: impl Iterator<Item = &'a str> + Clone, name: &str) -> Option<usize> {
    let mut similar = names.clone().enumerate().filter(|(_, other)| alike(other, name)).map(|(index, _)| index);
    names.clone().position(|other| other == name).or_else(|| similar.next().filter(|_| similar.next().is_none()))
}

/// Names in quotes, for a message.
pub fn quoted_list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 30;
    let mut names = names.into_iter();
    let shown: Vec<_> =
        names.by_ref().take(SHOWN).map(|name| format!("{:?}", name.chars().take(60).collect::<String>())).collect();
    shown.join(", ") + if names.next().is_some() { ", ..." } else { "" }
}
