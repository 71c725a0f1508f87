//! The requests that one check waits on, and its verdict once they are scored.

use serde::{Deserialize, Serialize};

use super::{Request, Score, Scores};
use crate::{CannotJudge, Finding, Judgement, Verdict};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Questions {
    pub requests: Vec<Request>,
    min: u8,
    some: bool,
    /// Whether the text is the rubric's own `good` example, whose score was known beforehand.
    pub repeats_good: bool,
}

impl Questions {
    pub(super) fn new(min: u8, some: bool) -> Self {
        Self { requests: Vec::new(), min, some, repeats_good: false }
    }

    /// `None` while a request has no score.
    pub(super) fn verdict(&self, scores: &Scores) -> Option<Verdict> {
        let scored: Vec<&Score> = self.requests.iter().map(|request| scores.get(&request.id)).collect::<Option<_>>()?;
        let (lowest, highest) = (scored.iter().min_by_key(|s| s.score)?, scored.iter().max_by_key(|s| s.score)?);
        let Score { score, reason } = if self.some { highest } else { lowest };
        let message = format!("{score}/5, wanted at least {}: {reason}", self.min);
        let mut verdict =
            Verdict::new(*score >= self.min, message).actual(f64::from(*score)).figure(format!("{score}/5"));
        for (index, part) in scored.iter().enumerate().filter(|(_, part)| part.score < self.min && scored.len() > 1) {
            verdict.find(|| Finding::new(format!("part {}: {}/5: {}", index + 1, part.score, part.reason)));
        }
        Some(verdict)
    }
}

impl Judgement {
    pub(crate) fn awaiting(id: &str, questions: Questions) -> Self {
        let unscored = CannotJudge::environment("the judge has not scored it");
        Self { questions: Some(questions), ..Self::new(id, "judge", Err(unscored)) }
    }

    /// What a judge has to score for this check.
    pub fn requests(&self) -> &[Request] {
        self.questions.as_ref().map_or(&[], |questions| &questions.requests)
    }

    /// Gives a judge check its outcome, if all its requests are scored.
    pub fn settle(&mut self, scores: &Scores) {
        if let Some(verdict) = self.questions.as_ref().and_then(|questions| questions.verdict(scores)) {
            let Self { outcome, cause, .. } = Self::new(&self.outcome.id, "judge", Ok(verdict));
            (self.outcome, self.cause) = (outcome, cause);
        }
    }
}
