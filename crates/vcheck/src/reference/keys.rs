//! A definition's doc comment and keys, as its schema gives them.

use clap::{Args, Command};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;
use vcheck_checks::spec::Header;
use vcheck_checks::{Bounds, Entry, Shared};

pub struct Key {
    pub name: String,
    /// What it takes: `N`, `[TEXT]`, `upper|lower`.
    pub value: String,
    pub about: String,
}

/// A check's page, before it is laid out.
pub struct Page {
    pub summary: String,
    /// The paragraphs between the summary and the example.
    pub body: String,
    /// Markdown, with a block of YAML.
    pub example: String,
    pub keys: Vec<Key>,
}

/// Writes schemas without references, in the draft that editors know best.
pub fn generator() -> SchemaGenerator {
    SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator()
}

pub fn page(entry: &Entry) -> Page {
    let schema = (entry.schema)(&mut generator());
    let comment = schema.get("description").and_then(Value::as_str).unwrap_or_default();
    let (prose, example) = comment.split_once("## Example").unwrap_or((comment, ""));
    let (summary, body) = prose.split_once("\n\n").unwrap_or((prose, ""));
    let mut keys = of_schema(&schema, &(entry.arguments)(Command::new(entry.name)));
    if entry.bounded {
        let about = "The bounds. `under` and `over` are exclusive.".into();
        keys.insert(0, Key { name: names::<Bounds>().join(", "), value: "N".into(), about });
    }
    Page { summary: one_line(summary), body: body.trim().into(), example: example.trim().into(), keys }
}

/// The keys that every check takes.
pub fn shared() -> Vec<Key> {
    of_flags::<Shared>()
}

/// The top level of a spec.
pub fn header() -> Vec<Key> {
    let mut keys = of_schema(&Header::json_schema(&mut generator()), &Command::new("spec"));
    let about = "Each has `check: NAME`, that check's keys, and any of the keys of every check. All must pass.".into();
    keys.insert(0, Key { name: "checks".into(), value: "[CHECK]".into(), about });
    keys
}

fn of_flags<T: Args + JsonSchema>() -> Vec<Key> {
    of_schema(&T::json_schema(&mut generator()), &T::augment_args(Command::new("flags")))
}

fn names<T: Args + JsonSchema>() -> Vec<String> {
    of_flags::<T>().into_iter().map(|key| key.name).collect()
}

/// A schema sorts its keys by name. The flags still have the order of the definition, and name their values.
fn of_schema(schema: &Schema, flags: &Command) -> Vec<Key> {
    let flag = |name: &str| flags.get_arguments().enumerate().find(|(_, flag)| flag.get_long() == Some(name));
    let is_required = |name: &str| list(schema.as_value(), "required").any(|required| required == name);
    let mut properties: Vec<_> = schema.get("properties").and_then(Value::as_object).into_iter().flatten().collect();
    properties.sort_by_key(|(name, _)| flag(name).map_or(usize::MAX, |(position, _)| position));
    let key = |(name, property): (&String, &Value)| {
        let value_name = flag(name).and_then(|(_, flag)| flag.get_value_names()?.first()).map(|it| it.as_str());
        let value_name = value_name.filter(|it| !it.replace('_', "-").eq_ignore_ascii_case(name));
        let about = one_line(property["description"].as_str().unwrap_or_default());
        let about = if is_required(name) { format!("Required. {about}") } else { about };
        Key { name: name.clone(), value: form(property, value_name), about: about + &choices(property) }
    };
    properties.into_iter().map(key).collect()
}

/// How a value is written in a spec.
fn form(schema: &Value, value_name: Option<&str>) -> String {
    let mut forms: Vec<_> = variants(schema).map(|variant| form(variant, value_name)).collect();
    forms.extend(list(schema, "enum").chain(schema.get("const")).filter_map(Value::as_str).map(str::to_owned));
    forms.retain(|form| !form.is_empty());
    forms.dedup();
    if !forms.is_empty() {
        return forms.join("|");
    }
    match list(schema, "type").next().unwrap_or(&schema["type"]).as_str() {
        Some("null") => String::new(),
        Some("boolean") => "true".into(),
        Some("array") => format!("[{}]", form(&schema["items"], value_name)),
        Some("object") => match schema["properties"].as_object() {
            Some(keys) => format!("{{{}}}", keys.keys().map(String::as_str).collect::<Vec<_>>().join(", ")),
            None => "MAP".into(),
        },
        Some("integer" | "number") => "N".into(),
        Some(_) => value_name.unwrap_or("TEXT").into(),
        None => "VALUE".into(),
    }
}

/// What each choice of an enum, or each key of a list's items, means.
fn choices(schema: &Value) -> String {
    let meaning = |name: &str, of: &Value| Some(format!(" `{name}`: {}", one_line(of["description"].as_str()?)));
    let own = schema["const"].as_str().and_then(|name| meaning(name, schema));
    let keys = schema["properties"].as_object().into_iter().flatten().filter_map(|(name, key)| meaning(name, key));
    own.into_iter().chain(keys).chain(variants(schema).chain(schema.get("items")).map(choices)).collect()
}

fn variants(schema: &Value) -> impl Iterator<Item = &Value> {
    list(schema, "oneOf").chain(list(schema, "anyOf"))
}

fn list<'a>(schema: &'a Value, keyword: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    schema[keyword].as_array().into_iter().flatten()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
