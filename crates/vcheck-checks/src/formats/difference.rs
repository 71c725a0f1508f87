//! The first place where a document differs from the value that it should equal.

use jsonschema::json::cmp::equal_numbers;
use serde_json::{Map, Value};

use super::json::{Kind, Node};
use crate::plain::{counted, excerpt};

/// A value that is not as wanted.
#[derive(Debug)]
pub struct Mismatch<'a> {
    pub node: Node<'a>,
    /// The way to it, as JSONPath less the `$`.
    pub path: String,
    pub message: String,
}

impl<'a> Mismatch<'a> {
    fn here(node: Node<'a>, message: String) -> Self {
        Self { node, path: String::new(), message }
    }

    fn below(mut self, segment: &str) -> Self {
        self.path.insert_str(0, segment);
        self
    }

    pub fn describe(&self) -> String {
        if self.path.is_empty() { self.message.clone() } else { format!("${}: {}", self.path, self.message) }
    }
}

/// The JSONPath segment for a key.
pub fn key_segment(key: &str) -> String {
    let is_name = key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_name { format!(".{}", excerpt(key)) } else { format!("[{:?}]", excerpt(key)) }
}

/// Numbers compare by exact value, and the order of keys does not matter.
pub fn first<'a>(node: Node<'a>, wanted: &Value) -> Option<Mismatch<'a>> {
    let same = match (node.kind(), wanted) {
        (Kind::Array, Value::Array(items)) => return in_array(node, items),
        (Kind::Object, Value::Object(members)) => return in_object(node, members),
        (Kind::Number, Value::Number(number)) => node.number().is_some_and(|found| equal_numbers(&found, number)),
        (Kind::String, Value::String(string)) => return in_string(node, &node.string()?, string),
        (Kind::Boolean, Value::Bool(flag)) => (node.text() == "true") == *flag,
        (kind, wanted) => kind == Kind::Null && wanted.is_null(),
    };
    (!same).then(|| Mismatch::here(node, format!("{}, wanted {}", node.excerpt(), excerpt(&wanted.to_string()))))
}

/// Shows both strings from just before they part, with white space as it is.
fn in_string<'a>(node: Node<'a>, found: &str, wanted: &str) -> Option<Mismatch<'a>> {
    if found == wanted {
        return None;
    }
    let skipped = found.chars().zip(wanted.chars()).take_while(|(a, b)| a == b).count().saturating_sub(30);
    let shown = |text: &str| {
        let mut rest = text.chars().skip(skipped);
        let stretch: String = rest.by_ref().take(60).collect();
        format!("{}{stretch:?}{}", if skipped > 0 { "..." } else { "" }, if rest.next().is_some() { "..." } else { "" })
    };
    Some(Mismatch::here(node, format!("{}, wanted {}", shown(found), shown(wanted))))
}

fn in_array<'a>(node: Node<'a>, wanted: &[Value]) -> Option<Mismatch<'a>> {
    let mut pairs = node.items().zip(wanted).enumerate();
    let differing = pairs.find_map(|(index, (item, wanted))| Some(first(item, wanted)?.below(&format!("[{index}]"))));
    differing.or_else(|| {
        let count = node.items().count();
        let (place, next) = match node.items().nth(wanted.len()) {
            Some(extra) => (extra, format!("extra is {}", extra.excerpt())),
            None => (node, format!("missing is {}", excerpt(&wanted.get(count)?.to_string()))),
        };
        Some(Mismatch::here(place, format!("{}, wanted {} (the first {next})", counted(count, "item"), wanted.len())))
    })
}

fn in_object<'a>(node: Node<'a>, wanted: &Map<String, Value>) -> Option<Mismatch<'a>> {
    let mut count = 0;
    for (key, value) in node.members() {
        let Some(wanted_value) = wanted.get(key.as_ref()) else {
            let near = wanted.keys().find(|other| super::alike(other, &key) && node.member(other).is_none());
            let advice = near.map_or_else(|| "which is not wanted".to_owned(), |near| format!("wanted {near:?}"));
            return Some(Mismatch::here(value, format!("the key {:?}, {advice}", excerpt(&key))));
        };
        if let Some(mismatch) = first(value, wanted_value) {
            return Some(mismatch.below(&key_segment(&key)));
        }
        count += 1;
    }
    if count == wanted.len() {
        return None;
    }
    let present: rustc_hash::FxHashSet<_> = node.members().map(|(key, _)| key).collect();
    let missing = wanted.keys().find(|key| !present.contains(key.as_str()))?;
    Some(Mismatch::here(node, format!("the key {missing:?} is missing")))
}
