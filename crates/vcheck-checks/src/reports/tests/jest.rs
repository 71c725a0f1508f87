use super::{Outcome, Outline, Report, Test, clip, indented, lines_with_sequel};

pub fn parse(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut seen, mut file, mut listing) = (false, "", false);
    let (mut outline, mut failures) = (Outline::default(), Vec::new());
    for (line, sequel) in lines_with_sequel(text) {
        let (indent, text) = indented(line);
        if let Some(header) = pattern!(r"^ ?(?:PASS|FAIL) +(?:\./)?(.+?)(?: \([0-9.]+ (?:m?s|MB).*\))?$").captures(line)
        {
            (file, listing) = (header.get(1).map_or("", |file| clip(file.as_str())), true);
            outline = Outline::default();
            outline.enter(0, file);
        } else if let Some(summary) = pattern!(r"^Tests: +(.*[0-9]+ total)$").captures(line) {
            report.count_summary(&summary[1]);
            (seen, file, listing) = (true, "", false);
        } else if line.starts_with("No tests found, exiting with code") {
            seen = true;
        } else if let Some(title) = line.strip_prefix("  ● ").filter(|_| !file.is_empty()) {
            listing = false;
            if title == "Test suite failed to run" {
                // A long run repeats its failures at the end.
                if report.unloaded.iter().rev().take(1000).all(|known| known.name != file) {
                    report.unloaded.push(Test::failed(file, sequel));
                }
            } else if title != "Console" {
                failures.push(Test::failed(format!("{file} > {}", title.replace(" › ", " > ")), sequel));
            }
        } else if listing && indent >= 2 && !text.is_empty() {
            match result(text) {
                Some((title, outcome)) => report.tests.push(Test::new(outline.name(indent, title), outcome)),
                None => outline.enter(indent, text),
            }
        } else {
            listing = false;
        }
    }
    report.explain(failures);
    seen.then_some(report)
}

fn result(line: &str) -> Option<(&str, Outcome)> {
    let found = pattern!(r"^([✓√✕×]|○ skipped|✎ todo) (.*?)(?: \([0-9.]+ ?m?s\))?$").captures(line)?;
    let outcome = match &found[1] {
        "✓" | "√" => Outcome::Passed,
        "✕" | "×" => Outcome::Failed,
        _ => Outcome::Skipped,
    };
    Some((found.get(2)?.as_str(), outcome))
}
