use std::ops::Range;

use vcheck_text::case;

use super::quote;
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require a letter case.
///
/// Text with no cased letter fails. Title and sentence case follow English usage, and leave alone code in backticks,
/// addresses, acronyms and names such as `iPhone`.
///
/// Sentence case tells a name from an ordinary word by a dictionary, so a name that is also an ordinary word, such as
/// a product called Pilot, can fail it.
///
/// ## Example
/// ```yaml
/// check: case
/// is: title
/// in: [headings]
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Case {
    /// The case that the text must have.
    #[arg(long, value_enum)]
    is: LetterCase,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum LetterCase {
    /// No lower-case letter.
    Upper,
    /// No capital.
    Lower,
    /// On each line, a capital starts the first, last and major words. `the`, `and` and `of` have none between them;
    /// prepositions may go either way.
    Title,
    /// A capital starts each sentence, and no other ordinary word.
    Sentence,
}

impl Definition for Case {
    fn prepare(self, _: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(self))
    }
}

impl EachPart for Case {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text();
        let (wanted, mut wrong): (_, Box<dyn Iterator<Item = Range<usize>>>) = match self.is {
            LetterCase::Upper => ("upper case", Box::new(case::not_upper(text))),
            LetterCase::Lower => ("lower case", Box::new(case::not_lower(text))),
            LetterCase::Title => ("title case", Box::new(case::not_title(text))),
            LetterCase::Sentence => ("sentence case", Box::new(case::not_sentence(text))),
        };
        if !case::has_cased_letter(text) {
            return Ok(Verdict::fail(format!("no cased letter, wanted {wanted}")));
        }
        let Some(first) = wrong.next() else { return Ok(Verdict::pass(wanted).figure(wanted)) };
        let mut failure = Verdict::fail(format!("{}, wanted {wanted}", quote(&text[first.clone()])));
        for word in std::iter::once(first).chain(wrong) {
            failure.find_at(part.locate(word.start), || quote(&text[word]));
        }
        Ok(failure)
    }

    fn samples(&self) -> Vec<String> {
        ["sample", "Sample", "SAMPLE"].map(str::to_owned).into()
    }
}
