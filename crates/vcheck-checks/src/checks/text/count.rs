use super::unique::Seen;
use crate::steps::{Halt, Selection};
use crate::{AllParts, Bounds, CannotJudge, Definition, Prepared, Setup, Verdict};

/// Count the parts that `in` selects: bullets, paragraphs, rows, matches.
///
/// Here a step that finds nothing gives a count of 0, and is no failure by itself.
///
/// ## Example
/// ```yaml
/// check: count
/// in: [bullets]
/// exactly: 5
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Count {
    /// Count parts that are alike, as `unique` sees it, only once.
    #[arg(long)]
    #[serde(default)]
    distinct: bool,
    /// Count the last step's parts within each part of the step before it.
    #[arg(long)]
    #[serde(default)]
    each: bool,
    /// With `distinct`: parts that differ in letter case are not alike.
    #[arg(long)]
    #[serde(default)]
    case_sensitive: bool,
}

impl Definition for Count {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        if !setup.has_steps() {
            return Err(CannotJudge::spec("say what to count with `in`: lines, bullets or paragraphs, say"));
        }
        if self.case_sensitive && !self.distinct {
            return Err(CannotJudge::spec("`case-sensitive` needs `distinct`"));
        }
        Ok(Prepared::all_parts(Counter { bounds: setup.count_bounds()?, options: self }))
    }
}

struct Counter {
    options: Count,
    bounds: Bounds,
}

impl AllParts for Counter {
    fn judge(&self, parts: &Selection) -> Result<Verdict, Halt> {
        let Count { distinct, case_sensitive, .. } = self.options;
        let (mut count, mut seen) = (0, Seen::new(case_sensitive));
        parts.each(|part| {
            count += usize::from(!distinct || seen.is_new(part.text()));
            Ok(())
        })?;
        Ok(self.bounds.judge_count(count, if distinct { "distinct part" } else { "part" }))
    }

    fn per_parent(&self) -> bool {
        self.options.each
    }

    fn counts_none(&self) -> bool {
        true
    }

    fn samples(&self, part: &dyn Fn(usize) -> String) -> Vec<Vec<String>> {
        self.bounds.sample_counts().into_iter().map(|count| (1..=count).map(part).collect()).collect()
    }
}
