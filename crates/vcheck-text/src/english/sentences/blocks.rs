//! Cuts text into the blocks that no sentence crosses: paragraphs, list items, table rows.

use std::ops::Range;

use super::ends::is_emoji;
use crate::markdown::hidden::{Comments, front_matter_end};

/// A run of lines, less the marker that opens it.
pub(super) struct Block {
    pub span: Range<usize>,
    /// The number or letter of a list item: `b'2'` for `2.`, `12.` and `2)`.
    pub label: Option<u8>,
}

pub(super) struct Blocks<'a> {
    text: &'a str,
    at: usize,
    comments: Comments,
}

enum Line {
    /// Blank, a rule or a table's divider.
    Gap,
    Fence,
    Heading,
    Row,
    Item,
    Text,
}

impl<'a> Blocks<'a> {
    pub fn new(text: &'a str) -> Self {
        let at = front_matter_end(text).unwrap_or(text.len() - text.trim_start_matches('\u{feff}').len());
        Self { text, at, comments: Comments::default() }
    }

    /// The next line, less its indentation, quotation marks (`>`) and line end, and where the one after starts.
    fn peek(&self) -> Option<(Range<usize>, usize)> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let len = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let content = rest[..len].trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        let start = self.at + len - content.len();
        let line_end = if rest[len..].starts_with("\r\n") { 2 } else { 1 };
        Some((start..start + content.trim_end().len(), self.at + len + line_end))
    }

    fn is_underlined(&self) -> bool {
        let rest = self.text.get(self.at..).unwrap_or_default();
        rest.starts_with("===") || rest.starts_with("---")
    }

    fn skip_code(&mut self, fence: &str) {
        let mark = &fence[..fence.len() - fence.trim_start_matches(['`', '~']).len()];
        while let Some((line, next)) = self.peek() {
            self.at = next;
            if self.text[line].starts_with(mark) {
                break;
            }
        }
    }

    /// Takes the lines that continue a block ending at `end`, and returns its new end.
    fn take_wrapped(&mut self, mut end: usize, in_list: bool) -> usize {
        while let Some((line, next)) = self.peek() {
            let content = &self.text[line.clone()];
            let continues = match classify(content) {
                Line::Text => true,
                Line::Item => !in_list && is_wrapped_number(&self.text[..end], content),
                _ => false,
            };
            if !continues {
                break;
            }
            (end, self.at) = (line.end, next);
        }
        end
    }
}

impl Iterator for Blocks<'_> {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        loop {
            let (line, next) = self.peek()?;
            if let Some(end) = self.comments.end(self.text, line.start) {
                self.at = end;
                continue;
            }
            self.at = next;
            let content = &self.text[line.clone()];
            let kind = match classify(content) {
                Line::Text if self.is_underlined() => Line::Heading,
                kind => kind,
            };
            let (marker, label) = list_marker(content).unwrap_or_default();
            let span = match kind {
                Line::Gap => continue,
                Line::Fence => {
                    self.skip_code(content);
                    continue;
                }
                Line::Heading => {
                    // A title is no sentence unless it is punctuated as one, or is all that is left.
                    let title = content.trim_start_matches('#').trim_start();
                    let is_last = self.text.get(next..).is_none_or(|rest| rest.trim_start().is_empty());
                    if !is_last && !is_punctuated(title) {
                        continue;
                    }
                    line.end - title.len()..line.end
                }
                Line::Row => line,
                Line::Item | Line::Text => line.start + marker..self.take_wrapped(line.end, matches!(kind, Line::Item)),
            };
            return Some(Block { span, label });
        }
    }
}

fn classify(line: &str) -> Line {
    let bold = line.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    if line.bytes().all(|byte| b"-=*_|: \t".contains(&byte)) {
        Line::Gap
    } else if (line.starts_with("```") && !line.trim_start_matches('`').contains('`')) || line.starts_with("~~~") {
        Line::Fence
    } else if (line.starts_with('#') && line.trim_start_matches('#').starts_with(char::is_whitespace))
        || bold.is_some_and(|(_, after)| matches!(after, "" | ":"))
    {
        Line::Heading
    } else if line.starts_with('|') {
        Line::Row
    } else if list_marker(line).is_some()
        || line.starts_with(is_emoji)
        || line[..line.floor_char_boundary(6)].split_once(". ").is_some_and(|(label, _)| is_outline_label(label))
        || bold.is_some_and(|(label, after)| label.ends_with(':') || after.starts_with(':'))
    {
        Line::Item
    } else {
        Line::Text
    }
}

fn is_punctuated(title: &str) -> bool {
    let words =
        title.trim_matches(['*', '_', '"', '”']).trim_start_matches(|c: char| c.is_ascii_digit() || ".IVX".contains(c));
    words.ends_with(['.', '!', '?']) || [". ", "! ", "? "].iter().any(|stop| words.contains(stop))
}

/// `B` or `IV`. These stay in their sentence, since they may be initials.
pub(super) fn is_outline_label(label: &str) -> bool {
    matches!(label.as_bytes(), [b'A'..=b'H']) || (!label.is_empty() && label.bytes().all(|byte| b"IVX".contains(&byte)))
}

/// Whether `line` only looks like an item, because wrapping put a sentence's last number first: `page\n12. Then`.
fn is_wrapped_number(before: &str, line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_alphanumeric())
        && !matches!(line.as_bytes(), [b'1' | b'a', b'.' | b')', ..])
        && before.ends_with(char::is_lowercase)
}

/// The length of the bullet, number or letter that opens `text`, with the space after it, and its label.
pub(super) fn list_marker(text: &str) -> Option<(usize, Option<u8>)> {
    let unbulleted = text
        .strip_prefix(['•', '⁃', '◦', '‣', '▪', '●'])
        .or_else(|| text.strip_prefix(['-', '*', '+', '–']).filter(|rest| rest.starts_with(char::is_whitespace)))
        .map_or(text, str::trim_start);
    let digits = unbulleted.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let label_len = if digits == 0 { usize::from(unbulleted.starts_with(|c| matches!(c, 'a'..='h'))) } else { digits };
    let (label, after) = unbulleted.split_at(label_len);
    let unlabelled = [".)", ".", ")"].iter().find_map(|mark| after.strip_prefix(mark));
    match unlabelled.filter(|rest| (1..4).contains(&label_len) && rest.starts_with(char::is_whitespace)) {
        Some(rest) => Some((text.len() - rest.trim_start().len(), label.bytes().last())),
        None => (unbulleted.len() < text.len()).then_some((text.len() - unbulleted.len(), None)),
    }
}
