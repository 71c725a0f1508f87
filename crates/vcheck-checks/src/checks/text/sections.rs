use vcheck_text::lines::span_of;
use vcheck_text::markdown::outline;

use super::{quote, quote_some};
use crate::plain::counted;
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require sections, each with something in it.
///
/// A title is a Markdown heading of any level, or a line that starts `Label:` or `**Label:**`. Letter case, emoji,
/// punctuation and numbering are ignored. A title inside a code block is none, and subheadings, rules and HTML
/// comments alone are no body.
///
/// ## Example
/// ```yaml
/// check: sections
/// titles: [Summary, Test plan]
/// ordered: true
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Sections {
    /// One of the titles.
    #[arg(long, value_name = "TITLE", required = true)]
    titles: Vec<String>,
    /// They must come in this order. Other sections may stand between them.
    #[arg(long)]
    #[serde(default)]
    ordered: bool,
}

impl Definition for Sections {
    fn prepare(self, _: &mut Setup) -> Result<Prepared, CannotJudge> {
        let keys: Vec<_> = self.titles.iter().map(|title| outline::key(title)).collect();
        if keys.is_empty() || keys.iter().any(String::is_empty) {
            return Err(CannotJudge::spec("`titles` needs at least one title, each with a letter or digit"));
        }
        if let Some(index) = (0..keys.len()).find(|&index| keys[..index].contains(&keys[index])) {
            return Err(CannotJudge::spec(format!("the title {} is given twice", quote(&self.titles[index]))));
        }
        Ok(Prepared::each_part(Outline { titles: self.titles, keys, ordered: self.ordered }))
    }
}

struct Outline {
    titles: Vec<String>,
    keys: Vec<String>,
    ordered: bool,
}

impl EachPart for Outline {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text();
        // For each title: where it first stands with a body, or else without one.
        let mut places: Vec<Option<(bool, usize)>> = vec![None; self.keys.len()];
        let mut in_order = 0;
        for (index, section) in outline::titled(text, &self.keys) {
            let place = (section.body.is_empty(), span_of(text, section.title).start);
            places[index] = Some(places[index].map_or(place, |first| first.min(place)));
            in_order += usize::from(index == in_order && !section.body.is_empty());
            if in_order == self.keys.len() {
                break;
            }
        }
        let titles = || self.titles.iter().zip(&places);
        let missing: Vec<_> = titles().filter(|(_, place)| place.is_none()).map(|(title, _)| title).collect();
        let mut faults = Vec::new();
        if !missing.is_empty() {
            let found = Some(quote_some(outline::titles(text))).filter(|found| !found.is_empty());
            faults.push(format!("missing {} (found {})", quote_some(missing), found.as_deref().unwrap_or("no title")));
        }
        let mut failure = Verdict::fail("");
        for (title, start) in titles().filter_map(|(title, place)| Some((title, place.filter(|place| place.0)?.1))) {
            faults.push(format!("{} is empty", quote(title)));
            failure.find_at(part.locate(start), || format!("{} has no body", quote(title)));
        }
        if faults.is_empty() && self.ordered && in_order < self.keys.len() {
            let fault =
                format!("{} must come after {}", quote(&self.titles[in_order]), quote(&self.titles[in_order - 1]));
            failure.find_at(part.locate(places[in_order].map_or(0, |place| place.1)), || fault.clone());
            faults.push(fault);
        }
        Ok(match faults.is_empty() {
            true => {
                Verdict::pass(format!("has {}", quote_some(&self.titles))).figure(counted(self.keys.len(), "section"))
            }
            false => failure.saying(faults.join("; ")),
        })
    }

    fn samples(&self) -> Vec<String> {
        let document = |titles: &[String]| {
            titles.iter().fold("Sample.\n".to_owned(), |text, title| format!("{text}\n###### {title}\n\nSample.\n"))
        };
        vec![document(&self.titles[1..]), document(&self.titles)]
    }
}
