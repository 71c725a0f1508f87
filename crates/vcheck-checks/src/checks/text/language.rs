use vcheck_text::language::{self, Answer};

use crate::plain::excerpt;
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require a language.
///
/// The main language of the text counts; code and URLs are left out, and a long text is sampled throughout. To catch a
/// passage that was left untranslated, add `in: paragraphs`.
///
/// It is an error, not a verdict, if the text is too short or too mixed to tell, or if the language is not one of the
/// 70 that can be detected; that error lists them. A text in any other language may be taken for its nearest relative.
///
/// ## Example
/// ```yaml
/// check: language
/// is: de
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Language {
    /// An ISO 639 code, such as `de` or `deu`. A region, as in `pt-BR`, is ignored.
    #[arg(long, value_name = "CODE")]
    is: String,
}

impl Definition for Language {
    fn prepare(self, _: &mut Setup) -> Result<Prepared, CannotJudge> {
        let wanted = language::Language::from_code(&self.is).ok_or_else(|| {
            let known: Vec<_> = language::Language::codes().collect();
            CannotJudge::spec(format!("cannot detect the language `{}`, only {}", excerpt(&self.is), known.join(" ")))
        })?;
        Ok(Prepared::each_part(Wanted(wanted)))
    }
}

struct Wanted(language::Language);

impl EachPart for Wanted {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let wanted = self.0.name();
        match self.0.is_language_of(part.text()) {
            Answer::Yes => Ok(Verdict::pass(wanted).figure(format!("in {wanted}"))),
            Answer::No(found) => Ok(Verdict::fail(format!("reads as {}, wanted {wanted}", found.name()))),
            Answer::CannotTell => Err(CannotJudge::work(format!(
                "too short or too mixed to tell whether it is {wanted}: \"{}\"",
                excerpt(part.text())
            ))),
        }
    }

    fn samples(&self) -> Vec<String> {
        let english = "This is a sample of the kind of text that you would write in English.";
        let german = "Das ist ein Satz, den wir nur als Beispiel auf Deutsch geschrieben haben.";
        [english, german].map(str::to_owned).into()
    }
}
