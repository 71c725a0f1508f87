//! The spec, checks and proofs of vcheck.
