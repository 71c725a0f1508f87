//! Finds where words end, a block at a time.

use std::ops::Range;

use super::marker;
use crate::block::{self, Block};
use crate::kind::{self, Kind};

/// The words that end in one block.
#[derive(Clone, Copy)]
pub struct Found {
    /// Where the block starts in the text.
    pub base: usize,
    /// The byte after each word.
    pub ends: u64,
    /// Characters that are words by themselves.
    pub ideographs: u64,
    /// The first byte of each character that separates pieces.
    gaps: u64,
    /// The byte after the last gap of the blocks before.
    carried_start: usize,
}

impl Found {
    /// The byte after the last gap before `bit`. It may lie inside that gap's character.
    pub fn piece_start(&self, bit: usize) -> usize {
        self.start_after(self.gaps & ((1 << bit) - 1))
    }

    fn start_after(&self, gaps: u64) -> usize {
        if gaps == 0 { self.carried_start } else { self.base + block::LEN - gaps.leading_zeros() as usize }
    }
}

pub struct Scan<'a> {
    text: &'a str,
    base: usize,
    piece_start: usize,
    /// Whether the piece that runs into this block has had a letter.
    in_word: bool,
    /// Where in this block a marker that stopped in the last one would end.
    spilled: u64,
    /// From its URL, if it has one, to the end of the last run of non-spaces that held a `--`.
    url: Range<usize>,
}

impl<'a> Scan<'a> {
    /// `start` is 0 or the place of a space.
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { text, base: start, piece_start: start, in_word: false, spilled: 0, url: 0..0 }
    }

    /// Hyphens that stand beside another, outside URLs.
    #[inline]
    fn double_hyphens(&mut self, hyphens: u64) -> u64 {
        if hyphens & (hyphens >> 1 | 1 | 1 << 63) == 0 {
            return 0;
        }
        let is_hyphen = |at: usize| u64::from(self.text.as_bytes().get(at) == Some(&b'-'));
        let before = hyphens << 1 | is_hyphen(self.base.wrapping_sub(1));
        let after = hyphens >> 1 | is_hyphen(self.base + block::LEN) << 63;
        let doubles = hyphens & (before | after);
        block::bits(doubles & !(doubles << 1)).fold(doubles, |kept, bit| {
            let run = doubles & !doubles.wrapping_add(1 << bit);
            if self.is_in_url(self.base + bit) { kept & !run } else { kept }
        })
    }

    fn is_in_url(&mut self, at: usize) -> bool {
        if at >= self.url.end {
            let start = self.text[..at].trim_end_matches(|c: char| !c.is_whitespace()).len();
            let end = self.text[at..].find(char::is_whitespace).map_or(self.text.len(), |length| at + length);
            let mut fours = self.text.as_bytes()[start..end].windows(4);
            let url = fours.position(|four| four.starts_with(b"://") || four == b"www.");
            self.url = url.map_or(end, |offset| start + offset)..end;
        }
        self.url.contains(&at)
    }
}

impl Iterator for Scan<'_> {
    type Item = Found;

    #[inline(always)]
    fn next(&mut self) -> Option<Found> {
        let (bytes, base) = (self.text.as_bytes(), self.base);
        if base > bytes.len() {
            return None;
        }
        let block = Block::at(bytes, base);
        let alphabet = block.ascii_letters();
        let wide = if block.leads() == 0 { Wide::default() } else { Wide::read(bytes, base, block) };
        let letters = alphabet | block.between(b'0', b'9') | wide.letters;
        let gaps = block.ascii_spaces() | self.double_hyphens(block.equal(b'-')) | wide.gaps;

        // Adding a piece's letters to its run of ones carries into the gap after it, if it has any.
        let (sum, in_word) = (!gaps).carrying_add(letters, self.in_word);
        let mut found =
            Found { base, ends: sum & gaps, ideographs: wide.ideographs, gaps, carried_start: self.piece_start };

        // A marker ends in a stop, or in one and `**`; unlike a sentence it has no two letters before that.
        let stops = block.equal(b'.') | block.equal(b')') | block.equal(b']');
        let marker_stops = stops & !(alphabet << 1 & alphabet << 2 | block.leads() << 2);
        let suspects = marker_stops << 1 | marker_stops << 3 & block.equal(b'*') << 1 | self.spilled | wide.keycaps;
        self.spilled = marker_stops >> 63 | marker_stops >> 61;
        for bit in block::bits(found.ends & suspects) {
            let piece = self.text.ceil_char_boundary(found.piece_start(bit))..base + bit;
            found.ends &= !(u64::from(marker::is_marker(self.text, piece)) << bit);
        }
        (self.base, self.in_word, self.piece_start) = (base + block::LEN, in_word, found.start_after(gaps));
        Some(found)
    }
}

/// The characters of a block that lie outside ASCII, each by its first byte.
#[derive(Default)]
struct Wide {
    letters: u64,
    gaps: u64,
    ideographs: u64,
    keycaps: u64,
}

impl Wide {
    fn read(bytes: &[u8], base: usize, block: Block) -> Self {
        // The first byte alone settles extended Latin, Cyrillic and most Hangul and Han.
        let letters = block.between(0xC4, 0xC9) | block.between(0xD0, 0xD1) | block.between(0xEB, 0xEC);
        let ideographs = block.between(0xE5, 0xE9);
        let mut wide = Self { letters, gaps: ideographs, ideographs, keycaps: 0 };
        for bit in block::bits(block.leads() & !letters & !ideographs) {
            let code = kind::code_at(bytes, base + bit);
            let kind = kind::bit_of(code);
            wide.letters |= u64::from(kind & (Kind::Letter as u8 | Kind::Unspaced as u8) != 0) << bit;
            if kind & (Kind::Space as u8 | Kind::Dash as u8 | Kind::Ideograph as u8) != 0
                || code == marker::KEYCAP.into()
            {
                wide.gaps |= 1 << bit;
                wide.ideographs |= u64::from(kind == Kind::Ideograph as u8) << bit;
                wide.keycaps |= u64::from(kind == Kind::Mark as u8) << bit;
            }
        }
        wide
    }
}
