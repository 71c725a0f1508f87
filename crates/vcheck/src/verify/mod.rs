//! The commands that judge or measure work once and keep no record.

mod measure;
mod prove;
pub mod single;

use std::path::PathBuf;

use serde::Serialize;
use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::{Artifact, CannotJudge, Check, Outcome, Spec, Status};

use crate::context::{self, Context};
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Run every check of a spec
    Check {
        /// The spec, or - for standard input.
        spec: PathBuf,
        #[command(flatten)]
        input: Input,
    },
    /// Show that each check of a spec can fail
    Prove {
        /// The spec, or - for standard input.
        spec: PathBuf,
    },
    /// Print every count of a text, and judge nothing
    Measure(measure::Arguments),
}

// The work as the command line names it.
#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct Input {
    /// The files to judge. Without any: a spec's artifact, or else standard input.
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Judge this text.
    #[arg(long, conflicts_with = "files", allow_hyphen_values = true)]
    text: Option<String>,
}

/// What `--format json` prints of some checks.
#[derive(Serialize)]
pub struct Results {
    pub status: Status,
    pub checks: Vec<Outcome>,
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        match self {
            Self::Check { spec, input } => check(&context.spec(&spec)?, &input, context),
            Self::Prove { spec } => prove::run(&context.spec(&spec)?, context),
            Self::Measure(arguments) => measure::run(&arguments, context),
        }
    }
}

fn check(spec: &Spec, input: &Input, context: &Context) -> Result<Exit, CannotJudge> {
    let artifact = match &input.text {
        Some(text) => Artifact::Text(text),
        None if input.files.is_empty() => spec.artifact(),
        None => Artifact::Files(&input.files),
    };
    let ignores_input = !spec.reads_artifact() && matches!(artifact, Artifact::Text(_) | Artifact::Files(_));
    let is_the_artifact = input.text.is_none() && input.files.iter().all(|file| spec.names_as_artifact(file));
    if ignores_input && !is_the_artifact {
        return Err(CannotJudge::spec("no check would read the given FILE or --text, so it cannot pass or fail"));
    }
    let mut judgements = spec.run(&spec.work(artifact));
    if spec.checks.iter().any(Check::is_subjective) {
        JudgeCommand::settle(vcheck_run::Home::locate()?.judge_command().as_ref(), spec, &mut judgements);
    }
    let checks: Vec<_> = judgements.into_iter().map(|judgement| judgement.outcome).collect();
    let results = Results { status: Status::of(&checks), checks };
    let lines = |errors: bool| -> String {
        let chosen = results.checks.iter().filter(|outcome| (outcome.status == Status::Error) == errors);
        chosen.map(Outcome::to_string).collect()
    };
    context.show(&results, || lines(false))?;
    if !context.is_json() {
        context::eprint(&lines(true));
    }
    Ok(results.status.into())
}
