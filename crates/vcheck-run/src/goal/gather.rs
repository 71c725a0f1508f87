//! Running a step's frozen command, or filing its file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use vcheck_checks::input::Limit;
use vcheck_checks::plain::{excerpt, tail};
use vcheck_checks::{CannotJudge, Status};
use vcheck_sys::process::{Output, RunError, Shell};
use vcheck_sys::tree::Hash;
use vcheck_sys::tree::paths::{At, shown};

use super::event::Event;
use super::evidence::Evidence;
use super::open::OpenGoal;
use super::plan::Step;

/// What one call of `evidence` found.
pub struct Gathered {
    pub step: String,
    pub status: Status,
    /// The end of what the command printed.
    pub tail: String,
    /// The files of the tree that the command changed or removed.
    pub rewritten: Vec<PathBuf>,
}

struct Proof {
    status: Status,
    outcome: String,
    extension: String,
    content: Vec<u8>,
}

impl OpenGoal {
    /// The ledger is let go while the command runs, so that a long one holds up no hook.
    pub fn gather(mut self, id: &str, file: Option<&Path>, timeout: Duration) -> Result<(Self, Gathered), CannotJudge> {
        self.prepare()?;
        let step = self.step(id)?.clone();
        let before = self.hashes()?;
        let (run, workbench) = (self.run.clone(), self.workbench());
        drop(self);

        let id = &step.id;
        let proof = match (&step.command, file) {
            (Some(command), None) => run_command(command, &run.head.root, workbench, timeout),
            (None, Some(file)) => read_file(file)?,
            (Some(_), Some(_)) => {
                return Err(CannotJudge::spec(format!(
                    "{id} has a frozen command, which no file replaces: drop --file"
                )));
            }
            (None, None) => return Err(CannotJudge::spec(format!("{id} has no command: name its file with --file"))),
        };

        let mut goal = Self::open(run)?;
        goal.prepare()?;
        if *goal.step(id)? != step {
            return Err(CannotJudge::spec(format!("{id} was revised while it ran: run it again")));
        }
        let after = goal.hashes()?;
        let saved = format!("{id}.{}", proof.extension);
        fs::write(goal.scratch().join(&saved), &proof.content).at(&goal.scratch())?;
        let rewritten = lacking(&before, |file, hash| after.get(file) == Some(hash));
        goal.record(Event::Evidence(Evidence {
            step: id.clone(),
            passed: proof.status == Status::Pass,
            outcome: proof.outcome,
            saved,
            content: Hash::of(&proof.content),
            before: Hash::of_all(&before),
            after: Hash::of_all(&after),
            created: lacking(&after, |file, _| before.contains_key(file)),
            rewritten: rewritten.clone(),
        }))?;
        let tail = if file.is_none() { tail(&String::from_utf8_lossy(&proof.content)) } else { String::new() };
        Ok((goal, Gathered { step: step.id, status: proof.status, tail, rewritten }))
    }

    fn step(&self, id: &str) -> Result<&Step, CannotJudge> {
        let contract = self.machine.contract();
        contract.step(id).ok_or_else(|| {
            let steps: Vec<_> = contract.steps.iter().map(|step| step.id.as_str()).collect();
            CannotJudge::spec(format!("the plan has no step `{}`; its steps are {}", excerpt(id), steps.join(", ")))
        })
    }
}

fn lacking(files: &BTreeMap<PathBuf, Hash>, is_matched: impl Fn(&PathBuf, &Hash) -> bool) -> Vec<PathBuf> {
    files.iter().filter(|(file, hash)| !is_matched(file, hash)).map(|(file, _)| file.clone()).collect()
}

/// A command that cannot run is saved too: its failure may be what shows the goal to be unverifiable here.
fn run_command(command: &str, root: &Path, workbench: PathBuf, timeout: Duration) -> Proof {
    let env = [("GOAL_SCRATCH".into(), workbench.into())];
    let (status, outcome, content) = match (Shell { command, dir: root, stdin: None, env: &env, timeout }).run() {
        Ok(Output { code, stdout, stderr, .. }) => {
            let summary = String::from_utf8_lossy(if stdout.trim_ascii().is_empty() { &stderr } else { &stdout });
            let last_line = summary
                .trim_end()
                .lines()
                .next_back()
                .map_or("no output".into(), |line| excerpt(line.trim_matches('=')));
            let divider: &[u8] = if stdout.is_empty() || stderr.is_empty() { b"" } else { b"\n[standard error]\n" };
            let status = if code == 0 { Status::Pass } else { Status::Fail };
            (status, format!("exit {code}: {last_line}"), [&stdout, divider, &stderr].concat())
        }
        Err(error) => {
            let outcome = format!("the command {error}");
            let printed = match error {
                RunError::NotFound { stderr: text } | RunError::TimedOut { tail: text, .. } => text,
                _ => String::new(),
            };
            (Status::Error, outcome, printed.into_bytes())
        }
    };
    Proof { status, outcome, extension: "log".into(), content }
}

fn read_file(file: &Path) -> Result<Proof, CannotJudge> {
    let found = file.metadata().at(file)?;
    if !found.is_file() || found.len() == 0 {
        return Err(CannotJudge::spec(format!("{} is empty or no regular file, so it shows nothing", shown(file))));
    }
    Limit::INPUT.admit(found.len()).map_err(|error| error.about(shown(file)))?;
    let extension = file.extension().and_then(|extension| extension.to_str()).unwrap_or("txt").to_owned();
    let outcome = format!("{}, {} bytes", shown(file), found.len());
    Ok(Proof { status: Status::Pass, outcome, extension, content: fs::read(file).at(file)? })
}
