//! What `json`, `yaml` and `csv` share: a schema to fit and a value to equal.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::formats::difference;
use crate::formats::json::{self, Node};
use crate::formats::schema::{Draft, MAX_LISTED, Schema};
use crate::formats::{ReadError, yaml};
use crate::{CannotJudge, Part, Setup, Verdict};

/// Defines a check that has the shared options, and then its own.
macro_rules! data_check {
    ($(#[$page:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$page])*
        #[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
        #[command(verbatim_doc_comment)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub struct $name {
            /// A JSON Schema that the data must fit.
            #[arg(long, value_name = "JSON", value_parser = super::wanted::argument)]
            schema: Option<serde_json::Value>,
            /// A JSON or YAML file that holds the schema.
            #[arg(long, value_name = "PATH")]
            schema_file: Option<std::path::PathBuf>,
            /// The value that the data must equal. The order of keys does not matter, and 1.0 is 1.
            #[arg(long, value_name = "JSON", value_parser = super::wanted::argument, allow_hyphen_values = true)]
            equals: Option<serde_json::Value>,
            /// Find the data in a code fence or in prose. Where there are several, each must pass.
            #[arg(long)]
            #[serde(default)]
            extract: bool,
            /// The schema's draft. By default its `$schema` says, or else it is 2020-12.
            #[arg(long, value_enum)]
            draft: Option<crate::formats::schema::Draft>,
            /// Take the schema's `format` as a note, and do not enforce it.
            #[arg(long)]
            #[serde(default)]
            no_formats: bool,
            $($own)*
        }

        impl $name {
            fn wanted(&mut self, format: &'static str, setup: &mut Setup) -> Result<Wanted, CannotJudge> {
                let schema = super::wanted::schema(self.schema.take(), self.schema_file.take(), setup)?;
                Wanted::new(format, schema, self.equals.take(), self.draft, self.no_formats)
            }
        }
    };
}
pub(super) use data_check;

/// Reads the value of a flag.
pub fn argument(text: &str) -> Result<Value, String> {
    json::read(text).map(Node::to_value).map_err(|error| format!("cannot be read as JSON: {}", error.describe(text)))
}

/// The schema, from whichever option gave it.
pub fn schema(inline: Option<Value>, file: Option<PathBuf>, setup: &mut Setup) -> Result<Option<Value>, CannotJudge> {
    match (inline, file) {
        (Some(_), Some(_)) => Err(CannotJudge::spec("give `schema` or `schema-file`, not both")),
        (None, Some(path)) => {
            let text = setup.read(&path)?;
            let unreadable = |error: ReadError| CannotJudge::spec(error.describe(&text)).about(path.display());
            read_schema(&path, &text).map(Some).map_err(unreadable)
        }
        (Some(Value::String(_)), None) => {
            Err(CannotJudge::spec("`schema` is text: write it as a map, or use `schema-file`"))
        }
        (inline, None) => Ok(inline),
    }
}

fn read_schema(path: &Path, text: &str) -> Result<Value, ReadError> {
    if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("yaml") || it.eq_ignore_ascii_case("yml")) {
        return json::read(text).map(Node::to_value);
    }
    let stream = yaml::read(text)?;
    match stream.documents.root().items().collect::<Vec<_>>()[..] {
        [only] => Ok(only.to_value()),
        _ => Err(ReadError::Unsupported("several documents, wanted one schema".into())),
    }
}

pub struct Wanted {
    format: &'static str,
    pub schema: Option<Schema>,
    pub equals: Option<Value>,
}

impl Wanted {
    pub fn new(
        format: &'static str,
        schema: Option<Value>,
        equals: Option<Value>,
        draft: Option<Draft>,
        no_formats: bool,
    ) -> Result<Self, CannotJudge> {
        if schema.is_none() && (draft.is_some() || no_formats) {
            return Err(CannotJudge::spec("`draft` and `no-formats` need a schema to apply to"));
        }
        let schema = schema.map(|schema| Schema::compile(&schema, draft, !no_formats));
        Ok(Self { format, schema: schema.transpose().map_err(CannotJudge::spec)?, equals })
    }

    /// Splits off a schema that describes an object, to judge each row of a table by it.
    pub fn take_schema_of_rows(&mut self) -> Option<Self> {
        let schema = self.schema.take_if(|schema| schema.describes_object)?;
        Some(Self { format: self.format, schema: Some(schema), equals: None })
    }

    /// Whether any data will do, so long as it parses.
    pub fn is_only_syntax(&self) -> bool {
        self.schema.is_none() && self.equals.is_none()
    }

    /// A parse failure is the check's own only if nothing more is wanted.
    pub fn unreadable(&self, part: Part, error: ReadError) -> Result<Verdict, CannotJudge> {
        error.verdict(part, self.format, if self.is_only_syntax() { Verdict::fail } else { Verdict::incidental })
    }

    /// The failure of some documents, if one fails. `place` gives the offset of a node in the input.
    pub fn failure<'a>(
        &self,
        roots: impl IntoIterator<Item = Node<'a>>,
        place: impl Fn(Node) -> usize,
    ) -> Result<Option<Verdict>, CannotJudge> {
        let (mut headline, mut mismatches) = (None, Vec::new());
        for root in roots {
            let violations = self.schema.as_ref().map_or(Ok(Vec::new()), |schema| schema.violations(root));
            let mut found = violations.map_err(CannotJudge::work)?;
            let mut fault = "does not fit the schema";
            if let Some(value) = self.equals.as_ref().filter(|_| found.is_empty()) {
                (fault, found) = ("is not the wanted value", Vec::from_iter(difference::first(root, value)));
            }
            headline = headline.or_else(|| found.first().map(|first| format!("{fault}: {}", first.describe())));
            mismatches.append(&mut found);
            if mismatches.len() >= MAX_LISTED {
                break;
            }
        }
        let Some(mut verdict) = headline.map(Verdict::fail) else { return Ok(None) };
        for mismatch in mismatches.iter().take(MAX_LISTED) {
            verdict.find_at(place(mismatch.node), || mismatch.describe());
        }
        Ok(Some(verdict))
    }

    pub fn pass(&self) -> Verdict {
        let more = match (&self.schema, &self.equals) {
            (None, None) => "",
            (Some(_), None) => " that fits the schema",
            (None, Some(_)) => " equal to the wanted value",
            (Some(_), Some(_)) => " that fits the schema and equals the wanted value",
        };
        let message = format!("valid {}{more}", self.format);
        Verdict::pass(&message).figure(message)
    }

    /// A near miss and a pass, written as JSON, which is YAML too. A schema is its author's logic, and gets none.
    pub fn samples(&self) -> Vec<String> {
        match (&self.schema, &self.equals) {
            (Some(_), _) => Vec::new(),
            (None, None) => vec![r#"{"name": "cut off""#.into(), r#"{"name": "whole"}"#.into()],
            (None, Some(value)) => vec![near_miss(value).to_string(), value.to_string()],
        }
    }
}

fn near_miss(value: &Value) -> Value {
    let mut other = value.clone();
    match &mut other {
        Value::Array(items) if !items.is_empty() => drop(items.pop()),
        Value::Object(members) if !members.is_empty() => {
            members.values_mut().take(1).for_each(|member| *member = near_miss(member));
        }
        _ => other = Value::Array(vec![value.clone()]),
    }
    other
}
