//! The Flesch reading ease and the Flesch-Kincaid grade.

use super::{Unpronounceable, sentences, syllables};

/// The counts behind both formulas. Titles and code blocks are left out, as they are no sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub sentences: usize,
    pub words: usize,
    pub syllables: usize,
}

impl Score {
    /// `None` if the text has no sentence.
    pub fn of(text: &str) -> Result<Option<Self>, Unpronounceable> {
        let mut score = Self::default();
        for sentence in sentences::spans(text).map(|span| &text[span]) {
            score.sentences += 1;
            for word in syllables::words(sentence) {
                score.words += 1;
                score.syllables += syllables::of_word(&sentence[word])?.usual;
            }
        }
        Ok((score.words > 0).then_some(score))
    }

    pub fn words_per_sentence(self) -> f64 {
        self.words as f64 / self.sentences as f64
    }

    pub fn syllables_per_word(self) -> f64 {
        self.syllables as f64 / self.words as f64
    }

    /// The US school grade, to two decimal places.
    pub fn grade(self) -> f64 {
        hundredths(0.39 * self.words_per_sentence() + 11.8 * self.syllables_per_word() - 15.59)
    }

    /// Higher is easier, and 60 is plain English. To two decimal places.
    pub fn ease(self) -> f64 {
        hundredths(206.835 - 1.015 * self.words_per_sentence() - 84.6 * self.syllables_per_word())
    }
}

fn hundredths(value: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (value * 100.0).round() / 100.0 + 0.0
}
