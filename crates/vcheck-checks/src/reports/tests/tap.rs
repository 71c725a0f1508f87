//! The Test Anything Protocol, with nested subtests as node and vitest write them.

use super::{IsFile, Outcome, Outline, Report, Test, first_line, indented};

const POINT: &str =
    concat!(r"^(ok|not ok)(?: +([0-9]+))?(?: +-)?(?: +(.*?))??", r"(?: +# *(?i:(skip|todo)).*?| # time=\S+)?( \{)?$");

struct Point<'a> {
    indent: usize,
    test: Test,
    is_suite: bool,
    /// Whether it sums up subtests, and whether one of them failed.
    subtests: Option<bool>,
    title: &'a str,
}

pub fn parse(text: &str, is_file: IsFile) -> Option<Report> {
    pattern!(r"(?m)^(?:TAP version [0-9]+|[0-9]+\.\.[0-9]+(?: +#.*)?) *$").find(text)?;
    let mut report = Report::default();
    let (points, planned) = read(text, &mut report);
    let given = points.iter().filter(|point| point.indent == 0).count();
    let gap = match planned {
        None => Some("the TAP output has no plan (`1..N`)".to_owned()),
        Some(planned) => {
            (planned != given).then(|| format!("the TAP plan is {planned} tests, and {given} have a result"))
        }
    };
    report.unfinished = report.unfinished.or(gap);
    for Point { test, is_suite, subtests, indent, title } in points {
        let failed_itself = test.outcome == Outcome::Failed && subtests != Some(true);
        let is_container = is_suite || (indent == 0 && is_file(title));
        if failed_itself && is_container {
            report.unloaded.push(test);
        } else if failed_itself || (subtests.is_none() && !is_container) {
            report.record(test);
        } else if test.outcome != Outcome::Skipped {
            report.groups.push(test.name);
        }
    }
    Some(report)
}

/// The test points, and how many the plans promise at the top level.
fn read<'a>(text: &'a str, report: &mut Report) -> (Vec<Point<'a>>, Option<usize>) {
    let (mut points, mut planned, mut outline) = (Vec::<Point>::new(), None::<usize>, Outline::default());
    // The points whose parent has not come yet, and the parents that came first and are open.
    let (mut orphans, mut open) = (Vec::<(usize, bool)>::new(), Vec::<usize>::new());
    let (mut diagnostics, mut reason_follows) = (None, false);
    // tape reports assertions, below a comment with their test's name.
    let (is_tape, mut tape_test) = (text.contains("\n# pass  "), None);
    for (indent, line) in text.lines().map(indented) {
        if let Some((depth, point)) =
            diagnostics.zip(points.last_mut()).filter(|(depth, _)| indent >= *depth || line.is_empty())
        {
            if line == "..." && indent == depth {
                diagnostics = None;
            } else if line == "type: 'suite'" {
                point.is_suite = true;
            } else if point.test.reason.is_empty() {
                let value = line.strip_prefix("error:").or(line.strip_prefix("message:"));
                let value = value.or(line.strip_prefix("at:").filter(|_| is_tape)).map(str::trim);
                let value = value.or(reason_follows.then_some(line)).filter(|value| !value.starts_with("name:"));
                reason_follows = value.is_some_and(|value| value.starts_with(['|', '>']));
                point.test.reason =
                    first_line(value.filter(|_| !reason_follows).unwrap_or_default().trim_matches(['\'', '"']));
            }
            continue;
        }
        diagnostics = (line == "---" && indent > 0).then_some(indent);
        if let Some(title) = line.strip_prefix("# Subtest: ") {
            outline.enter(indent, title);
        } else if let Some(comment) = line.strip_prefix("# ").filter(|_| is_tape) {
            tape_test = Some(super::clip(comment));
        } else if let Some(plan) = pattern!(r"^1\.\.([0-9]{1,9})(?: +#.*)?$").captures(line).filter(|_| indent == 0) {
            planned = Some(planned.unwrap_or(0) + super::number(&plan[1]));
        } else if line.starts_with("Bail out!") {
            report.unfinished = Some(first_line(line));
        } else if line == "}" {
            if let Some(parent) = open.pop() {
                points[parent].subtests = Some(adopt(&mut orphans, indent).unwrap_or(false));
            }
        } else if let Some(found) = pattern!(POINT).captures(line) {
            let title = found.get(3).map_or("", |title| title.as_str());
            let name =
                outline.name(indent, if title.is_empty() { found.get(2).map_or("", |n| n.as_str()) } else { title });
            let outcome = match &found[1] {
                _ if found.get(4).is_some() => Outcome::Skipped,
                "ok" => Outcome::Passed,
                _ => Outcome::Failed,
            };
            let subtests = adopt(&mut orphans, indent);
            if found.get(5).is_some() {
                outline.enter(indent, title);
                open.push(points.len());
            }
            orphans.push((indent, outcome == Outcome::Failed));
            let name = tape_test.map(|test| format!("{test} > {name}")).unwrap_or(name);
            let test = Test::new(name.replace("\\#", "#"), outcome);
            points.push(Point { indent, test, is_suite: false, subtests, title });
        }
    }
    (points, planned)
}

/// Takes the points that lie deeper than `indent`, and says whether one of them failed.
fn adopt(orphans: &mut Vec<(usize, bool)>, indent: usize) -> Option<bool> {
    let first = orphans.partition_point(|(depth, _)| *depth <= indent);
    orphans.drain(first..).map(|(_, failed)| failed).reduce(|a, b| a || b)
}
