//! `go test`, with or without `-json`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Outcome, Report, Test, clip, lines_with_sequel};

#[derive(serde::Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Event {
    #[serde(default)]
    package: String,
    output: String,
}

pub fn parse(text: &str) -> Option<Report> {
    let events = text.lines().filter(|line| line.starts_with('{') && line.contains(r#""Action":""#));
    let mut packages = std::collections::BTreeMap::<_, String>::new();
    for event in events.filter_map(|line| serde_json::from_str::<Event>(line).ok()) {
        packages.entry(event.package).or_default().push_str(&event.output);
    }
    if packages.is_empty() { parse_plain(text) } else { parse_plain(&packages.into_values().collect::<String>()) }
}

fn parse_plain(text: &str) -> Option<Report> {
    let mut report = Report::default();
    let (mut seen, mut finished, mut running) = (false, false, "");
    let (mut tests, mut logged) = (Vec::<Test>::new(), FxHashMap::default());
    for (line, sequel) in lines_with_sequel(text) {
        if let Some(test) = ["=== RUN ", "=== CONT ", "=== NAME "].iter().find_map(|mark| line.strip_prefix(mark)) {
            (seen, running) = (true, test.trim());
        } else if let Some(found) = pattern!(r"--- (PASS|FAIL|SKIP): (\S+) \([0-9.]+s\)$").captures(line) {
            tests.push(match &found[1] {
                "PASS" => Test::new(&found[2], Outcome::Passed),
                "SKIP" => Test::new(&found[2], Outcome::Skipped),
                _ => {
                    let below = sequel.lines().next().filter(|line| is_log(line));
                    Test::failed(&found[2], logged.get(&found[2]).copied().or(below).unwrap_or_default())
                }
            });
        } else if is_log(line) {
            logged.entry(running).or_insert(line);
        } else if line.ends_with("PASS") {
            finished = true;
        } else if let Some(end) = pattern!(r"^(ok  |FAIL|\?   )\t(\S+)(.*)$").captures(line) {
            let package = clip(&end[2]);
            if &end[1] == "FAIL" && tests.iter().all(|test| test.outcome != Outcome::Failed) {
                let reason = if end[3].contains("failed]") { "does not build" } else { "crashed outside a test" };
                report.unloaded.push(Test::failed(package, reason));
            } else if &end[1] == "ok  " && !finished && !end[3].contains("[no tests to run]") {
                report.unfinished =
                    Some(format!("{package} shows no test results: it ended before its tests, or ran without -v"));
            }
            record(&mut report, package, std::mem::take(&mut tests));
            logged.clear();
            (seen, finished, running) = (true, false, "");
        }
    }
    if !running.is_empty() && !finished && tests.iter().all(|test| test.outcome != Outcome::Failed) {
        report.unfinished = Some(format!("the output ends at {running}, without a result for its package"));
    }
    record(&mut report, "", tests);
    seen.then_some(report)
}

fn is_log(line: &str) -> bool {
    pattern!(r"^ +\S+\.go:[0-9]+: ").is_match(line)
}

/// A test that passes only as the sum of its subtests is not counted beside them.
fn record(report: &mut Report, package: &str, tests: Vec<Test>) {
    let parents = |failed: bool| -> FxHashSet<String> {
        let children = tests.iter().filter(|test| !failed || test.outcome == Outcome::Failed);
        children.filter_map(|test| Some(test.name.rsplit_once('/')?.0.to_owned())).collect()
    };
    let (of_any, of_failed) = (parents(false), parents(true));
    for test in tests {
        let name = format!("{package} {}", test.name).trim_start().to_owned();
        if !of_any.contains(&test.name) || (test.outcome == Outcome::Failed && !of_failed.contains(&test.name)) {
            report.record(Test { name, ..test });
        } else {
            report.groups.push(name);
        }
    }
}
