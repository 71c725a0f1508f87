use vcheck_text::terms::fold;
use vcheck_text::{chars, kind, lines};

use super::{quote, quote_some};
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require an exact value, or one of several.
///
/// The text is trimmed first. Only what a reader cannot see is ignored: the kind of line end, no-break and zero-width
/// spaces, and how accents are encoded.
///
/// ## Example
/// ```yaml
/// check: equals
/// one-of: [bug, feature, question]
/// in: [lines]
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Equals {
    /// The value.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    value: Option<String>,
    /// One of the values that are allowed.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[serde(default)]
    one_of: Vec<String>,
    /// Ignore letter case.
    #[arg(long)]
    #[serde(default)]
    ignore_case: bool,
}

impl Definition for Equals {
    fn prepare(self, _: &mut Setup) -> Result<Prepared, CannotJudge> {
        if self.value.is_some() != self.one_of.is_empty() {
            return Err(CannotJudge::spec("give either `value` or `one-of`"));
        }
        let values: Vec<_> = self.value.into_iter().chain(self.one_of).collect();
        let keys = values.iter().map(|value| visible(value, self.ignore_case)).collect();
        let longest = values.iter().map(String::len).max().unwrap_or(0);
        Ok(Prepared::each_part(Allowed { values, keys, longest, ignore_case: self.ignore_case }))
    }
}

/// The text as a reader sees it.
pub(super) fn visible(text: &str, ignore_case: bool) -> String {
    let text = lines::with_line_feeds(text.trim_matches(|c| c != '\u{FE0F}' && kind::is_blank(c)));
    let mut seen = chars::nfc(&text).into_owned();
    if !seen.is_ascii() {
        seen = seen.replace(['\u{A0}', '\u{202F}'], " ").replace(['\u{AD}', '\u{200B}', '\u{2060}', '\u{FEFF}'], "");
    }
    if ignore_case { seen.to_uppercase().to_lowercase() } else { seen }
}

struct Allowed {
    values: Vec<String>,
    keys: rustc_hash::FxHashSet<String>,
    longest: usize,
    ignore_case: bool,
}

impl EachPart for Allowed {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text().trim();
        // A text far longer than any value is not worth copying.
        let is_comparable = text.len() <= 8 * (self.longest + 8);
        if is_comparable && self.keys.contains(&visible(text, self.ignore_case)) {
            return Ok(Verdict::pass(format!("is {}", quote(text))).figure(format!("is {}", quote(text))));
        }
        let loosely = is_comparable.then(|| fold(text, false));
        let is_near = loosely.is_some_and(|loosely| self.values.iter().any(|value| fold(value, false) == loosely));
        let hint = if is_near { " (they differ in letter case, quotes or spacing)" } else { "" };
        let choice = if self.values.len() > 1 { "one of " } else { "" };
        Ok(Verdict::fail(format!("{}, wanted {choice}{}{hint}", quote(text), quote_some(&self.values))))
    }

    fn samples(&self) -> Vec<String> {
        self.values.iter().take(1).flat_map(|value| [format!("{}1", value.trim()), value.clone()]).collect()
    }
}
