//! The JSON Schema of a spec.

use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};
use vcheck_checks::spec::Header;
use vcheck_checks::{Bounds, Entry, Shared, checks};

use super::keys::{generator, page};

pub fn text() -> String {
    let names: Vec<_> = checks::all().map(|entry| entry.name).collect();
    let (shared, bounds) =
        (properties(&Shared::json_schema(&mut generator())), properties(&Bounds::json_schema(&mut generator())));
    let cases: Vec<_> = checks::all().map(|entry| case(entry, &shared, &bounds)).collect();
    let mut common = shared;
    common.insert("check".into(), json!({"description": "The name of the check.", "enum": names}));
    let mut top = properties(&Header::json_schema(&mut generator()));
    top.insert("checks".into(), json!({"$ref": "#/definitions/checks"}));
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A vcheck spec",
        "type": "object",
        "required": ["checks"],
        "properties": top,
        "additionalProperties": false,
        "definitions": {
            "bounds": {"properties": bounds},
            "checks": {
                "type": "array",
                "minItems": 1,
                "items": {"type": "object", "required": ["check"], "properties": common, "allOf": cases},
            },
        },
    });
    format!("{schema:#}\n")
}

/// What holds once `check` names this entry.
fn case(entry: &Entry, shared: &Map<String, Value>, bounds: &Map<String, Value>) -> Value {
    let own = (entry.schema)(&mut generator());
    let mut keys = properties(&own);
    let mut then = json!({"description": page(entry).summary, "additionalProperties": false});
    let bound_names = bounds.keys().filter(|_| entry.bounded).map(String::as_str);
    keys.extend(
        shared.keys().map(String::as_str).chain(bound_names).chain(["check"]).map(|name| (name.into(), true.into())),
    );
    if entry.bounded {
        then["allOf"] = json!([{"$ref": "#/definitions/bounds"}]);
    }
    if let Some(required) = own.get("required") {
        then["required"] = required.clone();
    }
    if entry.name == "any" {
        keys.insert("of".into(), json!({"$ref": "#/definitions/checks"}));
        then["required"] = json!(["of"]);
    }
    then["properties"] = keys.into();
    json!({"if": {"required": ["check"], "properties": {"check": {"const": entry.name}}}, "then": then})
}

fn properties(schema: &Schema) -> Map<String, Value> {
    let mut properties = schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
    properties.values_mut().for_each(as_read);
    properties
}

/// Follows the spec's reader: no key may be blank, a list may be its one item, and text may look like a number.
fn as_read(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    // Formats such as `uint8` are the generator's own, and no validator knows them.
    schema.retain(|keyword, _| keyword != "format" && keyword != "default");
    for (keyword, value) in schema.iter_mut() {
        match (keyword.as_str(), value) {
            ("items" | "additionalProperties", inner) => as_read(inner),
            ("properties", Value::Object(inner)) => inner.values_mut().for_each(as_read),
            ("anyOf" | "oneOf" | "enum" | "type", Value::Array(choices)) => {
                choices.retain(|choice| !choice.is_null() && choice != "null" && choice["type"] != "null");
                choices.iter_mut().for_each(as_read);
            }
            _ => {}
        }
    }
    if let Some(Value::Array(choices)) = schema.get_mut("enum") {
        let numbers: Vec<u64> = choices.iter().filter_map(|choice| choice.as_str()?.parse().ok()).collect();
        choices.extend(numbers.into_iter().map(Value::from));
        schema.remove("type");
    }
    let is_free = !schema.contains_key("const");
    let Some(kind) = schema.get_mut("type") else { return };
    match kind.as_array().filter(|kinds| kinds.len() == 1).map_or(&*kind, |kinds| &kinds[0]).as_str() {
        Some("array") => *kind = json!(["array", "string"]),
        Some("string") if is_free => *kind = json!(["string", "number", "boolean"]),
        _ => {}
    }
}
