//! Steps that read structured data.

mod column;
mod css;
mod json;

use super::StepEntry;

pub(super) const STEPS: &[StepEntry] = &[json::ENTRY, column::ENTRY, css::ENTRY];
