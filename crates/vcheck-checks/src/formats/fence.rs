//! Data that a model wrapped in a Markdown code fence, or in prose.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{ReadError, offset_in};

/// The insides of the blocks marked with one of `languages` or, if there are none, of the unmarked blocks.
pub fn blocks(text: &str, languages: &[&str]) -> Vec<Range<usize>> {
    if !text.contains("```") && !text.contains("~~~") {
        return Vec::new();
    }
    let (mut marked, mut unmarked) = (Vec::new(), Vec::new());
    for (event, range) in Parser::new(text).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
        match info.split_whitespace().next() {
            None => unmarked.push(inside(text, range)),
            Some(name) if languages.iter().any(|language| name.eq_ignore_ascii_case(language)) => {
                marked.push(inside(text, range));
            }
            Some(_) => {}
        }
    }
    if marked.is_empty() { unmarked } else { marked }
}

fn inside(text: &str, block: Range<usize>) -> Range<usize> {
    let source = &text[block.clone()];
    let body = &source[source.find('\n').map_or(source.len(), |end| end + 1)..];
    let last_line = body.trim_end().rfind('\n').map_or(0, |end| end + 1);
    let length = if is_fence(&body[last_line..]) { last_line } else { body.len() };
    let start = offset_in(text, body);
    start..start + length
}

/// Unfenced data from the line `first` to the blank line after `last`, so that a broken end is not taken for prose.
pub fn through_paragraph(text: &str, first: &str, last: &str) -> Vec<Range<usize>> {
    let blank = text[offset_in(text, last)..].lines().find(|line| line.trim().is_empty());
    std::iter::once(offset_in(text, first)..blank.map_or(text.len(), |blank| offset_in(text, blank))).collect()
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

/// The failure to report when `text` holds a fence, whatever a parser tripped on first.
pub fn as_cause(text: &str, format: &str) -> Option<ReadError> {
    let line = text.lines().find(|line| is_fence(line))?;
    let message =
        format!("a Markdown code fence, wanted bare {format} (`extract` or the step `code` reads inside one)");
    Some(ReadError::malformed(offset_in(text, line), message))
}
