//! Guesses syllables from spelling: a linear model says whether each group of vowels is none, one or two.
//!
//! `data/english/generate/syllable_model.py` learns the weights, and must compute the same features.

use std::ops::Range;

use crate::english::lexicon::Entry;
use crate::english::table::Table;

static WEIGHTS: Table = Table(include_bytes!("../../../data/english/syllable-model.bin"));
const WEIGHT_BITS: u32 = 12;
/// For each letter from `a` to `z`, one that stands for all which act like it.
const KINDS: &[u8; 26] = b"abpbifbhijplnnapplspafhsis";

/// The syllables of `word`, which is in lower-case ASCII letters.
pub(super) fn guess(word: &str) -> usize {
    let marked = format!("^{word}$");
    let shape: Vec<u8> = marked.bytes().map(shape_of).collect();
    let kinds: Vec<u8> = marked.bytes().map(kind_of).collect();
    let bytes = marked.as_bytes();
    let mut total = 0;
    let mut at = 1;
    while at < bytes.len() {
        let is_syllabic_m = matches!(&bytes[at - 1..], [b's' | b'h', b'm', b'$'] | [b's' | b'h', b'm', b's', b'$']);
        let len = if is_syllabic_m { 1 } else { (at..bytes.len()).take_while(|&at| is_vowel(bytes, at)).count() };
        if len > 0 {
            total += syllables_of_group(&marked, &shape, &kinds, at..at + len);
        }
        at += len.max(1);
    }
    total.max(1)
}

fn shape_of(letter: u8) -> u8 {
    match letter {
        b'^' | b'$' => letter,
        b'a' | b'e' | b'i' | b'o' | b'u' | b'y' => b'v',
        _ => b'c',
    }
}

fn kind_of(letter: u8) -> u8 {
    if letter.is_ascii_lowercase() { KINDS[usize::from(letter - b'a')] } else { letter }
}

/// `y` is a consonant only before a vowel, and then not after a consonant.
fn is_vowel(marked: &[u8], at: usize) -> bool {
    match marked[at] {
        b'y' => !b"aeiou".contains(&marked[at + 1]) || shape_of(marked[at - 1]) == b'c',
        letter => shape_of(letter) == b'v',
    }
}

fn syllables_of_group(marked: &str, shape: &[u8], kinds: &[u8], Range { start, end }: Range<usize>) -> usize {
    let (mut none, mut two) = (0, 0);
    let mut weigh = |feature: &[&[u8]]| {
        let signed = |bits: u32| (bits % (1 << WEIGHT_BITS)) as i32 - (1 << (WEIGHT_BITS - 1));
        if let Some(weights) = WEIGHTS.get_joined(feature).next() {
            none += signed(weights >> WEIGHT_BITS);
            two += signed(weights);
        }
    };
    let digit = |value: usize| [b'0' + value as u8];
    let letters = marked.as_bytes();
    let group = &letters[start..end];
    for left in 0..=start.min(4) {
        for right in 0..=(letters.len() - end).min(5).min(6 - left) {
            weigh(&[&letters[start - left..start], b"[", group, b"]", &letters[end..end + right]]);
        }
    }
    for (left, right) in [(2, 2), (3, 1), (3, 3), (1, 4)] {
        let (before, after) = (start.saturating_sub(left)..start, end..letters.len().min(end + right));
        weigh(&[&shape[before.clone()], b"(", group, b")", &shape[after.clone()]]);
        weigh(&[&shape[before.clone()], b"(", group, b"]", &letters[after.clone()]]);
        weigh(&[&letters[before], b"[", group, b")", &shape[after]]);
    }
    for (left, right) in [(1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (2, 3)] {
        let (before, after) = (start.saturating_sub(left)..start, end..letters.len().min(end + right));
        weigh(&[&kinds[before], b"<", group, b">", &kinds[after]]);
    }
    // A rare run of vowels is judged by its length and its pairs.
    weigh(&[b"#", &digit(group.len().min(9))]);
    for at in start..end - 1 {
        weigh(&[b"=", &letters[at..at + 2]]);
        weigh(&[b"<", &letters[at - 1..at + 2]]);
        weigh(&[b">", &letters[at..at + 3]]);
    }
    weigh(&[group, &digit(shape[..start].contains(&b'v').into()), &digit(shape[end..].contains(&b'v').into())]);
    // Whether the word parts into common words here, as `fire|arm` does.
    for cut in start + 1..(end + 2).min(letters.len() - 1) {
        let size = |part: &str| if Entry::of(part).is_known() { part.len().min(5) } else { 0 };
        let (head, rest) = (size(&marked[1..cut]), size(&marked[cut..letters.len() - 1]));
        weigh(&[group, b"/", &digit(cut - start), b"/", &digit(head), b"/", &digit(rest)]);
        weigh(&[&letters[start - 1..cut], b"/", &digit(head.min(1)), b"/", &digit(rest.min(1))]);
    }
    match none.max(two) {
        ..=0 => 1,
        _ if none > two => 0,
        _ => 2,
    }
}
