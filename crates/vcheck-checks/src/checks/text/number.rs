use vcheck_text::numbers;

use super::quote;
use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// From here on, neighbouring whole numbers are the same float.
const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;

/// Require a number within bounds.
///
/// The whole text must be the number, so select it with `in`. It may have a sign, a decimal point, commas between
/// thousands, an exponent, and a currency sign or `%`, which is ignored: `-$1,200.50` is -1200.5 and `40%` is 40.
/// `1 200`, `1,00,000`, `5k`, `$2.5M` and `5 million` are read whole. Anything else fails, a decimal comma too. Past
/// 2^53, a number too close to a bound to be told from it is refused.
///
/// ## Example
/// ```yaml
/// check: number
/// in: [bullets, numbers]
/// max: 2
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Number {}

impl Definition for Number {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(Within(setup.number_bounds()?)))
    }
}

struct Within(Bounds);

impl EachPart for Within {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text();
        Ok(match numbers::parse(text) {
            Some(number) if number.abs() >= LARGEST_EXACT && self.0.limits().any(|limit| limit == number) => {
                return Err(CannotJudge::spec(format!("{} is too large to be told from the bound", quote(text))));
            }
            Some(number) => self.0.judge_number(number),
            None if text.trim().chars().all(|c| c.is_ascii_digit() || ",.- ".contains(c)) && text.contains(',') => {
                Verdict::incidental(format!(
                    "{} is not a number: write a decimal point, and commas only between thousands",
                    quote(text)
                ))
            }
            None => Verdict::incidental(format!("{} is not a number", quote(text))),
        })
    }

    fn samples(&self) -> Vec<String> {
        let near =
            self.0.limits().flat_map(|limit| [limit, limit + 1.0, limit - 1.0, limit.next_up(), limit.next_down()]);
        near.map(|number| number.to_string()).collect()
    }
}
