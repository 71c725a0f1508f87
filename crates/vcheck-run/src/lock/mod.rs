//! What the work may not change.
