//! JSON Schema. Nothing is ever fetched or read to resolve a reference.

mod in_place;
mod typos;

use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, Validator};
use serde_json::Value;

use self::in_place::InPlace;
use super::alike;
use super::difference::{Mismatch, key_segment};
use super::json::{Kind, Node};

/// Listing every violation takes memory for each, so a larger document gets only its first.
const LISTED_UP_TO_BYTES: usize = 1 << 20;
pub const MAX_LISTED: usize = 20;
const MAX_MESSAGE_CHARS: usize = 300;

/// A version of JSON Schema.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, schemars::JsonSchema)]
pub enum Draft {
    #[value(name = "4")]
    #[schemars(rename = "4")]
    V4,
    #[value(name = "6")]
    #[schemars(rename = "6")]
    V6,
    #[value(name = "7")]
    #[schemars(rename = "7")]
    V7,
    #[value(name = "2019-09")]
    #[schemars(rename = "2019-09")]
    V2019,
    #[value(name = "2020-12")]
    #[schemars(rename = "2020-12")]
    V2020,
}

/// `draft: 7` is a number in YAML, and means the same as `"7"`.
impl<'de> serde::Deserialize<'de> for Draft {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let name = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        clap::ValueEnum::from_str(name.trim_start_matches("draft").trim_start_matches(['-', '0']), true)
            .map_err(|_| serde::de::Error::custom(format!("unknown draft {value}, wanted 4, 6, 7, 2019-09 or 2020-12")))
    }
}

impl From<Draft> for jsonschema::Draft {
    fn from(draft: Draft) -> Self {
        match draft {
            Draft::V4 => Self::Draft4,
            Draft::V6 => Self::Draft6,
            Draft::V7 => Self::Draft7,
            Draft::V2019 => Self::Draft201909,
            Draft::V2020 => Self::Draft202012,
        }
    }
}

#[derive(Debug)]
pub struct Schema {
    validator: Validator<InPlace>,
    /// Whether it is about an object, so that any array would fail it always or never.
    pub describes_object: bool,
    /// Whether it is about the items of an array, so that an empty one would fit it untested.
    pub describes_items: bool,
}

impl Schema {
    /// With `formats`, `format` is enforced and a format that cannot be enforced is refused.
    pub fn compile(schema: &Value, draft: Option<Draft>, formats: bool) -> Result<Self, String> {
        if let Some((typo, meant)) = typos::first(schema) {
            return Err(format!("unknown schema keyword {typo:?}; the nearest is `{meant}`"));
        }
        let mut options = jsonschema::options_for::<InPlace>()
            .offline()
            .should_validate_formats(formats)
            .should_ignore_unknown_formats(!formats);
        if let Some(draft) = draft {
            options = options.with_draft(draft.into());
        }
        let validator = options.build(schema).map_err(|error| refusal(&error))?;
        let describes_items = schema.get("items").is_some() && schema.get("minItems").is_none();
        Ok(Self { validator, describes_object: describes_object(schema, schema), describes_items })
    }

    /// The first violations, in the order of the text; none if the document fits.
    pub fn violations<'a>(&self, root: Node<'a>) -> Result<Vec<Mismatch<'a>>, &'static str> {
        let errors: Vec<_> = if root.text().len() > LISTED_UP_TO_BYTES {
            self.validator.validate(root).err().into_iter().collect()
        } else if self.validator.is_valid(root) {
            return Ok(Vec::new());
        } else {
            self.validator.iter_errors(root).take(MAX_LISTED).collect()
        };
        if errors.iter().any(|error| matches!(error.kind(), ValidationErrorKind::BacktrackLimitExceeded { .. })) {
            return Err("a pattern of the schema backtracks too much to be judged");
        }
        let mut violations: Vec<_> = errors.iter().map(|error| violation(root, error)).collect();
        violations.sort_by_key(|violation| violation.node.text().as_ptr());
        Ok(violations)
    }
}

fn refusal(error: &ValidationError) -> String {
    let (place, message) = (error.instance_path(), shorten(error.to_string()));
    match (error.kind(), message.split_once(". Adjust configuration")) {
        (ValidationErrorKind::Referencing(_), _) => {
            format!("a reference must lead to a part of the schema, as vcheck fetches nothing: {message}")
        }
        (_, Some((unknown_format, _))) => {
            format!("the schema at \"#{place}\": {unknown_format} in this draft (use `pattern`, or `no-formats`)")
        }
        _ => format!("the schema is not valid at \"#{place}\": {message}"),
    }
}

/// Looks through the root's own reference and combinations.
fn describes_object(schema: &Value, root: &Value) -> bool {
    if let Some(kind) = schema.get("type") {
        return kind == "object";
    }
    let referred = schema["$ref"].as_str().filter(|_| std::ptr::eq(schema, root)).and_then(|to| to.strip_prefix("#/"));
    let parts = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    let keywords = ["properties", "required", "patternProperties", "additionalProperties", "dependentRequired"];
    keywords.iter().any(|key| schema.get(key).is_some()) && schema.get("items").is_none()
        || parts.chain(referred.and_then(|to| root.pointer(&format!("/{to}")))).any(|part| describes_object(part, root))
}

fn violation<'a>(root: Node<'a>, error: &ValidationError) -> Mismatch<'a> {
    let (mut node, mut path) = (root, String::new());
    for segment in error.instance_path().as_str().split('/').skip(1) {
        let key = segment.replace("~1", "/").replace("~0", "~");
        let (child, step) = match key.parse() {
            Ok(index) if node.kind() == Kind::Array => (node.items().nth(index), format!("[{index}]")),
            _ => (node.member(&key), key_segment(&key)),
        };
        node = child.unwrap_or(node);
        path.push_str(&step);
    }
    let mut message = shorten(error.masked_with(node.excerpt()).to_string());
    if let ValidationErrorKind::Required { property: Value::String(wanted) } = error.kind()
        && let Some((near, _)) = node.members().find(|(key, _)| alike(key, wanted))
    {
        message.push_str(&format!(" ({near:?} differs from it in letter case or spacing)"));
    }
    Mismatch { node, path, message }
}

fn shorten(mut message: String) -> String {
    if let Some((end, _)) = message.char_indices().nth(MAX_MESSAGE_CHARS) {
        message.replace_range(end.., "...");
    }
    message
}
