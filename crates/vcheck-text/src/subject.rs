//! Text in the form that a regex takes for granted, however it was saved.

use std::borrow::Cow;
use std::ops::Range;

use crate::{chars, lines};

/// What a pattern takes for granted.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// It spells a line end as `\n`, which CRLF and CR must then match.
    line_feeds: bool,
    /// It would tell `é` from an `e` with a combining accent.
    nfc: bool,
}

impl Form {
    pub fn of(pattern: &str) -> Self {
        let has = |pieces: [&str; 2]| pieces.iter().any(|piece| pattern.contains(piece));
        Self { line_feeds: has(["\\n", "\n"]) && !has(["\\r", "\r"]), nfc: !pattern.is_ascii() || has(["\\p", "\\P"]) }
    }

    /// The text less its final line end, copied only if it is not in this form already.
    pub fn apply(self, original: &str) -> Subject<'_> {
        let original = lines::without_final_end(original);
        let mut text = if self.line_feeds { lines::with_line_feeds(original) } else { original.into() };
        if self.nfc
            && let Cow::Owned(composed) = chars::nfc(&text)
        {
            text = composed.into();
        }
        Subject { original, text }
    }
}

pub struct Subject<'a> {
    original: &'a str,
    pub text: Cow<'a, str>,
}

impl Subject<'_> {
    /// A function from rising offsets in the text to offsets in the original, on the same line.
    pub fn locator(&self) -> impl FnMut(usize) -> usize {
        let mut pairs = lines::spans(&self.text).zip(lines::spans(self.original));
        let mut current: Option<(Range<usize>, Range<usize>)> = None;
        move |offset| {
            if matches!(self.text, Cow::Borrowed(_)) {
                return offset;
            }
            while current.as_ref().is_none_or(|(line, _)| line.end < offset)
                && let Some(next) = pairs.next()
            {
                current = Some(next);
            }
            current.as_ref().map_or(0, |(line, original)| original.start + offset.saturating_sub(line.start))
        }
    }
}
