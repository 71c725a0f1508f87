//! The pronouncing dictionary: CMUdict, cut down to syllable counts and closing sounds.

use super::table::Table;

static PRONUNCIATIONS: Table = Table(include_bytes!("../../data/english/pronunciations.bin"));
static SOUNDS: &[u8] = include_bytes!("../../data/english/sounds.bin");
const SYLLABLE_BITS: u32 = 4;

/// One way to say a word.
#[derive(Clone, Copy)]
pub(super) struct Pronunciation(u32);

impl Pronunciation {
    pub fn syllables(self) -> usize {
        (self.0 & ((1 << SYLLABLE_BITS) - 1)) as usize
    }

    /// The sound from the main stress on, a byte for each phone. Vowels are `@` to `Z`; `0` follows an unstressed one.
    pub fn sound(self) -> &'static [u8] {
        let rest = &SOUNDS[(self.0 >> SYLLABLE_BITS) as usize..];
        &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())]
    }
}

/// The ways to say `word`, the commonest first. A spelled ending such as `-ight` has its usual sound.
pub(super) fn pronunciations(word: &str) -> impl Iterator<Item = Pronunciation> + use<> {
    PRONUNCIATIONS.get(word).map(Pronunciation)
}
