//! Measures that hold for English only. `data/english/README.md` describes the tables behind them.

mod dictionary;
mod lexicon;
pub mod sentences;
mod spoken;
pub mod syllables;
mod table;

pub use spoken::Unpronounceable;
