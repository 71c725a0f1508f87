//! Spoken syllables: from the dictionary where it has the word, and guessed where it does not.

mod listed;
mod model;
mod unlisted;

use std::iter::Sum;
use std::ops::{Add, Range};

use super::spoken::{self, Said, Unpronounceable};
use crate::lines::span_of;

/// How many syllables a word or text has. Some words are said in two ways, so it is a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// With every word said in its commonest way.
    pub usual: usize,
    pub fewest: usize,
    pub most: usize,
    /// Some word is not in the dictionary.
    pub guessed: bool,
}

impl Count {
    fn exactly(usual: usize) -> Self {
        Self { usual, fewest: usual, most: usual, guessed: false }
    }

    fn or(self, other: usize) -> Self {
        Self { fewest: self.fewest.min(other), most: self.most.max(other), ..self }
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            usual: self.usual + other.usual,
            fewest: self.fewest + other.fewest,
            most: self.most + other.most,
            guessed: self.guessed || other.guessed,
        }
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

/// The syllables of `text`, with every word said in its commonest way.
pub fn total(text: &str) -> Result<usize, Unpronounceable> {
    count(text).map(|count| count.usual)
}

/// The syllables of `text`.
pub fn count(text: &str) -> Result<Count, Unpronounceable> {
    words(text).map(|span| of_word(&text[span])).sum()
}

/// The words of `text` that are read out, with their punctuation. A sign between two words, such as `&`, is one.
pub fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    crate::words::pieces(text).flat_map(move |piece| {
        let gap = text[end.min(piece.start)..piece.start].trim_matches(' ');
        let is_sign = end > 0 && gap.parse().ok().and_then(spoken::sign_name).is_some();
        end = piece.end;
        is_sign.then(|| span_of(text, gap)).into_iter().chain([piece])
    })
}

/// The syllables of one of [`words`].
pub fn of_word(word: &str) -> Result<Count, Unpronounceable> {
    let mut count = Count::default();
    spoken::say(word, &mut |said| count = count + of_said(said))?;
    Ok(count)
}

fn of_said(said: Said) -> Count {
    let of_letters = |word| listed::count(word).unwrap_or_else(|| unlisted::count(word));
    match said {
        Said::Word(word) => of_letters(word),
        Said::Spelled(letters) => Count::exactly(spelled(letters)),
        Said::Either(letters) => Count::exactly(spelled(letters)).or(of_letters(letters).usual),
        Said::Optional(extra) => Count::default().or(extra),
    }
}

fn spelled(letters: &str) -> usize {
    letters.bytes().filter(u8::is_ascii_alphabetic).map(|letter| if letter | 0x20 == b'w' { 3 } else { 1 }).sum()
}
