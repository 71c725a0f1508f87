//! Steps that read prose and Markdown.

use super::StepEntry;

pub(super) const STEPS: &[StepEntry] = &[];
