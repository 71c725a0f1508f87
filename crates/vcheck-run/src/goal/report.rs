//! The lines of a goal's report.

use std::collections::BTreeSet;

use vcheck_checks::plain::{counted, one_line};
use vcheck_sys::tree::Hash;

use super::event::{Ballot, End, Event};
use super::machine::Machine;
use super::open::{Entry, OpenGoal};
use super::verdict::Blocking;

/// The report of a goal that is still open.
pub fn progress(goal: &OpenGoal, tree: Hash) -> Vec<String> {
    let machine = &goal.machine;
    let (given, needed) = (machine.verdicts_on(tree), machine.contract().kind.verifiers());
    let round = machine.rounds.len() + 1;
    let mut lines = vec![format!("Not verified yet: round {round} has {given} of {}.", counted(needed, "verdict"))];
    lines.extend(goal.steps(tree).iter().map(ToString::to_string));
    lines.extend(gaps(machine, machine.rounds.len().saturating_sub(1)));
    lines.extend(goal.since_last_event().find_map(|entry| match entry {
        Entry::Refused { why, .. } => Some(one_line(&format!("The last verifier's reply did not count: {why}"))),
        _ => None,
    }));
    lines
}

pub fn tampered(changes: &[String]) -> Vec<String> {
    vec![one_line(&format!("Not verified: the frozen plan was tampered with: {}.", changes.join("; ")))]
}

pub fn outdated() -> Vec<String> {
    vec!["Not verified: the goal was complete, but the tree has changed since its verdict.".into()]
}

/// The report of a goal that has ended.
pub fn ending(goal: &OpenGoal) -> Vec<String> {
    let machine = &goal.machine;
    let (contract, rounds) = (machine.contract(), machine.rounds.len());
    let stop = machine.end.as_ref().and_then(why_stopped);
    let mut lines = match &stop {
        Some((why, _)) => vec![format!("Did not verify ({}). Stopped: {why}", counted(rounds, "round"))],
        None => {
            let (count, verifiers) = (contract.criteria.len(), counted(contract.kind.verifiers(), "verifier"));
            let mut lines =
                vec![format!("Verified: {count}/{count} criteria hold, judged by {verifiers} in round {rounds}.")];
            lines.extend(contract.criteria.iter().map(|criterion| format!("{}: {}", criterion.id, criterion.outcome)));
            lines
        }
    };
    lines.extend(gaps(machine, 0).map(|gap| if stop.is_some() { gap } else { format!("Closed. {gap}") }));
    lines.extend(goal.steps(goal.judged_tree()).iter().map(ToString::to_string));
    let citations = machine.rounds.last().into_iter().flat_map(|round| &round.evidence);
    lines.extend(citations.map(|citation| format!("A verifier cites: {citation}")));
    lines.extend(
        machine.strategy.iter().map(|change| format!("The strategist's change: {}", change.replace('\n', " "))),
    );

    lines.extend(weaknesses(goal).iter().map(|weakness| format!("Note: {weakness}.")));
    lines.extend(stop.map(|(_, decision)| format!("Yours to decide: {decision}.")));
    lines.iter().map(|line| one_line(line)).collect()
}

/// Whatever makes the verdict worth less than it sounds.
fn weaknesses(goal: &OpenGoal) -> Vec<String> {
    let machine = &goal.machine;
    let mut found = Vec::new();
    if machine.rounds.iter().any(|round| round.relayed) {
        found.push("verdicts were relayed by the caller, not captured from a separate verifier by a hook".into());
    }
    if !machine.revisions.is_empty() {
        found.push(format!("the plan was revised after the freeze: {}", machine.revisions.join("; ")));
    }
    if let [earlier @ .., last] = machine.rounds.as_slice()
        && last.gaps.is_empty()
        && let Some(index) = earlier.iter().position(|round| round.tree == last.tree)
    {
        found.push(format!("round {} found gaps in these very files", index + 1));
    }
    let mut unheard = BTreeSet::new();
    for entry in goal.ledger.entries() {
        match entry {
            Entry::Refused { by, .. } => _ = unheard.insert(by),
            Entry::Happened(Event::Verdict(Ballot { verifier: Some(by), .. })) => _ = unheard.remove(by),
            _ => {}
        }
    }
    if !unheard.is_empty() {
        found.push(format!("{} gave no verdict that counted", counted(unheard.len(), "verifier")));
    }
    found.extend(
        goal.stopped_before.iter().map(|run| format!("run {run} had the same objective, and stopped unverified")),
    );
    found
}

/// Why the goal stopped, and what the user can do about it.
fn why_stopped(end: &End) -> Option<(String, &'static str)> {
    const STUCK: &str = "close these gaps another way, accept the work as it is, or start again with another plan";
    Some(match end {
        End::Complete => return None,
        End::SameGaps => ("the same gaps came back.".into(), STUCK),
        End::NotConverging => ("the gaps did not shrink, even after the strategist's turn.".into(), STUCK),
        End::Blocked(Blocking::Contradiction, cited) => {
            (format!("a contradiction in the objective or the plan. {cited}"), "which side of the conflict gives way")
        }
        End::Blocked(Blocking::Unverifiable, cited) => (
            format!("the proof is unverifiable here. {cited}"),
            "provide the environment that the proof needs, or accept another proof",
        ),
        End::Blocked(_, cited) => {
            (format!("an external blocker. {cited}"), "lift the blocker, and start the goal again")
        }
        End::Stopped(reason) => (reason.clone(), "whether to start the goal again"),
    })
}

/// The gaps of each round after the first `skipped`.
pub fn gaps(machine: &Machine, skipped: usize) -> impl Iterator<Item = String> {
    let rounds = machine.rounds.iter().zip(1..).skip(skipped);
    rounds.flat_map(|(round, number)| round.gaps.iter().map(move |gap| format!("Round {number}: {gap}")))
}
