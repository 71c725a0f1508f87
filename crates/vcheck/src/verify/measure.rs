//! `vcheck measure`: the numbers that the checks themselves would give.

use std::path::PathBuf;

use serde::{Serialize, Serializer};
use vcheck_checks::input::Limit;
use vcheck_checks::plain::one_line;
use vcheck_checks::{Access, CannotJudge, Outcome, Setup, Spec, Work};

use crate::context::{self, Context};
use crate::exit::Exit;

/// A check for each measure. Only its number is read, so any valid bound will do.
const MEASURES: &str = r#"[
    {"id": "words", "check": "words", "min": 1, "allow-empty": true},
    {"id": "chars", "check": "chars", "min": 1, "allow-empty": true},
    {"id": "tweet", "check": "chars", "unit": "tweet", "min": 1, "allow-empty": true},
    {"id": "bytes", "check": "chars", "unit": "bytes", "min": 1, "allow-empty": true},
    {"id": "sentences", "check": "sentences", "min": 1, "allow-empty": true},
    {"id": "lines", "check": "count", "in": "lines", "min": 1, "allow-empty": true},
    {"id": "paragraphs", "check": "count", "in": "paragraphs", "min": 1, "allow-empty": true},
    {"id": "bullets", "check": "count", "in": "bullets", "min": 1, "allow-empty": true},
    {"id": "headings", "check": "count", "in": "headings", "min": 1, "allow-empty": true},
    {"id": "syllables", "check": "syllables", "min": 1, "allow-empty": true},
    {"id": "passive", "check": "passive", "allow-empty": true},
    {"id": "grade", "check": "readability", "metric": "grade", "min": 1},
    {"id": "ease", "check": "readability", "metric": "ease", "min": 1}
]"#;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to measure. Without it: standard input.
    file: Option<PathBuf>,
    /// Measure this text.
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    text: Option<String>,
}

/// In JSON, one key for each measure; it is null where the text has no such number.
struct Measures(Vec<Outcome>);

impl Serialize for Measures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = |outcome: &Outcome| outcome.actual?.to_string().parse::<serde_json::Number>().ok();
        serializer.collect_map(self.0.iter().map(|outcome| (&outcome.id, number(outcome))))
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit, CannotJudge> {
    let text = match &arguments.text {
        Some(text) => text.clone(),
        None => context::read(arguments.file.as_deref(), Limit::INPUT, context.encoding.unwrap_or_default())?,
    };
    let spec = Spec::from_json_checks(MEASURES, Setup::new("", Access::Nothing))?;
    let measures = Measures(spec.run(&Work::text(&text)).into_iter().map(|judgement| judgement.outcome).collect());
    let line = |outcome: &Outcome| match outcome.actual {
        Some(actual) => format!("{}: {actual}\n", outcome.id),
        None => format!("{}: none ({})\n", outcome.id, one_line(&outcome.message)),
    };
    context.show(&measures, || measures.0.iter().map(line).collect())?;
    Ok(Exit::Pass)
}
