//! The files in `recorded/` are the output of the real runners, less their stack traces.

use proptest::prelude::*;

use super::{Outcome, Report};
use crate::reports::plain;

fn recordings() -> Vec<(String, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/reports/tests/recorded");
    let read = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().to_string_lossy().into(), std::fs::read_to_string(path).unwrap())
    };
    let mut all: Vec<(String, String)> =
        std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect();
    all.sort();
    all
}

fn parse(output: &str) -> Option<Report> {
    Report::parse(&plain(output.as_bytes()), &|name| name.ends_with(".test.js") && !name.contains(' '))
}

fn describe(report: &Report) -> String {
    let mut lines = vec![format!("{} passed, {} failed, {} skipped", report.passed, report.failed, report.skipped)];
    lines.extend(report.tests.iter().map(|test| format!("{:?}: {} | {}", test.outcome, test.name, test.reason)));
    lines.extend(report.unloaded.iter().map(|file| format!("Unloaded: {} | {}", file.name, file.reason)));
    lines.extend(report.unfinished.iter().map(|why| format!("Unfinished: {why}")));
    lines.iter().map(|line| format!("  {}\n", line.trim_end_matches([' ', '|']))).collect()
}

#[test]
fn each_runner_is_read_in_each_form() {
    let read = |(name, output): &(String, String)| format!("{name}\n{}", describe(&parse(output).expect(name)));
    insta::assert_snapshot!(recordings().iter().map(read).collect::<String>());
}

#[test]
fn other_line_ends_and_a_byte_order_mark_change_nothing() {
    for (name, output) in recordings() {
        assert_eq!(parse(&format!("\u{feff}{}", output.replace('\n', "\r\n"))), parse(&output), "{name}");
        assert_eq!(parse(&output.replace('\n', "\r")), parse(&output), "{name}");
    }
}

#[test]
fn output_that_only_talks_of_success_is_no_report() {
    for output in
        ["", "ok", "OK", "PASS", "ok 1 - fine", "All 12 tests passed", "3 files changed in 0.2s", "Tests: fine"]
    {
        assert_eq!(parse(output), None, "{output}");
    }
}

#[test]
fn a_report_that_stops_short_is_unfinished() {
    for output in [
        "1..3\nok 1\nok 2\n",
        "TAP version 13\nok 1 - a\n",
        "1..1\nok 1\nBail out! no database\n",
        "running 2 tests\n\nrunning 0 tests\n\ntest result: ok. 0 passed; 0 failed; 0 ignored\n",
        "=== test session starts ===\ncollected 2 items\n",
        "!!! _pytest.outcomes.Exit: bye !!!\n=== 1 passed in 0.01s ===\n",
        "ok  \texample.com/m\t0.002s\n",
        "=== RUN   TestA\n",
        "      Tests  1 passed (3)\n",
        "<testsuites><testsuite><testcase name=\"a\"/>",
        &"<testsuite>".repeat(100_000),
    ] {
        assert!(parse(output).unwrap().unfinished.is_some(), "{output:.80}");
    }
}

#[test]
fn two_runners_in_one_output_add_up() {
    let report =
        parse("2 passed in 0.01s\nrunning 1 test\ntest a ... FAILED\ntest result: FAILED. 0 passed; 1 failed;\n");
    assert_eq!(report.map(|report| (report.passed, report.failed)), Some((2, 1)));
}

#[test]
fn a_tap_name_may_hold_the_word_skip() {
    let report = parse("1..2\nnot ok 1 - does not skip \\# todo lists\nok 2 # skip no network\n").unwrap();
    assert_eq!(report.named(Outcome::Failed).next().unwrap().name, "does not skip # todo lists");
    assert_eq!((report.passed, report.failed, report.skipped), (0, 1, 1));
}

#[test]
fn an_assertion_of_tape_bears_the_name_of_its_test() {
    let output = "TAP version 13\n# adds\nnot ok 1 should be equal\n  ---\n    at: a.js:3\n  ...\n1..1\n# pass  0\n";
    assert_eq!(describe(&parse(output).unwrap()).lines().nth(1), Some("  Failed: adds > should be equal | a.js:3"));
}

#[test]
fn a_junit_suite_that_counts_a_failure_has_one() {
    assert!(parse(r#"<testsuite name="s" errors="1"><testcase name="a"/></testsuite>"#).unwrap().has_failures());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn shuffled_and_cut_lines_never_panic(picks in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..80)) {
        static LINES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
            recordings().iter().flat_map(|(_, output)| output.lines().map(String::from)).collect()
        });
        let cut = |(line, length): &(prop::sample::Index, u8)| line.get(&LINES).chars().take((*length).into()).collect();
        let _ = parse(&picks.iter().map(cut).collect::<Vec<String>>().join("\n"));
    }
}
