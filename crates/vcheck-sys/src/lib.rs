//! Child processes under limits, and the working tree.

pub mod process;
pub mod supervise;
pub mod tree;
