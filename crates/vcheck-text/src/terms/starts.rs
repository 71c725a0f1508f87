//! Rules out, a block at a time, nearly every place where no term can start.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::fold;
use crate::block::{self, Block};
use crate::kind::{self, Kind};

/// How many bytes of a word are hashed.
const KEY_LEN: usize = 8;
/// Blocks overlap, so that each start has its whole key, and the byte after, in one block.
const STRIDE: usize = block::LEN - KEY_LEN;

/// A set that may answer yes for a key that it does not hold.
struct Sieve {
    bits: Vec<u64>,
    shift: u32,
}

impl Sieve {
    fn new(keys: &[u64]) -> Self {
        let size = (keys.len() * 128).next_power_of_two().clamp(1 << 10, 1 << 24);
        let mut sieve = Self { bits: vec![0; size / 64], shift: 64 - size.ilog2() };
        for &key in keys {
            let slot = sieve.slot(key);
            sieve.bits[slot / 64] |= 1 << (slot % 64);
        }
        sieve
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    #[inline]
    fn may_hold(&self, key: u64) -> bool {
        let slot = self.slot(key);
        self.bits[slot / 64] >> (slot % 64) & 1 == 1
    }
}

pub struct Starts {
    /// The first bytes of each term's first word, as far as it is ASCII.
    words: Sieve,
    key_len: usize,
    /// The skeleton of each term's first character.
    initials: Sieve,
    /// ASCII punctuation that a term starts with.
    signs: Vec<u8>,
    substring: bool,
}

impl Starts {
    /// `terms` are folded and not empty.
    pub fn new(terms: &[&str], substring: bool) -> Self {
        let run = |term: &str| term.bytes().take(KEY_LEN).take_while(u8::is_ascii_alphanumeric).count();
        let runs = || terms.iter().map(|term| (term.as_bytes(), run(term))).filter(|&(_, run)| run > 0);
        let key_len = runs().map(|(_, run)| run).min().filter(|_| substring).unwrap_or(KEY_LEN);
        let words: Vec<u64> = runs().map(|(term, run)| key(term, run.min(key_len))).collect();
        let firsts = || terms.iter().filter_map(|term| term.chars().next());
        let initials: Vec<u64> = firsts().map(|first| skeleton(first.into()).into()).collect();
        let mut signs: Vec<u8> = firsts().filter(|c| c.is_ascii() && !c.is_alphanumeric()).map(|c| c as u8).collect();
        signs.sort_unstable();
        signs.dedup();
        Self { words: Sieve::new(&words), key_len, initials: Sieve::new(&initials), signs, substring }
    }

    /// Calls `each`, in order, with every place where a term may start.
    #[inline]
    pub fn scan(&self, text: &str, mut each: impl FnMut(usize)) {
        let bytes = text.as_bytes();
        let (mut after_ascii, mut letter_end) = (0, usize::MAX);
        for base in (0..bytes.len()).step_by(STRIDE) {
            let block = Block::at(bytes, base);
            let ours = (1 << STRIDE.min(bytes.len() - base)) - 1;
            let ascii = block.ascii_letters() | block.between(b'0', b'9');
            let inside = if self.substring { 0 } else { ascii << 1 | after_ascii };
            after_ascii = ascii >> (STRIDE - 1) & 1;
            // After one of these the word may go on, so its key says nothing.
            let irregular = block.leads() | block.equal(b'*') | block.equal(b'`') | block.equal(b'~');

            let mut starts = self.signs.iter().fold(0, |starts, &sign| starts | block.equal(sign)) & ours;
            for bit in block::bits(ascii & !inside & ours) {
                let run = (!ascii >> bit | 1 << KEY_LEN).trailing_zeros() as usize;
                let known = self.words.may_hold(key(&bytes[base + bit..], run.min(self.key_len)));
                starts |= (u64::from(known) | irregular >> (bit + run) & 1) << bit;
            }
            for bit in block::bits(block.leads() & ours) {
                let (at, code) = (base + bit, kind::code_at(bytes, base + bit));
                let is_letter = kind::bit_of(code) == Kind::Letter as u8;
                let is_inside = is_letter & (at == letter_end) & !self.substring;
                if is_letter {
                    letter_end = at + bytes[at].leading_ones() as usize;
                }
                starts |= u64::from(!is_inside & self.initials.may_hold(skeleton(code).into())) << bit;
            }
            block::bits(starts).for_each(|bit| each(base + bit));
        }
    }
}

/// The first `length` (1 to 8) of these ASCII letters and digits, in lower case.
#[inline]
fn key(bytes: &[u8], length: usize) -> u64 {
    let eight = bytes.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|at| *bytes.get(at).unwrap_or(&0)));
    (u64::from_le_bytes(eight) | 0x2020_2020_2020_2020) & u64::MAX >> (64 - 8 * length)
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
