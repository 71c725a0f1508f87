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
