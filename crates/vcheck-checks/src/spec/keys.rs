//! One map read by two owners. serde's `flatten` would do that, but it loses typos, lines and blank values.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor};

use super::value::Given;
use crate::error::unknown;

/// Takes some keys out of a map before a struct reads the rest.
pub(super) trait Borrow {
    fn keys(&self) -> Vec<&'static str>;

    fn take<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error>;
}

/// A map less the borrowed keys. It refuses a key that is unknown or repeated.
pub(super) struct Keys<'a, A, B> {
    map: A,
    borrower: &'a mut B,
    own: &'static [&'static str],
    valid: Vec<&'static str>,
    seen: Vec<&'static str>,
}

impl<'a, A, B: Borrow> Keys<'a, A, B> {
    pub fn new(map: A, borrower: &'a mut B) -> Self {
        Self { map, valid: borrower.keys(), borrower, own: &[], seen: Vec::new() }
    }
}

impl<'de, A: MapAccess<'de>, B: Borrow> Deserializer<'de> for Keys<'_, A, B> {
    type Error = A::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        _name: &'static str,
        own: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        self.own = own;
        self.valid.extend(own);
        visitor.visit_map(self)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, A: MapAccess<'de>, B: Borrow> MapAccess<'de> for Keys<'_, A, B> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.map.next_key_seed(ValidKey { valid: &self.valid, seen: &self.seen })? {
            self.seen.push(key);
            if self.own.contains(&key) {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
            self.borrower.take(key, &mut self.map)?;
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.map.next_value_seed(Given(seed))
    }
}

/// Fails while the reader still stands on the key, so that the error has its line.
struct ValidKey<'a> {
    valid: &'a [&'static str],
    seen: &'a [&'static str],
}

impl<'de> DeserializeSeed<'de> for ValidKey<'_> {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<&'static str, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for ValidKey<'_> {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<&'static str, E> {
        match self.valid.iter().find(|valid| **valid == key) {
            None => Err(E::custom(unknown("key", key, self.valid.iter().copied()))),
            Some(key) if self.seen.contains(key) => Err(E::custom(format!("the key `{key}` is given twice"))),
            Some(key) => Ok(key),
        }
    }
}
