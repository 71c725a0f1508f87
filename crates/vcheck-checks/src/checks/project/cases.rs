use vcheck_sys::process::{BytecodeCache, Output};

use super::printed::both_streams;
use crate::plain::excerpt;
use crate::{CannotJudge, Command, Definition, Finding, Prepared, Project, Setup, Site, Verdict};

/// Run a command once for each case, and compare what it prints.
///
/// A case's `input` goes to standard input as it is written. The command must then print `output` (both are trimmed,
/// and CRLF is a line end) and exit with `exit`, 0 by default. As vcheck does the comparing, code under test cannot pass
/// by exiting early or by being equal to everything. A command that crashes in every case fails, but proves nothing.
///
/// ## Example
/// ```yaml
/// check: cases
/// command: python3 median.py
/// cases:
///   - {input: "3 1 2", output: "2"}
///   - {input: "4 1 3 2", output: "2.5"}
///   - {input: "", exit: 2}
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Cases {
    /// The shell command. Its `timeout` holds for each case.
    #[arg(long)]
    command: String,
    /// The cases, each with `input` and at least one of `output` and `exit`.
    #[arg(skip)]
    cases: Vec<Case>,
    /// A case, or a list of them, in YAML or JSON: '{input: "3 1 2", output: "2"}'.
    #[arg(long = "cases", value_name = "CASE", required = true)]
    #[serde(skip)]
    flags: Vec<String>,
}

#[derive(Debug, serde::Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Case {
    /// What the command reads.
    #[serde(default)]
    input: String,
    /// What it must print.
    #[serde(default, deserialize_with = "as_written")]
    output: Option<String>,
    /// How it must exit.
    exit: Option<u8>,
}

/// `output: null` expects the word.
fn as_written<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    serde::Deserialize::deserialize(value).map(Some)
}

struct Ready {
    command: Command,
    cases: Vec<Case>,
}

impl Definition for Cases {
    fn prepare(mut self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        for flag in &self.flags {
            let read = match flag.trim_start().starts_with(['[', '-']) {
                true => serde_yaml::from_str(flag),
                false => serde_yaml::from_str(flag).map(|case| vec![case]),
            };
            self.cases.extend(read.map_err(|error| CannotJudge::spec(format!("--cases: {error}")))?);
        }
        if self.cases.is_empty() {
            return Err(CannotJudge::spec("`cases` is empty"));
        }
        if let Some(index) = self.cases.iter().position(|case| case.output.is_none() && case.exit.is_none()) {
            return Err(CannotJudge::spec(format!("case {} expects nothing: give `output` or `exit`", index + 1)));
        }
        Ok(Prepared::project(Ready { command: setup.command(&self.command)?, cases: self.cases }))
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        let cache = BytecodeCache::new(self.command.line(), site.root())?;
        let mut misses = Vec::new();
        let (mut never_exited_0, mut first_crash) = (true, None);
        for (case, number) in self.cases.iter().zip(1..) {
            let name = format!("case {number}, input {:?}", shortened(&case.input, 0));
            let output = site.run_with(&self.command, Some(case.input.as_bytes()), &[cache.variable()]);
            let output = output.map_err(|error| error.about(&name))?;
            never_exited_0 &= output.code != 0;
            if output.code != 0 && case.wanted_code() == 0 {
                first_crash.get_or_insert_with(|| both_streams(&output));
            }
            misses.extend(case.miss(&output).map(|miss| format!("{name}: {miss}")));
        }
        let passed = self.cases.len() - misses.len();
        let figure = format!("{passed}/{} cases pass", self.cases.len());
        let mut verdict = match first_crash.is_some() && never_exited_0 {
            true => Verdict::incidental(format!("{figure}: the command exited with an error in every case")),
            false => Verdict::new(misses.is_empty(), &figure),
        };
        misses.into_iter().for_each(|miss| verdict.find(|| Finding::new(miss)));
        Ok(verdict.actual(passed as f64).figure(figure).output(first_crash.unwrap_or_default()))
    }
}

impl Case {
    fn wanted_code(&self) -> i32 {
        self.exit.unwrap_or(0).into()
    }

    fn miss(&self, output: &Output) -> Option<String> {
        if output.code != self.wanted_code() {
            let errors = crate::reports::plain(&output.stderr);
            let last = errors.lines().rfind(|line| !line.trim().is_empty()).map(|line| format!(" ({})", excerpt(line)));
            return Some(format!("exited {}, wanted {}{}", output.code, self.wanted_code(), last.unwrap_or_default()));
        }
        let tidy = |text: &str| text.trim().replace("\r\n", "\n");
        let (wanted, printed) = (tidy(self.output.as_ref()?), tidy(&String::from_utf8_lossy(&output.stdout)));
        let alike = wanted.bytes().zip(printed.bytes()).take_while(|(a, b)| a == b).count();
        (wanted != printed)
            .then(|| format!("printed {:?}, wanted {:?}", shortened(&printed, alike), shortened(&wanted, alike)))
    }
}

/// A stretch of a long text that shows the byte at `focus`.
fn shortened(text: &str, focus: usize) -> String {
    let start = if focus > 60 { text.floor_char_boundary(focus - 30) } else { 0 };
    let end = text.floor_char_boundary(start + 100);
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), &text[start..end], dots(end < text.len()))
}
