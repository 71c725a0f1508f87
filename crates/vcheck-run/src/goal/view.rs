//! A goal as its user sees it.

use std::fmt;

use serde::Serialize;
use vcheck_checks::CannotJudge;
use vcheck_checks::plain::one_line;
use vcheck_sys::tree::Hash;
use vcheck_sys::tree::paths::shown;

use super::event::{End, Event, Next, Round};
use super::evidence::Standing;
use super::open::{Entry, OpenGoal};
use super::plan::{Criterion, Kind, Step};
use super::report;
use super::verdict::Gap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Open,
    Tampered,
    Complete,
    /// It was complete, but the tree has changed since.
    Outdated,
    Stopped,
}

#[derive(Debug, Clone, Serialize)]
pub struct View {
    pub run: String,
    pub state: State,
    pub kind: Kind,
    pub objective: String,
    pub criteria: Vec<Criterion>,
    pub steps: Vec<StepView>,
    pub rounds: Vec<Round>,
    /// Those of the last round.
    pub gaps: Vec<Gap>,
    /// The folder for temporary files, while the goal lasts.
    pub scratch: Option<String>,
    pub report: String,
    pub next: Next,
    /// How to make the next move.
    pub advice: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct StepView {
    #[serde(flatten)]
    pub step: Step,
    pub status: Standing,
    pub outcome: Option<String>,
    pub doubt: Option<&'static str>,
    /// Where the evidence is, while the goal lasts.
    pub saved: Option<String>,
}

impl OpenGoal {
    pub fn view(&self) -> Result<View, CannotJudge> {
        let machine = &self.machine;
        let judged = self.judged_tree();
        let tampering = if self.is_live() { self.tampering() } else { Vec::new() };
        // A stop holds whatever has become of the files.
        let is_stopped = machine.end.as_ref().is_some_and(|end| *end != End::Complete);
        let tree = if is_stopped { judged } else { Hash::of_all(&self.hashes()?) };
        let (state, next, report) = match machine.end {
            None if tampering.is_empty() => (State::Open, machine.next(tree), report::progress(self, tree)),
            None => (State::Tampered, Next::Restore, report::tampered(&tampering)),
            Some(End::Complete) if tree == judged => (State::Complete, Next::Complete, report::ending(self)),
            Some(End::Complete) => (State::Outdated, Next::Stop, report::outdated()),
            Some(_) => (State::Stopped, Next::Stop, report::ending(self)),
        };
        Ok(View {
            run: self.run.id.clone(),
            state,
            kind: machine.contract().kind,
            objective: machine.contract().objective.clone(),
            criteria: machine.contract().criteria.clone(),
            steps: self.steps(tree),
            rounds: machine.rounds.clone(),
            gaps: machine.rounds.last().map(|round| round.gaps.clone()).unwrap_or_default(),
            scratch: self.is_live().then(|| shown(&self.workbench())),
            report: report.join("\n"),
            next,
            advice: one_line(&self.advice(next, tree)),
        })
    }

    /// The state of the tree that the latest evidence or verdict is about.
    pub(super) fn judged_tree(&self) -> Hash {
        let tree = self.ledger.entries().iter().rev().find_map(|entry| match entry {
            Entry::Happened(Event::Verdict(ballot)) => Some(ballot.tree),
            Entry::Happened(Event::Evidence(evidence)) => Some(evidence.after),
            _ => None,
        });
        tree.unwrap_or(Hash::of(b""))
    }

    pub(super) fn steps(&self, tree: Hash) -> Vec<StepView> {
        let view = |step: &Step| {
            let shelved = self.machine.shelf.get(&step.id);
            StepView {
                step: step.clone(),
                status: self.machine.shelf.standing(&step.id, tree),
                outcome: shelved.map(|shelved| shelved.evidence.outcome.clone()),
                doubt: shelved.and_then(|shelved| shelved.doubt),
                saved: shelved.filter(|_| self.is_live()).map(|it| shown(&self.scratch().join(&it.evidence.saved))),
            }
        };
        self.machine.contract().steps.iter().map(view).collect()
    }

    fn advice(&self, next: Next, tree: Hash) -> String {
        let machine = &self.machine;
        let wanting = machine.shelf.wanting(machine.contract(), tree);
        let steps: Vec<_> = wanting.iter().map(|(step, _)| step.id.as_str()).collect();
        let steps = if steps.is_empty() { "every step".to_owned() } else { steps.join(", ") };
        match next {
            Next::Implement if machine.strategy.is_some() => {
                "the implementer applies the strategist's change, then runs `vcheck goal evidence` for every step"
                    .into()
            }
            Next::Implement => format!("the implementer does the work, then runs `vcheck goal evidence` for {steps}"),
            Next::Fix => format!("the fixer closes the gaps, then runs `vcheck goal evidence` for {steps}"),
            Next::Verify => {
                let (given, needed) = (machine.verdicts_on(tree), machine.contract().kind.verifiers());
                format!("a fresh verifier gives verdict {} of {needed}, from `vcheck goal verifier-prompt`", given + 1)
            }
            Next::Strategist => "the gaps move but do not shrink, so the strategist names one structural change".into(),
            Next::Restore => format!(
                "put {} back as it is in {}; only the user revises it, with `vcheck relax`",
                shown(self.plan_file()),
                shown(&self.frozen_copy())
            ),
            Next::Stop => "give the user this report, and start no further round".into(),
            Next::Complete => "give the user this report".into(),
        }
    }
}

/// `V1 (gating, C1) passed, exit 0: 3 passed`
impl fmt::Display for StepView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.outcome.as_ref().map(|outcome| format!(", {outcome}")).unwrap_or_default();
        let doubt = self.doubt.map(|doubt| format!(" (but {doubt})")).unwrap_or_default();
        // Only a verifier can say what a file shows.
        let is_filed = self.status == Standing::Pass && self.step.command.is_none();
        let standing = if is_filed { "filed" } else { self.status.describe() };
        f.write_str(&one_line(&format!("{} {}{outcome}{doubt}", self.step.label(), standing)))
    }
}

impl View {
    /// The line that ends every answer.
    pub fn next_line(&self) -> String {
        format!("next: {} ({})", self.next, self.advice)
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Next {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
