use std::path::{Path, PathBuf};

use super::file_filter::FileFilter;
use super::printed::{both_streams, require_tool, with_tail};
use super::report_files::ReportFiles;
use super::tests;
use crate::reports::coverage::{Coverage as Measured, File};
use crate::reports::plain;
use crate::{CannotJudge, Command, Definition, Finding, Prepared, Project, Setup, Site, Verdict};

const SHOWN_STRETCHES: usize = 12;

/// Require a share of the lines to be run by passing tests.
///
/// The command runs the tests and writes a report: lcov, Cobertura, `coverage json`, istanbul's JSON, or a Go profile,
/// which counts statements. The share is worked out from the counts and never rounded up. It fails if the command or a
/// test does. A report that this run did not write, or one that measures nothing, is an error.
///
/// Without `report`, the report is read from `$REPORT`, a path outside the tree, or else from standard output. A tool
/// can write a fresh report from old data, so erase that first. Many tools see only the files that a test loads: give
/// theirs an option such as `--source`, or give `glob`.
///
/// ## Example
/// ```yaml
/// check: coverage
/// command: coverage erase && coverage run --source=src -m pytest && coverage lcov -o "$REPORT"
/// min: 90
/// starts: failing
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Coverage {
    /// The shell command that runs the tests and writes the report.
    #[arg(long)]
    command: String,
    /// The file or glob to which it writes. Several reports are merged.
    #[arg(long, value_name = "PATH")]
    report: Option<PathBuf>,
    /// The lowest percentage that passes.
    #[arg(long, value_name = "PERCENT")]
    min: f64,
    /// Count only these files, and fail if the report lacks one of them. `!` before a glob leaves files out.
    #[arg(long)]
    #[serde(default)]
    glob: Vec<String>,
}

struct Ready {
    command: Command,
    report: Option<PathBuf>,
    min: f64,
    sources: Option<FileFilter>,
}

impl Definition for Coverage {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        if !(self.min >= 1.0 && self.min <= 100.0) {
            return Err(CannotJudge::spec("`min` is a percentage from 1 to 100: write 90, not 0.9"));
        }
        Ok(Prepared::project(Ready {
            command: setup.command(&self.command)?,
            report: self.report.map(|path| setup.writes(&path)).transpose()?,
            min: self.min,
            sources: (!self.glob.is_empty()).then(|| FileFilter::by_name(&self.glob)).transpose()?,
        }))
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        let files = ReportFiles::watch(site, self.report.as_deref())?;
        let output = site.run_with(&self.command, None, &[files.variable()])?;
        let text = both_streams(&output);
        require_tool(&output, &text)?;
        if let Some(run) = tests::read(&text, site.root())
            && let Some(failures) = tests::failures(&run)
        {
            let mut verdict = Verdict::incidental(format!("{failures}, so the coverage does not count"));
            tests::list_failures(&run, &mut verdict);
            return Ok(verdict.detail(tests::end_of(&text)).output(text));
        }

        let exited = if output.code == 0 { String::new() } else { format!(" (the command exited {})", output.code) };
        let unusable = |why: String| with_tail(why + &exited, &text);
        let mut measured = Measured::default();
        let written = files.fresh()?;
        for (name, report) in &written {
            measured.read(report).map_err(|why| unusable(format!("cannot read {name}: {why}")))?;
        }
        if written.is_empty() {
            files.absence().map_or(Ok(()), |why| Err(unusable(why)))?;
            let unwritten =
                |_| unusable("no report: none was written to $REPORT or printed, and `report` names none".into());
            measured.read(&plain(&output.stdout)).map_err(unwritten)?;
        }
        let unloaded = self.narrow(&mut measured, site)?;
        if measured.total() == 0 && unloaded.is_empty() {
            return Err(unusable("nothing was measured: the report holds no line of code".into()));
        }
        Ok(self.weigh(&measured, &unloaded, output.code, text))
    }
}

impl Ready {
    /// Names the files from the root, keeps those that `glob` wants, and gives the wanted ones that the report lacks.
    fn narrow(&self, measured: &mut Measured, site: &Site) -> Result<Vec<PathBuf>, CannotJudge> {
        measured.rename(|name| local_name(name, site.root()));
        let Some(sources) = &self.sources else { return Ok(Vec::new()) };
        measured.files.retain(|name, _| sources.keeps(Path::new(name)));
        let mut wanted = site.tree()?.files()?;
        wanted.retain(|path| sources.keeps(path) && !measured.files.contains_key(&*path.to_string_lossy()));
        wanted.retain(|path| site.root().join(path).metadata().is_ok_and(|found| found.len() > 0));
        Ok(wanted)
    }

    fn weigh(&self, measured: &Measured, unloaded: &[PathBuf], code: i32, text: String) -> Verdict {
        let (covered, total) = (measured.covered(), measured.total());
        // In millionths of a percent, so that no float decides.
        let needed = (u128::from(total) * (self.min * 1e6).round() as u128).div_ceil(100_000_000) as u64;
        let percent = (u128::from(covered) * 10_000 / u128::from(total.max(1))) as f64 / 100.0;
        let unit = if measured.counts_statements { "statements" } else { "lines" };
        let message = format!("{percent}% ({covered} of {total} {unit}), wanted at least {}%", self.min);
        let mut verdict = if covered < needed {
            Verdict::fail(format!("{message} ({} short)", needed - covered))
        } else if !unloaded.is_empty() {
            Verdict::fail(format!("{percent}% leaves out {}", crate::plain::counted(unloaded.len(), "file")))
        } else if code != 0 {
            return Verdict::incidental(format!("{message}, but the command exited {code}"))
                .actual(percent)
                .output(text);
        } else {
            Verdict::pass(message)
        };
        let about = |file: &str, text: String| Finding { file: Some(file.to_owned()), ..Finding::new(text) };
        for path in unloaded {
            verdict.find(|| about(&path.to_string_lossy(), "not in the report: no test loads it".into()));
        }
        let mut lacking: Vec<_> =
            measured.files.iter().map(|(name, file)| (file.total() - file.covered(), name, file)).collect();
        lacking.sort_by_key(|(missed, ..)| std::cmp::Reverse(*missed));
        for (missed, name, file) in lacking.into_iter().filter(|(missed, ..)| *missed > 0) {
            verdict.find(|| about(name, format!("{missed} of {} {unit} not run{}", file.total(), stretches(file))));
        }
        verdict.actual(percent).figure(format!("{percent}% coverage"))
    }
}

/// The longest end of a reported name that is a file here: reports use absolute paths, and Go import paths.
fn local_name(name: &str, root: &Path) -> Option<String> {
    let name = Path::new(name).strip_prefix(root).unwrap_or(Path::new(name));
    let name = name.strip_prefix(".").unwrap_or(name).to_str().filter(|name| !name.starts_with('/'))?;
    let ends = std::iter::successors(Some(name), |name| Some(name.split_once('/')?.1)).take(32);
    ends.into_iter().find(|end| root.join(end).is_file()).map(str::to_owned)
}

fn stretches(file: &File) -> String {
    let missed = file.missed();
    let shown = |&(first, last): &(u32, u32)| if first == last { first.to_string() } else { format!("{first}-{last}") };
    let mut list: Vec<_> = missed.iter().take(SHOWN_STRETCHES).map(shown).collect();
    list.extend((missed.len() > SHOWN_STRETCHES).then(|| "...".to_owned()));
    if list.is_empty() { String::new() } else { format!(": line {}", list.join(", ")) }
}
