//! JSON Lines in, one result a line out.

mod cache;
mod input;
mod output;
mod pipeline;
mod row;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use vcheck_checks::{CannotJudge, Check};

use self::input::Input;
use self::output::Output;
use self::row::Judge;
use crate::context::{self, Context};
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Judge many texts: JSON Lines in, one result a line out, in order
    Batch {
        /// Rows such as {"id": 1, "text": "...", "checks": [{"check": "words", "max": 30}]}. Without it: standard
        /// input.
        file: Option<PathBuf>,
        /// Run this spec on the text of every row, before any checks of the row's own.
        #[arg(long)]
        spec: Option<PathBuf>,
        /// How many rows to judge at once. By default one for each core, or one in all if the spec runs commands.
        #[arg(long, short, value_name = "N")]
        jobs: Option<NonZeroUsize>,
    },
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        let Self::Batch { file, spec, jobs } = self;
        let file = context::file_or_stdin(file.as_deref());
        if file.is_none() && spec.is_some() && context::file_or_stdin(spec.as_deref()).is_none() {
            return Err(CannotJudge::spec("the spec and the rows cannot both come from standard input"));
        }
        let spec = spec.map(|path| context.spec(&path)).transpose()?;
        // Commands share one working directory, in which they could overwrite each other's files.
        let runs_commands = spec.as_ref().is_some_and(|spec| spec.runs_commands());
        let is_slow = runs_commands || spec.iter().flat_map(|spec| &spec.checks).any(Check::is_subjective);
        let cores = || std::thread::available_parallelism().ok().filter(|_| !runs_commands);
        let jobs = jobs.or_else(cores).map_or(1, NonZeroUsize::get);

        let judge = Judge::new(spec)?;
        let input = Input::open(file, context.encoding, is_slow)?;
        let output = Output::new(input.size);
        pipeline::run(input, judge, output, jobs).map(Exit::from)
    }
}
