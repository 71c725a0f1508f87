//! The top level of a spec.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};

use super::keys::{Borrow, Keys};
use super::list::{CheckList, Tag};
use crate::{Check, Sample, Setup};

/// The keys of a spec besides `checks`.
#[derive(Debug, Clone, Default, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(!default)]
pub struct Header {
    /// What the work is for, in the user's words.
    pub goal: Option<String>,
    /// Paths or globs that the work may change. Leave it out for a text on standard input.
    #[schemars(default)]
    pub artifact: Vec<String>,
    /// Paths or globs locked with the spec, files added to them included. Without it, a spec that runs commands
    /// protects every existing file outside `artifact`.
    #[schemars(default)]
    pub protect: Vec<String>,
    /// As `protect`, but files may be added.
    #[schemars(default)]
    pub protect_existing: Vec<String>,
    /// Work that must pass every check: the artifact's text, or a map of path to text.
    pub example: Option<Sample>,
    /// What the goal asks and no check covers. The report prints it.
    #[schemars(default)]
    pub unchecked: Vec<String>,
    /// The artifact's encoding, if it is neither UTF-8 nor marked UTF-16.
    pub encoding: Option<String>,
}

/// The first of two readings, which learns the name of each check. The second can then hand every key straight to its
/// owner, so that an error keeps its line and a value its spelling.
#[derive(Deserialize)]
#[serde(expecting = "a spec: a map with `checks`")]
pub(super) struct Outline {
    #[serde(default)]
    checks: Vec<Tag>,
}

pub(super) struct Document<'a> {
    pub outline: Outline,
    pub setup: &'a mut Setup,
}

impl<'de> DeserializeSeed<'de> for Document<'_> {
    type Value = (Header, Vec<Check>);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Document<'_> {
    type Value = (Header, Vec<Check>);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a spec")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        let mut checks = Checks { document: self, read: Vec::new() };
        let header = Header::deserialize(Keys::new(map, &mut checks))?;
        Ok((header, checks.read))
    }
}

struct Checks<'a> {
    document: Document<'a>,
    read: Vec<Check>,
}

impl Borrow for Checks<'_> {
    fn keys(&self) -> Vec<&'static str> {
        vec!["checks"]
    }

    fn take<'de, A: MapAccess<'de>>(&mut self, _key: &str, map: &mut A) -> Result<(), A::Error> {
        self.read = map.next_value_seed(CheckList::whole(&self.document.outline.checks, self.document.setup))?;
        Ok(())
    }
}
