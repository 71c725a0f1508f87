//! Getting requests scored: by a judge command at once, or by the host's subagent one call at a time.

use std::path::Path;

use vcheck_checks::CannotJudge;
use vcheck_checks::judge::{JudgeCommand, Request, Score};
use vcheck_checks::plain::one_line;

use super::{Caller, Entry, OpenTask, Via};
use crate::{Session, Terms};

pub(super) type Known = Vec<(String, Score, Via)>;

/// The scores that need no subagent: a judge command's, or else those that the hook has captured before.
pub(super) fn known_scores<'r>(
    caller: &Caller,
    requests: impl Iterator<Item = &'r Request>,
    root: &Path,
) -> Result<Known, CannotJudge> {
    let most = Session::most_prompt_bytes();
    let score = |request: &Request| match &caller.judge {
        Some(command) => Ok(Some((command.score(request, root)?, Via::Command))),
        None if printed_bytes(&request.prompt) > most => Err(CannotJudge::environment(format!(
            "the text is too long for the host's judge, which reads {most} bytes with the rubric: \
             judge parts of it with `in`, or set VCHECK_JUDGE"
        ))),
        None => Ok(caller.home.captured_scores().recall(request).map(|score| (score, Via::Hook))),
    };
    let known = |request: &Request| Ok(score(request)?.map(|(score, via)| (request.id.clone(), score, via)));
    requests.filter_map(|request| known(request).transpose()).collect()
}

/// The length once `judge-prompt` has spelled out control codes.
fn printed_bytes(prompt: &str) -> usize {
    prompt.lines().map(|line| one_line(line).len() + 1).sum()
}

impl OpenTask<'_> {
    pub(super) fn record_scores(&mut self, scores: Known) -> Result<(), CannotJudge> {
        for (request, score, via) in scores {
            if !self.task.scores.contains_key(&request) {
                self.note(Entry::Scored { request, score, via })?;
            }
        }
        Ok(())
    }

    /// The name of a judge command that is not the one of the start. It too must pass calibration.
    pub(super) fn other_judge(&self) -> Result<Option<String>, CannotJudge> {
        let Terms { judge: first, calibrations, .. } = &self.task.terms;
        let is_other = |judge: &&JudgeCommand| !calibrations.is_empty() && Some(judge.name()) != *first;
        let Some(judge) = self.caller.judge.as_ref().filter(is_other) else { return Ok(None) };
        for rubric in calibrations {
            let scores = JudgeCommand::score_all(Some(judge), rubric.requests(), &self.run.head.root)?;
            if let Some(Err(fault)) = rubric.finding(&scores) {
                return Err(CannotJudge::environment(format!(
                    "VCHECK_JUDGE has changed, and fails calibration: {fault}"
                )));
            }
        }
        Ok(Some(judge.name()))
    }

    /// The whole prompt for the next fresh judge.
    pub fn judge_prompt(&mut self) -> Result<String, CannotJudge> {
        let request = self.pending()?;
        // A repeat is no new entry, or a judge that keeps failing would have stops sent back for ever.
        if self.task.asked.as_ref() != Some(&request.id) || !self.task.is_live() {
            self.note(Entry::Asked { request: request.id.clone() })?;
        }
        self.caller.session.supplied(&self.caller.home, request.id)?;
        Ok(request.prompt)
    }

    /// Records a judge's reply to the pending request.
    pub fn judge_reply(&mut self, reply: &str, via: Via) -> Result<(), CannotJudge> {
        let request = self.pending()?;
        if via == Via::Hook && self.task.asked.as_ref() != Some(&request.id) {
            return Err(CannotJudge::spec("this judge was not given the pending request"));
        }
        let mut score = Score::parse(reply)?;
        if via == Via::Hook {
            score = self.caller.home.captured_scores().keep(&request, score)?;
        }
        self.note(Entry::Scored { request: request.id, score, via })?;
        self.keep_if_unattended()
    }

    fn pending(&self) -> Result<Request, CannotJudge> {
        self.task.pending().cloned().ok_or_else(|| CannotJudge::spec("no request is waiting for a judge"))
    }
}
