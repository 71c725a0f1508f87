//! Measures that hold for English only.
