//! One check of a spec, ready to run: its input, then its `in` steps, then its verdict.

use std::path::PathBuf;

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::judge::Questions;
use crate::plain::tail;
use crate::steps::{self, Halt, Met, Selection, Stage};
use crate::tally::Tally;
use crate::work::Input;
use crate::{
    Baseline, Bounds, CannotJudge, Cause, Command, Options, Outcome, Part, Prepared, Sample, Setup, Shared, Site,
    Starts, Status, Verdict, Work,
};

/// What a check reads.
pub(crate) enum Source {
    Artifact,
    File(PathBuf),
    From(Command),
}

pub struct Check {
    pub id: String,
    pub name: &'static str,
    pub(crate) prepared: Prepared,
    pub(crate) source: Source,
    pub(crate) stages: Vec<Stage>,
    pub(crate) some: bool,
    not: bool,
    allow_empty: bool,
    pub(crate) runs_commands: bool,
    pub(crate) counterexample: Option<Sample>,
    pub(crate) fails_with: Option<Regex>,
    pub(crate) starts: Option<Starts>,
}

/// A check's outcome, with what proofs and runs need to know besides.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub outcome: Outcome,
    pub cause: Cause,
    /// What a judge must answer. Until [`Judgement::settle`] has every answer, the outcome is an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub questions: Option<Questions>,
    #[serde(skip)]
    pub baseline: Baseline,
    #[serde(skip)]
    pub(crate) output: Option<String>,
}

impl Judgement {
    pub(crate) fn new(id: &str, check: &str, verdict: Result<Verdict, CannotJudge>) -> Self {
        let verdict = verdict.unwrap_or_else(|error| {
            let cause = Cause::Error(error.blame);
            Verdict { cause, ..Verdict::fail(error.message) }
        });
        let status = match verdict.cause {
            Cause::Error(_) => Status::Error,
            _ if verdict.passed => Status::Pass,
            _ => Status::Fail,
        };
        let failed = !verdict.passed;
        let detail = verdict.detail.or_else(|| verdict.output.as_deref().map(tail));
        let outcome = Outcome {
            id: id.to_owned(),
            check: check.to_owned(),
            status,
            actual: verdict.actual,
            message: verdict.message,
            figure: verdict.figure,
            findings: verdict.findings.into_iter().filter(|_| failed).map(|found| found.finding).collect(),
            omitted: if failed { verdict.omitted } else { 0 },
            detail: detail.filter(|detail| failed && !detail.is_empty()),
        };
        let baseline = Baseline { millis: 0, tests: verdict.tests };
        Self { outcome, cause: verdict.cause, questions: None, baseline, output: verdict.output }
    }
}

impl Check {
    pub fn new(
        name: &'static str,
        options: Box<dyn Options>,
        bounds: Bounds,
        shared: Shared,
        setup: &mut Setup,
    ) -> Result<Self, CannotJudge> {
        let commands_before = setup.references.commands.len();
        let inherits_commands = setup.alternatives.iter().any(|check| check.runs_commands);
        setup.bounds = bounds;
        setup.timeout = shared.timeout.map(|timeout| timeout.0);
        setup.has_steps = !shared.steps.is_empty();
        setup.last_step = shared.steps.iter().rfind(|step| !step.starts_with("nth:")).cloned().unwrap_or_default();
        setup.inverted = shared.not;
        let prepared = options.prepare(setup)?;
        let source = match (&shared.file, &shared.from) {
            (Some(_), Some(_)) => return Err(CannotJudge::spec("give `file` or `from`, not both")),
            (Some(file), None) => {
                let file = setup.permit(file)?;
                setup.references.inputs.insert(file.clone());
                Source::File(file)
            }
            (None, Some(command)) => Source::From(setup.command(command)?),
            (None, None) => Source::Artifact,
        };
        let runs_own_commands = setup.references.commands.len() > commands_before;
        let selects = setup.has_steps || shared.some || !matches!(source, Source::Artifact);
        let misfit = match prepared {
            Prepared::Project(_) if selects => {
                Some("it judges the tree, so it takes no `in`, `some`, `file` or `from`")
            }
            Prepared::Judge(_) if shared.not => Some("a rubric cannot be inverted: write it the other way round"),
            _ if shared.timeout.is_some() && !runs_own_commands => Some("`timeout` needs a command to apply to"),
            _ if shared.id.as_ref().is_some_and(|id| id.trim().is_empty()) => Some("`id` is blank"),
            _ => None,
        };
        if let Some(misfit) = misfit {
            return Err(CannotJudge::spec(misfit));
        }
        Ok(Self {
            id: shared.id.unwrap_or_else(|| name.to_owned()),
            name,
            prepared,
            source,
            stages: steps::parse(&shared.steps)?,
            some: shared.some,
            not: shared.not,
            allow_empty: shared.allow_empty,
            runs_commands: runs_own_commands || inherits_commands,
            counterexample: shared.counterexample,
            fails_with: shared.fails_with.as_deref().map(|pattern| Setup::compile(pattern, Regex::new)).transpose()?,
            starts: shared.starts,
        })
    }

    pub fn is_subjective(&self) -> bool {
        matches!(self.prepared, Prepared::Judge(_))
    }

    /// Whether it looks at the tree, by a command or on its own.
    pub fn needs_tree(&self) -> bool {
        match &self.prepared {
            Prepared::Project(_) => true,
            Prepared::Any(checks) if checks.iter().any(Self::needs_tree) => true,
            _ => self.runs_commands,
        }
    }

    /// Whether it reads the artifact's text.
    pub fn reads_artifact(&self) -> bool {
        match (&self.source, &self.prepared) {
            (Source::Artifact, Prepared::Any(checks)) if self.stages.is_empty() => {
                checks.iter().any(Self::reads_artifact)
            }
            (Source::Artifact, prepared) => !matches!(prepared, Prepared::Project(_)),
            _ => false,
        }
    }

    pub fn run(&self, work: &Work) -> Judgement {
        self.judgement(work, |site, questions| self.verdict(site, questions))
    }

    /// Runs on a text in place of whatever the check would read.
    pub(crate) fn run_on(&self, text: &str) -> Judgement {
        let inputs = [Input { file: None, text: text.into() }];
        self.judgement(&Work::text(text), |site, questions| self.judge_inputs(&inputs, site, questions))
    }

    fn judgement(
        &self,
        work: &Work,
        judge: impl FnOnce(&Site, &mut Option<Questions>) -> Result<Verdict, CannotJudge>,
    ) -> Judgement {
        let site = Site::new(work, &self.id);
        let mut questions = None;
        let verdict = judge(&site, &mut questions);
        let mut judgement = match questions.filter(|_| verdict.as_ref().is_ok_and(Verdict::passed)) {
            Some(questions) => Judgement::awaiting(&self.id, questions),
            None => Judgement::new(&self.id, self.name, verdict),
        };
        judgement.baseline.millis = site.slowest.get().as_millis() as u64;
        judgement
    }

    pub(crate) fn verdict(&self, site: &Site, questions: &mut Option<Questions>) -> Result<Verdict, CannotJudge> {
        let work = site.work();
        let inputs = match (&self.source, &self.prepared) {
            (_, Prepared::Project(check)) => return Ok(self.oriented(check.judge(site)?)),
            (Source::Artifact, Prepared::Any(checks)) if self.stages.is_empty() && !self.allow_empty => {
                return Ok(self.oriented(crate::checks::judge_any(checks, work)?));
            }
            (Source::Artifact, _) => work.inputs()?,
            (Source::File(path), _) => vec![work.read(path)?].into(),
            (Source::From(command), _) => {
                let output = site.run(command)?;
                if output.code != 0 {
                    let failure = Verdict::incidental(format!("the `from` command exited {}", output.code));
                    return Ok(failure.output(String::from_utf8_lossy(&[output.stdout, output.stderr].concat())));
                }
                let text = work.encoding.decode(output.stdout).map_err(|error| error.about("the output of `from`"))?;
                vec![Input { file: None, text: crate::reports::uncoloured(text).into() }].into()
            }
        };
        self.judge_inputs(&inputs, site, questions)
    }

    fn oriented(&self, verdict: Verdict) -> Verdict {
        if self.not { verdict.inverted() } else { verdict }
    }

    fn judge_inputs(
        &self,
        inputs: &[Input],
        site: &Site,
        questions: &mut Option<Questions>,
    ) -> Result<Verdict, CannotJudge> {
        let mut files = Tally::default();
        for Input { file, text } in inputs {
            let mut verdict = match self.judge_text(Part::whole(text), site, questions) {
                Ok(verdict) => verdict,
                Err(Halt::Fails(verdict)) => *verdict,
                Err(Halt::Error(error)) => return Err(file.iter().fold(error, CannotJudge::about)),
                Err(Halt::Enough) => return Err(CannotJudge::spec("the check stopped without a verdict")),
            };
            verdict.place(file.as_deref(), text);
            files.add_file(file.as_deref(), verdict);
        }
        Ok(files.total("file", false))
    }

    fn judge_text(&self, root: Part, site: &Site, questions: &mut Option<Questions>) -> Result<Verdict, Halt> {
        if root.is_blank() && !self.allow_empty {
            return Ok(Verdict::incidental("the input is blank"));
        }
        // The outer steps select what gets a verdict each; the inner ones are the check's to walk.
        let (outer, inner) = self.stages.split_at(match &self.prepared {
            Prepared::AllParts(check) if check.per_parent() => self.stages.len().saturating_sub(1),
            Prepared::AllParts(_) => 0,
            _ => self.stages.len(),
        });
        let mut judge = |part: Part| -> Result<Verdict, Halt> {
            Ok(self.oriented(match &self.prepared {
                Prepared::EachPart(check) => check.judge(part)?,
                Prepared::AllParts(check) => {
                    let may_be_empty = self.allow_empty || check.counts_none();
                    check.judge(&Selection { root: part, stages: inner, may_be_empty })?
                }
                Prepared::Any(checks) => crate::checks::judge_any(checks, &site.work().around(part.text()))?,
                Prepared::Judge(rubric) => rubric.ask(part.text(), self.some, questions)?,
                Prepared::Project(check) => check.judge(site)?,
            }))
        };
        if outer.is_empty() {
            return judge(root);
        }
        let mut parts = Tally::default();
        Selection { root, stages: outer, may_be_empty: self.allow_empty }.walk(&mut |met| {
            match met {
                Met::Nothing(parent, failure) => parts.add_hole(parent, failure),
                Met::Part(part) if part.is_blank() && !self.allow_empty => {
                    parts.add_part(part, Verdict::incidental("a selected part is blank"));
                }
                Met::Part(part) => parts.add_part(part, judge(part)?),
            }
            Ok(())
        })?;
        Ok(parts.total("part", self.some))
    }
}
