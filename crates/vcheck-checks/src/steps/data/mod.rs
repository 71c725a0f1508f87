//! Steps that read structured data.

use super::StepEntry;

pub(super) const STEPS: &[StepEntry] = &[];
