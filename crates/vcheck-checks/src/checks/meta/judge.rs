use crate::judge::Rubric;
use crate::{CannotJudge, Definition, Prepared, Setup};

/// Have a fresh model score the text from 1 to 5 against a rubric.
///
/// Keep it for what code cannot measure. The judge sees the rubric, any source and one text: never the goal or another
/// attempt. The rubric is trusted only once `good` reaches `min`, `bad` falls below it and the two differ by 2. The
/// first valid score of a text stands. With `in`, each part (50 at most) is judged and the lowest score counts.
///
/// Outside `/verified-task` it needs a judge command: set `VCHECK_JUDGE` to `claude`, or to a command that reads the
/// request on standard input and prints `{"score": 4, "reason": "..."}`.
///
/// ## Example
/// ```yaml
/// check: judge
/// rubric: Declines plainly in the first sentence, sounds warm, and offers one concrete alternative.
/// good: I can't review the deck today, though I'm glad you asked. Would tomorrow at 9 work?
/// bad: I might not get to the deck today. We'll see how things go.
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    /// Criteria that a reader can observe in the text alone.
    #[arg(long)]
    rubric: String,
    /// The lowest score that passes, from 2 to 5 (default 4).
    #[arg(long, value_name = "SCORE")]
    min: Option<u8>,
    /// A short text that meets the rubric, on another subject than the task.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    good: String,
    /// A short near miss on the same subject as `good`.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    bad: String,
    /// A text that the artifact must be true to.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    source: Option<String>,
    /// A file that holds the source.
    #[arg(long, value_name = "PATH")]
    source_file: Option<std::path::PathBuf>,
    /// The source of `good` and `bad`, needed where there is a source.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    example_source: Option<String>,
}

impl Definition for Judge {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        setup.access.permit_path(&setup.root).map_err(|_| CannotJudge::spec("a batch row cannot call a judge"))?;
        let source = match (self.source, self.source_file) {
            (Some(_), Some(_)) => return Err(CannotJudge::spec("give `source` or `source-file`, not both")),
            (None, Some(path)) => Some(setup.read(&path)?),
            (source, None) => source,
        };
        let Self { rubric: criteria, good, bad, example_source, .. } = self;
        let min = self.min.unwrap_or(4);
        let texts = [Some(&criteria), Some(&good), Some(&bad), source.as_ref(), example_source.as_ref()];
        let fault = if texts.into_iter().flatten().any(|text| text.trim().is_empty()) {
            "`rubric`, `good`, `bad` and a source cannot be blank"
        } else if !(2..=5).contains(&min) {
            "`min` must be from 2 to 5: every text scores at least 1"
        } else if good.trim() == bad.trim() {
            "`good` and `bad` are the same text"
        } else if source.is_some() != example_source.is_some() {
            "`source` and `example-source` go together: `good` and `bad` need a source of their own"
        } else {
            return Ok(Prepared::Judge(Box::new(Rubric { criteria, min, good, bad, source, example_source })));
        };
        Err(CannotJudge::spec(fault))
    }
}
