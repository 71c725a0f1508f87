//! Finds the JSON in a reply that also holds prose.

use super::{Kind, Node, diagnose, read, scan};
use crate::formats::{ReadError, fence};

/// Brackets in prose that never close each cost a search to the end, so only this many are passed over.
const MAX_STRAY_BRACKETS: usize = 16;

/// The whole text, or else each fenced block, or else each object and array in the prose.
///
/// Broken JSON is an error even if a part of it is whole: a cut-off reply must not pass on an inner value.
pub fn extract(text: &str) -> Result<Vec<Node<'_>>, ReadError> {
    let whole = match read(text) {
        Ok(node) => return Ok(vec![node]),
        Err(error @ ReadError::Unsupported(_)) => return Err(error),
        Err(error) => error,
    };
    let mut fenced = Vec::new();
    for block in fence::blocks(text, &["json"]) {
        let inside = &text[block.clone()];
        match read(inside) {
            Ok(node) => fenced.push(node),
            Err(error) if inside.contains(['{', '[']) => return Err(error.shifted(block.start)),
            Err(_) => {}
        }
    }
    let found = if fenced.is_empty() { in_prose(text)? } else { fenced };
    match found.is_empty() {
        true if text.trim_start().starts_with(['{', '[']) => Err(whole),
        true => Err(ReadError::malformed(0, "no JSON object or array in the text")),
        false => Ok(found),
    }
}

fn in_prose(text: &str) -> Result<Vec<Node<'_>>, ReadError> {
    let bytes = text.as_bytes();
    let (mut found, mut at, mut strays) = (Vec::new(), 0, 0);
    while let Some(start) = memchr::memchr2(b'{', b'[', &bytes[at..]).map(|next| at + next) {
        match scan::value(text, start) {
            Ok(end) => {
                let rest = scan::skip_space(bytes, end);
                if continues_as_json(&text[rest..]) {
                    return Err(diagnose::trailing(text, end, rest));
                }
                let node = Node::trusted(&text[start..end]);
                if !is_markup(text, start, node) && !is_cited(&text[..start], node, &text[end..]) {
                    found.push(node);
                }
                at = end;
            }
            Err(error @ ReadError::Unsupported(_)) => return Err(error),
            Err(error) => match closing_bracket(&bytes[start..]) {
                Some(close) if !meant_as_json(&text[start..=start + close]) => at = start + close + 1,
                None if strays < MAX_STRAY_BRACKETS && !meant_as_json(&text[start..]) => {
                    (at, strays) = (start + 1, strays + 1);
                }
                _ => return Err(error),
            },
        }
    }
    if found.iter().any(|node| !is_citation(*node)) {
        found.retain(|node| !is_citation(*node));
    }
    Ok(found)
}

fn continues_as_json(rest: &str) -> bool {
    let next_member = rest.strip_prefix(',').map(str::trim_start).and_then(|rest| rest.strip_prefix('"'));
    rest.starts_with(['}', ']'])
        || next_member.and_then(|rest| rest.split_once('"')).is_some_and(|(_, after)| after.starts_with(':'))
}

/// Tells broken JSON from `{name}` and `[a link]`.
fn meant_as_json(bracketed: &str) -> bool {
    let inside = bracketed[1..].trim_start();
    if bracketed.starts_with('{') {
        return inside.is_empty() || inside.starts_with('"') || inside.contains(':');
    }
    let after_digits = inside.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-' || c == '.');
    inside.is_empty()
        || inside.starts_with(['{', '[', '"', '\''])
        || after_digits.starts_with(',')
        || inside.contains("\":")
}

fn closing_bracket(bytes: &[u8]) -> Option<usize> {
    let mut depth = 0;
    bytes.iter().position(|byte| {
        depth += i64::from(matches!(byte, b'{' | b'[')) - i64::from(matches!(byte, b'}' | b']'));
        depth == 0
    })
}

/// A check box, an index such as `items[0]`, or a link such as `[1](url)`.
fn is_markup(text: &str, start: usize, node: Node) -> bool {
    node.kind() == Kind::Array
        && (node.text() == "[ ]"
            || text[..start].ends_with(|c: char| c.is_ascii_alphanumeric()) && is_citation(node)
            || text[start + node.text().len()..].starts_with('('))
}

/// A `[1]` that neither stands alone on its line nor is introduced as the answer.
fn is_cited(before: &str, node: Node, after: &str) -> bool {
    if node.text() == "[]" || !is_citation(node) {
        return false;
    }
    let (before, after) = (before.trim_end_matches([' ', '*']), after.trim_start_matches([' ', '*', '.']));
    let is_alone =
        (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with(['\n', '\r']));
    !is_alone && ![":", "=", "`", " is", " are", "json"].iter().any(|lead| before.ends_with(lead))
}

/// `[1]` or `[]`: the answer only if nothing else is.
fn is_citation(node: Node) -> bool {
    node.kind() == Kind::Array && node.text().trim_matches(['[', ']']).bytes().all(|byte| byte.is_ascii_digit())
}
