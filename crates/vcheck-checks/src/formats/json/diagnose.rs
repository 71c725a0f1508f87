//! Names the usual causes of a syntax error.

use super::scan;
use crate::formats::{ReadError, excerpt};

/// The error for whatever stands at `at` in place of `wanted`.
pub fn unexpected(text: &str, at: usize, wanted: &str) -> ReadError {
    let (before, rest) = text.split_at(at);
    let before = before.trim_end();
    let word = &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())];
    let found = match rest.chars().next() {
        None => return ReadError::malformed(before.len(), format!("the text is cut off, wanted {wanted}")),
        Some(']' | '}') if before.ends_with(',') => return ReadError::malformed(before.len() - 1, "a trailing comma"),
        Some('/' | '#') if rest.starts_with('#') || rest.starts_with("//") || rest.starts_with("/*") => {
            return ReadError::malformed(at, "a comment, which JSON does not allow");
        }
        Some('\'') => "a single quote".to_owned(),
        Some('“' | '”' | '‘' | '’' | '„') => "a curly quote".to_owned(),
        Some(_) if matches!(word, "NaN" | "Infinity" | "undefined") => format!("{word}, which JSON does not have"),
        Some(_) if matches!(word, "True" | "False" | "None" | "TRUE" | "FALSE" | "NULL") => {
            return ReadError::malformed(at, format!("{word}, wanted true, false or null in lower case"));
        }
        Some(_) if before.is_empty() && !word.is_empty() && rest.contains(['{', '[']) => {
            return ReadError::malformed(at, "text before the JSON (`extract` finds it in prose)");
        }
        Some(_) if !word.is_empty() => format!("{:?}", excerpt(word)),
        Some(other) if other.is_ascii_graphic() => format!("`{other}`"),
        Some(other) => format!("the character U+{:04X}", u32::from(other)),
    };
    ReadError::malformed(at, format!("{found}, wanted {wanted}"))
}

/// The error for text at `rest`, after a value that ended at `end`.
pub fn trailing(text: &str, end: usize, rest: usize) -> ReadError {
    if text[end..rest].contains(['\n', '\r']) && scan::value(text, rest).is_ok() {
        return ReadError::malformed(
            rest,
            "a second value, wanted one (for JSON Lines, select each with `--in lines`)",
        );
    }
    unexpected(text, rest, "nothing after the JSON value")
}
