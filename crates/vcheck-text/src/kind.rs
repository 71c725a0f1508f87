//! What a character is to a reader of words.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory};

/// The role of a character. Each is one bit, so that a scan can test for several without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// White space, no-break spaces included.
    Space = 1,
    /// A letter or digit.
    Letter = 2,
    /// A letter of a script in which no space need end a word: Thai, Lao, Khmer, Burmese, Tibetan, Hangul.
    Unspaced = 4,
    /// A Han or kana character.
    Ideograph = 8,
    /// An em dash or a longer one.
    Dash = 16,
    /// An accent or vowel sign on the character before it.
    Mark = 32,
    /// A zero-width character, soft hyphen, direction mark or variation selector.
    Invisible = 64,
    /// Punctuation, symbols and emoji.
    Other = 128,
}

/// Filled in as characters are met, so it costs nothing at start-up. Zero is "not yet known".
static KNOWN: [AtomicU8; 0x20000] = [const { AtomicU8::new(0) }; 0x20000];

impl Kind {
    #[inline]
    pub fn of(c: char) -> Self {
        use Kind::*;
        [Space, Letter, Unspaced, Ideograph, Dash, Mark, Invisible, Other]
            [bit_of(c.into()).trailing_zeros() as usize & 7]
    }

    /// A letter or digit of any script.
    pub fn is_alphanumeric(self) -> bool {
        matches!(self, Self::Letter | Self::Unspaced | Self::Ideograph)
    }
}

/// `Kind::of(c) as u8` for the character with that code.
#[inline]
pub(crate) fn bit_of(code: u32) -> u8 {
    match KNOWN.get(code as usize).map_or(0, |slot| slot.load(Relaxed)) {
        0 => learn(code),
        bit => bit,
    }
}

#[cold]
fn learn(code: u32) -> u8 {
    let bit = char::from_u32(code).map_or(Kind::Other, look_up) as u8;
    if let Some(slot) = KNOWN.get(code as usize) {
        slot.store(bit, Relaxed);
    }
    bit
}

fn look_up(c: char) -> Kind {
    match c {
        _ if c.is_whitespace() => Kind::Space,
        _ if c.is_ascii_alphanumeric() => Kind::Letter,
        _ if c.is_ascii() => Kind::Other,
        '—' | '―' | '⸺' | '⸻' => Kind::Dash,
        // Besides the variation selectors: the grapheme joiner, and Hangul fillers, which are letters with no ink.
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => Kind::Invisible,
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' => Kind::Invisible,
        '\u{FF9E}' | '\u{FF9F}' => Kind::Mark,
        _ if c.general_category() == GeneralCategory::Format => Kind::Invisible,
        _ if c.general_category_group() == GeneralCategoryGroup::Mark => Kind::Mark,
        _ if !c.is_alphanumeric() || c.is_emoji_char() => Kind::Other,
        '\u{3005}'..='\u{3007}' | '\u{3040}'..='\u{30FF}' | '\u{31F0}'..='\u{31FF}' => Kind::Ideograph,
        '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF66}'..='\u{FF9D}' => Kind::Ideograph,
        '\u{1AFF0}'..='\u{1B16F}' | '\u{20000}'..='\u{3FFFF}' => Kind::Ideograph,
        '\u{E00}'..='\u{109F}' | '\u{1100}'..='\u{11FF}' | '\u{1780}'..='\u{17FF}' => Kind::Unspaced,
        '\u{AC00}'..='\u{D7FF}' => Kind::Unspaced,
        _ => Kind::Letter,
    }
}

/// White space or a character that leaves no ink.
pub fn is_blank(c: char) -> bool {
    matches!(Kind::of(c), Kind::Space | Kind::Invisible)
}

/// Whether the text has a letter or digit.
pub fn has_alphanumeric(text: &str) -> bool {
    text.chars().any(|c| Kind::of(c).is_alphanumeric())
}

/// The code of the character outside ASCII that starts at `at`.
#[inline]
pub(crate) fn code_at(utf8: &[u8], at: usize) -> u32 {
    let lead = u32::from(utf8[at]);
    let tail = |index: usize| u32::from(utf8[at + index] & 0x3F);
    match lead {
        ..0xE0 => (lead & 0x1F) << 6 | tail(1),
        0xE0..0xF0 => (lead & 0x0F) << 12 | tail(1) << 6 | tail(2),
        _ => (lead & 0x07) << 18 | tail(1) << 12 | tail(2) << 6 | tail(3),
    }
}
