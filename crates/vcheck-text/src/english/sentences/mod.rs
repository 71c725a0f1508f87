//! Sentences, as a careful reader counts them. One pass, no allocation.

mod abbreviations;
mod blocks;
mod ends;

use std::ops::Range;

use blocks::{Blocks, list_marker};
use ends::Mark;

/// How far a bracket or a code span may reach and still be taken as closed.
const ASIDE_LIMIT: usize = 400;

/// The byte ranges of the sentences of `text`, less list markers and the white space around them.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    Blocks::new(text)
        .flat_map(|block| {
            let offset = block.span.start;
            let splitter = Splitter { block: &text[block.span], start: 0, label: block.label };
            splitter.map(move |span| offset + span.start..offset + span.end)
        })
        .filter(|span| has_words(&text[span.clone()]))
}

/// The number of sentences in `text`.
pub fn count(text: &str) -> usize {
    spans(text).count()
}

/// Hashtags alone make no sentence, nor does an HTML tag.
fn has_words(piece: &str) -> bool {
    if piece.starts_with('#') {
        return piece.split_whitespace().any(|word| !word.starts_with('#') && word.contains(char::is_alphanumeric));
    }
    let is_tag = piece.starts_with('<') && piece.find(['>', ' ']) == Some(piece.len() - 1);
    !is_tag && piece.contains(char::is_alphanumeric)
}

struct Splitter<'a> {
    block: &'a str,
    start: usize,
    /// The label of the list item that is being read.
    label: Option<u8>,
}

impl Iterator for Splitter<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let rest = self.block[self.start..].trim_start();
        if rest.is_empty() {
            return None;
        }
        let start = self.block.len() - rest.len();
        let (len, taken) = self.first_sentence(rest);
        self.start = start + taken;
        Some(start..start + rest[..len].trim_end().len())
    }
}

impl Splitter<'_> {
    /// Where the first sentence of `text` ends, and where to look for the next.
    fn first_sentence(&mut self, text: &str) -> (usize, usize) {
        let mut at = 0;
        let mut aside_end = 0;
        while let Some(skipped) = find_mark(&text.as_bytes()[at..]) {
            at += skipped;
            if let Some(item) = self.run_in_item(text, at) {
                return (item.start, item.end);
            }
            at = match text.as_bytes()[at] {
                b'`' => after_code_span(text, at),
                b'(' if text[..at].ends_with(' ') => {
                    aside_end = closing(text, at + 1, b'(', b')').unwrap_or(0);
                    at + 1
                }
                _ => match Mark::read(text, at, aside_end) {
                    Some(mark) if mark.ends_sentence() => return (mark.end, mark.end),
                    Some(mark) => mark.end,
                    None => text.ceil_char_boundary(at + 1),
                },
            };
        }
        (text.len(), text.len())
    }

    /// The marker of a list's next item, if it stands in the same line and `at` is the mark after its label.
    fn run_in_item(&mut self, text: &str, at: usize) -> Option<Range<usize>> {
        let wanted = match self.label? {
            b'9' => b'0',
            label => label + 1,
        };
        if !matches!(text.as_bytes()[..=at], [.., label, b'.' | b')'] if label == wanted) {
            return None;
        }
        let before = text[..at - 1].trim_end_matches(|c: char| c.is_ascii_digit());
        let (len, _) = list_marker(&text[before.len()..])?;
        let end = before.len() + len;
        let sentence = before.trim_end_matches(['•', '⁃', ' ']);
        let is_item = (before.is_empty() || sentence.len() < before.len())
            && text[end..].starts_with(char::is_uppercase)
            && !abbreviations::takes_number(ends::last_word(sentence));
        is_item.then(|| {
            self.label = Some(wanted);
            sentence.len()..end
        })
    }
}

/// The first byte that may end a sentence or open an aside. The test is branch-free, so that it is vectorised.
fn find_mark(bytes: &[u8]) -> Option<usize> {
    let is_mark = |byte: u8| {
        (byte == b'.')
            | (byte == b'!')
            | (byte == b'?')
            | (byte & !1 == b'(')
            | (byte == b'`')
            | (byte & !3 == 0xe0)
            | (byte >= 0xef)
            | (byte == 0xd8)
    };
    let (chunks, _) = bytes.as_chunks::<16>();
    let clear = 16 * chunks.iter().take_while(|chunk| !chunk.iter().fold(false, |any, &b| any | is_mark(b))).count();
    bytes[clear..].iter().position(|&byte| is_mark(byte)).map(|at| clear + at)
}

/// The position of the `close` that comes next and soon, unless another `open` comes first.
fn closing(text: &str, from: usize, open: u8, close: u8) -> Option<usize> {
    let near = &text.as_bytes()[from..text.len().min(from + ASIDE_LIMIT)];
    memchr::memchr2(open, close, near).filter(|&at| near[at] == close).map(|at| from + at)
}

fn after_code_span(text: &str, at: usize) -> usize {
    let after_ticks = |at: usize| text.len() - text[at..].trim_start_matches('`').len();
    let inside = after_ticks(at);
    let is_apostrophe = text[..at].ends_with(char::is_alphanumeric);
    closing(text, inside, b'`', b'`').filter(|_| !is_apostrophe).map_or(inside, after_ticks)
}
