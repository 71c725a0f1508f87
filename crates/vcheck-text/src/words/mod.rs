//! Words, as a person counts them.
//!
//! Text splits at white space, em dashes and `--` (but not inside a URL), and a piece counts if it has a letter or
//! digit. List markers and emoji are not words. Each Han or kana character is one.

pub(crate) mod marker;
mod scan;

use std::ops::Range;

use rayon::prelude::*;

use crate::block::{self, Block};
use crate::kind::Kind;
use crate::lines::span_of;
use scan::Scan;

/// The number of words.
pub fn count(text: &str) -> usize {
    if text.len() < block::WORTH_THREADS {
        return count_within(text, 0..text.len());
    }
    let next_cut = |&cut: &usize| {
        let least = text.len().min(cut + block::WORTH_THREADS / 4);
        let space = memchr::memchr2(b' ', b'\n', &text.as_bytes()[least..]);
        (cut < text.len()).then(|| space.map_or(text.len(), |distance| least + distance))
    };
    let cuts: Vec<_> = std::iter::successors(Some(0), next_cut).collect();
    cuts.par_windows(2).map(|cuts| count_within(text, cuts[0]..cuts[1])).sum()
}

/// The words between two spaces or ends of the text.
fn count_within(text: &str, span: Range<usize>) -> usize {
    let mut count = 0;
    for found in Scan::new(text, span.start).take(span.len() / block::LEN + 1) {
        let ours = u64::MAX >> (found.base + block::LEN - 1).saturating_sub(span.end);
        count += (found.ends & ours).count_ones() as usize + (found.ideographs & ours).count_ones() as usize;
    }
    count
}

/// Each word, less the quotes, punctuation, emphasis marks and emoji around it.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    pieces(text).map(|piece| span_of(text, bare(&text[piece])))
}

/// Each word with whatever clings to it, such as `"stop!"`.
pub fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    Scan::new(text, 0).flat_map(move |found| {
        block::bits(found.ends | found.ideographs).flat_map(move |bit| {
            let at = found.base + bit;
            let piece = (found.ends >> bit & 1 == 1).then(|| text.ceil_char_boundary(found.piece_start(bit))..at);
            let ideograph = (found.ideographs >> bit & 1 == 1).then(|| at..text.ceil_char_boundary(at + 1));
            piece.into_iter().chain(ideograph)
        })
    })
}

/// Where the first letter or digit of the first word stands.
pub fn first_letter(text: &str) -> Option<usize> {
    let piece = pieces(text).next()?;
    Some(piece.start + text[piece].find(is_letter)?)
}

/// A letter or digit, or an accent on one.
pub fn is_letter(c: char) -> bool {
    Kind::of(c).is_alphanumeric() || Kind::of(c) == Kind::Mark
}

/// Signs that are part of a word stay: `#tag`, `@name`, `$5`, `-3`, `.5`, `40%`, `C++`, `C#`.
fn bare(piece: &str) -> &str {
    let core = span_of(piece, piece.trim_matches(|c| !is_letter(c)));
    let mut before = piece[..core.start].trim_end_matches(['#', '@', '$', '€', '£', '¥', '₹']);
    if piece[core.start..].starts_with(|c: char| c.is_ascii_digit()) && !before.ends_with("..") {
        before = before.trim_end_matches(['-', '−', '+', '.']);
    }
    let after = piece[core.end..].trim_start_matches(['%', '+', '#', '°', '$', '€']);
    &piece[before.len()..piece.len() - after.len()]
}

/// The number of runs between white space, as `wc -w` counts them in a UTF-8 locale.
pub fn count_like_wc(text: &str) -> usize {
    let (mut count, mut after_space, mut spill) = (0, 1, 0);
    for base in (0..text.len()).step_by(block::LEN) {
        let block = Block::at(text.as_bytes(), base);
        let mut spaces = u128::from(block.ascii_spaces()) | spill;
        // Only these bytes begin a space outside ASCII.
        for bit in block::bits(block.equal(0xC2) | block.between(0xE1, 0xE3)) {
            if let Some(space) = text[base + bit..].chars().next().filter(|&c| c.is_whitespace() || c == '\u{2060}') {
                spaces |= ((1 << space.len_utf8()) - 1) << bit;
            }
        }
        spill = spaces >> block::LEN;
        let spaces = spaces as u64;
        count += (!spaces & (spaces << 1 | after_space)).count_ones() as usize;
        after_space = spaces >> 63;
    }
    count
}
