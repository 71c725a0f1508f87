//! Pure measures of prose. No I/O.

pub mod english;
