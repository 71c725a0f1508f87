//! One criterion, one step.

use serde::{Deserialize, Serialize};

const CRITERION_FORM: &str = "write a criterion as `- C1: an outcome that can be observed`";
const STEP_FORM: &str =
    "write a step as ``- V1 (gating, C1): what it shows `command` ``, tagged `gating` or `evidence`";

/// Endings of files that are read or looked at, never run.
const DOCUMENTS: &str = "png jpg jpeg gif webp svg pdf mp4 webm log txt md html json csv xml har";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Criterion {
    pub id: String,
    pub outcome: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub id: String,
    /// Whether it decides; otherwise it only corroborates.
    pub gating: bool,
    pub criteria: Vec<String>,
    pub shows: String,
    /// Without one, a file is the evidence.
    pub command: Option<String>,
}

impl Criterion {
    pub fn parse(bullet: &str) -> Result<Self, String> {
        let (id, rest) = id(bullet, 'C').ok_or(CRITERION_FORM)?;
        let outcome = after_separator(rest).ok_or(CRITERION_FORM)?;
        Ok(Self { id, outcome: squeezed(outcome) })
    }
}

impl Step {
    /// Such as `V1 (gating, C1)`.
    pub fn label(&self) -> String {
        let criteria: String = self.criteria.iter().flat_map(|id| [", ", id]).collect();
        format!("{} ({}{criteria})", self.id, if self.gating { "gating" } else { "evidence" })
    }

    pub fn parse(bullet: &str) -> Result<Self, String> {
        let (id, rest) = id(bullet, 'V').ok_or(STEP_FORM)?;
        let (tags, rest) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')).ok_or(STEP_FORM)?;
        let tags = tags.split(|c: char| !c.is_alphanumeric()).map(str::to_uppercase);
        let (roles, criteria): (Vec<_>, Vec<_>) = tags
            .filter(|tag| !tag.is_empty() && tag != "AND")
            .partition(|tag| matches!(tag.as_str(), "GATING" | "EVIDENCE"));
        let ([role], Some(text)) = (roles.as_slice(), after_separator(rest)) else { return Err(STEP_FORM.into()) };
        let gating = role == "GATING";
        if gating && criteria.is_empty() {
            return Err(format!("{id} is gating but names no criterion; write `{id} (gating, C1)`"));
        }

        let (shows, command) = match closing_code(text) {
            Some((shows, code)) if !is_file_label(shows) && !is_document(code) => (shows, Some(code.to_owned())),
            None if gating && !names_a_file(text) => {
                return Err(format!(
                    "{id} is gating, and prose proves nothing; end it with a `command` in backticks, or with `file: NAME`"
                ));
            }
            _ => (text, None),
        };
        let joint = shows.rsplit_once('`').map(|(_, joint)| joint.trim_matches([' ', ',', ';']).to_lowercase());
        if command.is_some()
            && joint.is_some_and(|joint| ["", "and", "then", "and then", "&&"].contains(&joint.as_str()))
        {
            return Err(format!("{id} ends in two commands, and only one is run; join them with && in one `span`"));
        }
        if let Some(fault) = command.as_deref().and_then(misuses_scratch) {
            return Err(format!("{id} {fault}"));
        }
        Ok(Self { id, gating, criteria, shows: squeezed(shows), command })
    }
}

/// The leading `C1` or `**V2**`, in upper case, and what follows it.
fn id(bullet: &str, letter: char) -> Option<(String, &str)> {
    let rest = bullet.trim_start_matches(['*', '_', '`']).strip_prefix([letter, letter.to_ascii_lowercase()])?;
    let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    (!digits.is_empty()).then(|| (format!("{letter}{digits}"), rest.trim_start_matches(['*', '_', '`']).trim_start()))
}

fn after_separator(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['*', '_']).trim_start().strip_prefix([':', '.', '-', '–', '—'])?;
    Some(text.strip_prefix("** ").unwrap_or(text).trim()).filter(|text| !text.is_empty())
}

/// The text before the code span that ends `text`, and the span's content.
fn closing_code(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches('.');
    let body = text.trim_end_matches('`');
    let (shows, code) = body.rsplit_once(Some(&text[body.len()..]).filter(|ticks| !ticks.is_empty())?)?;
    // An odd backtick before it means that the span is the tail of a command with backticks of its own.
    (shows.matches('`').count() % 2 == 0 && !code.trim().is_empty()).then(|| (shows, code.trim()))
}

fn is_file_label(text: &str) -> bool {
    text.trim_end().to_lowercase().ends_with("file:")
}

fn is_document(word: &str) -> bool {
    let ending = word.rsplit_once('.').filter(|_| !word.contains(' ')).map(|(_, ending)| ending);
    ending.is_some_and(|ending| DOCUMENTS.split(' ').any(|known| known.eq_ignore_ascii_case(ending)))
}

/// Code in mid-sentence is more likely a misplaced command, so then only the label counts.
fn names_a_file(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    text.contains("file:")
        || text.contains("--file")
        || (!text.contains('`')
            && words
                .any(|word| matches!(word, "screenshot" | "screenshots" | "recording" | "log") || is_document(word)))
}

fn misuses_scratch(command: &str) -> Option<String> {
    let spaced = command.replace(['"', '\'', '{', '}'], "").replace('>', " > ").replace(';', " ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let is_shared = |path: &str| path.strip_prefix("/tmp/").is_some_and(|name| !name.contains('/'));
    if let Some(pair) = words.windows(2).find(|pair| matches!(pair[0], ">" | "tee") && is_shared(pair[1])) {
        return Some(format!("saves to {}, which others share; print it, or save below \"$GOAL_SCRATCH\"", pair[1]));
    }
    let (name, _) = words.iter().filter_map(|word| word.split_once('=')).find(|(name, value)| {
        (name.ends_with("HOME") || name.to_uppercase().contains("CACHE") || matches!(*name, "VIRTUAL_ENV" | "GOPATH"))
            && (value.starts_with("$GOAL_SCRATCH") || value.starts_with("/tmp"))
    })?;
    Some(format!("points {name} at scratch, which is deleted when the goal ends; leave {name} as it is"))
}

/// With each run of white space as one space, so that rewrapping changes nothing.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
