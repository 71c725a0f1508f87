//! What is still wrong, in a form that can be compared from round to round.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use vcheck_checks::Outcome;

/// What differs between two runs of the same failure: timings, clock times, line numbers, seeds, process ids,
/// addresses and temporary paths.
static NOISE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"(?x) \d+(?:\.\d+)? \s? (?:[mnµ]?s|secs?|seconds?|min)\b | duration\w*\W+[\d.]+ | \d{4}-\d\d-\d\d
        | \d+(?::\d+)+(?:\.\d+)? | [./]\w+(?::\d+)+ | \b[Ll]ines?\s\d+ | \(\d+(?:,\s?\d+)?\) | (?m:^[\s>]*\d+\s\|) | @@.*@@
        | (?i:\b(?:seed|pid)\W+\d+) | 0x[[:xdigit:]]+ | /(?:tmp|var/folders)/\S+",
    )
    .ok()
});

/// Two rounds made no progress if their gaps are equal.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gaps(Vec<String>);

impl Gaps {
    /// The ids, figures and failing items of the checks that did not pass.
    pub fn of<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Self {
        outcomes.into_iter().filter(|outcome| !outcome.passed()).flat_map(keys).collect()
    }

    pub fn keys(&self) -> &[String] {
        &self.0
    }
}

impl FromIterator<String> for Gaps {
    fn from_iter<I: IntoIterator<Item = String>>(keys: I) -> Self {
        let mut keys: Vec<_> = keys.into_iter().collect();
        keys.sort();
        Self(keys)
    }
}

fn keys(outcome: &Outcome) -> Vec<String> {
    let Outcome { id, status, actual, omitted, .. } = outcome;
    let mut keys = vec![format!("{id}: {status:?} {actual:?} +{omitted}")];
    if outcome.check == "judge" {
        return keys;
    }
    for finding in &outcome.findings {
        keys.push(format!("{id}: {} {}", finding.file.as_deref().unwrap_or_default(), steady(&finding.text)));
    }
    // With neither a figure nor items, only its words show whether anything moved.
    if outcome.findings.is_empty() && actual.is_none() {
        let detail = outcome.detail.as_deref().unwrap_or_default();
        keys.extend(outcome.message.lines().chain(detail.lines()).map(|line| format!("{id}: {}", steady(line))));
    }
    keys
}

fn steady(text: &str) -> String {
    NOISE.as_ref().map_or(text.into(), |noise| noise.replace_all(text, "#")).into_owned()
}

#[cfg(test)]
mod tests {
    use super::steady;

    #[test]
    fn line_numbers_and_clocks_are_noise_but_counts_are_not() {
        assert_eq!(steady("12:00:01 src/a.py:3:9 failed"), steady("12:07:55 src/a.py:14:1 failed"));
        assert_ne!(steady("errors:8"), steady("errors:7"));
    }
}
