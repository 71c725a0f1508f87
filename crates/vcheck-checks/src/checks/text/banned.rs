use super::term_list::{TermList, with_term_options};
use super::{NAMED, quote, quote_some};
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

with_term_options! {
    /// Forbid words and phrases.
    ///
    /// A term matches whole words in any letter case, with either apostrophe and however its accents are encoded. It is
    /// found across line wraps, emphasis, links and zero-width characters, but not across a blank line. `C++` and
    /// `approx.` work as written, and `can` is not found in "can't". In Chinese, Japanese, Korean and Thai a term
    /// matches anywhere.
    ///
    /// The built-in lists hold the forms of their words, and let plainly innocent uses such as "a kind of" pass.
    ///
    /// ## Example
    /// ```yaml
    /// check: banned
    /// list: [buzzwords]
    /// words: [delve, tapestry]
    /// except: [seamless]
    /// ```
    #[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
    #[command(verbatim_doc_comment)]
    #[serde(deny_unknown_fields, rename_all = "kebab-case")]
    pub struct Banned {}
}

impl Definition for Banned {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(Ban(self.terms(true, setup)?)))
    }
}

struct Ban(TermList);

impl EachPart for Ban {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let (mut failure, mut named, mut reached) = (Verdict::fail(""), Vec::new(), 0);
        self.0.find(part.text(), |span, term| {
            if span.start >= reached {
                reached = span.end;
                let found = &part.text()[span.clone()];
                failure.find_at(part.locate(span.start), || quote(found));
                if named.len() < NAMED && named.iter().all(|&(other, _)| other != term) {
                    named.push((term, found));
                }
            }
        });
        let count = failure.found();
        if count == 0 {
            return Ok(Verdict::pass("none found").figure("no banned words").actual(0.0));
        }
        let named = quote_some(named.iter().map(|(_, found)| found));
        Ok(failure.saying(format!("{count} found, wanted none: {named}")).actual(count as f64))
    }

    fn samples(&self) -> Vec<String> {
        self.0.names.iter().take(NAMED).cloned().chain(["Sample".to_owned()]).collect()
    }
}
