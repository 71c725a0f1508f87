use super::{Outcome, Report, Test, number};

pub fn parse(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut ran, mut seen, mut running, mut failures) = (None, false, None, Vec::new());
    for line in text.lines() {
        if let Some(found) = pattern!(r"^Ran ([0-9]{1,9}) tests? in [0-9.]+s$").captures(line) {
            (ran, seen) = (Some(number(&found[1])), true);
        } else if let Some(end) = pattern!(r"^(?:OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$").captures(line) {
            if let Some(ran) = ran.take() {
                count(&mut report, ran, end.get(1).map_or("", |figures| figures.as_str()));
            }
        } else if let Some(found) = pattern!(r"^(?:FAIL|ERROR): (\S+) \(([\w.<>]+)\)").captures(line) {
            match found[2].contains("_FailedTest") || found[1].starts_with("setUp") {
                true => report.unloaded.push(Test::failed(&found[1], "")),
                false => failures.push(Test::failed(name(&found[1], &found[2]), "")),
            }
        } else {
            if let Some(found) = pattern!(r"^(\w+) \(([\w.]+)\)(?: \.\.\. |$)").captures(line) {
                running = Some(name(&found[1], &found[2]));
            }
            if let Some(end) = pattern!(r"(?:^| \.\.\. )(ok|skipped ['\x22].*|expected failure)$").captures(line) {
                let outcome = if &end[1] == "ok" { Outcome::Passed } else { Outcome::Skipped };
                report.tests.extend(running.take().map(|name| Test::new(name, outcome)));
            }
        }
    }
    if ran.is_some() {
        report.unfinished = Some("unittest printed no `OK` or `FAILED` line".into());
    }
    report.explain(failures);
    // Each failing subtest is in the summary's figure, and so is each module that did not load.
    if report.named(Outcome::Failed).next().is_some() || !report.unloaded.is_empty() {
        report.failed = report.named(Outcome::Failed).count();
    }
    seen.then_some(report)
}

/// Python 3.11 and later put the method's name in the brackets too.
fn name(method: &str, place: &str) -> String {
    if place.rsplit('.').next() == Some(method) { place.to_owned() } else { format!("{place}.{method}") }
}

fn count(report: &mut Report, ran: usize, figures: &str) {
    let mut passed = ran;
    for (label, figure) in figures.split(", ").filter_map(|figure| figure.split_once('=')) {
        let outcome = if matches!(label, "skipped" | "expected failures") { Outcome::Skipped } else { Outcome::Failed };
        report.count(outcome, number(figure));
        passed = passed.saturating_sub(number(figure));
    }
    report.count(Outcome::Passed, passed);
}
