//! A rubric is trusted only once a judge, blind, tells its good example from its bad one.

use serde::{Deserialize, Serialize};

use super::{Questions, Request, Scores};
use crate::Verdict;

const LEAST_GAP: u8 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub id: String,
    pub(crate) min: u8,
    pub(crate) good: Request,
    pub(crate) bad: Request,
    /// The spec's `example`, which must pass too.
    pub(crate) example: Option<Questions>,
}

impl Calibration {
    /// In an order that does not tell which is which.
    pub fn requests(&self) -> Vec<&Request> {
        let examples = self.example.iter().flat_map(|example| &example.requests);
        let mut requests: Vec<_> = [&self.good, &self.bad].into_iter().chain(examples).collect();
        requests.sort_by_key(|request| &request.id);
        requests
    }

    /// What the scores show: `Ok` if the rubric can be trusted, `None` while a score is missing.
    pub fn finding(&self, scores: &Scores) -> Option<Result<String, String>> {
        let (good, bad) = (scores.get(&self.good.id)?, scores.get(&self.bad.id)?);
        let example = match &self.example {
            Some(example) => example.verdict(scores)?,
            None => Verdict::pass(""),
        };
        let seen = format!("good {}/5, bad {}/5", good.score, bad.score);
        let fault = if bad.score >= self.min {
            format!("too lenient: `bad` must score below {} ({})", self.min, bad.reason)
        } else if good.score < self.min {
            format!("too strict: `good` must reach {} ({})", self.min, good.reason)
        } else if good.score - bad.score < LEAST_GAP {
            format!("too close: they must differ by {LEAST_GAP} ({})", bad.reason)
        } else if !example.passed {
            format!("but the spec's example scores {}", example.message)
        } else {
            return Some(Ok(seen));
        };
        Some(Err(format!("{seen}, {fault}")))
    }
}
