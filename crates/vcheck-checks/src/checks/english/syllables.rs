use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer};
use vcheck_text::english::syllables::{self, Count};

use super::verse;
use crate::plain::{counted, excerpt};
use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Count spoken syllables, in all or line by line.
///
/// Words are looked up in the CMU Pronouncing Dictionary (US English); the rest are guessed from their parts and
/// spelling. Numbers, years, money, signs and acronyms count as they are read aloud. A word said in two ways (fire,
/// every) may count as either, and `actual` uses the commonest. A failure shows each word's count, with `?` after a
/// guess. A word in another script than the Latin one is an error.
///
/// Give bounds or `per-line`, which also fixes the number of lines. For several stanzas, add `in: [paragraphs]`.
///
/// ## Example
/// ```yaml
/// check: syllables
/// per-line: [5, 7, 5]
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Syllables {
    /// The count of each line that has words: a number, or a range such as 8-9.
    #[arg(long, value_name = "COUNTS", value_delimiter = ',')]
    #[serde(default)]
    #[schemars(with = "Vec<LineSchema>")]
    per_line: Vec<Allowed>,
}

/// A failure shows the counts of so many words.
const MOST_SHOWN: usize = 60;

impl Definition for Syllables {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        match (self.per_line.is_empty(), setup.has_bounds()) {
            (true, true) => Ok(Prepared::each_part(InAll(setup.count_bounds()?))),
            (false, false) => Ok(Prepared::each_part(PerLine(self.per_line))),
            (true, false) => {
                Err(CannotJudge::spec("a bound is missing: give min, max, exactly, under, over or per-line"))
            }
            (false, true) => Err(CannotJudge::spec("give bounds or `per-line`, not both")),
        }
    }
}

struct InAll(Bounds);

impl EachPart for InAll {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let count = syllables::count(part.text())?;
        let fitting = reading(count, |total| self.0.hold(total as f64));
        let mut verdict = self.0.judge_count(fitting.unwrap_or(count.usual), "syllable").actual(count.usual as f64);
        if fitting.is_none() {
            verdict.find_at(part.start(), || word_by_word(part.text()));
        }
        Ok(verdict)
    }

    fn samples(&self) -> Vec<String> {
        self.0.sample_counts().into_iter().map(line_of).collect()
    }
}

struct PerLine(Vec<Allowed>);

impl EachPart for PerLine {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let total = syllables::total(part.text())? as f64;
        let lines = match verse::lines(part, self.0.len()) {
            Ok(lines) => lines,
            Err(verdict) => return Ok(verdict.actual(total)),
        };
        let (mut counts, mut misses) = (Vec::new(), Vec::new());
        let mut failure = Verdict::fail("").actual(total);
        for (number, (line, allowed)) in (1..).zip(lines.iter().zip(&self.0)) {
            let count = syllables::count(line.text())?;
            match reading(count, |total| (allowed.fewest..=allowed.most).contains(&total)) {
                Some(fitting) => counts.push(fitting.to_string()),
                None => {
                    misses.push(format!("line {number}: {}, wanted {allowed}", counted(count.usual, "syllable")));
                    failure.find_at(line.start(), || word_by_word(line.text()));
                }
            }
        }
        let figure = format!("{} syllables", counts.join("-"));
        Ok(match misses.is_empty() {
            true => Verdict::pass(&figure).figure(figure).actual(total),
            false => failure.saying(misses.join("; ")),
        })
    }

    fn samples(&self) -> Vec<String> {
        let poem = |extra| {
            let lines =
                self.0.iter().enumerate().map(|(at, line)| line_of(line.most + if at == 0 { extra } else { 0 }));
            lines.collect::<Vec<_>>().join("\n")
        };
        vec![poem(1), poem(0)]
    }
}

/// The total nearest to the usual one that `fits`, among the ways in which the words can be said.
fn reading(count: Count, fits: impl Fn(usize) -> bool) -> Option<usize> {
    (count.fewest..=count.most).filter(|&total| fits(total)).min_by_key(|total| total.abs_diff(count.usual))
}

/// `the(1) fire(1-2) zorbles(2?)`
fn word_by_word(text: &str) -> String {
    let mut words = syllables::words(text).map(|span| &text[span]);
    let shown = words.by_ref().take(MOST_SHOWN).map(|word| {
        let Count { fewest, most, guessed, .. } = syllables::of_word(word).unwrap_or_default();
        let bare = vcheck_text::words::spans(word).next().map_or(word, |span| &word[span]);
        format!("{}({}{})", excerpt(bare), Allowed { fewest, most }, if guessed { "?" } else { "" })
    });
    let shown = shown.collect::<Vec<_>>().join(" ");
    if words.next().is_some() { shown + " ..." } else { shown }
}

fn line_of(syllables: usize) -> String {
    if syllables == 0 { "...".to_owned() } else { vec!["rain"; syllables].join(" ") }
}

/// The counts that one line may have.
#[derive(Debug, Clone, Copy)]
struct Allowed {
    fewest: usize,
    most: usize,
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "it only describes what `Allowed` reads")]
enum LineSchema {
    Count(u16),
    Range(String),
}

impl FromStr for Allowed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (fewest, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match [fewest, most].map(|count| count.trim().parse::<u16>().map(usize::from)) {
            [Ok(fewest), Ok(most)] if 0 < fewest && fewest <= most => Ok(Self { fewest, most }),
            _ => Err(format!(
                "`{}` is no count from 1 up, nor a range such as 8-9; list a haiku as 5,7,5",
                excerpt(text)
            )),
        }
    }
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.fewest == self.most { write!(f, "{}", self.most) } else { write!(f, "{}-{}", self.fewest, self.most) }
    }
}

impl<'de> Deserialize<'de> for Allowed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(range) => range,
            other => other.to_string(),
        };
        written.parse().map_err(de::Error::custom)
    }
}
