//! Lets the validator read JSON text in place, so that a large document needs no tree.

use std::borrow::Cow;
use std::sync::OnceLock;

use jsonschema::JsonType;
use jsonschema::json::{self as validator, NodeIdentity};
use jsonschema_value::LazyInstance;
use serde_json::{Number, Value};

use crate::formats::json::{Items, Kind, Members, Node, push_string};

#[derive(Debug)]
pub struct InPlace;

impl validator::Json for InPlace {
    type Node<'a> = Node<'a>;
    type PreparedKey = String;
    type StringBuffer = String;

    // A lookup walks the object, so one pass over its members is always cheaper than several lookups.
    const KEYS_PER_LOOKUP: usize = 1 << 16;
    const MEMBERS_PER_PROPERTY: usize = 1 << 16;
    const ACYCLIC: bool = true;

    fn prepare_key(key: &str) -> String {
        key.to_owned()
    }

    fn with_string_node<T>(buffer: &mut String, string: &str, visit: impl FnOnce(Node<'_>) -> T) -> T {
        buffer.clear();
        push_string(buffer, string);
        visit(Node::trusted(buffer))
    }
}

impl<'a> validator::Node<'a, InPlace> for Node<'a> {
    type Object = Self;
    type Array = Self;
    type Number = Number;

    fn as_object(&self) -> Option<Self> {
        (self.kind() == Kind::Object).then_some(*self)
    }

    fn as_array(&self) -> Option<Self> {
        (self.kind() == Kind::Array).then_some(*self)
    }

    fn as_string(&self) -> Option<Cow<'a, str>> {
        self.string()
    }

    fn as_number(&self) -> Option<Number> {
        self.number()
    }

    fn as_boolean(&self) -> Option<bool> {
        (self.kind() == Kind::Boolean).then(|| self.text() == "true")
    }

    fn is_null(&self) -> bool {
        self.kind() == Kind::Null
    }

    fn is_number(&self) -> bool {
        self.kind() == Kind::Number
    }

    fn json_type(&self) -> JsonType {
        match self.kind() {
            Kind::Object => JsonType::Object,
            Kind::Array => JsonType::Array,
            Kind::String => JsonType::String,
            Kind::Number => JsonType::Number,
            Kind::Boolean => JsonType::Boolean,
            Kind::Null => JsonType::Null,
        }
    }

    fn equals_value(&self, expected: &Value) -> bool {
        match expected {
            Value::String(expected) => self.string().is_some_and(|found| found == *expected),
            _ => crate::formats::difference::first(*self, expected).is_none(),
        }
    }

    fn to_value(&self) -> Cow<'a, Value> {
        Cow::Owned(Node::to_value(*self))
    }

    fn lazy_value(&self) -> LazyInstance<'a> {
        let make = |bytes: &[u8], _| Node::trusted(&String::from_utf8_lossy(bytes)).to_value();
        LazyInstance::Deferred { bytes: self.text().as_bytes(), tag: 0, make, cell: OnceLock::new() }
    }

    fn identity(&self) -> Option<NodeIdentity> {
        Some(NodeIdentity::new(self.text().as_ptr().addr()))
    }
}

impl<'a> validator::Object<'a, InPlace> for Node<'a> {
    type Node = Self;
    type MemberName = Cow<'a, str>;
    type MembersIter = Members<'a>;

    fn len(&self) -> usize {
        Node::members(*self).count()
    }

    fn get(&self, key: &String) -> Option<Self> {
        self.member(key)
    }

    fn members(&self) -> Members<'a> {
        Node::members(*self)
    }
}

impl<'a> validator::Array<'a, InPlace> for Node<'a> {
    type Node = Self;
    type ElementsIter = Items<'a>;

    fn len(&self) -> usize {
        self.items().count()
    }

    fn elements(&self) -> Items<'a> {
        self.items()
    }
}
