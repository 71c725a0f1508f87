//! Whether the rounds are getting anywhere.
//!
//! Verifiers word the same gap differently each time, so a gap is known by its criterion and its file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::verdict::{Gap, GapKind};

/// So many rounds in a row without a new best are whack-a-mole.
const STALLED_ROUNDS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Onward,
    WhackAMole,
    SameGaps,
}

#[derive(Debug, Clone, Default)]
pub struct Trend {
    last: Option<Shape>,
    /// The fewest open criteria of any round, and then the fewest failures.
    best: Option<(usize, u64)>,
    stalled: usize,
}

/// A round's gaps, less their wording.
#[derive(Debug, Clone)]
struct Shape {
    /// The files named for each criterion, its cheats apart.
    places: BTreeMap<(Option<String>, bool), BTreeSet<PathBuf>>,
    failures: Option<u64>,
}

impl Trend {
    pub fn add(&mut self, gaps: &[Gap]) -> Course {
        let shape = Shape::of(gaps);
        let criteria: BTreeSet<_> = shape.places.keys().map(|(criterion, _)| criterion).collect();
        let size = (criteria.len(), shape.failures.unwrap_or(u64::MAX));
        let repeats = self.last.as_ref().is_some_and(|last| shape.repeats(last));
        let is_best = self.best.is_none_or(|best| size.0 < best.0 || (size < best && best.1 < u64::MAX));
        self.best = Some(self.best.map_or(size, |best| best.min(size)));
        self.stalled = if is_best { 0 } else { self.stalled + 1 };
        self.last = Some(shape);
        match self.stalled {
            _ if repeats => Course::SameGaps,
            STALLED_ROUNDS.. => Course::WhackAMole,
            _ => Course::Onward,
        }
    }
}

impl Shape {
    fn of(gaps: &[Gap]) -> Self {
        let mut places: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        let mut failures = BTreeMap::new();
        for gap in gaps {
            places.entry((gap.criterion.clone(), gap.kind == GapKind::Cheat)).or_default().insert(file(&gap.location));
            // Two verifiers count the same failures.
            let count: &mut Option<u64> = failures.entry(&gap.criterion).or_default();
            *count = failure_count(&gap.detail).max(*count);
        }
        Self { places, failures: failures.into_values().flatten().reduce(u64::saturating_add) }
    }

    fn repeats(&self, last: &Self) -> bool {
        let fewer_failures = self.failures.zip(last.failures).is_some_and(|(now, before)| now < before);
        let mut pairs = self.places.values().zip(last.places.values());
        self.places.keys().eq(last.places.keys())
            && pairs.all(|(now, before)| {
                now.iter().any(|file| before.iter().any(|old| file.ends_with(old) || old.ends_with(file)))
            })
            && !fewer_failures
    }
}

/// The file in `./src/a.py:12-14 (parse)`; the location less its line number where it names no file.
fn file(location: &str) -> PathBuf {
    let location = location.to_lowercase();
    let words = location.split(|c: char| c.is_whitespace() || ":#,;()`'\"".contains(c));
    let words: Vec<_> = words.map(|word| word.trim_matches(['.', '/'])).filter(|word| !word.is_empty()).collect();
    let is_line = |word: &&str| matches!(*word, "line" | "lines") || !word.contains(char::is_alphabetic);
    match words.iter().find(|word| word.contains(['.', '/']) && !is_line(word)) {
        Some(path) => path.into(),
        None => words.into_iter().filter(|word| !is_line(word)).collect::<Vec<_>>().join(" ").into(),
    }
}

/// The 40 in "40 tests fail", "40 of 90 failing" or "40 type errors".
fn failure_count(detail: &str) -> Option<u64> {
    let detail = detail.to_lowercase();
    let words: Vec<_> = detail.split_whitespace().collect();
    let is_failure = |word: &&str| word.starts_with("fail") || word.starts_with("error");
    (0..words.len()).find_map(|at| {
        let count = words[at].trim_start_matches('(').split('/').next()?.parse().ok()?;
        let is_label = at > 0 && matches!(words[at - 1], "line" | "lines" | "of" | "exit" | "exits" | "code" | "test");
        let mut following = words[at + 1..].iter().take(5).take_while(|word| !word.starts_with("pass"));
        (!is_label && following.any(is_failure)).then_some(count)
    })
}
