//! Checks of English prose.

registry! {}
