//! The rules of a loop. Nothing here touches a file, a process or a clock.

use std::time::Duration;

use vcheck_sys::supervise::{Halt, Usage};

use super::entry::{End, Entry, Look, Rules, Turn};
use crate::Terms;

pub(super) const MOST_CRASHES: u32 = 3;
const BACKOFF_GROWTH: u32 = 4;
const LONGEST_BACKOFF: Duration = Duration::from_secs(15 * 60);

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Round {
    pub turn: Turn,
    /// `None` until its work has been checked.
    pub look: Option<Look>,
    /// What the run had used when the round ended.
    pub usage: Usage,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Loop {
    pub(super) spec: String,
    pub(super) rules: Rules,
    pub(super) terms: Option<Terms>,
    /// The work before any round.
    pub(super) start: Option<Look>,
    /// The latest look at work whose lock was intact.
    pub(super) sound: Look,
    pub(super) rounds: Vec<Round>,
    /// The end of the agent's latest output.
    pub(super) said: String,
    /// Every turn that was no round, in order.
    pub(super) setbacks: Vec<Turn>,
    pub usage: Usage,
    /// `None` while it runs, and after a kill.
    pub end: Option<End>,
    /// The look that the work has not changed since.
    current: Option<Look>,
    streak: Streak,
}

/// What has gone wrong in a row. Whoever runs the loop again has seen it, so it starts afresh then.
#[derive(Debug, Clone, Default, PartialEq)]
struct Streak {
    setbacks: u32,
    /// The setbacks that were not rate limits.
    crashes: u32,
    /// Why the latest round shows that another would be in vain.
    stuck: Option<End>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Next {
    Look,
    Round { after: Duration },
    End(End),
}

impl Loop {
    pub(super) fn new(spec: String, rules: Rules) -> Self {
        Self {
            spec,
            rules,
            terms: None,
            start: None,
            sound: Look::default(),
            rounds: Vec::new(),
            said: String::new(),
            setbacks: Vec::new(),
            usage: Usage::default(),
            end: None,
            current: None,
            streak: Streak::default(),
        }
    }

    pub(super) fn replay(entries: &[Entry]) -> Option<Self> {
        let (Entry::TakenUp { spec, rules }, rest) = entries.split_first()? else { return None };
        let mut replayed = Self::new(spec.clone(), *rules);
        rest.iter().cloned().for_each(|entry| replayed.apply(entry));
        Some(replayed)
    }

    /// Whether an agent has run, so that there is something to resume.
    pub fn has_begun(&self) -> bool {
        !(self.rounds.is_empty() && self.setbacks.is_empty())
    }

    /// Whether the agent's latest turn was a crash or a rate limit, and so no round.
    pub(super) fn has_just_crashed(&self) -> bool {
        self.streak.setbacks > 0 && self.current.is_some()
    }

    /// `halt` is the supervisor's reason, if it has one, to run nothing more.
    pub(super) fn next(&self, halt: Option<Halt>) -> Next {
        let Some(look) = &self.current else {
            // However the agent ended, its work is checked. Only a user who asks to stop is not kept waiting.
            return match halt {
                Some(halt @ Halt::Interrupted(_)) => Next::End(End::Halted(halt)),
                _ => Next::Look,
            };
        };
        Next::End(match halt {
            _ if !look.changes.is_empty() => End::Tampered(look.changes.clone()),
            _ if look.passes() => End::Verified,
            Some(halt) => End::Halted(halt),
            None if self.streak.crashes >= MOST_CRASHES => End::Crashes,
            None if let Some(stuck) = &self.streak.stuck => stuck.clone(),
            None if self.rounds.len() >= self.rules.max_rounds => End::Rounds(self.rules.max_rounds),
            None => return Next::Round { after: self.backoff() },
        })
    }

    fn backoff(&self) -> Duration {
        let Some(earlier) = self.streak.setbacks.checked_sub(1) else { return Duration::ZERO };
        let first = self.rules.backoff;
        first.saturating_mul(BACKOFF_GROWTH.saturating_pow(earlier)).min(LONGEST_BACKOFF.max(first))
    }

    pub(super) fn apply(&mut self, entry: Entry) {
        match entry {
            Entry::TakenUp { rules, .. } => {
                (self.rules, self.end, self.current, self.streak) = (rules, None, None, Streak::default());
            }
            Entry::Locked(terms) => self.terms = Some(terms),
            Entry::Began => {
                self.current = None;
                self.rounds.push(Round { turn: Turn::CutShort, look: None, usage: self.usage });
            }
            Entry::GivenBack => {
                self.rounds.pop();
                self.end = Some(End::NoAgent);
            }
            Entry::Used(usage) => self.usage = usage,
            Entry::Returned { turn, said } => {
                self.said = said;
                if let Some(round) = self.rounds.last_mut() {
                    (round.turn, round.usage) = (turn, self.usage);
                }
            }
            Entry::Looked(look) => {
                if let Some(round) = self.rounds.pop_if(|round| round.look.is_none()) {
                    self.close(round, &look);
                }
                if look.changes.is_empty() {
                    self.start.get_or_insert_with(|| look.clone());
                    self.sound = look.clone();
                }
                self.current = Some(look);
            }
            Entry::Ended(end) => self.end = Some(end),
        }
    }

    /// An agent that failed but moved the gaps did a round's work; one that moved nothing crashed.
    fn close(&mut self, round: Round, look: &Look) {
        let unmoved = look.has_gaps_of(&self.sound);
        if unmoved && matches!(round.turn, Turn::Failed(_) | Turn::RateLimited) {
            self.streak.setbacks += 1;
            self.streak.crashes += u32::from(round.turn != Turn::RateLimited);
            self.setbacks.push(round.turn);
            return;
        }
        // A round that was cut short had no fair chance, so it is no sign of being stuck.
        let is_whole = |round: &Round| round.turn != Turn::CutShort;
        let repeats =
            |before: &Round| is_whole(before) && before.look.as_ref().is_some_and(|was| look.has_gaps_of(was));
        let stuck = match round.turn {
            // An agent that got somewhere and then hung costs its round, not the night.
            Turn::Stalled(limit) if unmoved => Some(End::Halted(Halt::Stall(limit))),
            _ => (is_whole(&round) && self.rounds.last().is_some_and(repeats)).then_some(End::SameGaps),
        };
        self.streak = Streak { stuck, ..Streak::default() };
        self.rounds.push(Round { look: Some(look.clone()), usage: self.usage, ..round });
    }
}
