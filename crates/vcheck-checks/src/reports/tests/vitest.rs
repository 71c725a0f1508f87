use super::{Outcome, Report, Test, lines_with_sequel, number};

const VERBOSE_RESULT: &str = r"^ ([✓×↓]) (.+? > .+?)(?: [0-9]+m?s)?(?: \((?:retry|repeat) x[0-9]+\))?$";

pub fn parse(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut seen, mut failures) = (false, Vec::new());
    for (line, sequel) in lines_with_sequel(text) {
        if let Some(summary) = pattern!(r"^ +Tests  (?:(.*) \(([0-9]{1,9})\)|no tests)$").captures(line) {
            seen = true;
            if let Some((figures, total)) = summary.get(1).zip(summary.get(2))
                && report.count_summary(figures.as_str()) < number(total.as_str())
            {
                report.unfinished = Some(format!("vitest has results for only some of {} tests", total.as_str()));
            }
        } else if line.starts_with("No test files found, exiting with code") {
            seen = true;
        } else if let Some(errors) = pattern!(r"^ +Errors  ([0-9]+ errors?)$").captures(line) {
            report.unloaded.push(Test::failed("vitest", &format!("{} outside the tests", &errors[1])));
        } else if let Some(failure) = line.strip_prefix(" FAIL  ") {
            match failure.split_once(" [ ").filter(|_| failure.ends_with(" ]")) {
                Some((file, _)) => report.unloaded.push(Test::failed(file, sequel)),
                None => failures.push(Test::failed(failure, sequel)),
            }
        } else if let Some(found) = pattern!(VERBOSE_RESULT).captures(line) {
            let outcome = match &found[1] {
                "✓" => Outcome::Passed,
                "×" => Outcome::Failed,
                _ => Outcome::Skipped,
            };
            report.tests.push(Test::new(&found[2], outcome));
        }
    }
    report.explain(failures);
    seen.then_some(report)
}
