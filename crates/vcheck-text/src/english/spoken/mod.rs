//! Turns a written word into the words that a reader says: `$5` is "five dollars", `R&D` is "R and D".

mod letters;
mod numbers;

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::dictionary::pronunciations;
use crate::kind::Kind;

/// One thing said aloud.
#[derive(Clone, Copy)]
pub(super) enum Said<'a> {
    /// ASCII letters, perhaps with apostrophes.
    Word(&'a str),
    /// Letters said by their names.
    Spelled(&'a str),
    /// Letters that some spell out and some say as a word.
    Either(&'a str),
    /// So many syllables that only some readers add, like the "and" of 101.
    Optional(usize),
}

pub(super) type Listener<'a> = dyn FnMut(Said) + 'a;

/// A word in a script other than the Latin one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unpronounceable {
    pub word: String,
}

impl fmt::Display for Unpronounceable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot pronounce {:?}: only English in Latin letters can be measured", self.word)
    }
}

impl std::error::Error for Unpronounceable {}

/// Tells `hear` each spoken word of `piece`, which is a word with its punctuation.
pub(super) fn say(piece: &str, hear: &mut Listener) -> Result<(), Unpronounceable> {
    // A Markdown link's target is not read out.
    let shown = if piece.ends_with(char::is_alphabetic) { piece } else { piece.split("](").next().unwrap_or(piece) };
    if shown.is_ascii() {
        say_folded(shown, hear);
    } else {
        let folded = fold(shown).ok_or_else(|| Unpronounceable { word: piece.chars().take(40).collect() })?;
        say_folded(&folded, hear);
    }
    Ok(())
}

/// The name of a sign that is read out wherever it stands.
pub(super) fn sign_name(sign: char) -> Option<&'static str> {
    Some(match sign {
        '&' => "and",
        '%' => "percent",
        '+' => "plus",
        '=' => "equals",
        '@' => "at",
        '°' => "degrees",
        '×' => "times",
        _ => return None,
    })
}

fn say_folded(piece: &str, hear: &mut Listener) {
    let mut rest = piece;
    while let Some(first) = rest.chars().next() {
        let before = &piece[..piece.len() - rest.len()];
        let after = &rest[first.len_utf8()..];
        rest = if first.is_ascii_alphabetic() {
            letters::say(before, rest, hear)
        } else if first.is_ascii_digit() {
            numbers::say(before, rest, hear)
        } else {
            if let Some(name) = sign_name(first).or_else(|| name_in_place(before, first, after)) {
                hear(Said::Word(name));
            }
            after
        };
    }
}

/// The name of a sign that is read out only between certain neighbours.
fn name_in_place(before: &str, sign: char, after: &str) -> Option<&'static str> {
    let is_joined = before.ends_with(|c: char| c.is_ascii_alphanumeric());
    let opens_number = after.starts_with(|c: char| c.is_ascii_digit());
    match sign {
        '.' if opens_number && !before.ends_with('.') => Some("point"),
        '.' if is_joined && after.starts_with(|c: char| c.is_ascii_lowercase()) => Some("dot"),
        '-' | '−' if before.is_empty() && opens_number => Some("minus"),
        '#' if opens_number => Some("number"),
        '#' if before.len() == 1 && is_joined => Some("sharp"),
        _ => None,
    }
}

/// `piece` with its letters in ASCII; `None` if it has a letter that is not Latin.
fn fold(piece: &str) -> Option<String> {
    let mut folded = String::with_capacity(piece.len());
    let mut letters = piece.nfkd().peekable();
    while let Some(c) = letters.next() {
        match c {
            '’' | '‘' | 'ʼ' | 'ʻ' => folded.push('\''),
            '⁄' => folded.push('/'),
            'ß' => folded.push_str("ss"),
            'æ' | 'Æ' | 'œ' | 'Œ' => folded.push('e'),
            'ø' | 'Ø' => folded.push('o'),
            'ł' | 'Ł' => folded.push('l'),
            'ı' => folded.push('i'),
            'ð' | 'Ð' | 'þ' | 'Þ' | 'đ' | 'Đ' => folded.push_str("th"),
            '\u{300}' | '\u{301}' if folded.ends_with(['e', 'E']) => voice_e(&mut folded, letters.peek().copied()),
            _ if c.is_ascii() => folded.push(c),
            _ if Kind::of(c).is_alphanumeric() => return None,
            _ if matches!(Kind::of(c), Kind::Mark | Kind::Invisible) => {}
            _ => folded.push(c),
        }
    }
    Some(folded)
}

/// Respells an accented `e` that would be silent without its accent: `rosé`, `blessèd`.
fn voice_e(folded: &mut String, next: Option<char>) {
    let near = &folded[folded.ceil_char_boundary(folded.len().saturating_sub(32))..];
    let word = near.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or(near);
    let is_voiced = pronunciations(word).next().is_some_and(|said| matches!(said.sound(), [.., b'H' | b'0']));
    let respelled = match next {
        Some('d') => "i",
        _ if is_voiced || next.is_some_and(char::is_alphabetic) => return,
        _ => "ay",
    };
    folded.pop();
    folded.push_str(respelled);
}
