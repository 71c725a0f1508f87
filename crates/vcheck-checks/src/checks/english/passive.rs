use vcheck_text::english::passive;

use crate::plain::excerpt;
use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Count passive clauses; with no bound, allow none.
///
/// A passive is a form of "be" or "get" with a past participle: "was quickly rewritten", "got fired", "Is it
/// supported?". Feelings and states ("I am excited", "the shop is closed") are not, unless "by" names a doer. Nor is a
/// participle with no subject of its own ("a book written by her"). Code is skipped. A failure shows each clause.
/// Text that is mostly not in Latin letters is an error.
///
/// ## Example
/// ```yaml
/// check: passive
/// max: 1
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields)]
pub struct Passive {}

const MOST_LISTED: usize = 100;

struct Counter(Bounds);

impl Definition for Passive {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(Counter(setup.count_bounds_or(Bounds::at_most(0.0))?)))
    }
}

impl EachPart for Counter {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text();
        if passive::is_in_another_script(text) {
            return Err(CannotJudge::work("most of the text is not in Latin letters: only English can be measured"));
        }
        let count = passive::clauses(text).count();
        let mut verdict = self.0.judge_count(count, "passive clause");
        if !verdict.passed() {
            for clause in passive::clauses(text).take(MOST_LISTED) {
                verdict.find_at(part.locate(clause.start), || excerpt(&text[clause]));
            }
            verdict.omit(count.saturating_sub(MOST_LISTED));
        }
        Ok(verdict)
    }

    fn samples(&self) -> Vec<String> {
        let sample = |count| format!("We wrote the report.{}", " It was approved by the board.".repeat(count));
        self.0.sample_counts().into_iter().map(sample).collect()
    }
}
