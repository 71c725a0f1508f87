//! Checks of a working tree.

registry! {}
