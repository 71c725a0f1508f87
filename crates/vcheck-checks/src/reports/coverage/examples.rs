//! The files in `recorded/` come from coverage.py, jest and go, each run on one small function.

use super::Coverage;
use crate::reports::plain;

fn recorded(name: &str) -> String {
    std::fs::read_to_string(format!("{}/src/reports/coverage/recorded/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(report: &str) -> Result<Coverage, String> {
    let mut coverage = Coverage::default();
    coverage.read(&plain(report.as_bytes())).map(|()| coverage)
}

#[test]
fn every_format_of_one_run_gives_the_same_lines() {
    for (name, covered, total, missed) in [
        ("python.lcov", 4, 6, vec![(5, 6)]),
        ("python.xml", 4, 6, vec![(5, 6)]),
        ("python.json", 4, 6, vec![(5, 6)]),
        ("istanbul-lcov.info", 3, 5, vec![(4, 5)]),
        ("istanbul-cobertura-coverage.xml", 3, 5, vec![(4, 5)]),
        ("istanbul-coverage-final.json", 3, 5, vec![(4, 5)]),
        ("istanbul-coverage-summary.json", 3, 5, vec![]),
        ("go.out", 2, 3, vec![(5, 5)]),
    ] {
        for report in [recorded(name), format!("\u{feff}{}", recorded(name).replace('\n', "\r\n"))] {
            let coverage = read(&report).unwrap();
            assert_eq!((coverage.covered(), coverage.total()), (covered, total), "{name}");
            assert_eq!(coverage.files.values().next().unwrap().missed(), missed, "{name}");
        }
    }
}

#[test]
fn a_line_in_two_records_counts_once() {
    let coverage = read("SF:a\nDA:1,0\nDA:2,0\nend_of_record\nSF:a\nDA:1,3\nDA:2,0\nend_of_record\n").unwrap();
    assert_eq!((coverage.covered(), coverage.total()), (1, 2));
}

#[test]
fn a_report_cut_short_is_refused() {
    for name in ["python.lcov", "python.xml", "python.json", "istanbul-coverage-final.json"] {
        let report = recorded(name);
        for end in 1..report.trim_end().len() {
            assert!(read(&report[..end]).is_err(), "{name} cut at {end}");
        }
    }
}

#[test]
fn other_files_are_refused() {
    for report in
        ["TOTAL 100%", "{\"percent\": 100}", "<testsuites/>", "mode: set\nall good", "SF:a\nDA:x,1\nend_of_record"]
    {
        assert!(read(report).is_err(), "{report}");
    }
}
