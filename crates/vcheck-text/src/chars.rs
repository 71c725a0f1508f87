//! The length of text. The final line end is not counted, and CRLF counts as one.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

use crate::lines::without_final_end;

/// Characters as a reader sees them: an accented letter or a family emoji is one.
pub fn graphemes(text: &str) -> usize {
    let text = without_final_end(text);
    if text.is_ascii() {
        return bytes_less_returns(text);
    }
    // The segmenter is slow, so it sees only the stretches around characters that may join.
    let (mut count, mut rest) = (0, text);
    while let Some(joiner) = rest.find(|c| !stands_alone(c)) {
        let start = rest.floor_char_boundary(joiner.saturating_sub(1));
        let mut previous_stood_alone = false;
        let two_alone = |c| std::mem::replace(&mut previous_stood_alone, stands_alone(c)) && previous_stood_alone;
        let end = rest[joiner..].find(two_alone).map_or(rest.len(), |length| joiner + length);
        count += rest[..start].chars().count() + rest[start..end].graphemes(true).count();
        rest = &rest[end..];
    }
    count + rest.chars().count()
}

/// Two of these side by side are always two graphemes.
fn stands_alone(c: char) -> bool {
    c != '\r'
        && matches!(c, ..'\u{300}' | '\u{370}'..='\u{482}' | '\u{2010}'..='\u{2027}' | '\u{3000}'..='\u{3029}'
            | '\u{3041}'..='\u{3096}' | '\u{30A0}'..='\u{30FF}' | '\u{4E00}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}'
            | '\u{FF01}'..='\u{FF9D}')
}

/// Unicode code points, as Python's `len` counts them.
pub fn codepoints(text: &str) -> usize {
    let text = without_final_end(text);
    text.chars().count() - crlfs(text)
}

/// UTF-16 code units, as JavaScript's `length` counts them.
pub fn utf16(text: &str) -> usize {
    codepoints(text) + text.bytes().filter(|&byte| byte >= 0xF0).count()
}

/// Bytes of UTF-8.
pub fn bytes(text: &str) -> usize {
    bytes_less_returns(without_final_end(text))
}

/// X's weighted length.
pub fn tweet(text: &str) -> usize {
    let text = without_final_end(text);
    crate::tweet::weigh(text) - crlfs(text)
}

/// The text with its accents composed.
pub fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

fn bytes_less_returns(text: &str) -> usize {
    text.len() - crlfs(text)
}

fn crlfs(text: &str) -> usize {
    memchr::memchr_iter(b'\r', text.as_bytes()).filter(|&at| text.as_bytes().get(at + 1) == Some(&b'\n')).count()
}
