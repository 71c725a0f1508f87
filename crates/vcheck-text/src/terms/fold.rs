//! Reads text as the units that terms are compared in: NFC, case-folded, with plain quotes and hyphens.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::boundary;
use crate::kind::{Kind, is_blank};

/// Stands for a character that does not fold to one character by itself.
const COMPLEX: u32 = u32::MAX;
/// Stands for a character that NFC may join to, or reorder with, the one before it.
const CLINGS: u32 = u32::MAX - 1;

/// As in Unicode's stream-safe format.
const MOST_ACCENTS: usize = 30;

/// Filled in as characters are met. Zero is "not yet known".
static FOLDED: [AtomicU32; 0x10000] = [const { AtomicU32::new(0) }; 0x10000];

/// Gives `each` the units of the first character of `text` and of the accents on it, and returns the bytes read.
#[inline]
pub fn read(text: &str, case_sensitive: bool, mut each: impl FnMut(char)) -> usize {
    let mut chars = text.chars();
    let Some(first) = chars.next() else { return 0 };
    let accents = chars.take(MOST_ACCENTS).take_while(|&c| c >= '\u{300}' && folded(c) == CLINGS);
    let length = first.len_utf8() + accents.map(char::len_utf8).sum::<usize>();
    match char::from_u32(folded(first)).filter(|_| length == first.len_utf8()) {
        Some(_) if case_sensitive => each(plain(first)),
        Some(unit) => each(unit),
        None if case_sensitive => text[..length].nfc().map(plain).for_each(each),
        None => text[..length].nfc().flat_map(fold_case).map(plain).nfc().for_each(each),
    }
    length
}

/// The text as it is compared: NFC, trimmed, with plain quotes, no invisible characters and, unless `case_sensitive`,
/// no letter case. White space becomes one space, or one `\n` where it holds a blank line.
pub fn fold(text: &str, case_sensitive: bool) -> String {
    let mut rest = text.trim_matches(is_blank);
    let is_tidy =
        rest.bytes().fold(true, |is_tidy, byte| is_tidy & (b' '..=b'~').contains(&byte)) && !rest.contains("  ");
    if is_tidy {
        return if case_sensitive { rest.to_owned() } else { rest.to_ascii_lowercase() };
    }
    let mut units = String::with_capacity(rest.len());
    while !rest.is_empty() {
        let length = if rest.starts_with(char::is_whitespace) {
            let (length, line_ends) = boundary::gap(rest);
            units.push(if line_ends < 2 { ' ' } else { '\n' });
            length
        } else {
            read(rest, case_sensitive, |unit| units.extend((Kind::of(unit) != Kind::Invisible).then_some(unit)))
        };
        rest = &rest[length..];
    }
    units
}

/// The first letter of what `c` folds to, less its accents: alike for all spellings of a term.
pub fn skeleton(c: char) -> char {
    let first = c.nfd().flat_map(fold_case).map(plain).nfd().next();
    first.unwrap_or(c)
}

#[inline]
fn folded(c: char) -> u32 {
    if c.is_ascii() {
        return c.to_ascii_lowercase().into();
    }
    let Some(slot) = FOLDED.get(c as usize) else { return look_up(c) };
    if slot.load(Relaxed) == 0 {
        slot.store(look_up(c), Relaxed);
    }
    slot.load(Relaxed)
}

#[cold]
fn look_up(c: char) -> u32 {
    let mut units = fold_case(c).map(plain);
    match (is_nfc_quick(std::iter::once(c)), units.next(), units.next()) {
        (IsNormalized::Maybe, ..) => CLINGS,
        _ if canonical_combining_class(c) != 0 => CLINGS,
        (IsNormalized::Yes, Some(unit), None) => unit.into(),
        _ => COMPLEX,
    }
}

/// Going through upper case makes `ß` and `ss` alike, and both sigmas. Turkish keeps its two letters i apart.
fn fold_case(c: char) -> impl Iterator<Item = char> {
    let lower = if c == 'İ' { 'i' } else { c }.to_lowercase();
    lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).map(move |unit| if c == 'ı' { c } else { unit })
}

fn plain(c: char) -> char {
    match c {
        '’' | '‘' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '‐' | '‑' => '-',
        _ => c,
    }
}
