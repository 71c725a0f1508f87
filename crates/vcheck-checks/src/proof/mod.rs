//! A check counts only once it has been seen to fail for its own reason.

mod editable;
mod lab;
mod made;
mod rewind;
mod trial;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vcheck_sys::tree::Tree;

use self::lab::Lab;
pub use self::rewind::Rewind;
use crate::command::USUAL_TIME;
use crate::judge::{Calibration, JudgeCommand, Scores};
use crate::plain::{one_line, quoted};
use crate::{Baseline, CannotJudge, Prepared, Spec, Starts, Status};

/// What a check was tried on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    Counterexample,
    /// A counterexample that vcheck made.
    Made,
    /// The tree as it stands.
    Tree,
    /// Nothing: it passes now, and was never seen to fail.
    Guard,
    /// A rubric's good and bad examples.
    Calibration,
    /// The spec's `example`, which it must pass.
    Example,
}

/// The proof of one check. It fails if the check let its counterexample through.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proved {
    pub id: String,
    pub check: String,
    pub status: Status,
    pub basis: Basis,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

impl Proved {
    fn rubric(rubric: &Calibration, status: Status, message: String) -> Self {
        Self { id: rubric.id.clone(), check: "judge".into(), status, basis: Basis::Calibration, message, detail: None }
    }
}

impl fmt::Display for Proved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match (self.status, self.basis) {
            (Status::Pass, Basis::Guard) => "GUARD",
            (Status::Pass, _) => "PROVED",
            (Status::Fail, _) => "NOT PROVED",
            (Status::Error, _) => "CANNOT TELL",
        };
        writeln!(f, "{label} {}: {}", one_line(&self.id), one_line(&self.message))?;
        f.write_str(&quoted(self.detail.as_deref().unwrap_or_default()))
    }
}

/// All that proving a spec brings to light.
#[derive(Debug, Default)]
pub struct Proof {
    /// One for each check but the judges, then one for each that the `example` does not pass.
    pub checks: Vec<Proved>,
    /// What a judge has yet to score for the rubrics.
    pub calibrations: Vec<Calibration>,
    pub warnings: Vec<String>,
    pub baselines: BTreeMap<String, Baseline>,
    /// Files of the tree that the commands themselves write.
    pub rewritten: BTreeSet<PathBuf>,
    /// Whether every check passes before any work.
    pub passes_already: bool,
}

impl Proof {
    /// Tries every check. Commands run in a scratch copy of `tree`, never in the tree itself. `to_start` undoes any
    /// work that was done already.
    pub fn of(spec: &Spec, tree: &Tree, to_start: &Rewind) -> Result<Self, CannotJudge> {
        let mut lab = Lab::new(spec, tree, to_start);
        let start = lab.start()?;
        let passes_already = !spec.takes_text() && start.iter().all(|judgement| judgement.outcome.passed());
        let mut proof = Self { passes_already, ..Self::default() };
        let example = spec.header.example.as_ref().map(|example| lab.all(example)).transpose();
        let mut example = example.map_err(|error| error.about("example"))?.map(Vec::into_iter);
        let mut misfits = Vec::new();
        for (check, start) in spec.checks.iter().zip(&start) {
            let mut on_example = example.as_mut().and_then(Iterator::next);
            let questions = on_example.take_if(|judged| judged.questions.is_some()).and_then(|judged| judged.questions);
            misfits.extend(on_example.and_then(trial::example_misfit));
            match &check.prepared {
                Prepared::Judge(rubric) => {
                    proof.calibrations.push(Calibration { example: questions, ..rubric.calibration(&check.id) });
                }
                _ => proof.checks.push(trial::prove(check, start, &mut lab)),
            }
            if u128::from(start.baseline.millis) > USUAL_TIME.as_millis() {
                let (took, usual) = (start.baseline.millis / 1000, USUAL_TIME.as_secs());
                proof.warnings.push(format!(
                    "{} took {took} s in a fresh copy; a verifier should take under {usual} s",
                    check.id
                ));
            }
            if check.fails_with.as_ref().is_some_and(|pattern| pattern.is_match("") && pattern.is_match("?")) {
                proof
                    .warnings
                    .push(format!("the `fails-with` of {} matches any output, so it tells nothing", check.id));
            }
        }
        let expected = spec.checks.iter().any(|check| check.starts == Some(Starts::Failing));
        if passes_already && spec.needs_tree() && !expected {
            proof
                .warnings
                .push("every check passes as things stand: before any work, that is a broken verifier".into());
        }
        proof.checks.extend(misfits);
        if proof.status() == Status::Error && spec.runs_commands() && tree.widened().is_none() {
            let hint = "in a large folder that is no repository, a proof sees only the files that the spec names: list others in `protect`";
            proof.warnings.push(hint.into());
        }
        (proof.baselines, proof.rewritten) = lab.finish()?;
        Ok(proof)
    }

    /// Adds the proof of each rubric whose examples are scored.
    pub fn calibrate(&mut self, scores: &Scores) {
        self.checks.extend(self.calibrations.iter().filter_map(|rubric| {
            Some(match rubric.finding(scores)? {
                Ok(seen) => Proved::rubric(rubric, Status::Pass, format!("calibrated: {seen}")),
                Err(fault) => Proved::rubric(rubric, Status::Fail, format!("the rubric failed calibration: {fault}")),
            })
        }));
    }

    /// Has the judge command score every rubric's examples, and adds what that shows.
    pub fn calibrate_with(&mut self, judge: Option<&JudgeCommand>, root: &Path) {
        match JudgeCommand::score_all(judge, self.calibrations.iter().flat_map(Calibration::requests), root) {
            Ok(scores) => self.calibrate(&scores),
            Err(error) => {
                let unscored = |rubric| Proved::rubric(rubric, Status::Error, error.to_string());
                self.checks.extend(self.calibrations.iter().map(unscored));
            }
        }
    }

    /// The status of the checks tried so far.
    pub fn status(&self) -> Status {
        self.checks.iter().map(|proved| proved.status).max().unwrap_or(Status::Pass)
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.checks.iter().try_for_each(|proved| proved.fmt(f))?;
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {}", one_line(warning)))
    }
}
