//! Look-ups by word that need no work at start-up: embedded tables, and word sets hashed by the compiler.

const VALUE_BITS: u32 = 24;

/// Hashes the parts as one key, ignoring ASCII letter case. `data/english/generate/table.py` does the same.
const fn fingerprint(parts: &[&[u8]]) -> u64 {
    let mut state = 0xcbf2_9ce4_8422_2325_u64;
    let mut part = 0;
    while part < parts.len() {
        let mut at = 0;
        while at < parts[part].len() {
            state = (state ^ parts[part][at].to_ascii_lowercase() as u64).wrapping_mul(0x0100_0000_01b3);
            at += 1;
        }
        part += 1;
    }
    (state ^ state >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Sorted little-endian records, each 40 bits of a word's fingerprint above 24 bits of value.
pub(super) struct Table(pub &'static [u8]);

impl Table {
    /// The values of `word`, in the order in which they were written.
    pub fn get(&self, word: &str) -> impl Iterator<Item = u32> + use<> {
        self.get_joined(&[word.as_bytes()])
    }

    /// The values of the key that `parts` spell together.
    pub fn get_joined(&self, parts: &[&[u8]]) -> impl Iterator<Item = u32> + use<> {
        let (records, _) = self.0.as_chunks::<8>();
        let key = fingerprint(parts) >> VALUE_BITS;
        let key_at = |at: usize| u64::from_le_bytes(records[at]) >> VALUE_BITS;
        // Keys are spread evenly, so a few interpolations land beside the record and touch only a page or two.
        let len = records.len() as i64;
        let (mut at, mut here) = (0, 0);
        for _ in 0..4 {
            at = (at as i64 + (((key as i64 - here as i64) * len) >> (64 - VALUE_BITS))).clamp(0, len - 1) as usize;
            here = key_at(at);
        }
        while at > 0 && key_at(at - 1) >= key {
            at -= 1;
        }
        records[at..]
            .iter()
            .map(|record| u64::from_le_bytes(*record))
            .skip_while(move |record| record >> VALUE_BITS < key)
            .take_while(move |record| record >> VALUE_BITS == key)
            .map(|record| record as u32 & ((1 << VALUE_BITS) - 1))
    }
}

/// An open-addressed set of fingerprints. Declare one with [`word_sets`].
pub(super) struct WordSet<const SLOTS: usize>([u64; SLOTS]);

impl<const SLOTS: usize> WordSet<SLOTS> {
    pub const fn new(list: &str) -> Self {
        let mut slots = [0; SLOTS];
        let mut rest = list.as_bytes().trim_ascii_start();
        while !rest.is_empty() {
            let mut len = 0;
            while len < rest.len() && !rest[len].is_ascii_whitespace() {
                len += 1;
            }
            let (word, after) = rest.split_at(len);
            let key = fingerprint(&[word]);
            slots[Self::slot(&slots, key)] = key;
            rest = after.trim_ascii_start();
        }
        Self(slots)
    }

    const fn slot(slots: &[u64; SLOTS], key: u64) -> usize {
        let mut at = (key >> 32) as usize % SLOTS;
        while slots[at] != 0 && slots[at] != key {
            at = (at + 1) % SLOTS;
        }
        at
    }

    /// Whether `word` is in the set, in any ASCII letter case.
    pub fn has(&self, word: &str) -> bool {
        self.0[Self::slot(&self.0, fingerprint(&[word.as_bytes()]))] != 0
    }
}

/// Declares static [`WordSet`]s from lists of words parted by white space.
macro_rules! word_sets {
    ($($(#[$doc:meta])* $vis:vis $name:ident = $list:literal;)+) => {
        // A word and its space take two bytes or more, so a slot always stays free.
        $($(#[$doc])* $vis static $name: $crate::english::table::WordSet<{ $list.len() / 2 + 2 }> =
            $crate::english::table::WordSet::new($list);)+
    };
}
pub(super) use word_sets;
