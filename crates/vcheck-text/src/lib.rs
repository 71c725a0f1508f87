//! Pure measures of prose. No I/O.

mod block;
pub mod english;
pub mod kind;
pub mod lines;
pub mod words;
