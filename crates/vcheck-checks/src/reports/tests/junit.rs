use roxmltree::Node;

use super::{IsFile, Outcome, Report, Test, clip, number};
use crate::reports::xml;

/// The XML in a report file, or in output where other lines surround it.
pub fn find(text: &str) -> Option<&str> {
    let start = pattern!(r"(?m)(?:\A\s*(?:<\?xml[^>]*>\s*)?|^<\?xml[^>]*>\s*|^)(<testsuites?[\s>/])")
        .captures(text)?
        .get(1)?
        .start();
    let end = ["</testsuites>", "</testsuite>"].iter().find_map(|tag| Some(text.rfind(tag)? + tag.len()));
    Some(&text[start..end.filter(|end| *end > start).unwrap_or(text.len())])
}

pub fn parse(text: &str, is_file: IsFile) -> Report {
    let document = match xml::parse(text) {
        Ok(document) => document,
        Err(why) => return Report { unfinished: Some(why), ..Report::default() },
    };
    let mut report = Report::default();
    for case in document.descendants().filter(|node| node.has_tag_name("testcase")) {
        let Some(title) = case.attribute("name") else {
            report.unfinished = Some("a test case has no name: the run ended in it".into());
            continue;
        };
        let test = read_case(case, title);
        if is_file(title) || test.reason == "collection failure" {
            if test.outcome == Outcome::Failed {
                report.unloaded.push(Test { name: title.to_owned(), ..test });
            }
        } else if let Some(earlier) = report
            .tests
            .last()
            .filter(|earlier| earlier.name == test.name && test.reason.starts_with("failed on teardown"))
        {
            // pytest writes a second case for a failed test whose teardown fails too.
            report.failed += usize::from(earlier.outcome != Outcome::Failed);
        } else {
            report.record(test);
        }
    }
    let stated = |node: Node, figure| node.attribute(figure).map_or(0, number);
    for suite in document.descendants().filter(|node| node.has_tag_name("testsuite") || node.has_tag_name("testsuites"))
    {
        // Node counts a failing to-do as a failure here, and exits 0.
        let excused = || suite.descendants().any(|node| node.attribute("type") == Some("todo"));
        if (stated(suite, "failures") > 0 || stated(suite, "errors") > 0) && !report.has_failures() && !excused() {
            let name = suite.attribute("name").unwrap_or("a test suite");
            report.unloaded.push(Test::failed(name, "it counts a failure that no test case shows"));
        }
    }
    // Node writes an empty `describe` as a test case; its closing comments have the true figure.
    let comments = document.root_element().children().filter(Node::is_comment);
    if let Some(passed) = comments.filter_map(|node| node.text()?.trim().strip_prefix("pass ")).next() {
        report.passed = report.passed.min(number(passed));
    }
    report
}

fn read_case(case: Node, title: &str) -> Test {
    // Node gives every case the class "test" and nests suites.
    let mut path: Vec<_> = match case.attribute("classname").filter(|class| !matches!(*class, "" | "test")) {
        Some(class) if class == title => Vec::new(),
        Some(class) => vec![class],
        None => case
            .ancestors()
            .skip(1)
            .take(8)
            .filter(|node| node.has_tag_name("testsuite"))
            .filter_map(|node| node.attribute("name").map(clip))
            .collect(),
    };
    path.reverse();
    path.push(title);
    let name = path.join(" > ");
    let child = |tag| case.children().find(|node| node.has_tag_name(tag));
    let failure = child("failure").or(child("error"));
    match (failure, child("skipped")) {
        (_, Some(skipped)) if failure.is_none() || skipped.attribute("type") == Some("todo") => {
            Test::new(name, Outcome::Skipped)
        }
        (Some(failure), _) => Test::failed(name, failure.attribute("message").or(failure.text()).unwrap_or_default()),
        _ => match case.attribute("status") {
            Some("notrun" | "disabled" | "skipped") => Test::new(name, Outcome::Skipped),
            Some("fail" | "failed") => Test::failed(name, ""),
            _ => Test::new(name, Outcome::Passed),
        },
    }
}
