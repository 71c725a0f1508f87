//! Whether two lines rhyme: the same sound from a stressed vowel to the end.
//!
//! Sounds are the dictionary's bytes. The vowels named here are `A` (hot), `C` (caught), `E` (bet), `I` (bit),
//! `J` (bee), `N` (too), `O` (go), `R` (her), `U` (but), `V` (put), `W` (cow) and `Y` (my).

use std::ops::Range;

use super::dictionary::pronunciations;
use super::lexicon::Entry;
use super::spoken::{self, Said, Unpronounceable};

/// Of an unlisted word, only so many last letters are read.
const LONGEST_ENDING: usize = 12;

type Sound = Vec<u8>;

/// How a line ends.
#[derive(Clone, Debug)]
pub struct Ending {
    /// The last word.
    pub word: Range<usize>,
    /// The word is not in the dictionary.
    pub guessed: bool,
    stressed: Vec<Sound>,
    /// A last syllable that takes a beat in verse, though not in speech: memo-*ry*.
    promoted: Vec<Sound>,
    /// With the word before it, where the last word is a weak one.
    joined: Vec<Sound>,
    last: String,
    previous: String,
}

impl Ending {
    /// `None` if the line has no word.
    pub fn of(line: &str) -> Result<Option<Self>, Unpronounceable> {
        let last_two = crate::words::pieces(line).fold([None, None], |[_, last], piece| [last, Some(piece)]);
        let Some(piece) = last_two[1].clone() else { return Ok(None) };
        let (mut previous, mut last) = (String::new(), String::new());
        for piece in last_two.into_iter().flatten() {
            spoken::say(&line[piece], &mut |said| {
                let word = match said {
                    Said::Word(word) => word,
                    Said::Spelled(letters) | Said::Either(letters) => &letters[letters.len().saturating_sub(1)..],
                    Said::Optional(_) => return,
                };
                previous = std::mem::replace(&mut last, word.to_ascii_lowercase());
            })?;
        }
        let mut sounds = listed(&last);
        let guessed = sounds.is_empty();
        if guessed {
            sounds = guess(&last);
        }
        let join = |weak: &'static [u8]| {
            listed(&previous).into_iter().map(move |sound| merge_accents(&[&sound, weak].concat()))
        };
        let joined: Vec<_> = weak_form(&last).into_iter().flat_map(join).collect();
        let stressed = sounds.iter().flat_map(|sound| stresses(sound).map(|at| merge_accents(&sound[at..])));
        // Verse has long given `fortunate` the sound of `fate`.
        let long_ate = (last.ends_with("ate") && last.len() > 7).then(|| b"Ht".to_vec());
        let word = crate::words::spans(&line[piece.clone()]).last().unwrap_or(0..piece.len());
        Ok(Some(Self {
            word: piece.start + word.start..piece.start + word.end,
            guessed,
            stressed: stressed.chain(joined.clone()).collect(),
            promoted: sounds.iter().flat_map(|sound| promoted(sound)).chain(long_ate).collect(),
            joined,
            last,
            previous,
        }))
    }

    pub fn rhymes_with(&self, other: &Self) -> bool {
        let is_full_vowel = |sound: &&Sound| matches!(sound[0], b'J' | b'O');
        self.rhymes_fully_with(other)
            || self.promoted.iter().any(|sound| other.stressed.contains(sound))
            || other.promoted.iter().any(|sound| self.stressed.contains(sound))
            || self.promoted.iter().filter(is_full_vowel).any(|sound| other.promoted.contains(sound))
            || ((self.guessed || other.guessed) && spelled_rime(&self.last) == spelled_rime(&other.last))
    }

    /// Whether the two end in one word, and do not rhyme on the word before it as "take it" and "make it" do.
    pub fn repeats(&self, other: &Self) -> bool {
        let rhymes_earlier =
            self.previous != other.previous && self.joined.iter().any(|sound| other.joined.contains(sound));
        self.last == other.last && !rhymes_earlier
    }

    /// Whether the two rhyme on syllables that are stressed in speech.
    pub fn rhymes_fully_with(&self, other: &Self) -> bool {
        self.stressed.iter().any(|sound| other.stressed.contains(sound))
    }
}

fn listed(word: &str) -> Vec<Sound> {
    // Verse keeps the British sound of `been`, which the dictionary lacks.
    let british = (word == "been").then(|| b"Jn".to_vec());
    pronunciations(word).map(|way| way.sound().to_vec()).chain(british).collect()
}

/// The sound of an unlisted word: that of its stem, of a common word that it ends with, or of its last letters.
fn guess(word: &str) -> Vec<Sound> {
    let word = word[word.len().saturating_sub(LONGEST_ENDING)..].replace("'d", "ed").replace("our", "or");
    let inflected = ["'st", "st", "est", "eth", "'s", "s", "ed", "ing"].into_iter().flat_map(|suffix| {
        let stems = word.strip_suffix(suffix).map(|stem| [format!("{stem}e"), stem.to_owned()]);
        let stems = stems.into_iter().flatten().skip(usize::from(suffix.ends_with('s')));
        let sounds = stems.filter(|stem| Entry::of(stem).is_known()).flat_map(|stem| listed(&stem));
        sounds.map(move |stem| inflect(stem, suffix))
    });
    let whole = [listed(&word), inflected.collect()];
    let tails = || (0..word.len()).map(|at| &word[at..]);
    let words = tails().filter(|tail| tail.len() > 3 && Entry::of(tail).is_known()).map(listed);
    let endings = tails().map(|tail| listed(&format!("-{tail}")));
    whole.into_iter().chain(words).chain(endings).find(|sounds| !sounds.is_empty()).unwrap_or_default()
}

fn inflect(mut stem: Sound, suffix: &str) -> Sound {
    let last = stem.last().copied().unwrap_or_default();
    let is_voiceless = b"ptkfesac".contains(&last);
    stem.extend(
        match suffix {
            "s" | "'s" if b"szacij".contains(&last) => "I0z",
            "s" | "'s" if is_voiceless => "s",
            "s" | "'s" => "z",
            "ed" if b"td".contains(&last) => "I0d",
            "ed" if is_voiceless => "t",
            "ed" => "d",
            "ing" => "I0x",
            "est" => "I0st",
            "eth" => "I0e",
            _ => "st",
        }
        .bytes(),
    );
    stem
}

/// The sound of a small word that leans on the one before it, so that "know it" rhymes with "poet".
fn weak_form(word: &str) -> Option<&'static [u8]> {
    Some(match word {
        "it" => b"I0t",
        "him" | "em" | "them" => b"I0m",
        "her" => b"R0",
        "us" => b"U0s",
        "in" => b"I0n",
        "is" => b"I0z",
        "me" => b"mJ0",
        "he" => b"J0",
        _ => return None,
    })
}

fn vowels(sound: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
    (0..sound.len()).filter(|&at| (b'@'..=b'Z').contains(&sound[at]))
}

fn stresses(sound: &[u8]) -> impl Iterator<Item = usize> {
    vowels(sound).filter(|&at| sound.get(at + 1) != Some(&b'0'))
}

/// The last syllable as if stressed, where it and the one before it are weak.
fn promoted(sound: &[u8]) -> Vec<Sound> {
    let mut weak = vowels(sound).rev().take_while(|&at| sound.get(at + 1) == Some(&b'0'));
    let (Some(last), Some(_)) = (weak.next(), weak.next()) else { return Vec::new() };
    let full: &[u8] = if matches!(sound[last], b'U' | b'I') { b"UIE" } else { &sound[last..=last] };
    full.iter().map(|&vowel| merge_accents(&[&[vowel], &sound[last + 2..]].concat())).collect()
}

/// Merges what common accents, or the dictionary's own entries, do not keep apart.
fn merge_accents(sound: &[u8]) -> Sound {
    let mut merged = Sound::with_capacity(sound.len());
    for (at, &phone) in sound.iter().enumerate() {
        let next = sound.get(at + 1).copied();
        merged.push(match (phone, next) {
            (b'0', _) => continue,
            (b'I' | b'E', Some(b'0')) => b'U',
            (b'J', Some(b'r')) => b'I',
            (b'V' | b'N' | b'O', Some(b'r')) => b'C',
            (b'C', _) if next != Some(b'r') => b'A',
            (b'r', _) if matches!(merged.last(), Some(b'Y' | b'W')) => b'R',
            _ => phone,
        });
    }
    merged
}

/// The letters from the last sounded vowel on, or from the one before where the ending is a weak one.
fn spelled_rime(word: &str) -> &str {
    let is_vowel = |c: char| "aeiouy".contains(c);
    let weak = ["ing", "ed", "es", "er", "ly", "y", "e", "a", "o", "et", "en", "on", "ous"];
    let stems = weak.iter().filter_map(|ending| word.strip_suffix(ending));
    let stem = stems.into_iter().find(|stem| stem.contains(is_vowel)).unwrap_or(word);
    &word[stem.trim_end_matches(|c| !is_vowel(c)).trim_end_matches(is_vowel).len()..]
}
