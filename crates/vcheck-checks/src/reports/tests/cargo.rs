//! `cargo test` and `cargo nextest run`.

use super::{Outcome, Report, Test, lines_with_sequel};

pub fn parse(text: &str) -> Option<Report> {
    nextest(text).or_else(|| harness(text))
}

fn harness(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut seen, mut open, mut running, mut failures) = (false, None, None, Vec::new());
    let (mut in_captured_output, mut modes) = (false, rustc_hash::FxHashMap::default());
    for (line, sequel) in lines_with_sequel(text) {
        if let Some(found) = pattern!(r"^---- (.+) stdout ----$").captures(line) {
            let panic = pattern!(r"panicked at (.+):\n(.*)").captures(sequel.split("\n---- ").next().unwrap_or(sequel));
            let reason = panic.map_or(sequel.to_owned(), |panic| format!("{} ({})", &panic[2], &panic[1]));
            failures.push(Test::failed(name(modes.get(&found[1]).copied().unwrap_or(&found[1])), &reason));
            in_captured_output = true;
        } else if in_captured_output {
            in_captured_output = !matches!(line, "failures:" | "successes:");
            if line == "successes:" {
                failures.clear();
            }
        } else if pattern!(r"^running [0-9]+ tests?$").is_match(line) {
            seen = true;
            report.unfinished = report.unfinished.or(open.replace(line).map(no_result));
        } else if let Some(summary) = pattern!(r"^test result: (?:ok|FAILED)\. ([0-9]+ passed; .*)").captures(line) {
            report.count_summary(&summary[1]);
            (seen, open, running) = (true, None, None);
        } else if let Some(found) = pattern!(r"^error: could not compile (`.+?`)(.*)").captures(line) {
            seen = true;
            if report.unloaded.is_empty() {
                report.unloaded.push(Test::failed(&found[1], "does not compile"));
            }
        } else if open.is_some() {
            // With `--nocapture`, what a test prints comes between its name and its outcome.
            let mut rest = line;
            if let Some((test, after)) = line.strip_prefix("test ").and_then(|line| line.split_once(" ... ")) {
                (running, rest) = (Some(test), after);
                // `- should panic` stays in the name, as adding it excuses a failure; the failure's header lacks it.
                let bare = [" - should panic", " - compile fail", " - compile"]
                    .iter()
                    .find_map(|mode| test.strip_suffix(mode));
                modes.extend(bare.map(|bare| (bare, test)));
            }
            if let Some(outcome) = outcome(rest) {
                report.tests.extend(running.take().map(|test| Test::new(name(test), outcome)));
            }
        }
    }
    report.unfinished = report.unfinished.or(open.map(no_result));
    report.explain(failures);
    seen.then_some(report)
}

fn no_result(running: &str) -> String {
    format!("`{running}` has no result: the test program ended part-way")
}

fn outcome(word: &str) -> Option<Outcome> {
    match word.split([',', '<']).next().map(str::trim_end) {
        Some("ok") => Some(Outcome::Passed),
        Some("FAILED") => Some(Outcome::Failed),
        Some("ignored") => Some(Outcome::Skipped),
        _ => None,
    }
}

/// A doc-test's name holds its line, which moves with any edit above it.
fn name(test: &str) -> String {
    pattern!(r" ?\(line [0-9]+\)").replace_all(test, "").into_owned()
}

fn nextest(text: &str) -> Option<Report> {
    let start = pattern!(r"(?m)^ +Starting [0-9]+ tests? across [0-9]+ binar").find(text)?;
    let mut report = Report::default();
    let summary = pattern!(r"(?m)^ +Summary \[.+?\] [0-9/]+ tests? run: (.*)$").captures_at(text, start.end());
    let end = summary.as_ref().map_or(text.len(), |summary| summary.get_match().start());
    let result = pattern!(r"(?m)^ +(?:TRY [0-9]+ )?(PASS|LEAK|FAIL|SIG[A-Z]+|TIMEOUT) \[.+?\] (?:\(.+?\) )?(.+)$");
    let passed = result.captures_iter(&text[start.end()..end]).filter(|test| matches!(&test[1], "PASS" | "LEAK"));
    report.tests.extend(passed.map(|test| Test::new(&test[2], Outcome::Passed)));
    match summary {
        Some(summary) => _ = report.count_summary(&summary[1]),
        None => report.unfinished = Some("nextest printed no summary line".into()),
    }
    // The failures that retries did not mend are listed again below the summary.
    let failed = result.captures_iter(&text[end..]).filter(|test| !matches!(&test[1], "PASS" | "LEAK"));
    report.explain(failed.map(|test| Test::failed(&test[2], "")).collect());
    // Doc-tests need `cargo test`, so a command often runs both.
    Some(harness(text).into_iter().fold(report, Report::merge))
}
