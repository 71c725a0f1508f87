//! A list of checks, each prepared as it is read, so that a fault in its options has a line too.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::keys::{Borrow, Keys};
use super::value::Given;
use crate::error::unknown;
use crate::{Bounds, CannotJudge, Check, Entry, Setup, Shared, checks};

const MOST_CHECKS: usize = 200;

/// Refuses more checks than a spec or a batch row may hold.
pub fn admit_checks(count: usize) -> Result<(), CannotJudge> {
    if count > MOST_CHECKS {
        return Err(CannotJudge::spec(format!("more checks than the limit of {MOST_CHECKS}")));
    }
    Ok(())
}

/// What the first reading learns of a check.
#[derive(Deserialize)]
#[serde(expecting = "a check, such as `{check: words, max: 30}`")]
pub(super) struct Tag {
    #[serde(deserialize_with = "entry")]
    check: &'static Entry,
    id: Option<String>,
    #[serde(default)]
    of: Vec<Tag>,
}

fn entry<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static Entry, D::Error> {
    struct Name;

    impl Visitor<'_> for Name {
        type Value = &'static Entry;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("the name of a check")
        }

        fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
            checks::find(name).ok_or_else(|| E::custom(unknown("check", name, checks::all().map(|entry| entry.name))))
        }
    }

    deserializer.deserialize_str(Name)
}

fn count(tags: &[Tag]) -> usize {
    tags.iter().map(|tag| 1 + count(&tag.of)).sum()
}

pub(super) struct CheckList<'a> {
    tags: &'a [Tag],
    setup: &'a mut Setup,
}

impl<'a> CheckList<'a> {
    pub fn whole(tags: &'a [Tag], setup: &'a mut Setup) -> Self {
        Self { tags, setup }
    }
}

impl<'de> DeserializeSeed<'de> for CheckList<'_> {
    type Value = Vec<Check>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<Check>, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for CheckList<'_> {
    type Value = Vec<Check>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of checks")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<Check>, A::Error> {
        admit_checks(count(self.tags)).map_err(de::Error::custom)?;
        let mut checks = Vec::new();
        for tag in self.tags {
            let taken = |id: &str| checks.iter().any(|check: &Check| check.id == id);
            let id = tag.id.clone().unwrap_or_else(|| {
                let reserved = |id: &str| taken(id) || self.tags.iter().any(|tag| tag.id.as_deref() == Some(id));
                let name = tag.check.name;
                let numbered = (2..).map(|n| format!("{name}-{n}"));
                std::iter::once(name.to_owned()).chain(numbered).find(|id| !reserved(id)).unwrap_or_default()
            });
            let one = OneCheck { tag, repeats_id: taken(&id), id, setup: self.setup };
            checks.extend(items.next_element_seed(one)?);
        }
        Ok(checks)
    }
}

struct OneCheck<'a> {
    tag: &'a Tag,
    id: String,
    repeats_id: bool,
    setup: &'a mut Setup,
}

impl<'de> DeserializeSeed<'de> for OneCheck<'_> {
    type Value = Check;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Check, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for OneCheck<'_> {
    type Value = Check;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a check")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Check, A::Error> {
        let Self { tag, id, setup, .. } = self;
        if self.repeats_id {
            return Err(de::Error::custom(format!("another check has the id `{id}`")));
        }
        let name = tag.check.name;
        let shared = Shared { id: Some(id), ..Shared::default() };
        let mut common = Common { tag, setup, shared, bounds: Bounds::default(), of: Vec::new() };
        let options = checks::read(name, Keys::new(map, &mut common))?;
        common.setup.alternatives = common.of;
        Check::new(name, options, common.bounds, common.shared, common.setup)
            .map_err(|error| de::Error::custom(error.about(name)))
    }
}

/// The keys that are not the check's own.
struct Common<'a> {
    tag: &'a Tag,
    setup: &'a mut Setup,
    shared: Shared,
    bounds: Bounds,
    of: Vec<Check>,
}

impl Borrow for Common<'_> {
    fn keys(&self) -> Vec<&'static str> {
        let bounds = if self.tag.check.bounded { Bounds::KEYS } else { &[] };
        let of: &[&str] = if self.tag.check.name == "any" { &["of"] } else { &[] };
        [&["check"], Shared::KEYS, bounds, of].concat()
    }

    fn take<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error> {
        fn read<'de, T: Deserialize<'de>, A: MapAccess<'de>>(slot: &mut T, map: &mut A) -> Result<(), A::Error> {
            *slot = map.next_value_seed(Given(PhantomData))?;
            Ok(())
        }

        if let Some(bound) = self.bounds.slot(key) {
            return read(bound, map);
        }
        let shared = &mut self.shared;
        match key {
            "in" => read(&mut shared.steps, map),
            "some" => read(&mut shared.some, map),
            "not" => read(&mut shared.not, map),
            "allow-empty" => read(&mut shared.allow_empty, map),
            "file" => read(&mut shared.file, map),
            "from" => read(&mut shared.from, map),
            "timeout" => read(&mut shared.timeout, map),
            "counterexample" => read(&mut shared.counterexample, map),
            "fails-with" => read(&mut shared.fails_with, map),
            "starts" => read(&mut shared.starts, map),
            "of" => map.next_value_seed(CheckList::whole(&self.tag.of, self.setup)).map(|checks| self.of = checks),
            // The first reading took `check` and `id`.
            _ => read(&mut IgnoredAny, map),
        }
    }
}
