use super::{Outcome, Report, Test};

const SUMMARY: &str = concat!(
    r"^(?:=+ )?((?:[0-9]+ [a-z ]+(?:, )?)+|no tests ran)",
    r" in [0-9.]+(?:s| seconds)(?: \([0-9:]+\))?(?: =+)?$"
);

pub fn parse(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut started, mut ended, mut interrupted) = (false, false, None);
    let (mut running, mut listed) = (None, Vec::new());
    for line in text.lines() {
        if let Some(summary) = pattern!(SUMMARY).captures(line).filter(|summary| is_pytest(&summary[1])) {
            report.count_summary(&pattern!(r"[0-9]+ subtests [a-z]+").replace_all(&summary[1], ""));
            (started, ended) = (false, true);
        } else if line.starts_with('=') && line.contains("= test session starts =") {
            if started {
                report.unfinished = Some("a pytest session has no summary line".into());
            }
            started = true;
        } else if let Some(banner) = pattern!(r"^!+ (.+) !+$").captures(line) {
            interrupted = Some(format!("pytest stopped early: {}", &banner[1]));
        } else if let Some(found) =
            pattern!(r"^(?:\[gw\d+\] (?:\[.+?\] )?)?([A-Z]+) (\S+\.\w+(?:::.*)?(?: - .*)?)$").captures(line)
        {
            let Some(outcome) = outcome(&found[1]) else { continue };
            let (name, reason) = split_reason(found[2].trim_end());
            if name.contains("::") {
                listed.push(Test { outcome, ..Test::failed(name, reason) });
            } else if &found[1] == "ERROR" {
                report.unloaded.push(Test::failed(name, reason));
            }
        } else if let Some(found) = pattern!(r"^(\S+\.\w+::[^ \[]+(?:\[.*?\])?) (?:<- \S+ )?(.*)$").captures(line) {
            // With `-s` or live logs, the outcome follows on a later line.
            running = Some(found[1].to_owned());
            finish(&mut running, &found[2], &mut report);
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

fn finish(running: &mut Option<String>, rest: &str, report: &mut Report) {
    let Some(word) =
        pattern!(r"(PASSED|XPASS|FAILED|ERROR|SKIPPED|XFAIL)(?: \(.*\))?(?: *\[ *[0-9%/]+\]| +[0-9.]+[um]?s)? *$")
            .captures(rest)
    else {
        return;
    };
    if let Some((name, outcome)) = running.take().zip(outcome(&word[1])) {
        report.tests.push(Test::new(name, outcome));
    }
}

/// Splits `test[a - b] - reason`, where the parameters may hold the separator too.
fn split_reason(entry: &str) -> (&str, &str) {
    let (name, reason) = entry.split_once(" - ").unwrap_or((entry, ""));
    if name.contains('[') && !name.ends_with(']') {
        return entry.find("] - ").map_or((entry, ""), |end| (&entry[..=end], &entry[end + 4..]));
    }
    (name, reason)
}

/// The short summary repeats tests that a verbose run has named already.
fn add_listed(report: &mut Report, listed: Vec<Test>) {
    let mut known: rustc_hash::FxHashSet<_> = report.tests.iter().map(|test| test.name.clone()).collect();
    let (failures, others): (Vec<_>, Vec<_>) = listed.into_iter().partition(|test| test.outcome == Outcome::Failed);
    report.tests.extend(others.into_iter().filter(|test| known.insert(test.name.clone())));
    report.explain(failures);
    // A test that passes and then fails in its teardown is named twice.
    let failed: rustc_hash::FxHashSet<_> = report.named(Outcome::Failed).map(|test| test.name.clone()).collect();
    let before = report.named(Outcome::Passed).count();
    report.tests.retain(|test| test.outcome != Outcome::Passed || !failed.contains(&test.name));
    report.passed = report.passed.saturating_sub(before - report.named(Outcome::Passed).count());
}
