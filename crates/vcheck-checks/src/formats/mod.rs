//! Strict readers of structured text.
