//! The rules of a goal, as a pure state machine.

use std::collections::BTreeSet;
use std::mem;

use vcheck_sys::tree::Hash;

use super::event::{Ballot, End, Event, Next, Round};
use super::evidence::{Shelf, Standing};
use super::plan::{Contract, Plan};
use super::trend::{Course, Trend};
use super::verdict::{Blocking, GapKind};

pub const ENDED: &str = "the goal has ended; `vcheck goal report` says how";

#[derive(Debug, Clone)]
pub struct Machine {
    pub plan: Plan,
    pub shelf: Shelf,
    pub rounds: Vec<Round>,
    /// The verdicts of the round that is under way.
    pending: Vec<Ballot>,
    pub revisions: Vec<String>,
    /// After which round the strategist was called.
    pub strategist_after: Option<usize>,
    pub strategy: Option<String>,
    pub end: Option<End>,
    trend: Trend,
    /// The criteria that have held in some round.
    held: BTreeSet<String>,
    asked: Option<Hash>,
    /// Whether the last round's gaps still stand as they were: no evidence and no revision since.
    unanswered: bool,
}

impl Machine {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            shelf: Shelf::default(),
            rounds: Vec::new(),
            pending: Vec::new(),
            revisions: Vec::new(),
            strategist_after: None,
            strategy: None,
            end: None,
            trend: Trend::default(),
            held: BTreeSet::new(),
            asked: None,
            unanswered: false,
        }
    }

    pub fn contract(&self) -> &Contract {
        &self.plan.contract
    }

    /// How many verdicts of the round under way still count.
    pub fn verdicts_on(&self, tree: Hash) -> usize {
        self.pending.iter().filter(|ballot| ballot.tree == tree).count()
    }

    /// Whether a verifier was last shown this state of the tree.
    pub fn has_shown(&self, tree: Hash) -> bool {
        self.asked == Some(tree)
    }

    /// Why `event` may not happen now, if it may not.
    pub fn admit(&self, event: &Event) -> Result<(), String> {
        match event {
            _ if self.end.is_some() => Err(ENDED.into()),
            Event::Revised(plan) if !plan.contract.has_objective_of(self.contract()) => {
                Err("the objective is never revised; put `## Objective` back as it was frozen".into())
            }
            Event::Revised(plan) if self.contract().differences(&plan.contract).is_empty() => {
                Err("the kind, the criteria and the steps are as they were frozen; edit the plan first".into())
            }
            Event::Verdict(ballot) => self.admit_ballot(ballot),
            Event::Strategy(_) if self.strategist_after.is_none() || self.strategy.is_some() => {
                Err("the strategist is heard once, and only after `next: strategist`".into())
            }
            Event::Strategy(text) | Event::Stopped(text) if text.trim().is_empty() => Err("the text is blank".into()),
            _ => Ok(()),
        }
    }

    fn admit_ballot(&self, Ballot { verdict, tree, verifier }: &Ballot) -> Result<(), String> {
        verdict.check(self.contract())?;
        if self.asked.map_or(verifier.is_some(), |asked| asked != *tree) {
            return Err("this verifier was not shown the tree as it is now; a fresh one must judge from \
                        `vcheck goal verifier-prompt`"
                .into());
        }
        if verifier.is_some() && self.pending.iter().any(|earlier| earlier.verifier == *verifier) {
            return Err("this verifier has given its verdict; the second must be a fresh one".into());
        }
        if !verdict.is_complete() {
            return Ok(());
        }
        let wanting = self.shelf.wanting(self.contract(), *tree);
        if let Some((first, _)) = wanting.first() {
            let faults: Vec<_> = wanting.iter().map(|(step, is)| format!("{} {}", step.id, is.describe())).collect();
            return Err(format!(
                "`result` is complete, but gating step {}; the verdict is not-complete until \
                 `vcheck goal evidence {}` passes on this tree",
                faults.join(", "),
                first.id
            ));
        }
        if self.unanswered && self.rounds.last().is_some_and(|round| round.tree == *tree) {
            return Err("`result` is complete, but neither the tree nor the evidence has changed since the last \
                        round found gaps; they stand until they are fixed"
                .into());
        }
        Ok(())
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Revised(plan) => {
                self.revisions.extend(self.contract().differences(&plan.contract));
                self.shelf.revise(&self.plan.contract, &plan.contract);
                self.held.retain(|id| self.plan.contract.criterion(id) == plan.contract.criterion(id));
                (self.plan, self.trend, self.asked, self.unanswered) = (plan, Trend::default(), None, false);
                self.pending.clear();
            }
            Event::Evidence(evidence) => {
                self.move_to(evidence.after);
                self.unanswered = false;
                if let Some(step) = self.plan.contract.step(&evidence.step) {
                    self.shelf.add(evidence, step);
                }
            }
            Event::Spoiled(step) => self.shelf.discard(&step),
            Event::Asked(tree) => self.asked = Some(tree),
            Event::Verdict(ballot) => self.count(ballot),
            Event::Strategy(text) => self.strategy = Some(text),
            Event::Stopped(reason) => {
                self.abandon_round();
                self.end = Some(End::Stopped(reason));
            }
        }
    }

    /// The next move, with the tree as it is now.
    pub fn next(&self, tree: Hash) -> Next {
        let wanting = self.shelf.wanting(self.contract(), tree);
        let changing_course = self.strategist_after == Some(self.rounds.len());
        match &self.end {
            Some(End::Complete) => Next::Complete,
            Some(_) => Next::Stop,
            None if self.verdicts_on(tree) > 0 => Next::Verify,
            None if self.unanswered && changing_course && self.strategy.is_none() => Next::Strategist,
            // Failing evidence goes to a verifier too: only verdicts can show that the work is stuck.
            None if !self.unanswered && wanting.iter().all(|(_, is)| *is == Standing::Fail) => Next::Verify,
            None if self.rounds.is_empty() || changing_course => Next::Implement,
            None => Next::Fix,
        }
    }

    /// What was said of another state of the tree does not carry over.
    fn move_to(&mut self, tree: Hash) {
        self.asked.take_if(|asked| *asked != tree);
        if self.pending.iter().any(|ballot| ballot.tree != tree) {
            self.abandon_round();
        }
    }

    /// A round that is cut short keeps its gaps, and loses its approval.
    fn abandon_round(&mut self) {
        if let Some(round) = self.merge().filter(|round| !round.gaps.is_empty()) {
            self.trend.add(&round.gaps);
            self.rounds.push(round);
            self.unanswered = true;
        }
    }

    fn count(&mut self, ballot: Ballot) {
        self.move_to(ballot.tree);
        let (blocking, reason) = (ballot.verdict.blocking, ballot.verdict.evidence.clone());
        self.pending.push(ballot);
        if blocking == Blocking::None && self.pending.len() < self.contract().kind.verifiers() {
            return;
        }
        let Some(round) = self.merge() else { return };
        self.note_held(&round);
        self.unanswered = true;
        self.end = match self.trend.add(&round.gaps) {
            _ if blocking != Blocking::None => Some(End::Blocked(blocking, reason)),
            _ if round.gaps.is_empty() => Some(End::Complete),
            Course::SameGaps => Some(End::SameGaps),
            Course::Onward => None,
            Course::WhackAMole if self.strategist_after.is_none() => {
                self.strategist_after = Some(self.rounds.len() + 1);
                None
            }
            Course::WhackAMole => Some(End::NotConverging),
        };
        self.rounds.push(round);
    }

    /// Takes the pending verdicts as one round, in which any verifier's gap stands.
    fn merge(&mut self) -> Option<Round> {
        let ballots = mem::take(&mut self.pending);
        let relayed = ballots.iter().any(|ballot| ballot.verifier.is_none());
        let mut round = Round { gaps: Vec::new(), evidence: Vec::new(), relayed, tree: ballots.first()?.tree };
        for Ballot { verdict, .. } in ballots {
            round.evidence.push(verdict.evidence);
            for mut gap in verdict.gaps {
                if gap.kind == GapKind::Unmet && gap.criterion.as_ref().is_some_and(|id| self.held.contains(id)) {
                    gap.kind = GapKind::Regression;
                }
                if !round.gaps.contains(&gap) {
                    round.gaps.push(gap);
                }
            }
        }
        round.evidence.dedup();
        Some(round)
    }

    fn note_held(&mut self, round: &Round) {
        let contract = &self.plan.contract;
        let unproved = self.shelf.wanting(contract, round.tree).into_iter().flat_map(|(step, _)| &step.criteria);
        let open: BTreeSet<_> = unproved.chain(round.gaps.iter().flat_map(|gap| &gap.criterion)).collect();
        self.held.extend(contract.criteria.iter().map(|c| &c.id).filter(|id| !open.contains(id)).cloned());
    }
}
