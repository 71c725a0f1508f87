//! Checks of structured data.

registry! {}
