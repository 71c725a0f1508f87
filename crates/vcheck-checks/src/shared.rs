//! The options that every check takes.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};

/// The options that every check takes.
#[derive(Debug, Default, clap::Args, schemars::JsonSchema)]
#[command(about = None, long_about = None, next_help_heading = "Options of every check")]
#[schemars(rename_all = "kebab-case")]
pub struct Shared {
    /// The name under which results show this check.
    #[arg(long)]
    pub id: Option<String>,
    /// Steps that select the parts to judge, each applied to every part that the one before gave.
    #[arg(long = "in", value_name = "STEP")]
    #[schemars(rename = "in", default)]
    pub steps: Vec<String>,
    /// Pass if one part does, not only if all do.
    #[arg(long)]
    #[schemars(default)]
    pub some: bool,
    /// Invert the verdict on each part. An error or an empty selection still does not pass.
    #[arg(long)]
    #[schemars(default)]
    pub not: bool,
    /// Judge blank input, and let a step find nothing.
    #[arg(long)]
    #[schemars(default)]
    pub allow_empty: bool,
    /// Judge this file instead of the artifact.
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Judge what this command prints instead of the artifact.
    #[arg(long, value_name = "COMMAND")]
    pub from: Option<String>,
    /// How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at
    /// the start of a run.
    #[arg(long, value_name = "TIME")]
    pub timeout: Option<Timeout>,
    /// Work on which this check must fail: the artifact's text, or a map of path to text laid over a copy of the tree.
    #[arg(skip)]
    pub counterexample: Option<Sample>,
    /// A regex that the output must match when the check fails on its counterexample. `run` needs one.
    #[arg(skip)]
    pub fails_with: Option<String>,
    /// What the check says of the tree before any work.
    #[arg(skip)]
    pub starts: Option<Starts>,
}

impl Shared {
    pub(crate) const KEYS: &[&str] = &[
        "id",
        "in",
        "some",
        "not",
        "allow-empty",
        "file",
        "from",
        "timeout",
        "counterexample",
        "fails-with",
        "starts",
    ];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Starts {
    /// It fails now, so the tree as it stands is its counterexample.
    Failing,
    /// A guard: it passes now and must stay so.
    Passing,
}

/// A made-up piece of work.
#[derive(Debug, Clone, PartialEq, schemars::JsonSchema)]
#[schemars(untagged)]
pub enum Sample {
    /// The artifact's text.
    Text(String),
    /// The texts of files, by their paths.
    Files(BTreeMap<String, String>),
}

impl<'de> Deserialize<'de> for Sample {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct TextOrFiles;

        impl<'de> Visitor<'de> for TextOrFiles {
            type Value = Sample;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text (put it in quotes, or under `|`), or a map of path to text")
            }

            fn visit_str<E>(self, text: &str) -> Result<Sample, E> {
                Ok(Sample::Text(text.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, files: A) -> Result<Sample, A::Error> {
                BTreeMap::deserialize(MapAccessDeserializer::new(files)).map(Sample::Files)
            }
        }

        deserializer.deserialize_any(TextOrFiles)
    }
}

/// A positive length of time.
#[derive(Debug, Clone, Copy, schemars::JsonSchema)]
#[schemars(extend("type" = ["string", "number"]))]
pub struct Timeout(#[schemars(with = "String")] pub Duration);

impl std::str::FromStr for Timeout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let time = seconds.or_else(|| humantime::parse_duration(text).ok());
        let fits = |time: &Duration| !time.is_zero() && time.as_secs() < u64::from(u32::MAX);
        time.filter(fits).map(Self).ok_or_else(|| format!("`{text}` is no time: write 90, 90s or 2m"))
    }
}

impl<'de> Deserialize<'de> for Timeout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
