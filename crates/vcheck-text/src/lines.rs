//! Lines, whichever of LF, CRLF and CR ends them, and spans of text.

use std::borrow::Cow;
use std::ops::Range;

use crate::kind::is_blank;

/// Every line, blank ones too, less its line end.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let line = (start < text.len()).then(|| start..end_of(text, start))?;
        start = next_start(text, line.end);
        Some(line)
    })
}

/// Where the line that holds `at` begins.
pub fn start_of(text: &str, at: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..at]).map_or(0, |end| end + 1)
}

/// Where the line that holds `at` ends, before its line end.
pub fn end_of(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[at..]).map_or(text.len(), |length| at + length)
}

/// Where the next line begins, given where one ends.
pub fn next_start(text: &str, end: usize) -> usize {
    text.len().min(end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// The text less one final line end.
pub fn without_final_end(text: &str) -> &str {
    let text = text.strip_suffix('\n').unwrap_or(text);
    text.strip_suffix('\r').unwrap_or(text)
}

/// The text with every line end made LF.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let mut pieces = text.split('\r');
    let first = pieces.next().into_iter();
    first.chain(pieces.flat_map(|piece| ["\n", piece.strip_prefix('\n').unwrap_or(piece)])).collect()
}

/// The span less the white space at both ends; `None` if nothing visible is left.
pub fn trim(text: &str, span: Range<usize>) -> Option<Range<usize>> {
    // Not every invisible character may go: a variation selector or tag belongs to the emoji before it.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}');
    let trimmed = text[span].trim_matches(is_padding);
    (!trimmed.chars().all(is_blank)).then(|| span_of(text, trimmed))
}

/// Where `slice`, which must be a slice of `text`, lies in it.
pub fn span_of(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}
