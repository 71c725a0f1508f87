//! Pure measures of prose. No I/O.

mod block;
pub mod case;
pub mod chars;
pub mod english;
pub mod kind;
pub mod language;
pub mod lines;
pub mod markdown;
pub mod message;
pub mod numbers;
pub mod subject;
pub mod terms;
mod tweet;
pub mod urls;
pub mod words;
