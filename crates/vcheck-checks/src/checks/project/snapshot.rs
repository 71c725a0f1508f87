use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use similar::{ChangeTag, TextDiff};
use vcheck_sys::process::OUTPUT_LIMIT;
use vcheck_sys::tree::paths::shown;

use super::printed::{both_streams, with_tail};
use crate::plain::{counted, excerpt};
use crate::reports::plain;
use crate::{CannotJudge, Command, Definition, Finding, Prepared, Project, Setup, Site, Verdict};

const SHOWN_DIFF_LINES: usize = 40;
const SHOWN_LINE_BYTES: usize = 200;

/// Require a command to print what a golden file holds, or what another command prints.
///
/// The command must exit 0, and its standard output must be the same bytes and not blank. A failure shows a diff, and
/// says so if only line ends or white space differ. A missing golden file or a reference that fails is an error. vcheck
/// never writes the golden file, and a lock protects it.
///
/// A program that prints the golden file passes. Where that matters, use `reference` on inputs that the work cannot
/// know beforehand.
///
/// ## Example
/// ```yaml
/// check: snapshot
/// command: python3 report.py sales.csv
/// golden: tests/report.txt
/// starts: failing
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Snapshot {
    /// The shell command whose output is judged.
    #[arg(long)]
    command: String,
    /// The file that holds the right output.
    #[arg(long, value_name = "PATH")]
    golden: Option<PathBuf>,
    /// A command that prints the right output. It runs first.
    #[arg(long, value_name = "COMMAND")]
    reference: Option<String>,
}

enum Expected {
    Golden(PathBuf),
    Reference(Command),
}

struct Ready {
    command: Command,
    expected: Expected,
}

impl Definition for Snapshot {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let expected = match (self.golden, self.reference) {
            (Some(path), None) => Expected::Golden(setup.locks(&path)?),
            (None, Some(line)) if line.trim() == self.command.trim() => {
                return Err(CannotJudge::spec("`reference` is the same as `command`, so nothing could fail"));
            }
            (None, Some(line)) => Expected::Reference(setup.command(&line)?),
            _ => return Err(CannotJudge::spec("give one of `golden` and `reference`")),
        };
        Ok(Prepared::project(Ready { command: setup.command(&self.command)?, expected }))
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        // Taken first, so that the command cannot write what it is compared with.
        let (name, wanted) = match &self.expected {
            Expected::Golden(path) => (shown(path), read_golden(site.root(), path)?),
            Expected::Reference(command) => {
                let output = site.run(command).map_err(|error| error.about("the reference"))?;
                if output.code != 0 {
                    return Err(with_tail(format!("the reference exited {}", output.code), &both_streams(&output)));
                }
                ("the reference's output".to_owned(), output.stdout)
            }
        };
        let output = site.run(&self.command)?;
        let fault = match (output.code, output.stdout.trim_ascii(), wanted.trim_ascii()) {
            (0, [], _) => "the command printed nothing".to_owned(),
            (0, _, []) => format!("{name} is blank"),
            (0, ..) if output.stdout == wanted => {
                let same = format!("the output equals {name}");
                return Ok(Verdict::pass(&same).actual(0.0).figure(same));
            }
            (0, ..) => return Ok(difference(&name, &wanted, &output.stdout)),
            (code, ..) => format!("the command exited {code}"),
        };
        Ok(Verdict::incidental(fault).output(both_streams(&output)))
    }
}

fn read_golden(root: &Path, path: &Path) -> Result<Vec<u8>, CannotJudge> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(root.join(path))
        .and_then(|file| file.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut bytes));
    let why = match read {
        Ok(size) if size <= OUTPUT_LIMIT => return Ok(bytes),
        Ok(_) => format!("it is larger than the limit of {} MB on a command's output", OUTPUT_LIMIT >> 20),
        Err(error) => error.to_string(),
    };
    Err(CannotJudge::spec(format!("cannot read the golden file {}: {why}", shown(path))))
}

fn difference(name: &str, wanted: &[u8], printed: &[u8]) -> Verdict {
    if let Some(cause) = invisible_cause(wanted, printed) {
        return Verdict::fail(format!("the output differs from {name} only in {cause}"));
    }
    let (wanted, printed) = (String::from_utf8_lossy(wanted), String::from_utf8_lossy(printed));
    let diff = TextDiff::configure().timeout(Duration::from_secs(2)).diff_lines(&*wanted, &*printed);
    let mut verdict = Verdict::fail("");
    let mut differing = 0;
    for step in diff.ops().iter().filter(|step| step.tag() != similar::DiffTag::Equal) {
        differing += step.old_range().len().max(step.new_range().len());
        let first = |tag| {
            let line = diff.iter_changes(step).find(|change| change.tag() == tag);
            line.map_or("nothing".to_owned(), |line| format!("{:?}", excerpt(line.value())))
        };
        let text = || format!("printed {}, wanted {}", first(ChangeTag::Insert), first(ChangeTag::Delete));
        verdict.find(|| Finding { line: Some(step.new_range().start + 1), ..Finding::new(text()) });
    }
    let unified = diff.unified_diff().context_radius(2).header(name, "the output").to_string();
    let mut lines: Vec<_> = unified
        .lines()
        .take(SHOWN_DIFF_LINES + 1)
        .map(|line| &line[..line.floor_char_boundary(SHOWN_LINE_BYTES)])
        .collect();
    lines.get_mut(SHOWN_DIFF_LINES).into_iter().for_each(|last| *last = "...");
    let message = format!("the output differs from {name} in {}", counted(differing, "line"));
    verdict.saying(message).actual(differing as f64).detail(lines.join("\n"))
}

/// A difference that a diff would not show.
fn invisible_cause(wanted: &[u8], printed: &[u8]) -> Option<&'static str> {
    let (old, new) = (plain(wanted), plain(printed));
    let trimmed = |text: &str| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    if encoding_rs::UTF_8.decode(wanted).0 == String::from_utf8_lossy(printed) {
        Some("its encoding, a byte-order mark, or bytes that are no text")
    } else if old == new {
        Some("its line ends (CRLF or LF) or colour codes")
    } else {
        (trimmed(&old) == trimmed(&new)).then_some("white space at the end of a line or of the text")
    }
}
