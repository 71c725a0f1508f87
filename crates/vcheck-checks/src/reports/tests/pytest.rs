use super::{Outcome, Report, Test};

const SUMMARY: &str = concat!(
    r"^(?:=+ )?((?:[0-9]+ [a-z ]+(?:, )?)+|no tests ran)",
    r" in [0-9.]+(?:s| seconds)(?: \([0-9:]+\))?(?: =+)?$"
);

/// A line of the short summary, or of a run with xdist.
const OUTCOME_FIRST: &str = r"^(?:\[gw\d+\] (?:\[.+?\] )?)?([A-Z]+) (\S+\.\w+(?:::.*)?(?: - .*)?)$";
/// A line of a verbose run. Parameters may hold any text, so they end where an outcome follows, if one does.
const NAME_FIRST: &str = concat!(
    r"^(\S+\.\w+::[^ \[]+(?:\[.*\])?) (?:<- \S+ )?((?:SUB)?(?:PASSED|XPASS|FAILED|ERROR|SKIPPED|XFAIL|RERUN)\b.*)$",
    r"|^(\S+\.\w+::[^ \[]+(?:\[.*?\])?) (?:<- \S+ )?(.*)$"
);
const OUTCOME_LAST: &str =
    r"(SUB)?(PASSED|XPASS|FAILED|ERROR|SKIPPED|XFAIL)(?: \(.*\))?(?: *\[ *[0-9%/]+\]| +[0-9.]+[um]?s)? *$";

pub fn parse(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut started, mut ended, mut in_short_summary, mut interrupted) = (false, false, false, None);
    let (mut running, mut listed) = (None, Vec::new());
    for line in text.lines() {
        if let Some(summary) = pattern!(SUMMARY).captures(line).filter(|summary| is_pytest(&summary[1])) {
            report.count_summary(&pattern!(r"[0-9]+ subtests [a-z]+").replace_all(&summary[1], ""));
            (started, ended, in_short_summary) = (false, true, false);
        } else if line.starts_with('=') && line.contains("= test session starts =") {
            if started {
                report.unfinished = Some("a pytest session has no summary line".into());
            }
            started = true;
        } else if line.starts_with('=') && line.contains("= short test summary info =") {
            in_short_summary = true;
        } else if let Some(banner) = pattern!(r"^!+ (.*(?:Exit|Interrupt).*) !+$").captures(line) {
            interrupted = Some(format!("pytest stopped early: {}", &banner[1]));
        } else if let Some(found) =
            pattern!(OUTCOME_FIRST).captures(line).filter(|_| in_short_summary || line.starts_with('['))
        {
            let Some(outcome) = outcome(&found[1]) else { continue };
            let (name, reason) = split_reason(found[2].trim_end());
            if name.contains("::") {
                listed.push(Test { outcome, ..Test::failed(name, reason) });
            } else if &found[1] == "ERROR" {
                report.unloaded.push(Test::failed(name, reason));
            }
        } else if let Some(found) = pattern!(NAME_FIRST).captures(line) {
            let (_, [name, rest]) = found.extract();
            if rest.starts_with("SUBFAILED") {
                report.tests.push(Test::failed(name, ""));
            }
            // With `-s` or live logs, the outcome follows on a later line.
            running = Some(name);
            finish(&mut running, rest, &mut report);
        } else {
            finish(&mut running, line, &mut report);
        }
    }
    if started {
        report.unfinished = Some("pytest printed no summary line".into());
    } else if !ended {
        return None;
    }
    // The summary counts a file that did not load as an error.
    report.failed = report.failed.saturating_sub(report.unloaded.len());
    if !report.has_failures() {
        report.unfinished = report.unfinished.or(interrupted);
    }
    add_listed(&mut report, listed);
    Some(report)
}

fn is_pytest(summary: &str) -> bool {
    pattern!(r"^(?:no tests ran|[0-9]+ (?:x?passed|x?failed|skipped|deselected|errors?|warnings?)(?:,|$))")
        .is_match(summary)
}

fn outcome(word: &str) -> Option<Outcome> {
    match word {
        "PASSED" | "XPASS" => Some(Outcome::Passed),
        "FAILED" | "ERROR" => Some(Outcome::Failed),
        "SKIPPED" | "XFAIL" => Some(Outcome::Skipped),
        _ => None,
    }
}

fn finish(running: &mut Option<&str>, rest: &str, report: &mut Report) {
    let Some(word) = pattern!(OUTCOME_LAST).captures(rest).filter(|word| word.get(1).is_none()) else { return };
    if let Some((name, outcome)) = running.take().zip(outcome(&word[2])) {
        report.tests.push(Test::new(name, outcome));
    }
}

/// Splits `test[a - b] - reason`, where the parameters may hold the separator too.
fn split_reason(entry: &str) -> (&str, &str) {
    let splits = || entry.match_indices(" - ").take(20).map(|(at, _)| (&entry[..at], &entry[at + 3..]));
    let balanced = splits().find(|(name, _)| name.matches('[').count() == name.matches(']').count());
    balanced.or_else(|| splits().find(|(name, _)| name.ends_with(']'))).unwrap_or((entry, ""))
}

/// The short summary repeats tests that a verbose run has named already.
fn add_listed(report: &mut Report, listed: Vec<Test>) {
    let mut known: rustc_hash::FxHashSet<_> = report.tests.iter().map(|test| test.name.clone()).collect();
    let (failures, others): (Vec<_>, Vec<_>) = listed.into_iter().partition(|test| test.outcome == Outcome::Failed);
    report.tests.extend(others.into_iter().filter(|test| known.insert(test.name.clone())));
    report.explain(failures);
    // A failing test is named and counted again for its teardown, and for each subtest.
    let mut failed: rustc_hash::FxHashMap<_, _> =
        report.named(Outcome::Failed).map(|test| (test.name.clone(), true)).collect();
    let before = report.named(Outcome::Passed).count();
    report.tests.retain(|test| {
        failed.get_mut(&test.name).is_none_or(|first| test.outcome == Outcome::Failed && std::mem::take(first))
    });
    report.passed = report.passed.saturating_sub(before - report.named(Outcome::Passed).count());
}
