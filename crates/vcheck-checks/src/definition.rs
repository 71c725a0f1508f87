//! The one definition of a check, from which its subcommand, spec form, schema and page all come.

use clap::ArgMatches;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;

use crate::judge::Rubric;
use crate::steps::{Halt, Selection};
use crate::{CannotJudge, Check, Part, Setup, Site, Verdict};

/// A check's own options. Its doc comment is its page, and its fields are its flags and spec keys.
///
/// Derive with `#[serde(deny_unknown_fields, rename_all = "kebab-case")]` and without `flatten`. A key may not be left
/// blank, and a list may be written as its one item.
pub trait Definition: clap::Args + DeserializeOwned + JsonSchema + 'static {
    /// Whether it also takes the five bounds, which [`Setup`] then hands over.
    const BOUNDED: bool = false;

    /// Validates the options and compiles whatever can be, once for all inputs.
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge>;
}

/// Judges each selected part on its own.
pub trait EachPart: Send + Sync {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge>;

    /// Texts that narrowly fail, and one that passes (for `not`); `prove` tries them in turn as counterexamples.
    /// A check that holds its author's logic, such as a pattern or a schema, offers none.
    fn samples(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Judges the selected parts together.
pub trait AllParts: Send + Sync {
    fn judge(&self, parts: &Selection) -> Result<Verdict, Halt>;

    /// Whether the parts of each parent are judged apart from the others'.
    fn per_parent(&self) -> bool {
        false
    }

    /// Whether a step may find nothing.
    fn counts_none(&self) -> bool {
        false
    }

    /// As [`EachPart::samples`], but each sample is a list of parts. `part(n)` is the nth of distinct ones that fit.
    fn samples(&self, _part: &dyn Fn(usize) -> String) -> Vec<Vec<String>> {
        Vec::new()
    }
}

/// Judges a working tree.
pub trait Project: Send + Sync {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge>;

    /// Whether only `fails-with` can tell why it failed.
    fn is_opaque(&self) -> bool {
        false
    }

    /// As [`EachPart::samples`], but each sample is a list of paths with their texts, laid over the tree.
    fn samples(&self) -> Vec<Vec<(String, String)>> {
        Vec::new()
    }
}

/// A check that is ready to judge.
pub enum Prepared {
    EachPart(Box<dyn EachPart>),
    AllParts(Box<dyn AllParts>),
    Project(Box<dyn Project>),
    Any(Vec<Check>),
    Judge(Box<Rubric>),
}

impl Prepared {
    pub fn each_part(check: impl EachPart + 'static) -> Self {
        Self::EachPart(Box::new(check))
    }

    pub fn all_parts(check: impl AllParts + 'static) -> Self {
        Self::AllParts(Box::new(check))
    }

    pub fn project(check: impl Project + 'static) -> Self {
        Self::Project(Box::new(check))
    }
}

/// Any [`Definition`], with its options read.
pub trait Options {
    fn prepare(self: Box<Self>, setup: &mut Setup) -> Result<Prepared, CannotJudge>;
}

impl<D: Definition> Options for D {
    fn prepare(self: Box<Self>, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Definition::prepare(*self, setup)
    }
}

/// A [`Definition`] in the registry.
pub struct Entry {
    pub name: &'static str,
    pub bounded: bool,
    /// Adds the doc comment and the check's own flags.
    pub arguments: fn(clap::Command) -> clap::Command,
    pub from_arguments: fn(&ArgMatches) -> Result<Box<dyn Options>, clap::Error>,
    /// The check's own keys, with the doc comment as the description.
    pub schema: fn(&mut SchemaGenerator) -> Schema,
}

impl Entry {
    pub(crate) const fn of<D: Definition>(name: &'static str) -> Self {
        Self {
            name,
            bounded: D::BOUNDED,
            arguments: D::augment_args,
            from_arguments: |matches| Ok(Box::new(D::from_arg_matches(matches)?)),
            schema: D::json_schema,
        }
    }
}
