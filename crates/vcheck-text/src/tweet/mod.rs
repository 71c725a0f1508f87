//! The weighted length of a post on X, by version 3 of its published rules.

mod emoji;
mod links;

use crate::chars::nfc;

const LINK_WEIGHT: usize = 23;
/// Text is normalized in pieces of about this size, so that a large one is never copied whole.
const PIECE: usize = 1 << 16;

pub fn weigh(text: &str) -> usize {
    let (mut weight, mut rest) = (0, text);
    while !rest.is_empty() {
        let least = rest.ceil_char_boundary(PIECE);
        let end = rest[least..].find(char::is_whitespace).map_or(rest.len(), |length| least + length);
        weight += weigh_normalized(&nfc(&rest[..end]));
        rest = &rest[end..];
    }
    weight
}

fn weigh_normalized(text: &str) -> usize {
    let (mut weight, mut at) = (0, 0);
    links::find(text, |link| {
        weight += weigh_plain(&text[at..link.start]) + LINK_WEIGHT;
        at = link.end;
    });
    weight + weigh_plain(&text[at..])
}

fn weigh_plain(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let (mut weight, mut rest) = (0, text);
    while let Some(c) = rest.chars().next() {
        let emoji = emoji::length(rest);
        let is_light =
            matches!(c, ..'\u{1100}' | '\u{2000}'..='\u{200D}' | '\u{2010}'..='\u{201F}' | '\u{2032}'..='\u{2037}');
        weight += if is_light && emoji.is_none() { 1 } else { 2 };
        rest = &rest[emoji.unwrap_or(c.len_utf8())..];
    }
    weight
}
