use super::unique::Seen;
use crate::formats::json;
use crate::steps::{Halt, Selection};
use crate::{AllParts, Bounds, CannotJudge, Definition, Prepared, Setup, Verdict};

/// Count the parts that `in` selects: bullets, paragraphs, rows, matches.
///
/// Here a step that finds nothing gives a count of 0, and is no failure by itself. An empty bullet is not counted.
/// A JSON array is one part: `json:$.tags[*]` counts its items, and a pass that only `json:$.tags` gives is refused.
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
        Ok(Prepared::all_parts(Counter { bounds: setup.count_bounds()?, step: setup.last_step.clone(), options: self }))
    }
}

struct Counter {
    options: Count,
    bounds: Bounds,
    /// The step whose parts are counted.
    step: String,
}

impl Counter {
    fn noun(&self) -> &str {
        match self.step.split(':').next().unwrap_or_default() {
            "urls" => "URL",
            "code" => "code block",
            "column" => "row",
            "json" => "value",
            name => name.strip_suffix('s').filter(|_| name != "css").unwrap_or("part"),
        }
    }

    /// Whether the step is a JSON path that selects one value at most.
    fn names_one_value(&self) -> bool {
        self.step.strip_prefix("json:").is_some_and(|path| !path.contains(['*', '?', ':', ',']) && !path.contains(".."))
    }
}

impl AllParts for Counter {
    fn judge(&self, parts: &Selection) -> Result<Verdict, Halt> {
        let Count { distinct, case_sensitive, .. } = self.options;
        let (mut count, mut seen) = (0, Seen::new(case_sensitive));
        let (skips_blank, names_one_value, mut items) = (self.step == "bullets", self.names_one_value(), None);
        parts.each(|part| {
            if names_one_value && count == 0 && part.text().starts_with('[') {
                items = json::read(part.text()).ok().map(|array| array.items().count());
            }
            count += usize::from(!(skips_blank && part.is_blank()) && (!distinct || seen.is_new(part.text())));
            Ok(())
        })?;
        let verdict = self.bounds.judge_count(count, &[if distinct { "distinct " } else { "" }, self.noun()].concat());
        let Some(items) = items.filter(|_| count == 1) else { return Ok(verdict) };
        let hint = format!("the one part is an array of {items}: `{}[*]` counts its items", self.step);
        if verdict.passed() && !self.bounds.hold(items as f64) {
            return Err(CannotJudge::spec(hint).into());
        }
        let message = format!("{}; {hint}", verdict.message);
        Ok(verdict.saying(message))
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
