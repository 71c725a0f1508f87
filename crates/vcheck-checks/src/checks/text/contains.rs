use vcheck_text::words;

use super::term_list::{TermList, with_term_options};
use super::{quote, quote_some};
use crate::plain::counted;
use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

with_term_options! {
    /// Require words and phrases.
    ///
    /// Each term must occur, and is matched as `banned` matches it. With bounds, each must occur that many times; with
    /// only an upper bound it may be absent.
    ///
    /// ## Example
    /// ```yaml
    /// check: contains
    /// words: [Cloudlift]
    /// case-sensitive: true
    /// ```
    #[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
    #[command(verbatim_doc_comment)]
    #[serde(deny_unknown_fields, rename_all = "kebab-case")]
    pub struct Contains {
        /// One of the terms is enough.
        #[arg(long)]
        #[serde(default)]
        any: bool,
        /// Count a term only there. Punctuation, markup and emoji may stand outside it.
        #[arg(long, value_enum)]
        at: Option<Place>,
    }
}

#[derive(Debug, Clone, Copy, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Place {
    /// No word comes before it.
    Start,
    /// No word comes after it.
    End,
}

impl Definition for Contains {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let bounds = setup.count_bounds_or(Bounds::at_least(1.0))?;
        if self.at.is_some() && bounds.hold(0.0) == bounds.hold(1.0) {
            return Err(CannotJudge::spec(format!(
                "a term is at one place once or never, so \"{bounds}\" decides nothing"
            )));
        }
        Ok(Prepared::each_part(Search {
            list: self.terms(bounds.hold(0.0), setup)?,
            bounds,
            any: self.any,
            at: self.at,
        }))
    }
}

struct Search {
    list: TermList,
    bounds: Bounds,
    any: bool,
    at: Option<Place>,
}

/// The occurrences of one term, none of which overlaps another.
#[derive(Clone, Copy, Default)]
struct Occurrences {
    count: usize,
    last_start: usize,
    last_end: usize,
}

impl Search {
    fn count(&self, text: &str) -> Vec<Occurrences> {
        let (latest_start, earliest_end) = match self.at {
            None => (text.len(), 0),
            Some(Place::Start) => (words::first_letter(text).unwrap_or(text.len()), 0),
            Some(Place::End) => (text.len(), text.trim_end_matches(|c: char| !words::is_letter(c)).len()),
        };
        let mut all = vec![Occurrences::default(); self.list.names.len()];
        self.list.find(text, |span, term| {
            let found = &mut all[term];
            if (found.last_end..=latest_start).contains(&span.start) && span.end >= earliest_end {
                let count = if self.at.is_some() { 1 } else { found.count + 1 };
                *found = Occurrences { count, last_start: span.start, last_end: span.end };
            }
        });
        all
    }

    fn place(&self) -> &'static str {
        match self.at {
            None => "",
            Some(Place::Start) => " at the start",
            Some(Place::End) => " at the end",
        }
    }

    fn describe(&self, name: &str, count: usize) -> String {
        match count {
            0 if self.bounds == Bounds::at_least(1.0) => format!("{} is missing{}", quote(name), self.place()),
            _ => format!("{}{}: {}", quote(name), self.place(), self.bounds.judge_count(count, "time").message),
        }
    }
}

impl EachPart for Search {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let counts = self.count(part.text());
        let terms = self.list.names.iter().zip(&counts);
        let (met, unmet): (Vec<_>, Vec<_>) = terms.partition(|(_, found)| self.bounds.hold(found.count as f64));
        if let Some(&(name, found)) = met.first().filter(|_| self.any || unmet.is_empty()) {
            let figure = match met.len() {
                _ if self.bounds == Bounds::at_least(1.0) => {
                    format!("has {}{}", quote_some(met.iter().map(|term| term.0)), self.place())
                }
                1 => format!("{} {}", quote(name), counted(found.count, "time")),
                terms => format!("{terms} terms, each {} times", self.bounds),
            };
            return Ok(Verdict::pass(&figure).figure(figure).actual(found.count as f64));
        }
        let names = quote_some(unmet.iter().map(|term| term.0));
        let message = match unmet[..] {
            [(name, found)] => self.describe(name, found.count),
            _ if self.bounds != Bounds::at_least(1.0) => {
                format!("{names}{}: wanted {} times", self.place(), self.bounds)
            }
            _ if self.any => format!("none of {names}{}, wanted one", self.place()),
            _ => format!("{names} are missing{}", self.place()),
        };
        let mut failure = Verdict::fail(message).actual(unmet.first().map_or(0, |(_, found)| found.count) as f64);
        for &(name, found) in unmet.iter().filter(|(_, found)| found.count > 0 || unmet.len() > 1 && !self.any) {
            failure.find_at(part.locate(found.last_start), || self.describe(name, found.count));
        }
        Ok(failure)
    }

    fn samples(&self) -> Vec<String> {
        const MOST_BYTES: usize = 1 << 24;
        let once = self.list.names.join(" ; ") + " ";
        let counts = self.bounds.sample_counts().into_iter().filter(|count| count * once.len() <= MOST_BYTES);
        let texts = counts.map(|count| if count == 0 { "Sample".to_owned() } else { once.repeat(count) });
        texts.map(|text| text.trim_end().to_owned()).collect()
    }
}
