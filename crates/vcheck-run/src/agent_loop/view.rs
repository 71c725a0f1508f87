//! A loop that has ended, as its user sees it.

use std::path::PathBuf;

use serde::Serialize;
use vcheck_checks::plain::counted;
use vcheck_checks::spec::Kind;
use vcheck_checks::{CannotJudge, Outcome};
use vcheck_sys::supervise::Dollars;

use super::entry::{End, Look};
use super::machine::Loop;
use super::open::OpenLoop;

#[derive(Debug, Serialize)]
pub struct View<'a> {
    run: &'a str,
    state: &'static str,
    stop: Option<&'static str>,
    kind: Option<Kind>,
    goal: Option<&'a str>,
    rounds: Vec<RoundView<'a>>,
    spend: Option<Dollars>,
    seconds: f64,
    pub report: String,
}

#[derive(Debug, Serialize)]
struct RoundView<'a> {
    number: usize,
    agent: String,
    /// `None` if its work was not checked.
    gaps: Option<usize>,
    checks: &'a [Outcome],
}

impl OpenLoop {
    pub fn view(&self, end: &End) -> View<'_> {
        let rounds = (1..).zip(&self.state.rounds).map(|(number, round)| RoundView {
            number,
            agent: round.turn.to_string(),
            gaps: round.look.as_ref().and_then(Look::gap_count),
            checks: round.look.as_ref().map_or(&[], |look| &look.checks),
        });
        View {
            run: &self.run.id,
            state: end.state(),
            stop: end.stop(),
            kind: self.state.terms.as_ref().map(|terms| terms.kind),
            goal: self.run.head.goal.as_deref(),
            rounds: rounds.collect(),
            spend: self.state.usage.spend,
            seconds: self.state.usage.time.as_secs_f64(),
            report: super::report::markdown(&self.run, &self.state, end),
        }
    }

    /// Leaves the report in the run's folder, and says where.
    pub fn save(&self, view: &View) -> Result<PathBuf, CannotJudge> {
        let path = self.run.folder().join("report.md");
        crate::run::replace(&path, view.report.as_bytes()).map(|()| path)
    }
}

impl Loop {
    /// `round 2/20, 3 gaps`
    pub fn progress(&self) -> String {
        let gaps = counted(self.sound.gap_count().unwrap_or_default(), "gap");
        format!("round {}/{}, {gaps}", self.rounds.len(), self.rules.max_rounds)
    }
}
