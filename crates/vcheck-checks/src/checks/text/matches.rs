use std::sync::Arc;

use super::quote;
use crate::pattern::Pattern;
use crate::plain::{counted, excerpt};
use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Count the matches of a regular expression.
///
/// Without bounds it must match at least once; `max: 0` forbids it. The syntax is that of Rust's `regex` crate, which
/// has no look-around or back-references. `^` and `$` are the ends of the whole text, less its final line end; after
/// `(?m)` they are those of each line. `(?i)` ignores letter case. `\n` matches any line end, unless the pattern also
/// has `\r`.
///
/// A pattern needs a `counterexample` of its own to be proved.
///
/// ## Example
/// ```yaml
/// check: matches
/// regex: '\b[A-Z]+-\d+\b'
/// counterexample: Fix the parser, see ticket 12
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Matches {
    /// The pattern.
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    regex: String,
}

impl Definition for Matches {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let bounds = setup.count_bounds_or(Bounds::at_least(1.0))?;
        if self.regex.is_empty() {
            return Err(CannotJudge::spec("the regex is empty"));
        }
        Ok(Prepared::each_part(Search { pattern: Pattern::new(&self.regex)?, shown: excerpt(&self.regex), bounds }))
    }
}

struct Search {
    pattern: Arc<Pattern>,
    shown: String,
    bounds: Bounds,
}

impl EachPart for Search {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let (subject, regex) = self.pattern.on(part.text())?;
        let mut locate = subject.locator();
        let ceiling = Bounds {
            min: None,
            over: None,
            exactly: None,
            max: self.bounds.exactly.or(self.bounds.max),
            ..self.bounds
        };
        let (mut findings, mut count) = (Verdict::fail(""), 0);
        for found in regex.find_iter(subject.text.as_ref()) {
            count += 1;
            // Only the matches past an upper bound are at fault.
            if !ceiling.hold(count as f64) {
                findings.find_at(part.locate(locate(found.start())), || quote(&subject.text[found.range()]));
            }
        }
        let verdict = self.bounds.judge_count(count, "time");
        let message = format!("matches of `{}`: {}", self.shown, verdict.message);
        Ok(match verdict.passed() {
            true => verdict.saying(message).figure(format!("matches {}", counted(count, "time"))),
            false => findings.saying(message).actual(count as f64),
        })
    }
}
