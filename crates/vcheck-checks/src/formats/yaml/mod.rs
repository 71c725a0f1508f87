//! YAML 1.2, rewritten as JSON event by event.

mod convert;
mod scalar;

use std::ops::Range;

use granit_parser::{ErrorKind, Parser, ScanError};

use self::convert::Converter;
use super::json::Converted;
use super::{ReadError, fence, offset_in};

/// The documents of a stream, less the empty ones.
#[derive(Debug)]
pub struct Stream {
    /// An array with an item for each document.
    pub documents: Converted,
    /// The first number that JSON cannot express, such as `.inf`.
    pub beyond_json: Option<String>,
}

pub fn read(text: &str) -> Result<Stream, ReadError> {
    let mut converter = Converter::new(text);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| syntax_error(text, &error))?;
        converter.take(event, span.start.byte_offset().unwrap_or(0))?;
    }
    converter.finish()
}

/// The stretches of a reply that hold YAML: its fenced blocks, or else what is left between its opening and closing
/// paragraphs of prose.
pub fn extract(text: &str) -> Vec<Range<usize>> {
    let fenced = fence::blocks(text, &["yaml", "yml"]);
    if !fenced.is_empty() {
        return fenced;
    }
    let is_yaml = |line: &&str| !line.trim().is_empty() && !reads_as_prose(line);
    let is_start = |line: &&str| is_yaml(line) && !introduces(line, &text[offset_in(text, line)..]);
    let (Some(first), Some(last)) = (text.lines().find(is_start), text.lines().rfind(is_yaml)) else {
        return Vec::new();
    };
    fence::through_paragraph(text, first, last)
}

/// A `Here:` above a blank line, with nothing under it that could be its value. `rest` starts with the line.
fn introduces(line: &str, rest: &str) -> bool {
    let mut below = rest.lines().skip(1);
    line.starts_with(char::is_uppercase)
        && line.trim_end().ends_with(':')
        && below.next().is_some_and(|next| next.trim().is_empty())
        && below
            .find(|next| !next.trim().is_empty())
            .is_some_and(|next| next.starts_with(char::is_alphabetic) || next.starts_with("---"))
}

/// A line of several words at the margin, with no value after a key.
fn reads_as_prose(line: &str) -> bool {
    let line = line.trim_end();
    let has_value =
        line.split_once(": ").is_some_and(|(key, _)| !key.contains(' ') || !line.ends_with(['.', '!', '?']));
    line.starts_with(char::is_alphabetic) && !has_value && (line.contains(' ') || line.ends_with(['.', '!']))
}

fn syntax_error(text: &str, error: &ScanError) -> ReadError {
    if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) {
        return ReadError::too_deep();
    }
    let at = text.floor_char_boundary(error.marker().byte_offset().unwrap_or(0));
    let odd_space = text[..at].rfind('\u{A0}').or_else(|| text[at..].starts_with('\u{A0}').then_some(at));
    if let Some(space) = odd_space.filter(|&space| text[..space].ends_with([':', '-', '\n', '\u{A0}'])) {
        return ReadError::malformed(space, "a no-break space (U+00A0), wanted a plain one");
    }
    // An indented fence may be the content of a block scalar.
    let fenced = text.lines().any(|line| line.starts_with("```"));
    fence::as_cause(text, "YAML").filter(|_| fenced).unwrap_or_else(|| ReadError::malformed(at, error.info()))
}
