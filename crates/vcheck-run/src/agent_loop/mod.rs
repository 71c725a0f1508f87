//! An agent run round after round against a locked spec.
