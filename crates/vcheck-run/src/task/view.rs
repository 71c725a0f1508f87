//! A task as its user sees it.

use serde::Serialize;
use vcheck_checks::plain::{one_line, quoted};
use vcheck_checks::spec::Kind;
use vcheck_checks::{Outcome, Status};
use vcheck_sys::tree::paths;

use super::{Checked, Facts, OpenTask, State};

/// A longer text is pointed to, since the host cuts a failing command's output at 10,000 characters.
const SHOWN_BYTES: u64 = 6000;

#[derive(Debug, Clone, Serialize)]
pub struct View {
    pub run: String,
    pub state: State,
    pub kind: Kind,
    pub goal: Option<String>,
    pub attempts: Vec<AttemptView>,
    pub best: Option<usize>,
    pub report: String,
    pub next: String,
    /// The report less the best attempt's work.
    #[serde(skip)]
    pub verdict: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct AttemptView {
    pub number: usize,
    pub status: Status,
    pub checks: Vec<Outcome>,
    /// Why it has no verdict that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub void: Option<String>,
}

impl AttemptView {
    fn new((number, attempt): (usize, &Option<Checked>)) -> Self {
        let judgements = attempt.iter().flat_map(|checked| &checked.judgements);
        let checks: Vec<_> = judgements.map(|judged| judged.outcome.clone()).collect();
        let void = attempt.as_ref().map_or(Some("it was interrupted".to_owned()), |checked| checked.void.clone());
        Self { number, status: if void.is_some() { Status::Error } else { Status::of(&checks) }, checks, void }
    }
}

impl OpenTask<'_> {
    pub fn view(&self) -> View {
        self.view_given(self.facts())
    }

    /// The view of a task that this very call has locked, which needs no second look at the files.
    pub fn first_view(&self) -> View {
        self.view_given(self.session_facts())
    }

    fn view_given(&self, facts: Facts) -> View {
        let task = &self.task;
        let best = task.best(&facts);
        let verdict = super::report::lines(task, &facts).join("\n");
        let work = best.and_then(|best| self.work_of(best, &facts));
        View {
            run: self.run.id.clone(),
            state: task.state(&facts),
            kind: task.terms.kind,
            goal: self.run.head.goal.clone(),
            attempts: (1..).zip(&task.attempts).map(AttemptView::new).collect(),
            best,
            report: work.map_or_else(|| verdict.clone(), |work| format!("{verdict}\n{}", work.trim_end())),
            next: one_line(&super::next::next(task, &facts)),
            verdict,
        }
    }

    /// An attempt's text, or where its files are. Verified files are in place, which needs no saying.
    fn work_of(&self, attempt: usize, facts: &Facts) -> Option<String> {
        if !self.task.terms.takes_text {
            let in_place =
                if facts.current.contains(&attempt) { "in place, and kept in" } else { "not in place, but in" };
            let kept =
                format!("The files of attempt {attempt} are {in_place} {}", paths::shown(&self.files_of(attempt)));
            return (self.task.state(facts) != State::Verified).then_some(kept);
        }
        let path = self.text_of(attempt);
        let is_short = path.metadata().is_ok_and(|file| file.len() <= SHOWN_BYTES);
        Some(match is_short.then(|| std::fs::read_to_string(&path)) {
            Some(Ok(text)) => format!("The text of attempt {attempt}:\n{}", quoted(&text)),
            _ => format!("The text of attempt {attempt} is in {}", paths::shown(&path)),
        })
    }
}
