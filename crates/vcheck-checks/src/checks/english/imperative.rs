use vcheck_text::english::imperative::{Form, opening};

use crate::plain::excerpt;
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require the text to open with a command verb.
///
/// "Add", "Don't retry" and "Please send" pass; "Added", "Adds", "Adding" and "Build times are slow" fail. A list
/// marker, an emoji, an adverb and a label such as `fix(scope):`, `[core]` or `ABC-12` may come first. Only the opening
/// is judged: for every bullet or sentence, add `in: [bullets]` or `in: [sentences]`.
///
/// ## Example
/// ```yaml
/// check: imperative
/// in: [lines, "nth:1"]
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields)]
pub struct Imperative {
    /// Want a verb in the past tense instead, as a résumé has: Led, Cut, Launched.
    #[arg(long)]
    #[serde(default)]
    past: bool,
}

impl Definition for Imperative {
    fn prepare(self, _: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(self))
    }
}

impl EachPart for Imperative {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let (form, wanted, example) = match self.past {
            true => (Form::Past, "a past-tense verb", "Led"),
            false => (Form::Command, "a command verb", "Add"),
        };
        let Some(opening) = opening(part.text(), form) else { return Ok(Verdict::incidental("no word to judge")) };
        let word = excerpt(&part.text()[opening.word.clone()]);
        if opening.fits {
            return Ok(Verdict::pass(format!("opens with \"{word}\"")).figure(format!("opens with {wanted}")));
        }
        let mut verdict =
            Verdict::fail(format!("\"{word}\" does not read as {wanted} here, wanted one like \"{example}\""));
        verdict.find_at(part.locate(opening.word.start), || excerpt(&part.text()[opening.word.start..]));
        Ok(verdict)
    }

    fn samples(&self) -> Vec<String> {
        ["Added a retry to the upload.", "Add a retry to the upload."].map(str::to_owned).into()
    }
}
