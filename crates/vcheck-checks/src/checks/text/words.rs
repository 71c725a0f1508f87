use vcheck_text::words;

use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Count words.
///
/// Text splits at white space, em dashes and `--`, and a piece counts if it has a letter or digit. So `well-known`,
/// `don't` and a URL are one word each, while list markers, heading marks and emoji are none. Each Han or kana
/// character is one word. Code counts too, unless you add `in: prose`.
///
/// ## Example
/// ```yaml
/// check: words
/// under: 30
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Words {
    /// What a word is.
    #[arg(long, value_enum, default_value_t)]
    #[serde(default)]
    mode: Mode,
}

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    /// What a reader would count.
    #[default]
    Prose,
    /// Anything between white space, as `wc -w` counts.
    Wc,
}

impl Definition for Words {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(Counter { mode: self.mode, bounds: setup.count_bounds()? }))
    }
}

struct Counter {
    mode: Mode,
    bounds: Bounds,
}

impl EachPart for Counter {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let count = match self.mode {
            Mode::Prose => words::count(part.text()),
            Mode::Wc => words::count_like_wc(part.text()),
        };
        Ok(self.bounds.judge_count(count, "word"))
    }

    fn samples(&self) -> Vec<String> {
        let text = |count| if count == 0 { "...".to_owned() } else { vec!["word"; count].join(" ") };
        self.bounds.sample_counts().into_iter().map(text).collect()
    }
}
