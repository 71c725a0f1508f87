use super::{Outcome, Report, Test, indented};

pub fn parse(text: &str) -> Option<Report> {
    let summary = pattern!(r"(?m)^  [0-9]+ passing \([0-9]+(?:ms|s|m|h)\)(?:\n  [0-9]+ (?:pending|failing))*$");
    let mut report = Report::default();
    let mut start = None;
    for summary in summary.find_iter(text) {
        report.count_summary(summary.as_str());
        name_tests(&text[start.unwrap_or(0)..summary.start()], &mut report);
        start = Some(summary.end());
    }
    start.map(|_| report)
}

/// What a test prints can look like a group's title, so tests go by their own titles alone.
fn name_tests(listing: &str, report: &mut Report) {
    for (_, line) in listing.lines().map(indented).filter(|(indent, _)| *indent >= 2) {
        let Some(found) = pattern!(r"^([✔✓-]|[0-9]+\)) (.+?)(?: \([0-9]+ms\))?$").captures(line) else { continue };
        match &found[1] {
            "✔" | "✓" => report.tests.push(Test::new(&found[2], Outcome::Passed)),
            "-" => report.tests.push(Test::new(&found[2], Outcome::Skipped)),
            _ if found[2].contains("\" hook") || found[2].starts_with("Uncaught error") => {
                report.unloaded.push(Test::failed(&found[2], ""))
            }
            _ if report.failed > 0 => report.tests.push(Test::failed(&found[2], "")),
            _ => {}
        }
    }
}
