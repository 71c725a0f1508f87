//! The judge: blind requests, strict replies, and the calibration that a rubric must pass before it is trusted.

mod calibration;
mod command;
mod memory;
mod questions;
mod request;
mod score;

pub use calibration::Calibration;
pub use command::JudgeCommand;
pub use memory::Memory;
pub use questions::Questions;
pub use request::{Request, Rubric};
pub use score::{Score, Scores};
