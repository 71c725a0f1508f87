use vcheck_text::english::sentences;

use crate::plain::excerpt;
use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Count sentences as a careful reader would.
///
/// Sentences inside quotes count. Abbreviations, initials, decimals, versions, URLs and code spans end none. A blank
/// line, a list item or a table row is a boundary, and so is an emoji before a capital; a hard-wrapped line is not.
/// Code blocks and Markdown titles with no closing punctuation are not counted. A greeting or a signature is: leave
/// those out with `in: [body]`. A failure lists the sentences.
///
/// ## Example
/// ```yaml
/// check: sentences
/// exactly: 3
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields)]
pub struct Sentences {}

/// Listing more would not help anyone to find a miscount.
const MOST_LISTED: usize = 30;

struct Counter(Bounds);

impl Definition for Sentences {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(Counter(setup.count_bounds()?)))
    }
}

impl EachPart for Counter {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let count = sentences::count(part.text());
        let mut verdict = self.0.judge_count(count, "sentence");
        if !verdict.passed() && count <= MOST_LISTED {
            for span in sentences::spans(part.text()) {
                verdict.find_at(part.locate(span.start), || excerpt(&part.text()[span]));
            }
        }
        Ok(verdict)
    }

    fn samples(&self) -> Vec<String> {
        let sample = |count| if count == 0 { "...".to_owned() } else { vec!["The tide came in."; count].join(" ") };
        self.0.sample_counts().into_iter().map(sample).collect()
    }
}
