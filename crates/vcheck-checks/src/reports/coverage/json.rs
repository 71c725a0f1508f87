//! `coverage json`, and istanbul's coverage-final.json and coverage-summary.json.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Coverage;

#[derive(Deserialize)]
struct PythonFile {
    executed_lines: Vec<u32>,
    missing_lines: Vec<u32>,
    summary: PythonSummary,
}

#[derive(Deserialize)]
struct PythonSummary {
    covered_lines: u32,
    num_statements: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct IstanbulFile {
    statement_map: Option<BTreeMap<String, Span>>,
    #[serde(default)]
    s: BTreeMap<String, f64>,
    lines: Option<IstanbulSummary>,
}

#[derive(Deserialize)]
struct Span {
    start: Position,
}

#[derive(Deserialize)]
struct Position {
    line: u32,
}

#[derive(Deserialize)]
struct IstanbulSummary {
    covered: u32,
    total: u32,
}

pub fn read(report: &str, coverage: &mut Coverage) -> Result<(), String> {
    let entries: BTreeMap<String, &RawValue> =
        serde_json::from_str(report).map_err(|error| format!("its JSON is broken: {error}"))?;
    match entries.get("files").filter(|_| entries.contains_key("meta")) {
        Some(files) => python(files, coverage).map_err(|error| format!("it is no coverage.py report: {error}")),
        None => entries.iter().filter(|(path, _)| *path != "total").try_for_each(|(path, file)| {
            istanbul(path, file, coverage).ok_or_else(|| format!("its entry {path:?} is no istanbul file record"))
        }),
    }
}

fn python(files: &RawValue, coverage: &mut Coverage) -> serde_json::Result<()> {
    for (path, found) in serde_json::from_str::<BTreeMap<String, PythonFile>>(files.get())? {
        let file = coverage.file(&path);
        // The executed lines may include docstrings and excluded lines, which are no statements.
        file.sums = Some((found.summary.covered_lines, found.summary.num_statements));
        found.executed_lines.into_iter().for_each(|line| file.line(line, true));
        found.missing_lines.into_iter().for_each(|line| file.line(line, false));
    }
    Ok(())
}

fn istanbul(path: &str, record: &RawValue, coverage: &mut Coverage) -> Option<()> {
    let found: IstanbulFile = serde_json::from_str(record.get()).ok()?;
    let file = coverage.file(path);
    match found.statement_map {
        Some(statements) => {
            for (id, span) in statements {
                file.line(span.start.line, *found.s.get(&id)? > 0.0);
            }
        }
        None => file.sums = Some(found.lines.map(|lines| (lines.covered, lines.total))?),
    }
    Some(())
}
