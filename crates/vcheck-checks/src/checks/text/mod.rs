//! Checks of any text.

mod entries;
mod term_list;

use crate::plain::excerpt;

registry! {
    "words" => words::Words,
    "chars" => chars::Chars,
    "count" => count::Count,
    "banned" => banned::Banned,
    "contains" => contains::Contains,
    "matches" => matches::Matches,
    "equals" => equals::Equals,
    "number" => number::Number,
    "unique" => unique::Unique,
    "same-items" => same_items::SameItems,
    "case" => case::Case,
    "language" => language::Language,
    "sections" => sections::Sections,
}

/// A message names this many things, and counts the rest.
const NAMED: usize = 5;

fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// `"a", "b" and 3 more`.
fn quote_some(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut texts = texts.into_iter();
    let named: Vec<_> = texts.by_ref().take(NAMED).map(|text| quote(text.as_ref())).collect();
    match texts.count() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
