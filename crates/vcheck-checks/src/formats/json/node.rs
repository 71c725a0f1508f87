//! A value of a text that is known to be JSON.

use std::borrow::Cow;

use serde_json::{Number, Value};

use super::scan::{skip_plain, skip_space};
use crate::formats::excerpt;

/// A value, as the slice of text that spells it.
#[derive(Debug, Clone, Copy)]
pub struct Node<'a>(&'a str);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Object,
    Array,
    String,
    Number,
    Boolean,
    Null,
}

impl<'a> Node<'a> {
    /// `text` must be one valid value, with no space around it.
    pub(in crate::formats) fn trusted(text: &'a str) -> Self {
        Self(text)
    }

    /// The valid value that `text` starts with.
    #[inline]
    pub(in crate::formats) fn starting(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let end = match bytes[0] {
            b'"' => string_end(bytes, 0),
            b'{' | b'[' => container_end(bytes),
            _ => bytes.iter().position(|&byte| matches!(byte, b',' | b']' | b'}' | ..=b' ')).unwrap_or(bytes.len()),
        };
        Self(&text[..end])
    }

    pub fn text(self) -> &'a str {
        self.0
    }

    pub fn kind(self) -> Kind {
        match self.0.as_bytes()[0] {
            b'{' => Kind::Object,
            b'[' => Kind::Array,
            b'"' => Kind::String,
            b't' | b'f' => Kind::Boolean,
            b'n' => Kind::Null,
            _ => Kind::Number,
        }
    }

    pub fn string(self) -> Option<Cow<'a, str>> {
        (self.kind() == Kind::String).then(|| unescape(self.0))
    }

    pub fn number(self) -> Option<Number> {
        (self.kind() == Kind::Number).then(|| self.0.parse().ok())?
    }

    /// The items of an array; none for any other value.
    pub fn items(self) -> Items<'a> {
        Items(if self.kind() == Kind::Array { self.0 } else { "" })
    }

    /// The members of an object, as written; none for any other value.
    pub fn members(self) -> Members<'a> {
        Members(Items(if self.kind() == Kind::Object { self.0 } else { "" }))
    }

    /// The items of an array or the values of an object.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.items().chain(self.members().map(|(_, value)| value))
    }

    pub fn member(self, name: &str) -> Option<Self> {
        self.members().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn to_value(self) -> Value {
        match self.kind() {
            Kind::Object => self.members().map(|(key, value)| (key, value.to_value())).collect(),
            Kind::Array => self.items().map(Self::to_value).collect(),
            Kind::String => unescape(self.0).into(),
            Kind::Number => self.number().into(),
            Kind::Boolean => (self.0 == "true").into(),
            Kind::Null => Value::Null,
        }
    }

    /// The start of the value, for a message.
    pub fn excerpt(self) -> String {
        excerpt(&self.0[..self.0.floor_char_boundary(1000)])
    }
}

/// Holds the rest of a container, from the bracket or separator before the next value.
#[derive(Debug, Clone)]
pub struct Items<'a>(&'a str);

impl<'a> Iterator for Items<'a> {
    type Item = Node<'a>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a>> {
        let bytes = self.0.as_bytes();
        let start = skip_space(bytes, skip_space(bytes, 0) + 1);
        if matches!(bytes.get(start), None | Some(b']' | b'}')) {
            return None;
        }
        let node = Node::starting(&self.0[start..]);
        self.0 = &self.0[start + node.0.len()..];
        Some(node)
    }
}

#[derive(Debug, Clone)]
pub struct Members<'a>(Items<'a>);

impl<'a> Iterator for Members<'a> {
    type Item = (Cow<'a, str>, Node<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        Some((unescape(self.0.next()?.0), self.0.next()?))
    }
}

/// The text that a valid string, quotes included, stands for.
#[inline]
pub fn unescape(string: &str) -> Cow<'_, str> {
    let inside = &string[1..string.len() - 1];
    if skip_plain(string.as_bytes(), 1) > inside.len() {
        Cow::Borrowed(inside)
    } else {
        serde_json::from_str(string).map_or(Cow::Borrowed(inside), Cow::Owned)
    }
}

#[inline(always)]
fn string_end(bytes: &[u8], open: usize) -> usize {
    let mut at = skip_plain(bytes, open + 1);
    while bytes[at] != b'"' {
        at = skip_plain(bytes, at + 2);
    }
    at + 1
}

fn container_end(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (1, 1);
    while depth > 0 {
        match bytes[at] {
            b'"' => at = string_end(bytes, at) - 1,
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    at
}
