//! `vcheck task` and `vcheck relax`.

mod show;

use std::path::{Path, PathBuf};

use vcheck_checks::input::{Encoding, Limit};
use vcheck_checks::{CannotJudge, Spec};
use vcheck_run::task::{self, Caller, Entry, OpenTask, Submission, Via};
use vcheck_run::{Draft, WAIT};

use self::show::Shown;
pub use self::show::progress;
use crate::context::{self, Context};
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Prove and lock a verifier, then make three attempts at most
    #[command(subcommand)]
    Task(Call),
    /// Replace a locked verifier or a frozen plan: the user's decision alone
    Relax {
        /// The whole new spec or plan. Without it: standard input, or a goal's own plan file as it now is.
        spec: Option<PathBuf>,
    },
}

#[derive(clap::Subcommand)]
pub enum Call {
    /// Validate, classify, prove, calibrate and lock a spec
    Start {
        /// The spec. Without it: standard input.
        spec: Option<PathBuf>,
    },
    /// Run every check on the work, and record the attempt
    Attempt(Text),
    /// Go on to the last attempt after the pause
    Keep,
    /// End the run, in whatever state it is
    Abort,
    /// Say where the run stands, and what comes next
    Status,
    /// Print the report
    Report,
    /// Print the whole prompt for the next fresh judge
    JudgePrompt,
    /// Record a judge's reply, where no hook does
    JudgeReply(Text),
}

#[derive(clap::Args)]
pub struct Text {
    /// The file that holds the text. Without it: standard input.
    file: Option<PathBuf>,
    /// The text itself.
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    text: Option<String>,
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        let caller = Caller { exec: context.exec, ..Caller::new(context::working_directory()?)? };
        match self {
            Self::Task(Call::Start { spec }) => {
                let draft = draft(&caller, spec.as_deref(), context)?;
                let (proof, open) = task::start(&caller, draft.clone())?;
                show::started(&draft.yaml, &proof, open.as_ref(), context)
            }
            Self::Task(call) => {
                let mut open = current(&caller, context)?;
                let shown = call.on(&mut open, &caller, context);
                show::after(shown, &open, context)
            }
            Self::Relax { spec } => {
                caller.session.admit_relax(&caller.home)?;
                if let Some(open) = crate::goal::to_relax(&caller, context)? {
                    return crate::goal::relax(open, &caller, spec.as_deref(), context);
                }
                // The host asks the user about every `relax`, so it needs no `--exec`.
                let caller = Caller { exec: true, ..caller };
                let draft = draft(&caller, spec.as_deref(), context)?;
                let mut open = current(&caller, context)?;
                let shown = open.relax(draft).map(Shown::Relaxed);
                show::after(shown, &open, context)
            }
        }
    }
}

impl Call {
    fn on(self, open: &mut OpenTask, caller: &Caller, context: &Context) -> Result<Shown, CannotJudge> {
        let root = open.run.head.root.clone();
        match self {
            Self::Attempt(text) => open.attempt(|spec| text.submit(spec, caller, context)).map(|()| Shown::Attempt),
            Self::Keep => open.keep().map(|()| Shown::Step),
            Self::Abort => open.note(Entry::Aborted { why: "the run was given up".into() }).map(|()| Shown::Step),
            Self::Start { .. } | Self::Status => Ok(Shown::Status),
            Self::Report => Ok(Shown::Report),
            Self::JudgePrompt => open.judge_prompt().map(Shown::Prompt),
            Self::JudgeReply(reply) => {
                let reply = reply.read(caller, &root, Encoding::default())?;
                open.judge_reply(&reply, Via::Relayed).map(|()| Shown::Step)
            }
        }
    }
}

impl Text {
    fn read(&self, caller: &Caller, root: &Path, encoding: Encoding) -> Result<String, CannotJudge> {
        self.text.clone().map_or_else(|| read(caller, root, self.file.as_deref(), Limit::INPUT, encoding), Ok)
    }

    fn submit(&self, spec: &Spec, caller: &Caller, context: &Context) -> Result<Option<Submission>, CannotJudge> {
        let file = context::file_or_stdin(self.file.as_deref());
        if spec.takes_text() {
            let text = self.read(caller, &spec.root, context.encoding.unwrap_or(spec.encoding))?;
            return Ok(Some(Submission { text, file: file.and_then(|file| caller.lasting(file)) }));
        }
        if self.text.is_some() || file.is_some_and(|file| !spec.names_as_artifact(&caller.dir.join(file))) {
            return Err(CannotJudge::spec("this run checks its `artifact` in place, so `attempt` takes no other text"));
        }
        Ok(None)
    }
}

fn current<'a>(caller: &'a Caller, context: &Context) -> Result<OpenTask<'a>, CannotJudge> {
    OpenTask::find(caller, context.run.as_deref(), WAIT)?.ok_or_else(|| {
        CannotJudge::spec(
            "there is no run here: start one with `vcheck task start`, or name one of `vcheck runs` with --run",
        )
    })
}

pub fn draft(caller: &Caller, file: Option<&Path>, context: &Context) -> Result<Draft, CannotJudge> {
    Ok(Draft {
        yaml: read(caller, &caller.dir, file, Limit::SPEC, Encoding::default())?,
        file: context::file_or_stdin(file).and_then(|file| caller.lasting(file)),
        encoding: context.encoding.map(|encoding| encoding.name().to_owned()),
    })
}

/// Reads standard input, or a file that the caller may read.
fn read(
    caller: &Caller,
    root: &Path,
    file: Option<&Path>,
    limit: Limit,
    encoding: Encoding,
) -> Result<String, CannotJudge> {
    if let Some(file) = context::file_or_stdin(file) {
        caller.access(root).permit_path(&caller.dir.join(file))?;
    }
    context::read(file, limit, encoding)
}
