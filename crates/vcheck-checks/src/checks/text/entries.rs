//! Lists of terms and items, as people write them.

use vcheck_text::{lines, markdown};

use super::quote;
use crate::CannotJudge;

/// Before a comma, these open a phrase: "no, thank you".
const INTERJECTIONS: &str = "no yes oh hello hi hey";
/// After a comma, these go on with one: "last, but not least".
const CONTINUATIONS: &str = "but not it it's it’s here here's here’s please too";

/// The lines of a list, trimmed and numbered, less blank ones and `# comments`.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let filled = (1..).zip(lines::spans(text)).filter_map(|(n, line)| Some((n, &text[lines::trim(text, line)?])));
    filled.filter(|(_, line)| !line.starts_with("# "))
}

/// The line less any list marker.
pub fn unmarked(line: &str) -> &str {
    if line.starts_with(char::is_alphabetic) {
        return line;
    }
    markdown::bullets(line).next().filter(|item| !item.is_empty()).map_or(line, |item| &line[item])
}

/// The terms of a JSON array, or of a list with one a line.
pub fn terms(text: &str) -> Result<Vec<String>, CannotJudge> {
    if let Ok(terms) = serde_json::from_str(text) {
        return Ok(terms);
    }
    let term = |(number, line)| single(bare(line), true).map_err(|error| error.about(format!("line {number}")));
    numbered(text).map(term).collect()
}

/// The line less its marker, comment, final comma and quotes.
fn bare(line: &str) -> &str {
    let line = unmarked(line);
    let line = [" # ", "\t# "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line)).trim_end();
    let line = line.strip_suffix([',', ';']).filter(|rest| !rest.is_empty() && !rest.ends_with('\\')).unwrap_or(line);
    let quotes = ['"', '\'', '“', '”', '‘', '’', '`'];
    let inside = line.strip_prefix(quotes).and_then(|rest| rest.strip_suffix(quotes));
    inside.filter(|inside| !inside.trim().is_empty()).unwrap_or(line)
}

/// The entry as one term. Taken as a phrase, `foo, bar` would never be found, so what looks like a list is refused.
/// Where the user may have meant one, `is_doubtful`, that is whatever does not read as a phrase.
pub fn single(entry: &str, is_doubtful: bool) -> Result<String, CannotJudge> {
    let mut pieces = Vec::new();
    let (mut start, mut is_joined) = (0, false);
    for (at, mark) in entry.match_indices([',', ';', '\t', '|', '，', '、']) {
        let (before, after) = (&entry[..at], &entry[at + mark.len()..]);
        let lies_between = |test: fn(char) -> bool| before.ends_with(test) && after.starts_with(test);
        if !before.ends_with('\\') && !lies_between(char::is_numeric) {
            is_joined |= matches!(mark, "," | ";") && lies_between(char::is_alphabetic);
            pieces.push(&entry[start..at]);
            start = at + mark.len();
        }
    }
    pieces.push(&entry[start..]);
    pieces.retain(|piece| piece.contains(char::is_alphanumeric));
    if is_joined || is_doubtful && pieces.len() > 1 && !is_phrase(&pieces) {
        return Err(CannotJudge::spec(format!(
            "{} looks like several: give each by itself, or write a phrase's comma as `\\,`",
            quote(entry)
        )));
    }
    Ok([",", ";", "|", "，", "、"].iter().fold(entry.to_owned(), |term, mark| match term.contains('\\') {
        true => term.replace(&format!("\\{mark}"), mark),
        false => term,
    }))
}

fn is_phrase(pieces: &[&str]) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word));
    let [first, second] = pieces else { return false };
    is_in(INTERJECTIONS, first.trim()) && !is_in(INTERJECTIONS, second.trim())
        || second.split_whitespace().next().is_some_and(|it| is_in(CONTINUATIONS, it))
}
