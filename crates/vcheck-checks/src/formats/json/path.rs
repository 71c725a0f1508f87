//! JSONPath (RFC 9535).

use std::ptr;

use rustc_hash::FxHashSet;
use serde_json::Value;
use serde_json_path::JsonPath;

use super::{Kind, Node};

/// A query. Its leading names, indexes and wildcards are followed in the text, so that a tree is built only of what
/// a filter, slice or descent has to look at.
#[derive(Debug, Clone)]
pub struct Path {
    leading: Vec<Segment>,
    rest: Option<JsonPath>,
    /// Whether the rest asks nothing of an item but the item itself, so that an array needs a tree of one at a time.
    item_by_item: bool,
}

#[derive(Debug, Clone)]
enum Segment {
    Name(String),
    Index(usize),
    All,
}

impl Path {
    pub fn parse(query: &str) -> Result<Self, String> {
        JsonPath::parse(query).map_err(|error| format!("{query:?} is no JSONPath such as $.items[*].name: {error}"))?;
        let (mut leading, mut rest) = (Vec::new(), &query[1..]);
        // A filter that refers to the root needs all of it.
        while let Some((segment, after)) = simple_segment(rest).filter(|_| !rest.contains('$')) {
            leading.push(segment);
            rest = after;
        }
        let is_filter = rest.starts_with("[?") && !rest.contains(',');
        let item_by_item = !rest.contains('$') && (is_filter || rest.starts_with("..") && !rest.starts_with("..["));
        let rest = (!rest.is_empty()).then(|| JsonPath::parse(&format!("${rest}"))).transpose();
        Ok(Self { leading, item_by_item, rest: rest.map_err(|error| error.to_string())? })
    }

    /// The selected values, in the order of the text.
    pub fn select<'a: 'p, 'p>(&'p self, root: Node<'a>) -> Box<dyn Iterator<Item = Node<'a>> + 'p> {
        let mut nodes: Box<dyn Iterator<Item = Node<'a>> + 'p> = Box::new([root].into_iter());
        for segment in &self.leading {
            nodes = match segment {
                Segment::Name(name) => Box::new(nodes.filter_map(|node| node.member(name))),
                Segment::Index(index) => Box::new(nodes.filter_map(|node| node.items().nth(*index))),
                Segment::All => Box::new(nodes.flat_map(Node::children)),
            };
        }
        let Some(rest) = &self.rest else { return nodes };
        Box::new(nodes.flat_map(move |node| {
            let splits = self.item_by_item && node.kind() == Kind::Array;
            node.items().take_while(move |_| splits).chain((!splits).then_some(node)).flat_map(move |node| {
                let tree = if splits { Value::Array(vec![node.to_value()]) } else { node.to_value() };
                let selected = rest.query(&tree).into_iter().map(ptr::from_ref).collect();
                let mut found = Vec::new();
                gather(node, if splits { &tree[0] } else { &tree }, &selected, &mut found);
                found
            })
        }))
    }

    /// A document in which a path of names and wildcards selects just these strings.
    pub fn document_with(&self, strings: &[String]) -> Option<String> {
        let mut values: Vec<Value> = strings.iter().map(|string| string.as_str().into()).collect();
        for segment in self.leading.iter().rev() {
            values = match segment {
                Segment::Name(name) => values.into_iter().map(|value| Value::from_iter([(name, value)])).collect(),
                Segment::All => vec![values.into()],
                Segment::Index(_) => return None,
            };
        }
        values.pop().filter(|_| values.is_empty() && self.rest.is_none()).map(|root| root.to_string())
    }
}

fn simple_segment(query: &str) -> Option<(Segment, &str)> {
    if let Some(rest) = query.strip_prefix("[*]").or_else(|| query.strip_prefix(".*")) {
        return Some((Segment::All, rest));
    }
    if let Some(rest) = query.strip_prefix('.') {
        let (name, rest) = rest.split_at(rest.find(['.', '[', ' ', '\t', '\r', '\n']).unwrap_or(rest.len()));
        return (!name.is_empty()).then(|| (Segment::Name(name.to_owned()), rest));
    }
    let (index, rest) = query.strip_prefix('[')?.split_once(']')?;
    Some((Segment::Index(index.parse().ok()?), rest))
}

/// Walks the text beside its tree, to find where the selected values stand.
fn gather<'a>(node: Node<'a>, tree: &Value, selected: &FxHashSet<*const Value>, found: &mut Vec<Node<'a>>) {
    if selected.contains(&ptr::from_ref(tree)) {
        found.push(node);
    }
    match node.kind() {
        _ if found.len() == selected.len() => {}
        Kind::Array => node.items().enumerate().for_each(|(index, item)| gather(item, &tree[index], selected, found)),
        _ => node.members().for_each(|(key, value)| gather(value, &tree[key.as_ref()], selected, found)),
    }
}
