//! Tests on 64 bytes at a time. Each answer is a mask whose bit `i` is about byte `i`.

use wide::u8x16;

/// The number of bytes in a block.
pub const LEN: usize = 64;

/// From this many bytes on, a scan is shared among the cores. Below it, starting threads would cost more.
pub const WORTH_THREADS: usize = 1 << 21;

#[derive(Clone, Copy)]
pub struct Block([u8x16; 4]);

impl Block {
    #[inline]
    pub fn at(text: &[u8], start: usize) -> Self {
        let bytes = bytes_at(text, start);
        let (lanes, _) = bytes.as_chunks();
        Self(std::array::from_fn(|index| u8x16::from_array(lanes[index])))
    }

    /// The bytes whose top bit `test` sets.
    #[inline]
    fn mask(self, test: impl Fn(u8x16) -> u8x16) -> u64 {
        let lane = |index: usize| u64::from(test(self.0[index]).to_bitmask()) << (16 * index);
        lane(0) | lane(1) | lane(2) | lane(3)
    }

    #[inline]
    pub fn equal(self, byte: u8) -> u64 {
        self.mask(|lane| lane.simd_eq(u8x16::splat(byte)))
    }

    #[inline]
    pub fn between(self, low: u8, high: u8) -> u64 {
        self.mask(|lane| between(lane, low, high))
    }

    #[inline]
    pub fn ascii_letters(self) -> u64 {
        self.mask(|lane| between(lane | u8x16::splat(0x20), b'a', b'z'))
    }

    #[inline]
    pub fn ascii_spaces(self) -> u64 {
        self.mask(|lane| between(lane, b'\t', b'\r') | lane.simd_eq(u8x16::splat(b' ')))
    }

    /// `*`, `` ` `` and `~`.
    #[inline]
    pub fn emphasis_marks(self) -> u64 {
        let (star, backtick, tilde) = (u8x16::splat(b'*'), u8x16::splat(b'`'), u8x16::splat(b'~'));
        self.mask(|lane| lane.simd_eq(star) | lane.simd_eq(backtick) | lane.simd_eq(tilde))
    }

    /// The first byte of each character outside ASCII.
    #[inline]
    pub fn leads(self) -> u64 {
        self.mask(|lane| lane & (lane + lane))
    }
}

/// A block's bytes from `start` on, with spaces past the end of the text.
#[inline]
pub fn bytes_at(text: &[u8], start: usize) -> [u8; LEN] {
    let rest = text.get(start..).unwrap_or_default();
    rest.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [b' '; LEN];
        padded[..rest.len()].copy_from_slice(rest);
        padded
    })
}

#[inline]
fn between(lane: u8x16, low: u8, high: u8) -> u8x16 {
    let offset = lane - u8x16::splat(low);
    offset.min(u8x16::splat(high - low)).simd_eq(offset)
}

/// The positions of the set bits, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
