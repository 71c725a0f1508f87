use vcheck_text::chars;

use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Count characters, or a post's length on X.
///
/// Spaces and line ends count. In every unit the final line end does not, and CRLF is one.
///
/// `unit: tweet` follows X's rules: a link is 23 (a bare domain such as `example.com` too), an emoji or a CJK
/// character is 2, and most other characters are 1.
///
/// ## Example
/// ```yaml
/// check: chars
/// unit: tweet
/// max: 280
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Chars {
    /// What a character is.
    #[arg(long, value_enum, default_value_t)]
    #[serde(default)]
    unit: Unit,
}

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Unit {
    /// What a reader sees as one character, such as an accented letter or a flag.
    #[default]
    Graphemes,
    /// Unicode code points, as Python's `len` counts.
    Codepoints,
    /// UTF-16 code units, as JavaScript's `length` counts.
    Utf16,
    /// Bytes of UTF-8.
    Bytes,
    /// X's weighted length.
    Tweet,
}

impl Definition for Chars {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(Counter { unit: self.unit, bounds: setup.count_bounds()? }))
    }
}

struct Counter {
    unit: Unit,
    bounds: Bounds,
}

impl EachPart for Counter {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text();
        let (count, noun) = match self.unit {
            Unit::Graphemes => (chars::graphemes(text), "character"),
            Unit::Codepoints => (chars::codepoints(text), "code point"),
            Unit::Utf16 => (chars::utf16(text), "UTF-16 unit"),
            Unit::Bytes => (chars::bytes(text), "byte"),
            Unit::Tweet => (chars::tweet(text), "weighted character"),
        };
        Ok(self.bounds.judge_count(count, noun))
    }

    fn samples(&self) -> Vec<String> {
        // Digits are a word and a number, so nearly every step selects them whole.
        self.bounds.sample_counts().into_iter().map(|count| "1".repeat(count)).collect()
    }
}
