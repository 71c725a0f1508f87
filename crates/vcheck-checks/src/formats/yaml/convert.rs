//! Writes the JSON for each event of the parser, expanding aliases and merge keys under a budget.

use std::borrow::Cow;
use std::rc::Rc;

use granit_parser::{Event, ScalarStyle, Tag};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Stream;
use super::scalar::{Plain, resolve};
use crate::formats::json::{Converted, Kind, Node, push_string};
use crate::formats::{MAX_DEPTH, ReadError, excerpt, fence};

/// What anchors and aliases may copy in all, beyond the size of the text itself.
const ALIAS_BUDGET_MB: usize = 16;

pub struct Converter<'a> {
    text: &'a str,
    out: Converted,
    open: Vec<Open<'a>>,
    /// The JSON of each anchored node, and how deeply it nests.
    anchors: FxHashMap<usize, (Rc<str>, usize)>,
    budget: usize,
    beyond_json: Option<String>,
}

/// A node that is being written.
#[derive(Clone, Copy)]
struct Begun {
    json_start: usize,
    source: usize,
    anchor: usize,
}

struct Open<'a> {
    begun: Begun,
    /// The deepest nesting among its children so far.
    height: usize,
    mapping: Option<Mapping<'a>>,
}

#[derive(Default)]
struct Mapping<'a> {
    keys: FxHashSet<Cow<'a, str>>,
    next: Slot,
    /// The JSON that the key `<<` gave, and its place.
    merge: Option<(String, usize)>,
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Slot {
    #[default]
    Key,
    Value,
    Merge,
}

impl<'a> Converter<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut out = Converted::default();
        out.json.push('[');
        let budget = text.len() + (ALIAS_BUDGET_MB << 20);
        Self { text, out, open: Vec::new(), anchors: FxHashMap::default(), budget, beyond_json: None }
    }

    pub fn take(&mut self, event: Event<'a>, at: usize) -> Result<(), ReadError> {
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                self.scalar(value, style, tag.as_deref(), anchor_id, at)
            }
            Event::SequenceStart { anchor_id, .. } => self.open(None, anchor_id, at),
            Event::MappingStart { anchor_id, .. } => self.open(Some(Mapping::default()), anchor_id, at),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.close(),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, at),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Stream, ReadError> {
        if self.out.json == "[" {
            return Err(ReadError::malformed(0, "no YAML document, only comments or markers"));
        }
        self.out.json.push(']');
        Ok(Stream { documents: self.out, beyond_json: self.beyond_json })
    }

    fn mapping(&mut self) -> Option<&mut Mapping<'a>> {
        self.open.last_mut()?.mapping.as_mut()
    }

    fn scalar(
        &mut self,
        text: Cow<'a, str>,
        style: ScalarStyle,
        tag: Option<&Tag>,
        anchor: usize,
        at: usize,
    ) -> Result<(), ReadError> {
        let plain = matches!(style, ScalarStyle::Plain { .. });
        let untyped = plain && tag.is_none();
        if self.open.is_empty() && untyped {
            if style.is_omitted() {
                return Ok(());
            }
            // Prose around a fenced block can happen to be one long plain scalar.
            if let Some(error) = fence::as_cause(self.text, "YAML") {
                return Err(error);
            }
        }
        if let Some(mapping) = self.mapping().filter(|mapping| mapping.next == Slot::Key) {
            if untyped && text == "<<" {
                mapping.next = Slot::Merge;
                return if mapping.merge.is_some() { Err(duplicate("<<", at)) } else { Ok(()) };
            }
            if anchor == 0 {
                return self.key(text, at);
            }
        }
        let value = typed(&text, plain, tag)
            .ok_or_else(|| ReadError::malformed(at, format!("{:?} does not fit its tag", excerpt(&text))))?;
        let begun = self.begin(anchor, at);
        match value {
            Plain::Null => self.out.json.push_str("null"),
            Plain::Boolean(flag) => self.out.json.push_str(if flag { "true" } else { "false" }),
            Plain::Number(number) => self.out.json.push_str(&number),
            Plain::String => push_string(&mut self.out.json, &text),
            Plain::BeyondJson => {
                self.beyond_json.get_or_insert_with(|| excerpt(&text));
                push_string(&mut self.out.json, &text);
            }
        }
        self.end(begun, 0)
    }

    fn open(&mut self, mapping: Option<Mapping<'a>>, anchor: usize, at: usize) -> Result<(), ReadError> {
        if self.open.len() == MAX_DEPTH {
            return Err(ReadError::too_deep());
        }
        let begun = self.begin(anchor, at);
        self.out.json.push(if mapping.is_some() { '{' } else { '[' });
        self.open.push(Open { begun, height: 0, mapping });
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        if let Some((merged, at)) = self.mapping().and_then(|mapping| mapping.merge.take()) {
            self.merge(Node::trusted(&merged), at)?;
        }
        let Some(open) = self.open.pop() else { return Ok(()) };
        self.out.json.push(if open.mapping.is_some() { '}' } else { ']' });
        self.end(open.begun, open.height + 1)
    }

    fn alias(&mut self, anchor: usize, at: usize) -> Result<(), ReadError> {
        let Some((json, height)) = self.anchors.get(&anchor).cloned() else {
            return Err(ReadError::Unsupported("an alias inside its own anchor expands without end".into()));
        };
        if self.open.len() + height > MAX_DEPTH {
            return Err(ReadError::too_deep());
        }
        self.spend(json.len())?;
        let begun = self.begin(0, at);
        self.out.json.push_str(&json);
        self.end(begun, height)
    }

    /// Adds the members that the mapping lacks. Of several sources, the earlier wins.
    fn merge(&mut self, merged: Node, at: usize) -> Result<(), ReadError> {
        let sources = if merged.kind() == Kind::Array { merged.items().collect() } else { vec![merged] };
        for source in sources {
            if source.kind() != Kind::Object {
                return Err(ReadError::malformed(at, "`<<` merges a mapping or a list of mappings"));
            }
            for (key, value) in source.members() {
                if self.mapping().is_some_and(|mapping| !mapping.keys.contains(key.as_ref())) {
                    self.key(key.into_owned().into(), at)?;
                    self.out.json.push_str(value.text());
                }
            }
        }
        Ok(())
    }

    fn key(&mut self, key: Cow<'a, str>, at: usize) -> Result<(), ReadError> {
        self.out.separate();
        self.out.mark(at);
        push_string(&mut self.out.json, &key);
        self.out.json.push(':');
        let Some(mapping) = self.mapping() else { return Ok(()) };
        mapping.next = Slot::Value;
        mapping.keys.replace(key).map_or(Ok(()), |key| Err(duplicate(&key, at)))
    }

    fn begin(&mut self, anchor: usize, source: usize) -> Begun {
        // A mapping's value is reported at its key.
        if self.mapping().is_none() {
            self.out.separate();
            self.out.mark(source);
        }
        Begun { json_start: self.out.json.len(), source, anchor }
    }

    /// Files a node whose JSON has just been written.
    fn end(&mut self, begun: Begun, height: usize) -> Result<(), ReadError> {
        if begun.anchor != 0 {
            self.spend(self.out.json.len() - begun.json_start)?;
            self.anchors.insert(begun.anchor, (self.out.json[begun.json_start..].into(), height));
        }
        let Some(parent) = self.open.last_mut() else { return Ok(()) };
        parent.height = parent.height.max(height);
        let Some(mapping) = &mut parent.mapping else { return Ok(()) };
        match std::mem::take(&mut mapping.next) {
            Slot::Value => {}
            Slot::Merge => mapping.merge = Some((self.out.take_back(begun.json_start), begun.source)),
            Slot::Key => {
                let json = self.out.take_back(begun.json_start);
                // Keys within keys double their escapes at each level.
                self.spend(json.len())?;
                let key = Node::trusted(&json).string().map(Cow::into_owned).unwrap_or_else(|| json.clone());
                self.key(key.into(), begun.source)?;
            }
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.budget = self.budget.checked_sub(bytes).ok_or_else(|| {
            ReadError::Unsupported(format!("alias expansion is larger than the limit of {ALIAS_BUDGET_MB} MB"))
        })?;
        Ok(())
    }
}

/// The value of a scalar, or `None` if it contradicts its tag. A tag of an application, such as `!Ref`, gives a string.
fn typed<'t>(text: &'t str, plain: bool, tag: Option<&Tag>) -> Option<Plain<'t>> {
    let Some(tag) = tag else { return Some(if plain { resolve(text) } else { Plain::String }) };
    match (tag.core_suffix(), resolve(text)) {
        (Some("null"), value @ Plain::Null)
        | (Some("bool"), value @ Plain::Boolean(_))
        | (Some("float"), value @ (Plain::Number(_) | Plain::BeyondJson)) => Some(value),
        (Some("int"), Plain::Number(number)) if !number.contains(['.', 'e', 'E']) => Some(Plain::Number(number)),
        (Some("null" | "bool" | "int" | "float" | "map" | "seq"), _) => None,
        _ => Some(Plain::String),
    }
}

fn duplicate(key: &str, at: usize) -> ReadError {
    ReadError::malformed(at, format!("duplicate key {:?}", excerpt(key)))
}
