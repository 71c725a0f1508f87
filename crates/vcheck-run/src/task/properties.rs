//! Whatever is called, in whatever order, the rules hold.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use vcheck_checks::judge::Score;
use vcheck_checks::proof::{Proof, Rewind};
use vcheck_checks::{Access, Artifact, Setup, Spec};
use vcheck_sys::tree::Hash;

use super::{Checked, Entry, Facts, MOST_ATTEMPTS, State, Task, Via};
use crate::Terms;

const TEXTS: [&str; 4] = ["one", "one two", "one two three", "one two three four"];

#[derive(Debug, Clone)]
enum Call {
    Attempt,
    AttemptKilled,
    AttemptGivenBack,
    /// A result with no attempt begun.
    StrayResult,
    StrayRefund,
    Edit(usize),
    Tamper(bool),
    Reply(u8, Via),
    Keep,
    Relax(usize),
    Abort,
    Speak,
}

fn call() -> impl Strategy<Value = Call> {
    let via = prop_oneof![Just(Via::Hook), Just(Via::Relayed)];
    prop_oneof![
        12 => Just(Call::Attempt),
        8 => (0..TEXTS.len()).prop_map(Call::Edit),
        12 => (1..=5u8, via).prop_map(|(score, via)| Call::Reply(score, via)),
        2 => prop::bool::weighted(0.3).prop_map(Call::Tamper),
        2 => (1..4usize).prop_map(Call::Relax),
        6 => prop::sample::select(vec![Call::Keep, Call::Speak]),
        4 => prop::sample::select(vec![Call::AttemptKilled, Call::AttemptGivenBack, Call::StrayResult, Call::StrayRefund]),
        1 => Just(Call::Abort),
    ]
}

/// The world around the machine, which keeps its own books.
struct World {
    most_words: usize,
    judged: bool,
    text: usize,
    spent: Vec<Option<usize>>,
    facts: Facts,
    entries: Vec<Entry>,
}

impl World {
    fn spec(&self) -> Spec {
        let judge = if self.judged { ", {check: judge, rubric: r, good: fine, bad: poor}" } else { "" };
        let yaml = format!("checks: [{{check: words, max: {}}}{judge}]", self.most_words);
        Spec::parse(&yaml, Setup::new("/", Access::Anything)).unwrap()
    }

    fn terms(&self) -> Terms {
        let spec = self.spec();
        let calibrations = Proof::of(&spec, &spec.pin_tree().unwrap(), &Rewind::default()).unwrap().calibrations;
        let (verifier, artifact, judge, guards, unchecked) = Default::default();
        Terms {
            verifier,
            kind: spec.kind(),
            artifact,
            takes_text: true,
            needs_exec: false,
            calibrations,
            judge,
            guards,
            unchecked,
        }
    }

    fn check(&self, text: usize) -> Checked {
        let spec = self.spec();
        let judgements = spec.run(&spec.work(Artifact::Text(TEXTS[text])));
        Checked {
            judgements,
            fingerprint: Hash::of(TEXTS[text].as_bytes()),
            handed_in: None,
            beside: Vec::new(),
            other_judge: None,
            void: None,
        }
    }

    fn task(&self) -> Task {
        Task::replay(&self.entries).unwrap()
    }

    fn offer(&mut self, entry: Entry) -> bool {
        let admitted = self.task().admit(&entry, &self.facts).is_ok();
        self.entries.extend(admitted.then_some(entry));
        admitted
    }

    fn play(&mut self, call: Call) {
        match call {
            Call::Attempt if self.offer(Entry::Began) => {
                assert!(self.offer(Entry::Checked(self.check(self.text))));
                self.spent.push(Some(self.text));
            }
            Call::AttemptKilled if self.offer(Entry::Began) => {
                assert!(self.offer(Entry::StopSentBack));
                self.spent.push(None);
            }
            Call::AttemptGivenBack if self.offer(Entry::Began) => {
                assert!(self.offer(Entry::GivenBack { why: "".into() }))
            }
            Call::Attempt | Call::AttemptKilled | Call::AttemptGivenBack => {}
            Call::StrayResult => assert!(!self.offer(Entry::Checked(self.check(0)))),
            Call::StrayRefund => assert!(!self.offer(Entry::GivenBack { why: "".into() })),
            Call::Edit(text) => self.text = text,
            Call::Tamper(tampered) => self.facts.changes = Vec::from_iter(tampered.then(String::new)),
            Call::Reply(score, via) => {
                let Some(request) = self.task().pending().cloned() else { return };
                // Mostly a judge that calibrates, or few runs would get as far as an attempt.
                let score = if request.prompt.contains("\nfine\n") { score.max(4) } else { score };
                let score = if request.prompt.contains("\npoor\n") && score < 5 { 1 } else { score };
                self.offer(Entry::Scored { request: request.id, score: Score { score, reason: "".into() }, via });
            }
            Call::Relax(most_words) => {
                let before = std::mem::replace(&mut self.most_words, most_words);
                let rescored = self.spent.iter().map(|text| text.map(|text| self.check(text))).collect();
                if !self.offer(Entry::Relaxed { terms: self.terms(), change: "".into(), rescored }) {
                    self.most_words = before;
                }
            }
            Call::Keep => drop(self.offer(Entry::Kept)),
            Call::Abort => assert!(self.offer(Entry::Aborted { why: "".into() })),
            Call::Speak => assert!(self.offer(Entry::UserSpoke)),
        }
        let current = (1..).zip(&self.spent).filter(|(_, text)| **text == Some(self.text));
        self.facts.current = current.map(|(number, _)| number).collect();
    }

    /// Whether the text as it is deserves `verified`, worked out without the machine.
    fn deserves_verified(&self) -> bool {
        let task = self.task();
        let score = |text: &str| {
            let spec = self.spec();
            let asked = spec.run(&spec.work(Artifact::Text(text))).pop().unwrap();
            task.scores.get(&asked.requests()[0].id).map(|score| score.score)
        };
        let judge_agrees = || match (score("fine"), score("poor"), score(TEXTS[self.text])) {
            (Some(good), Some(bad), Some(work)) => good >= 4 && bad < 4 && good >= bad + 2 && work >= 4,
            _ => false,
        };
        let aborted = self.entries.iter().any(|entry| matches!(entry, Entry::Aborted { .. }));
        self.text < self.most_words && self.facts.changes.is_empty() && !aborted && (!self.judged || judge_agrees())
    }
}

#[test]
fn no_calls_give_a_fourth_attempt_or_an_undeserved_verified() {
    let config =
        ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    let reached = std::cell::RefCell::new(BTreeSet::new());
    proptest!(config, |(calls in prop::collection::vec(call(), 1..30), judged: bool, attended: bool, hooked: bool)| {
        let facts = Facts { attended, hooked, ..Facts::default() };
        let mut world = World { most_words: 1, judged, text: 2, spent: Vec::new(), facts, entries: Vec::new() };
        world.entries.push(Entry::Started { terms: world.terms(), previous: None, earlier_attempts: 0 });
        for call in calls {
            world.play(call);
            let task = world.task();
            let state = task.state(&world.facts);
            prop_assert!(world.spent.len() <= MOST_ATTEMPTS);
            prop_assert_eq!(task.attempts.len(), world.spent.len());
            prop_assert!(state != State::Verified || world.deserves_verified());
            prop_assert_eq!(super::report::lines(&task, &world.facts)[0].starts_with("Verified"), state == State::Verified);
            prop_assert!(!(hooked && task.relayed));
            prop_assert!(attended || task.relaxations.is_empty());
            reached.borrow_mut().insert(state.to_string());
        }
    });
    assert_eq!(reached.borrow().len(), 7, "the calls must reach every state: {reached:?}");
}
