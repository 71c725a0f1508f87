//! The `spec` form of `node --test`, its default since Node.js 23. Earlier versions print TAP to a pipe.

use super::{IsFile, Outcome, Outline, Report, Test, indented, lines_with_sequel, number};

const RESULT: &str = r"^([✔✖﹣⚠]) (.+?)(?: \([0-9.]+ms\)( # .*)?| # SKIP)?$";

pub fn parse(text: &str, is_file: IsFile) -> Option<Report> {
    pattern!(r"(?m)^ℹ tests [0-9]+\nℹ suites [0-9]+$").find(text)?;
    let mut report = Report::default();
    let (mut outline, mut repeating, mut files_passed) = (Outline::default(), false, 0);
    for (line, sequel) in lines_with_sequel(text) {
        let (indent, line) = indented(line);
        if let Some(figure) = pattern!(r"^ℹ (pass|fail|cancelled|skipped|todo) ([0-9]{1,9})$").captures(line) {
            let outcome = match &figure[1] {
                "pass" => Outcome::Passed,
                "fail" | "cancelled" => Outcome::Failed,
                _ => Outcome::Skipped,
            };
            report.count(outcome, number(&figure[2]));
        } else if line == "✖ failing tests:" {
            repeating = true;
        } else if repeating {
        } else if let Some(title) = line.strip_prefix("▶ ") {
            outline.enter(indent, title);
        } else if let Some(found) = pattern!(RESULT).captures(line) {
            let closes_group =
                outline.leave(indent).is_some_and(|(at, title)| at == indent && found[2].starts_with(title));
            let name = outline.name(indent, &found[2]);
            let test = match &found[1] {
                _ if found.get(3).is_some() => Test::new(name, Outcome::Skipped),
                "✔" => Test::new(name, Outcome::Passed),
                "✖" => Test::failed(name, if sequel.starts_with(' ') { sequel } else { "" }),
                _ => Test::new(name, Outcome::Skipped),
            };
            match test.outcome {
                _ if closes_group => report.groups.push(test.name),
                Outcome::Passed if is_file(&test.name) => files_passed += 1,
                Outcome::Failed if is_file(&test.name) => report.unloaded.push(test),
                _ => report.tests.push(test),
            }
        }
    }
    // Node counts a test with subtests beside them, and a file without tests as one.
    report.passed = report.passed.saturating_sub(files_passed).min(report.named(Outcome::Passed).count());
    report.failed = report.failed.saturating_sub(report.unloaded.len());
    Some(report)
}
