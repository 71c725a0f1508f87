//! Pieces that have a letter or digit and yet are no word: `1.`, `b)`, `[x]`, `1️⃣`.

use std::ops::Range;

use crate::kind::is_blank;
use crate::lines;

/// Draws a key around the digit before it.
pub const KEYCAP: char = '\u{20E3}';

const LONGEST_MARKER: usize = 16;
const WIDEST_WRAP: usize = 200;

pub fn is_marker(text: &str, piece: Range<usize>) -> bool {
    if piece.len() > LONGEST_MARKER {
        return false;
    }
    let (before, after) = (&text[..piece.start], &text[piece.end..]);
    let piece = text[piece].trim_matches(|c| matches!(c, '*' | '>') || is_blank(c));
    if after.starts_with(KEYCAP) {
        return piece.len() == 1;
    }
    let is_checkbox = matches!(piece, "[x]" | "[X]");
    let Some(label) = list_label(piece).or(is_checkbox.then_some("1")) else { return false };
    let is_inline_space = |c: char| is_blank(c) && !matches!(c, '\n' | '\r');
    let above = before.trim_end_matches(|c| is_inline_space(c) || matches!(c, '>' | '#' | '-' | '*' | '+' | '•'));
    let opens_line = above.is_empty() || above.ends_with(['\n', '\r']);
    let has_item = after.trim_start_matches(is_inline_space).starts_with(|c| !is_blank(c));
    if !(opens_line && has_item) {
        return false;
    }
    match label {
        "0" | "1" | "a" => true,
        // Four digits are a year, unless the list has come that far.
        _ if label.len() == 4 => last_line(above.trim_end()).starts_with(|c: char| c.is_ascii_digit() || c == ' '),
        _ => above.len() < before.len() || !wraps(lines::without_final_end(above)),
    }
}

/// The `12` of `12.`, `12)` or `(12)`, or the letter of `b.` or `B)`. An initial is no label.
fn list_label(piece: &str) -> Option<&str> {
    let bracketed = piece.strip_suffix(')').map(|label| label.strip_prefix('(').unwrap_or(label));
    let label = bracketed.or_else(|| piece.strip_suffix('.'))?;
    let is_label = match label.as_bytes() {
        [b'a'..=b'z'] => true,
        [b'A'..=b'Z'] => bracketed.is_some(),
        digits => (1..=9).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit),
    };
    is_label.then_some(label)
}

/// Whether the last line of `above` is a sentence, outside any list, that goes on in the next line.
fn wraps(above: &str) -> bool {
    let line = last_line(above);
    let is_item = line.split(' ').next().and_then(list_label).is_some();
    // A longer line was not wrapped by anyone.
    line.len() <= WIDEST_WRAP && line.starts_with(char::is_alphabetic) && line.ends_with(char::is_lowercase) && !is_item
}

fn last_line(text: &str) -> &str {
    &text[lines::start_of(text, text.len())..]
}
