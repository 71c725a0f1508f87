mod naming;
mod roll;

use std::path::{Path, PathBuf};

use super::printed::{both_streams, require_tool, with_tail};
use super::report_files::ReportFiles;
use crate::plain::{counted, tail};
use crate::reports::pattern;
use crate::reports::tests::{Outcome, Report};
use crate::{CannotJudge, Command, Definition, Finding, Prepared, Project, Setup, Site, Verdict};

/// Require a test suite to run to its end and pass.
///
/// The command must exit 0 and its report must agree: no failure, and at least `min` tests run. Skipped tests, expected
/// failures and to-dos did not run. A run that exits 0 with no report, or with one that stops short, is an error. Under
/// a lock, every test that ran at the start must still run and pass, so deleting or skipping one fails and names it.
///
/// The report is the command's own output: pytest, unittest, node, jest, vitest, mocha, cargo test, nextest, go test,
/// TAP or JUnit XML. vcheck asks these runners to name each test; where one does not, the count must not fall. For any
/// other runner, have it write JUnit XML or TAP to `$REPORT` or to the file that `report` names.
///
/// ## Example
/// ```yaml
/// check: tests
/// command: python3 -m pytest
/// starts: failing
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tests {
    /// The shell command that runs the tests.
    #[arg(long)]
    command: String,
    /// The file, folder or glob to which it writes its report. One left by an earlier run does not count.
    #[arg(long, value_name = "PATH")]
    report: Option<PathBuf>,
    /// The fewest tests that must run (default 1).
    #[arg(long, value_name = "N")]
    min: Option<usize>,
}

struct Ready {
    command: Command,
    report: Option<PathBuf>,
    min: usize,
}

impl Definition for Tests {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        if self.min == Some(0) {
            return Err(CannotJudge::spec("`min` must be at least 1: a run of no tests shows nothing"));
        }
        let report = self.report.map(|path| setup.writes(&path)).transpose()?;
        Ok(Prepared::project(Ready { command: setup.command(&self.command)?, report, min: self.min.unwrap_or(1) }))
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        let files = ReportFiles::watch(site, self.report.as_deref())?;
        let (line, mut env) = match self.report.is_some() || self.command.line().contains("REPORT") {
            true => (self.command.line().to_owned(), Vec::new()),
            false => naming::ask_for_names(self.command.line(), site.root()),
        };
        env.push(files.variable());
        let output = site.run_with(&self.command.rewritten(line), None, &env)?;
        let text = both_streams(&output);
        let written = files.fresh()?;
        let report = match written.is_empty() && self.report.is_none() {
            true => read(&text, site.root()),
            false => written.iter().filter_map(|(_, report)| read(report, site.root())).reduce(Report::merge),
        };
        let Some(report) = report else {
            require_tool(&output, &text)?;
            let why = match written.first() {
                Some((name, _)) => format!("no report: {name} is neither JUnit XML, TAP nor a known runner's output"),
                None => files
                    .absence()
                    .unwrap_or("no report: the output is neither JUnit XML, TAP nor a known runner's".into()),
            };
            return match output.code {
                0 => Err(with_tail(why, &text)),
                code => Ok(Verdict::incidental(format!("the command exited {code} with {why}")).output(text)),
            };
        };
        if let Some(why) = report.unfinished.as_ref().filter(|_| output.code == 0) {
            return Err(with_tail(format!("the report is not complete: {why}"), &text));
        }
        Ok(self.weigh(&report, output.code, site).detail(end_of(&text)).output(text))
    }
}

impl Ready {
    fn weigh(&self, report: &Report, code: i32, site: &Site) -> Verdict {
        let start = site.baseline().map_or(&[][..], |baseline| &baseline.tests);
        let dropped = roll::dropped(start, report);
        let mut faults = Vec::from_iter(failures(report));
        faults.extend(dropped.summary);
        if report.ran() < self.min && !report.has_failures() {
            faults.push(match report.ran() {
                0 => "no test ran".to_owned(),
                ran => format!("{} ran, wanted at least {} ({} short)", counted(ran, "test"), self.min, self.min - ran),
            });
        }
        let skipped = if report.skipped > 0 { format!(", {} skipped", report.skipped) } else { String::new() };
        let figure = format!("{}/{} tests pass", report.passed, report.ran());
        let mut verdict = match (faults.is_empty(), code) {
            (true, 0) => Verdict::pass(format!("{figure}{skipped}")),
            (true, _) => Verdict::incidental(format!("{figure}, but the command exited {code}")),
            // A suite that is not found, or breaks off, shows nothing of what its tests can catch.
            (false, 1..) if !report.has_failures() && (report.ran() == 0 || report.unfinished.is_some()) => {
                Verdict::incidental(format!(
                    "{}{skipped}; the command exited {code}",
                    report.unfinished.as_ref().unwrap_or(&faults[0])
                ))
            }
            (false, _) => Verdict::fail(format!("{}{skipped}", faults.join("; "))),
        };
        list_failures(report, &mut verdict);
        dropped.findings.into_iter().for_each(|text| verdict.find(|| Finding::new(text)));
        verdict.actual(report.passed as f64).figure(figure).tests(roll::call(report, site.root()))
    }
}

/// Reads a report, with paths made relative so that a scratch copy gives the same names as the real tree.
pub(super) fn read(text: &str, root: &Path) -> Option<Report> {
    let text =
        if root.parent().is_some() { text.replace(&format!("{}/", root.display()), "") } else { text.to_owned() };
    let is_script = |name: &str| pattern!(r"\.[cm]?[jt]sx?$").is_match(name) && root.join(name).is_file();
    Report::parse(&text, &is_script)
}

/// `2 of 9 tests failed`, if anything did.
pub(super) fn failures(report: &Report) -> Option<String> {
    let failed = (report.failed > 0).then(|| format!("{} of {} failed", report.failed, counted(report.ran(), "test")));
    let unloaded =
        (!report.unloaded.is_empty()).then(|| format!("{} could not run", counted(report.unloaded.len(), "suite")));
    failed.into_iter().chain(unloaded).reduce(|failed, unloaded| format!("{failed} and {unloaded}"))
}

pub(super) fn list_failures(report: &Report, verdict: &mut Verdict) {
    for test in report.unloaded.iter().chain(report.named(Outcome::Failed)) {
        let joint = if test.reason.is_empty() { "" } else { ": " };
        verdict.find(|| Finding::new(format!("{}{joint}{}", test.name, test.reason)));
    }
}

/// The end of the output, less the lines about passing tests that would push the failures out of it.
pub(super) fn end_of(text: &str) -> String {
    const UNEVENTFUL: &str = concat!(
        r"^\s*(?:[✓✔] |ok\b|--- PASS|=== (?:RUN|CONT|PAUSE)|PASS(?:ED)?\b|# Subtest:|duration_ms:|---$|\.\.\.$|$",
        r"|Compiling |Running |running [0-9]+ test|test result: ok|at .*(?:node_modules/|node:)|.* \(node:internal/)",
        r"|\.\.\. ok$| PASSED\b"
    );
    let mut eventful: Vec<_> =
        text.lines().rev().filter(|line| !pattern!(UNEVENTFUL).is_match(line)).take(100).collect();
    eventful.reverse();
    tail(&eventful.join("\n"))
}
