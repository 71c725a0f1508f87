use regex::Regex;

use super::printed::{both_streams, line_around, require_tool, visible_start};
use crate::plain::excerpt;
use crate::{CannotJudge, Command, Definition, Finding, Prepared, Project, Setup, Site, Verdict};

/// Require a command to exit 0, and its output to fit.
///
/// The command runs under `bash -eo pipefail` with no standard input, and all that it starts ends with it. The patterns
/// read standard output and standard error together, without colour codes; `^` and `$` match at each line. A command
/// that is not found, is killed or times out is an error.
///
/// An exit code does not say why a command failed, so a proof needs `fails-with`. Write one check for each command: a
/// shell loses the status of `a && b; c` and of `! a`. For a test suite use `tests`, which also reads the report.
///
/// ## Example
/// ```yaml
/// check: run
/// command: npx --no-install tsc --noEmit
/// count: 'error TS\d+'
/// starts: failing
/// fails-with: 'error TS\d+'
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Run {
    /// The shell command.
    #[arg(long)]
    command: String,
    /// Patterns that the output must each match.
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    #[serde(default)]
    prints: Vec<String>,
    /// Patterns that the output must not match.
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    #[serde(default)]
    never_prints: Vec<String>,
    /// The figure that shows progress: the number in group 1 of the last match, or else how many matches there are.
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    count: Option<String>,
}

/// A pattern as it was written, and compiled to match line by line.
struct Pattern(String, Regex);

struct Ready {
    command: Command,
    prints: Vec<Pattern>,
    never_prints: Vec<Pattern>,
    count: Option<Pattern>,
}

impl Definition for Run {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let all = |patterns: Vec<String>| patterns.into_iter().map(Pattern::new).collect::<Result<_, _>>();
        Ok(Prepared::project(Ready {
            command: setup.command(&self.command)?,
            prints: all(self.prints)?,
            never_prints: all(self.never_prints)?,
            count: self.count.map(Pattern::new).transpose()?,
        }))
    }
}

impl Pattern {
    fn new(written: String) -> Result<Self, CannotJudge> {
        let regex = Setup::compile(&written, |pattern| regex::RegexBuilder::new(pattern).multi_line(true).build())?;
        if regex.is_match("") && regex.is_match("?") && regex.is_match("a") {
            return Err(CannotJudge::spec(format!("the pattern `{}` matches any output", excerpt(&written))));
        }
        Ok(Self(written, regex))
    }

    /// The number that the output states, if the pattern captures one.
    fn stated(&self, text: &str) -> Option<f64> {
        let last = self.1.captures_iter(text).last()?;
        last.get(1)?.as_str().replace(',', "").parse().ok().filter(|number: &f64| number.is_finite())
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        let output = site.run(&self.command)?;
        let text = both_streams(&output);
        require_tool(&output, &text)?;
        let forbidden: Vec<_> = self.never_prints.iter().filter(|pattern| pattern.1.is_match(&text)).collect();
        let missing = self.prints.iter().filter(|pattern| !pattern.1.is_match(&text));
        let mut faults = Vec::from_iter((output.code != 0).then(|| format!("exited {}", output.code)));
        faults.extend(forbidden.iter().map(|pattern| format!("printed `{}`", excerpt(&pattern.0))));
        faults.extend(missing.map(|pattern| format!("never printed `{}`", excerpt(&pattern.0))));

        let mut verdict = Verdict::new(faults.is_empty(), "");
        let mut message = if faults.is_empty() { "exited 0".to_owned() } else { faults.join(", ") };
        let mut listed = forbidden;
        if let Some(count) = &self.count {
            let stated = count.stated(&text);
            let figure = stated.unwrap_or_else(|| count.1.find_iter(&text).count() as f64);
            if stated.is_none() && listed.iter().all(|pattern| pattern.0 != count.0) {
                listed.push(count);
            }
            message += &format!(" (count {figure})");
            verdict = verdict.actual(figure);
        }
        for found in listed.iter().flat_map(|pattern| pattern.1.find_iter(&text)) {
            let start = visible_start(found.start(), found.as_str().as_bytes());
            verdict.find(|| Finding::new(line_around(text.as_bytes(), start)));
        }
        Ok(verdict.saying(message).figure("exits 0").output(text))
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
