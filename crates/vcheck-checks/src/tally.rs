//! Many verdicts made into one.

use crate::plain::{counted, excerpt};
use crate::{Cause, Finding, Part, Verdict};

/// Adds up the verdicts on the parts of a text, or on several files.
#[derive(Default)]
pub(crate) struct Tally {
    judged: usize,
    failed: usize,
    first_pass: Option<Verdict>,
    /// The first failure, a check's own before an incidental one, and the findings of them all.
    failure: Option<Verdict>,
    /// Whether some part could not be judged at all, which one passing part does not excuse.
    has_hole: bool,
}

impl Tally {
    /// Adds the verdict on a part. A failure that names no place gets the part's.
    pub fn add_part(&mut self, part: Part, mut verdict: Verdict) {
        if !verdict.passed && verdict.found() == 0 {
            let message = std::mem::take(&mut verdict.message);
            verdict.find_at(part.start(), || format!("{message}: \"{}\"", excerpt(part.text())));
            verdict.message = message;
        }
        for found in verdict.findings.iter_mut().filter(|found| found.finding.file.is_none()) {
            found.offset.get_or_insert(part.start());
        }
        self.add(verdict);
    }

    pub fn add_hole(&mut self, part: Part, verdict: Verdict) {
        self.has_hole = true;
        self.add_part(part, verdict);
    }

    /// Adds the verdict on a file. A failure that names no place gets the file's.
    pub fn add_file(&mut self, file: Option<&str>, mut verdict: Verdict) {
        if let Some(file) = file.filter(|_| !verdict.passed && verdict.found() == 0) {
            let finding = Finding::new(&verdict.message);
            verdict.find(|| Finding { file: Some(file.to_owned()), line: Some(1), column: Some(1), ..finding });
        }
        self.add(verdict);
    }

    pub fn add(&mut self, mut verdict: Verdict) {
        self.judged += 1;
        if verdict.passed {
            self.first_pass.get_or_insert(verdict);
            return;
        }
        self.failed += 1;
        let Some(failure) = &mut self.failure else {
            self.failure = Some(verdict);
            return;
        };
        failure.omitted += verdict.omitted;
        for found in verdict.findings.drain(..) {
            failure.keep(|| found);
        }
        if failure.cause != Cause::Own && verdict.cause == Cause::Own {
            (failure.cause, failure.message, failure.actual) = (Cause::Own, verdict.message, verdict.actual);
        }
    }

    /// The verdict on all the `noun`s, or with `some` on the best of them.
    pub fn total(self, noun: &str, some: bool) -> Verdict {
        let Self { judged, failed, .. } = self;
        let excused = some && !self.has_hole;
        match (self.first_pass, self.failure) {
            (None, None) => Verdict::pass("nothing to judge, which allow-empty permits"),
            (Some(only), None) | (None, Some(only)) if judged == 1 => only,
            (Some(pass), failure) if failure.is_none() || excused => {
                let figure = format!("{}/{} pass", judged - failed, counted(judged, noun));
                let message = format!("{figure}; the first: {}", pass.message);
                pass.saying(message).figure(figure)
            }
            (_, failure) => {
                let failure = failure.unwrap_or_default();
                let message = format!("{}, in {failed} of {}", failure.message, counted(judged, noun));
                failure.saying(message)
            }
        }
    }
}
