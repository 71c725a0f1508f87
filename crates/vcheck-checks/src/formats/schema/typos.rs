//! A schema ignores a keyword that it does not know, so a misspelt one would let anything pass.

use serde_json::Value;

/// The keywords that constrain. `not`, `if`, `then` and `else` are too like ordinary words to be guessed at.
const CONSTRAINTS: &str = "type enum const required properties patternProperties additionalProperties propertyNames \
    unevaluatedProperties minProperties maxProperties dependencies dependentRequired dependentSchemas items \
    prefixItems additionalItems unevaluatedItems minItems maxItems uniqueItems contains minContains maxContains \
    minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern format allOf anyOf oneOf \
    $ref";
/// Their value is a schema, or a list of them.
const HOLD_SCHEMAS: &str = "items prefixItems additionalItems unevaluatedItems contains additionalProperties \
    unevaluatedProperties propertyNames allOf anyOf oneOf not if then else";
/// Their value maps names to schemas.
const NAME_SCHEMAS: &str = "properties patternProperties dependentSchemas dependencies $defs definitions";

/// The first misspelt keyword, and the one that was meant.
pub fn first(schema: &Value) -> Option<(&str, &'static str)> {
    let is_in = |list: &str, key: &str| list.split(' ').any(|keyword| keyword == key);
    match schema {
        Value::Array(schemas) => schemas.iter().find_map(first),
        Value::Object(members) => members.iter().find_map(|(key, value)| match key.as_str() {
            key if is_in(HOLD_SCHEMAS, key) => first(value),
            key if is_in(NAME_SCHEMAS, key) => value.as_object()?.values().find_map(first),
            key if is_in(CONSTRAINTS, key) || key.starts_with("x-") || key == "$defs" => None,
            key => Some((key, meant(key)?)),
        }),
        _ => None,
    }
}

fn meant(key: &str) -> Option<&'static str> {
    let key = key.replace(['_', '-', ' '], "").to_lowercase();
    let alike = CONSTRAINTS.split(' ').filter(|keyword| keyword.len().abs_diff(key.len()) <= 2);
    let distances = alike.map(|keyword| (strsim::osa_distance(&key, &keyword.to_lowercase()), keyword));
    distances.filter(|&(distance, keyword)| distance <= if keyword.len() < 10 { 1 } else { 2 }).min().map(|it| it.1)
}
