//! Measures that hold for English only. `data/english/README.md` describes the tables behind them.

mod dictionary;
pub mod imperative;
mod lexicon;
pub mod passive;
pub mod readability;
pub mod rhyme;
pub mod sentences;
mod spoken;
pub mod syllables;
mod table;
mod tokens;

pub use spoken::Unpronounceable;

/// Whether `word` is an ordinary English word rather than a name.
pub fn is_common_word(word: &str) -> bool {
    lexicon::Entry::of(word).is_known()
}
