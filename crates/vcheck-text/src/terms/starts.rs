//! Rules out, a block at a time, nearly every place where no term can start.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::fold;
use crate::block::{self, Block};
use crate::kind::{self, Kind};

/// A word's key is its first eight bytes and its length, up to this one.
const LONGEST_RUN: usize = 16;
/// Blocks overlap, so that each start has its longest run, and the byte after, in one block.
const STRIDE: usize = block::LEN - LONGEST_RUN;

/// The bits of eight bytes that letter case does not change, in the two alphabets where that is so simple.
const ASCII_BITS: u64 = 0x1F1F_1F1F_1F1F_1F1F;
const CYRILLIC_BITS: u64 = 0x0FF0_0FF0_0FF0_0FF0;

/// A set that may answer yes for a key that it does not hold.
struct Sieve {
    slots: Vec<bool>,
    shift: u32,
}

impl Sieve {
    fn new(keys: &[u64]) -> Self {
        let size = (keys.len() * 64).next_power_of_two().clamp(1 << 10, 1 << 22);
        let mut sieve = Self { slots: vec![false; size], shift: 64 - size.ilog2() };
        for &key in keys {
            let slot = sieve.slot(key);
            sieve.slots[slot] = true;
        }
        sieve
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    #[inline]
    fn may_hold(&self, key: u64) -> bool {
        self.slots[self.slot(key)]
    }
}

pub struct Starts {
    /// The key of each term's first word, as far as that is ASCII or Cyrillic.
    words: Sieve,
    /// How much of a word's length its key tells.
    longest_run: usize,
    /// The skeleton of each term's first character.
    initials: Sieve,
    are_initials_ascii: bool,
    /// ASCII punctuation that a term starts with.
    signs: Vec<u8>,
    substring: bool,
}

impl Starts {
    /// `terms` are folded and not empty.
    pub fn new(terms: &[&str], substring: bool) -> Self {
        let runs = terms.iter().filter_map(|term| {
            let bytes = block::bytes_at(term.as_bytes(), 0);
            let (is_letter, bits): (fn(char) -> bool, _) = match term.starts_with(is_cyrillic) {
                true => (is_cyrillic, CYRILLIC_BITS),
                false => (|c| c.is_ascii_alphanumeric(), ASCII_BITS),
            };
            let run = term.len() - term.trim_start_matches(is_letter).len();
            (run > 0).then_some((bytes, run, bits))
        });
        // Inside a word, only as much can be compared as the shortest term has.
        let longest_run = runs.clone().map(|(_, run, _)| run).filter(|_| substring).fold(LONGEST_RUN, usize::min);
        let words: Vec<_> = runs.map(|(bytes, run, bits)| key(&bytes, 0, run.min(longest_run), bits)).collect();
        let firsts = || terms.iter().filter_map(|term| term.chars().next());
        let initials: Vec<u64> = firsts().map(|first| skeleton(first.into()).into()).collect();
        let mut signs: Vec<u8> = firsts().filter(|c| c.is_ascii() && !c.is_alphanumeric()).map(|c| c as u8).collect();
        signs.sort_unstable();
        signs.dedup();
        let are_initials_ascii = firsts().all(|first| first.is_ascii());
        Self {
            words: Sieve::new(&words),
            longest_run,
            initials: Sieve::new(&initials),
            are_initials_ascii,
            signs,
            substring,
        }
    }

    /// Calls `each`, in order, with every place in the span where a term may start.
    #[inline]
    pub fn scan(&self, text: &str, span: Range<usize>, mut each: impl FnMut(usize)) {
        let text = text.as_bytes();
        for base in span.clone().step_by(STRIDE) {
            let (block, bytes) = (Block::at(text, base), block::bytes_at(text, base));
            let ours = (1 << STRIDE.min(span.end - base)) - 1;
            let leads = block.leads();
            let irregular = leads | block.emphasis_marks();
            let ascii = block.ascii_letters() | block.between(b'0', b'9');
            let mut starts = self.signs.iter().fold(0, |starts, &sign| starts | block.equal(sign));
            starts |= self.word_starts(&bytes, ascii, irregular, ASCII_BITS);
            if leads != 0 && self.are_initials_ascii {
                // Only characters with these first bytes fold to ASCII: `ß`, `’`, `ﬁ` and the like.
                let latin = block.between(0xC3, 0xCD) | block.between(0xE1, 0xE2) | block.equal(0xEF);
                starts |= self.other_starts(text, base, latin & ours);
            } else if leads != 0 {
                let archaic = block.equal(0xD1) & block.between(0xA0, 0xBF) >> 1;
                let cyrillic = block.between(0xD0, 0xD1) & !archaic;
                starts |= self.word_starts(&bytes, cyrillic | cyrillic << 1, irregular, CYRILLIC_BITS) & leads;
                starts |= self.other_starts(text, base, leads & !cyrillic & ours);
            }
            block::bits(starts & ours).for_each(|bit| each(base + bit));
        }
    }

    /// The starts among the letters of one alphabet.
    #[inline(always)]
    fn word_starts(&self, bytes: &[u8; block::LEN], letters: u64, irregular: u64, bits: u64) -> u64 {
        let firsts = letters & !(letters << 1);
        let mut starts = 0;
        for bit in block::bits(if self.substring { letters } else { firsts } & ((1 << STRIDE) - 1)) {
            let run = (!letters >> bit | 1 << self.longest_run).trailing_zeros() as usize;
            if self.words.may_hold(key(bytes, bit, run, bits)) {
                starts |= 1 << bit;
            }
        }
        // At an accent or an emphasis mark the word may go on, so its key says nothing.
        for end in block::bits(irregular & !letters & letters << 1) {
            let below = (1 << end) - 1;
            let first = 1 << (firsts & below).ilog2();
            starts |= if self.substring { below & !(first - 1) } else { first };
        }
        starts
    }

    /// The starts among other characters outside ASCII, given by their first bytes.
    fn other_starts(&self, text: &[u8], base: usize, leads: u64) -> u64 {
        let (mut starts, mut letter_end) = (0, usize::MAX);
        for bit in block::bits(leads) {
            let (at, code) = (base + bit, kind::code_at(text, base + bit));
            let is_letter = kind::bit_of(code) == Kind::Letter as u8;
            let is_inside = is_letter & (at == letter_end) & !self.substring;
            if is_letter {
                letter_end = at + text[at].leading_ones() as usize;
            }
            starts |= u64::from(!is_inside & self.initials.may_hold(skeleton(code).into())) << bit;
        }
        starts
    }
}

fn is_cyrillic(c: char) -> bool {
    matches!(c, '\u{400}'..='\u{45F}')
}

/// The key of the `run` (1 or more) letters at `at`.
#[inline]
fn key(bytes: &[u8; block::LEN], at: usize, run: usize, bits: u64) -> u64 {
    let eight = bytes[at..].first_chunk().map_or(0, |&eight| u64::from_le_bytes(eight));
    ((eight & bits) << (64 - 8 * run.min(8))).swap_bytes() ^ (run as u64) << 5
}

/// [`fold::skeleton`], remembered.
#[inline]
fn skeleton(code: u32) -> u32 {
    static KNOWN: [AtomicU32; 0x10000] = [const { AtomicU32::new(0) }; 0x10000];
    let look_up = || char::from_u32(code).map_or(code, |c| fold::skeleton(c).into());
    let Some(slot) = KNOWN.get(code as usize) else { return look_up() };
    if slot.load(Relaxed) == 0 {
        slot.store(look_up(), Relaxed);
    }
    slot.load(Relaxed)
}
