use vcheck_text::english::readability::Score;

use crate::{Bounds, CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Bound the Flesch-Kincaid grade or the Flesch reading ease.
///
/// Both come from words per sentence and syllables per word, counted as `sentences` and `syllables` count them, so
/// titles and code blocks are left out. The score is rounded to two decimal places and not clamped: very simple text
/// has a grade below 0 and an ease above 100. Plain English is about grade 8 or lower, or ease 60 or higher.
///
/// ## Example
/// ```yaml
/// check: readability
/// metric: grade
/// max: 8
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields)]
pub struct Readability {
    /// Which score the bounds apply to.
    #[arg(long, value_enum, default_value_t)]
    #[serde(default)]
    metric: Metric,
}

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Metric {
    /// The US school grade: lower is easier. The default.
    #[default]
    Grade,
    /// Reading ease: higher is easier.
    Ease,
}

impl Metric {
    fn of(self, score: Score) -> (&'static str, f64) {
        match self {
            Self::Grade => ("grade", score.grade()),
            Self::Ease => ("reading ease", score.ease()),
        }
    }
}

struct Scorer(Metric, Bounds);

impl Definition for Readability {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let bounds = setup.number_bounds()?;
        let (name, easiest) = self.metric.of(Score { sentences: 1, words: 1, syllables: 1 });
        let hardest = if easiest < 0.0 { f64::MAX } else { f64::MIN };
        if bounds.hold(easiest) && bounds.hold(hardest) {
            return Err(CannotJudge::spec(format!("no text can break \"{bounds}\": the easiest has {name} {easiest}")));
        }
        Ok(Prepared::each_part(Scorer(self.metric, bounds)))
    }
}

impl EachPart for Scorer {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let Some(score) = Score::of(part.text())? else { return Ok(Verdict::incidental("no sentence to score")) };
        let (name, value) = self.0.of(score);
        let (length, weight) = (score.words_per_sentence(), score.syllables_per_word());
        let verdict = self.1.judge_number(value).figure(format!("{name} {value}"));
        Ok(verdict.detail(format!("{length:.1} words a sentence, {weight:.2} syllables a word")))
    }

    /// Sentences from the hardest to the easiest, in steps of about a grade.
    fn samples(&self) -> Vec<String> {
        let sentence = |long: usize| format!("We saw {}{}rain.", "heavy ".repeat(long), "cold ".repeat(12 - long));
        let hardest = format!("{}ends.", "Institutional responsibility ".repeat(100));
        [hardest].into_iter().chain((0..=12).rev().map(sentence)).chain(["Go.".to_owned()]).collect()
    }
}
