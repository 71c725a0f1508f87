//! One row in, one result out.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::{Artifact, CannotJudge, Check, Outcome, Spec, Status};

use super::cache::Cache;

#[derive(Deserialize)]
struct Row<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    text: Cow<'a, str>,
    #[serde(borrow)]
    checks: Option<Vec<&'a RawValue>>,
}

/// As much as can be read of a bad row.
#[derive(Deserialize)]
struct Identified<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Answer<'a> {
    id: Option<&'a RawValue>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    checks: Vec<Outcome>,
}

pub struct Judge {
    spec: Option<Spec>,
    judge_command: Option<JudgeCommand>,
    cache: Cache,
}

impl Judge {
    pub fn new(spec: Option<Spec>) -> Result<Self, CannotJudge> {
        if spec.as_ref().is_some_and(|spec| !spec.reads_artifact()) {
            return Err(CannotJudge::spec("no check of the spec would read the text of a row"));
        }
        let is_subjective = spec.iter().flat_map(|spec| &spec.checks).any(Check::is_subjective);
        let judge_command = if is_subjective { vcheck_run::Home::locate()?.judge_command() } else { None };
        Ok(Self { spec, judge_command, cache: Cache::default() })
    }

    /// Appends the result of a row as one line.
    pub fn answer(&self, line: usize, row: &[u8], out: &mut Vec<u8>) -> Status {
        let judged = catch_unwind(AssertUnwindSafe(|| {
            let row = parse(row)?;
            Ok((row.id, self.outcomes(&row)?))
        }));
        let answer = match judged.unwrap_or_else(|_| Err(CannotJudge::environment("vcheck crashed on this row"))) {
            Ok((id, checks)) => Answer { id, status: Status::of(&checks), message: None, checks },
            Err(error) => Answer {
                id: serde_json::from_slice::<Identified>(row)
                    .ok()
                    .filter(|_| row.starts_with(b"{"))
                    .and_then(|row| row.id),
                status: Status::Error,
                message: Some(format!("line {line}: {error}")),
                checks: Vec::new(),
            },
        };
        let written = serde_json::to_writer(&mut *out, &answer);
        out.push(b'\n');
        if written.is_ok() { answer.status } else { Status::Error }
    }

    fn outcomes(&self, row: &Row) -> Result<Vec<Outcome>, CannotJudge> {
        let own = row.checks.as_deref().unwrap_or_default();
        if own.is_empty() && self.spec.is_none() {
            return Err(CannotJudge::spec("the row has no `checks`, and there is no --spec"));
        }
        vcheck_checks::spec::admit_checks(own.len())?;
        let prepared = own.iter().enumerate().map(|(index, check)| {
            self.cache
                .spec(check.get())
                .map_err(|error| placeless(error.message).about(format_args!("check {}", index + 1)))
        });
        let prepared: Vec<_> = prepared.collect::<Result<_, _>>()?;
        // A file loses its byte-order mark when it is read, and so does the same text in a row.
        let text = row.text.strip_prefix('\u{FEFF}').unwrap_or(&row.text);
        let mut outcomes = Vec::new();
        for spec in self.spec.iter().chain(prepared.iter().map(AsRef::as_ref)) {
            let mut judgements = spec.run(&spec.work(Artifact::Text(text)));
            if spec.checks.iter().any(Check::is_subjective) {
                JudgeCommand::settle(self.judge_command.as_ref(), spec, &mut judgements);
            }
            outcomes.extend(judgements.into_iter().map(|judgement| judgement.outcome));
        }
        tell_apart(&mut outcomes)?;
        Ok(outcomes)
    }
}

fn parse(row: &[u8]) -> Result<Row<'_>, CannotJudge> {
    let row =
        str::from_utf8(row).map_err(|_| CannotJudge::work("not valid UTF-8: name the encoding with --encoding"))?;
    let row = row.trim_start_matches('\u{FEFF}');
    if !row.starts_with('{') {
        return Err(CannotJudge::work("a row is one JSON object on one line, with `text` and `checks`"));
    }
    serde_json::from_str(row).map_err(|error| match error.classify() {
        serde_json::error::Category::Data => {
            placeless(error.to_string()).about("a row needs a string `text`, and a list `checks`")
        }
        _ => CannotJudge::work(error.to_string().replace(" at line 1 column", " at column"))
            .about("not one line of JSON"),
    })
}

/// The message less the parser's place, which counts from the start of a fragment.
fn placeless(message: String) -> CannotJudge {
    CannotJudge::spec(message.rsplit_once(" at line 1 column ").map_or(message.as_str(), |(message, _)| message))
}

/// The checks of a row are prepared one by one, so their default ids are numbered here as a spec's would be.
fn tell_apart(outcomes: &mut [Outcome]) -> Result<(), CannotJudge> {
    for index in 1..outcomes.len() {
        let Outcome { id, check, .. } = &outcomes[index];
        if outcomes[..index].iter().all(|earlier| earlier.id != *id) {
            continue;
        }
        if id != check {
            return Err(CannotJudge::spec(format!("another check has the id `{id}`")));
        }
        let free = (2..).map(|n| format!("{check}-{n}")).find(|id| outcomes.iter().all(|other| other.id != *id));
        outcomes[index].id = free.unwrap_or_default();
    }
    Ok(())
}
