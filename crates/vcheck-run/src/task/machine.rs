//! The rules of a task. Nothing here reads or writes anything.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;
use vcheck_checks::Judgement;
use vcheck_checks::judge::{Calibration, Request, Scores};

use super::{Checked, Entry, Via};
use crate::Terms;

pub const MOST_ATTEMPTS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Open,
    NeedsJudge,
    NeedsDecision,
    Verified,
    NotVerified,
    Aborted,
    Tampered,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What is so outside the ledger, at the moment of a call.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    /// How the locked files have changed.
    pub changes: Vec<String>,
    /// The numbers of the attempts that the work is now equal to.
    pub current: BTreeSet<usize>,
    pub attended: bool,
    pub hooked: bool,
}

/// A ledger, added up.
#[derive(Debug, Clone)]
pub struct Task {
    pub terms: Terms,
    pub previous: Option<String>,
    pub earlier_attempts: usize,
    /// One for each attempt spent; `None` if it never finished.
    pub attempts: Vec<Option<Checked>>,
    pub relaxations: Vec<String>,
    pub scores: Scores,
    pub relayed: bool,
    /// The request that a judge was last handed.
    pub asked: Option<String>,
    /// Whether the latest entry is a stop that was sent back.
    pub just_sent_back: bool,
    aborted: Option<String>,
    running: bool,
    decided: bool,
    user_has_spoken: bool,
}

impl Task {
    /// `None` if the ledger does not open with a start.
    pub fn replay(entries: &[Entry]) -> Option<Self> {
        let (Entry::Started { terms, previous, earlier_attempts }, rest) = entries.split_first()? else { return None };
        let mut task = Self {
            terms: terms.clone(),
            previous: previous.clone(),
            earlier_attempts: *earlier_attempts,
            attempts: Vec::new(),
            relaxations: Vec::new(),
            scores: Scores::new(),
            relayed: false,
            asked: None,
            just_sent_back: false,
            aborted: None,
            running: false,
            decided: false,
            user_has_spoken: true,
        };
        rest.iter().for_each(|entry| task.apply(entry.clone()));
        Some(task)
    }

    pub(super) fn apply(&mut self, entry: Entry) {
        self.just_sent_back = entry == Entry::StopSentBack;
        self.running = entry == Entry::Began || (self.running && matches!(entry, Entry::Scored { .. }));
        match entry {
            Entry::Began => self.attempts.push(None),
            Entry::Checked(checked) => {
                self.attempts.pop();
                self.attempts.push(Some(checked));
            }
            Entry::GivenBack { .. } => drop(self.attempts.pop()),
            Entry::Asked { request } => self.asked = Some(request),
            Entry::Scored { request, score, via } => {
                self.relayed |= via == Via::Relayed;
                self.asked.take_if(|asked| *asked == request);
                self.scores.entry(request).or_insert(score);
            }
            Entry::Kept => self.decided = true,
            Entry::Relaxed { terms, change, rescored } => {
                (self.terms, self.attempts) = (terms, rescored);
                self.relaxations.push(change);
                self.decided = self.attempts.len() > 1;
            }
            Entry::Aborted { why } => self.aborted = Some(why),
            Entry::UserSpoke => self.user_has_spoken = true,
            Entry::Started { .. } | Entry::StopSentBack => {}
        }
        self.user_has_spoken &= !self.running;
        let judgements = self.attempts.iter_mut().flatten().flat_map(|checked| &mut checked.judgements);
        judgements.for_each(|judgement| judgement.settle(&self.scores));
    }

    pub fn state(&self, facts: &Facts) -> State {
        let spent = self.attempts.len() >= MOST_ATTEMPTS;
        if self.why_aborted().is_some() {
            State::Aborted
        } else if !facts.changes.is_empty() && (self.is_live() || self.passing().next().is_some()) {
            State::Tampered
        } else if self.pending().is_some() {
            State::NeedsJudge
        } else if self.passing().any(|number| facts.current.contains(&number)) {
            State::Verified
        } else if spent {
            State::NotVerified
        } else if !self.decided && !self.failed_twice().is_empty() {
            State::NeedsDecision
        } else {
            State::Open
        }
    }

    /// Whether the run has yet to end. One that passed has ended, whatever became of its files.
    pub fn is_live(&self) -> bool {
        let ended = self.attempts.len() >= MOST_ATTEMPTS || self.passing().next().is_some();
        self.why_aborted().is_none() && (self.pending().is_some() || !ended)
    }

    /// Whether the entry may be written now; if not, why.
    pub fn admit(&self, entry: &Entry, facts: &Facts) -> Result<(), String> {
        let state = self.state(facts);
        let is_unscored = |id: &String| self.aborted.is_none() && self.unscored().any(|request| request.id == *id);
        let refusal = match entry {
            Entry::Began if state == State::Open => return Ok(()),
            Entry::Began => format!("no attempt can be made: {}", self.obstacle(state)),
            Entry::Checked(_) | Entry::GivenBack { .. } if !self.running => "no attempt is running".into(),
            Entry::Scored { via: Via::Relayed, .. } if facts.hooked => {
                "a typed score is refused here: the hook takes it from the judge itself".into()
            }
            Entry::Asked { request } | Entry::Scored { request, .. } if !self.running && !is_unscored(request) => {
                "no request is waiting for a judge".into()
            }
            Entry::Kept if state != State::NeedsDecision => format!("there is no decision to make: the run is {state}"),
            Entry::Kept if facts.hooked && facts.attended && !self.user_has_spoken => {
                "keeping on is the user's decision, and the user has not spoken since the last attempt".into()
            }
            Entry::Relaxed { .. } if !facts.attended => "only the user can relax a verifier, and none is here".into(),
            Entry::Relaxed { .. } if matches!(state, State::Aborted | State::Verified) => {
                format!("there is nothing to relax: {}", self.obstacle(state))
            }
            Entry::Relaxed { rescored, .. } if rescored.len() != self.attempts.len() => "the count must stay".into(),
            Entry::Started { .. } => "the run has started already".into(),
            _ => return Ok(()),
        };
        Err(refusal)
    }

    /// Whether another task may start in this one's place; if not, why.
    pub fn admit_successor(&self, hooked: bool) -> Result<(), &'static str> {
        if self.is_live() {
            Err("is still live: finish it, or end it with `vcheck task abort`")
        } else if hooked && !self.attempts.is_empty() && !self.user_has_spoken {
            Err("has spent attempts, and the user has not spoken since: give the user its report, and stop")
        } else {
            Ok(())
        }
    }

    fn obstacle(&self, state: State) -> String {
        match state {
            State::NeedsJudge => "the judge has yet to answer".into(),
            State::NeedsDecision => "the run is paused for the user's decision (keep, relax or abort)".into(),
            State::NotVerified => format!("all {MOST_ATTEMPTS} attempts are spent"),
            State::Tampered => "the verifier was tampered with".into(),
            State::Open | State::Verified | State::Aborted => format!("the run is {state}"),
        }
    }

    pub fn why_aborted(&self) -> Option<String> {
        let untrusted = |rubric: &Calibration| {
            let fault = rubric.finding(&self.scores)?.err()?;
            Some(format!("the rubric of {} failed calibration: {fault}", rubric.id))
        };
        self.aborted.clone().or_else(|| self.terms.calibrations.iter().find_map(untrusted))
    }

    /// The requests that have no score, the rubrics' first.
    pub fn unscored(&self) -> impl Iterator<Item = &Request> {
        let of_rubrics = self.terms.calibrations.iter().flat_map(Calibration::requests);
        let of_attempts = self.checked().flat_map(|(_, checked)| &checked.judgements).flat_map(Judgement::requests);
        of_rubrics.chain(of_attempts).filter(|request| !self.scores.contains_key(&request.id))
    }

    /// The request that a judge must score next.
    pub fn pending(&self) -> Option<&Request> {
        self.unscored().next()
    }

    /// The attempts that finished, with their numbers.
    pub fn checked(&self) -> impl Iterator<Item = (usize, &Checked)> {
        (1..).zip(&self.attempts).filter_map(|(number, attempt)| Some((number, attempt.as_ref()?)))
    }

    /// The numbers of the attempts that pass every check.
    pub fn passing(&self) -> impl Iterator<Item = usize> {
        self.checked().filter(|(_, checked)| checked.passed()).map(|(number, _)| number)
    }

    /// The checks that failed on both of the first two attempts.
    pub fn failed_twice(&self) -> Vec<&str> {
        let [Some(first), Some(second)] = self.attempts.as_slice() else { return Vec::new() };
        second.failing().filter(|id| first.failing().any(|earlier| earlier == *id)).collect()
    }

    /// The verified attempt; else the one with the most deterministic checks passed, then judge score, then the latest.
    pub fn best(&self, facts: &Facts) -> Option<usize> {
        let rank = |(number, checked): &(usize, &Checked)| {
            let verified = checked.passed() && facts.current.contains(number);
            (verified, checked.void.is_none(), checked.deterministic_passed(), checked.judge_score(), *number)
        };
        self.checked().max_by_key(rank).map(|(number, _)| number)
    }
}
