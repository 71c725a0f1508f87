//! The lines that every kind of run reports in the same words.

use vcheck_checks::Outcome;
use vcheck_checks::plain::one_line;

use crate::Terms;

/// `Verified: 3/3 cases pass, docstring 27 words, clarity 4/5.`
pub fn verified<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> String {
    format!("Verified: {}.", one_line(&outcomes.into_iter().map(figure).collect::<Vec<_>>().join(", ")))
}

fn figure(outcome: &Outcome) -> String {
    let Outcome { id, check, figure, .. } = outcome;
    let Some(figure) = figure else { return format!("{id} ok") };
    let noun = check.trim_end_matches('s');
    if id == check && figure.contains(noun) {
        figure.clone()
    } else if figure.starts_with(|c: char| c.is_ascii_digit()) && !(id.contains(noun) && figure.contains(noun)) {
        format!("{id} {figure}")
    } else {
        format!("{id} ({figure})")
    }
}

/// What a verifier itself leaves open, a line each.
pub fn caveats(terms: &Terms) -> Vec<String> {
    let guards = terms.guards.iter().map(|id| format!("Note: {id} is a guard that was never seen to fail."));
    let unchecked = terms.unchecked.iter().map(|what| format!("Unchecked: {}", what.trim()));
    guards.chain(unchecked).map(|line| one_line(&line)).collect()
}

/// How the locked files differ, on one line.
pub fn changes(changes: &[String]) -> String {
    const SHOWN: usize = 10;
    let shown = changes[..changes.len().min(SHOWN)].join("; ");
    match changes.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown}; and {more} more"),
    }
}
