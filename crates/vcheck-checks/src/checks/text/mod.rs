//! Checks of any text.

registry! {}
