//! The roll of the tests that ran at a lock's start, and those that have gone from it since.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::plain::counted;
use crate::reports::tests::{Outcome, Report};

/// Ends the entry of a test file that did not load. It stands for at least one test whose name is unknown.
const UNLOADED: &str = " (did not load)";
/// A forged count must not fill the memory.
const MOST_UNNAMED: usize = 1_000_000;

/// One entry for each test that ran; an empty one where the runner gave no name.
pub fn call(report: &Report, root: &Path) -> Vec<String> {
    let mut roll: Vec<_> = report.named(Outcome::Passed).map(|test| test.name.clone()).collect();
    let unnamed = report.passed.saturating_sub(roll.len());
    // A runner may count one failing test again for its teardown or its subtests.
    let failed: Vec<_> = report.named(Outcome::Failed).map(|test| test.name.clone()).collect();
    let unnamed = unnamed.saturating_add(if failed.is_empty() { report.failed } else { 0 });
    roll.extend(failed);
    roll.extend(std::iter::repeat_n(String::new(), unnamed.min(MOST_UNNAMED)));
    let files = report.unloaded.iter().filter(|file| root.join(&file.name).is_file());
    roll.extend(files.map(|file| format!("{}{UNLOADED}", file.name)));
    roll
}

#[derive(Default)]
pub struct Dropped {
    pub summary: Option<String>,
    pub findings: Vec<String>,
}

pub fn dropped(start: &[String], now: &Report) -> Dropped {
    // Where code does not build, the tests that need it are not gone.
    if !now.unloaded.is_empty() || now.unfinished.is_some() {
        return Dropped::default();
    }
    let ran = now.tests.iter().filter(|test| test.outcome != Outcome::Skipped).map(|test| &test.name);
    let all_named = ran.clone().count() >= now.ran();
    let mut present = FxHashMap::<&str, usize>::default();
    ran.chain(&now.groups).for_each(|name| *present.entry(name).or_default() += 1);
    let mut answers =
        |name: &str| present.get_mut(name).and_then(|left| left.checked_sub(1).map(|less| *left = less)).is_some();
    let (files, tests): (Vec<_>, Vec<_>) =
        start.iter().filter(|name| !name.is_empty()).partition(|name| name.ends_with(UNLOADED));
    let unheard: Vec<_> = tests.into_iter().filter(|name| !answers(name)).collect();

    let skipped: FxHashSet<_> = now.named(Outcome::Skipped).map(|test| &test.name).collect();
    let gone = unheard.iter().filter(|name| all_named || skipped.contains(**name));
    let fate = |name: &String| if skipped.contains(name) { "is skipped or excused now" } else { "is gone" };
    let findings: Vec<_> = gone.map(|name| format!("{name}: ran at the start and {}", fate(name))).collect();
    if !findings.is_empty() {
        return Dropped {
            summary: Some(format!("{} of the start did not run", counted(findings.len(), "test"))),
            findings,
        };
    }
    let reported = now.named(Outcome::Passed).count().max(now.passed).saturating_add(now.failed);
    if reported >= start.len() {
        return Dropped::default();
    }
    let suspects = unheard.into_iter().chain(files);
    Dropped {
        summary: Some(format!("{} ran, and at least {} at the start", counted(now.ran(), "test"), start.len())),
        findings: suspects.map(|name| format!("{name}: failed at the start, and may be gone")).collect(),
    }
}
