//! JSON (RFC 8259), read in place: one strict pass, then slices of the text stand for its values.

mod diagnose;
mod extract;
mod node;
mod path;
mod scan;

pub use extract::extract;
pub use node::{Items, Kind, Members, Node};
pub use path::Path;

use super::{ReadError, fence};

/// Reads `text` as exactly one value.
pub fn read(text: &str) -> Result<Node<'_>, ReadError> {
    let start = scan::skip_space(text.as_bytes(), 0);
    let end = scan::value(text, start).map_err(|error| match error {
        ReadError::Malformed(_) => fence::as_cause(text, "JSON").unwrap_or(error),
        unsupported => unsupported,
    })?;
    let rest = scan::skip_space(text.as_bytes(), end);
    if rest < text.len() {
        return Err(fence::as_cause(text, "JSON").unwrap_or_else(|| diagnose::trailing(text, end, rest)));
    }
    Ok(Node::trusted(&text[start..end]))
}

/// Appends `text` as a JSON string.
pub fn push_string(json: &mut String, text: &str) {
    if text.bytes().any(|byte| byte < 0x20 || byte == b'"' || byte == b'\\') {
        json.push_str(&serde_json::Value::from(text).to_string());
    } else {
        json.extend(["\"", text, "\""]);
    }
}

/// Another format rewritten as JSON, so that schemas and comparisons are written once.
#[derive(Debug, Default)]
pub struct Converted {
    pub(super) json: String,
    /// Offsets in `json`, rising, each with the offset of its source. Inputs are far below 4 GB.
    marks: Vec<(u32, u32)>,
}

impl Converted {
    pub fn root(&self) -> Node<'_> {
        Node::trusted(&self.json)
    }

    /// Where in the source a node of this document came from.
    pub fn source_of(&self, node: Node) -> usize {
        let at = super::offset_in(&self.json, node.text());
        let after = self.marks.partition_point(|&(mark, _)| mark as usize <= at);
        after.checked_sub(1).map_or(0, |index| self.marks[index].1 as usize)
    }

    /// Notes that what is written next comes from `source`.
    pub(super) fn mark(&mut self, source: usize) {
        self.marks.push((self.json.len() as u32, source as u32));
    }

    /// Takes back all that was written from `start` on.
    pub(super) fn take_back(&mut self, start: usize) -> String {
        self.marks.truncate(self.marks.partition_point(|&(mark, _)| (mark as usize) < start));
        self.json.split_off(start)
    }

    /// Writes the comma that an item needs, unless it is the first.
    pub(super) fn separate(&mut self) {
        if !self.json.ends_with(['[', '{']) {
            self.json.push(',');
        }
    }
}
