//! A verifier's verdict, read from its reply.

use std::fmt;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use vcheck_checks::plain::{excerpt, one_line};

use super::plan::Contract;

pub const FORM: &str = r#"{"result":"complete|not-complete","gaps":[{"criterion":"C1","kind":"unmet|regression|cheat","location":"path:line, or a step","detail":"one concrete line"}],"blocking":"none|contradiction|unverifiable|external","evidence":"one line that cites the saved proof"}"#;

/// A reply with more opening braces than this is no verdict, and trying each would take long.
const MAX_CANDIDATES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    pub result: Finding,
    pub gaps: Vec<Gap>,
    #[serde(default)]
    pub blocking: Blocking,
    pub evidence: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    Complete,
    #[serde(alias = "not_complete", alias = "not complete")]
    NotComplete,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// A cheat need not belong to one.
    pub criterion: Option<String>,
    pub kind: GapKind,
    pub location: String,
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GapKind {
    Unmet,
    Regression,
    Cheat,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blocking {
    #[default]
    None,
    Contradiction,
    Unverifiable,
    /// Missing credentials, a service that is down, a permission denied.
    External,
}

impl Verdict {
    /// Finds the verdict in a reply, which may wrap it in a fence or prose.
    pub fn parse(reply: &str) -> Result<Self, String> {
        let mut verdicts = Vec::new();
        for object in objects(reply)? {
            let verdict: Self = serde_json::from_str(object).map_err(|error| format!("{error}; the form is {FORM}"))?;
            verdicts.push(verdict);
        }
        verdicts.dedup();
        let mut verdict = match <[Self; 1]>::try_from(verdicts) {
            Ok([verdict]) => verdict,
            Err(none) if none.is_empty() => return Err(format!("prose is no verdict; give one JSON object, {FORM}")),
            Err(_) => return Err("the reply holds several different verdicts; give one".into()),
        };
        for gap in &mut verdict.gaps {
            gap.criterion = gap.criterion.take().map(|id| id.trim().to_uppercase()).filter(|id| !id.is_empty());
        }
        Ok(verdict)
    }

    pub fn is_complete(&self) -> bool {
        self.result == Finding::Complete
    }

    /// The rules that need nothing but the plan.
    pub fn check(&self, contract: &Contract) -> Result<(), String> {
        let blocked = self.blocking != Blocking::None;
        let fault = match self.result {
            Finding::Complete if !self.gaps.is_empty() => {
                "`result` is complete, yet there are `gaps`; say not-complete"
            }
            Finding::Complete if blocked => "`result` is complete, yet `blocking` is not none; say not-complete",
            Finding::NotComplete if self.gaps.is_empty() && !blocked => {
                "`result` is not-complete, yet `gaps` is empty; name each criterion that does not hold"
            }
            _ if self.evidence.trim().is_empty() => "`evidence` is empty; cite the saved proof in one line",
            _ => return self.gaps.iter().enumerate().try_for_each(|(index, gap)| gap.check(index, contract)),
        };
        Err(fault.into())
    }
}

/// The outermost JSON objects that have a `result`.
fn objects(reply: &str) -> Result<Vec<&str>, String> {
    if reply.matches('{').nth(MAX_CANDIDATES).is_some() {
        return Err(format!("the reply opens more than {MAX_CANDIDATES} objects; give the verdict alone"));
    }
    let mut found = Vec::new();
    let mut done = 0;
    for (start, _) in reply.match_indices('{') {
        if start < done {
            continue;
        }
        let mut values = serde_json::Deserializer::from_str(&reply[start..]).into_iter::<IgnoredAny>();
        match values.next() {
            Some(Ok(_)) => {
                done = start + values.byte_offset();
                found.extend(Some(&reply[start..done]).filter(|object| object.contains("\"result\"")));
            }
            // A broken verdict must not be passed over for another that the reply only quotes.
            Some(Err(error)) if reply[start + 1..].trim_start().starts_with("\"result\"") => {
                return Err(format!("the verdict is not valid JSON: {error}"));
            }
            _ => {}
        }
    }
    Ok(found)
}

impl Gap {
    fn check(&self, index: usize, contract: &Contract) -> Result<(), String> {
        let id = self.criterion.as_deref().unwrap_or_default();
        if self.kind == GapKind::Unmet && contract.criterion(id).is_none() {
            let frozen: Vec<_> = contract.criteria.iter().map(|criterion| criterion.id.as_str()).collect();
            return Err(format!(
                "`gaps[{index}].criterion` is {:?}, which is not one of the frozen criteria ({}); the bar does not \
                 rise, so name one of them or drop the gap, unless it is a regression or a cheat",
                excerpt(id),
                frozen.join(", ")
            ));
        }
        match [("location", &self.location), ("detail", &self.detail)].iter().find(|(_, text)| text.trim().is_empty()) {
            Some((field, _)) => Err(format!("`gaps[{index}].{field}` is empty; say where the gap is, and what it is")),
            None => Ok(()),
        }
    }
}

/// `C1 (unmet) at src/a.py:3: what is wrong`, on one line.
impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            GapKind::Unmet => "unmet",
            GapKind::Regression => "regression",
            GapKind::Cheat => "cheat",
        };
        let subject = self.criterion.as_ref().map_or(kind.to_owned(), |id| format!("{id} ({kind})"));
        f.write_str(&one_line(&format!("{subject} at {}: {}", self.location.trim(), self.detail.trim())))
    }
}
