//! The working tree: walk, hash and scratch copy.
