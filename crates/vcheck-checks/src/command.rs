//! A spec's commands, and the place where a project check runs them.

mod stale_build;

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use vcheck_sys::process::{Output, RunError, Shell};
use vcheck_sys::tree::{Globs, Tree};

use crate::{Artifact, CannotJudge, Work};

/// How long a verifier should take at most, and so the default timeout.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(30);
/// A first run may have to build everything.
const FIRST_RUN_TIME: Duration = Duration::from_secs(300);

/// A shell command that [`Setup::command`](crate::Setup::command) has permitted.
#[derive(Debug, Clone)]
pub struct Command {
    pub(crate) line: String,
    pub(crate) timeout: Option<Duration>,
}

impl Command {
    pub fn line(&self) -> &str {
        &self.line
    }

    /// The same command, spelled so that the tool reports more.
    pub fn rewritten(&self, line: String) -> Self {
        Self { line, ..*self }
    }
}

/// What a check saw before any work was done.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Baseline {
    /// The time of its slowest command.
    pub millis: u64,
    pub tests: Vec<String>,
}

/// The tree as one check sees it: the real one, or a scratch copy.
pub struct Site<'a> {
    work: &'a Work<'a>,
    baseline: Option<&'a Baseline>,
    pub(crate) slowest: Cell<Duration>,
}

impl<'a> Site<'a> {
    pub(crate) fn new(work: &'a Work<'a>, id: &str) -> Self {
        Self { work, baseline: work.baselines.and_then(|all| all.get(id)), slowest: Cell::default() }
    }

    pub(crate) fn work(&self) -> &'a Work<'a> {
        self.work
    }

    pub fn root(&self) -> &Path {
        self.work.root
    }

    /// The file that the spec was read from, from the root if it lies below.
    pub fn spec_file(&self) -> Option<&Path> {
        self.work.spec_file
    }

    /// Under a lock, what this check saw at the start.
    pub fn baseline(&self) -> Option<&Baseline> {
        self.baseline
    }

    /// Whether a file may be read, which matters for one that a link leads to.
    pub fn access(&self) -> &crate::Access {
        self.work.access
    }

    pub fn tree(&self) -> Result<&Tree, CannotJudge> {
        if let Some(tree) = self.work.pinned {
            return Ok(tree);
        }
        self.work.tree.get_or_init(|| Ok(Tree::live(self.work.root, &[])?.or_whole())).as_ref().map_err(Clone::clone)
    }

    pub fn run(&self, command: &Command) -> Result<Output, CannotJudge> {
        self.run_with(command, None, &[])
    }

    /// Runs the command with something on its standard input, or more in its environment.
    pub fn run_with(
        &self,
        command: &Command,
        stdin: Option<&[u8]>,
        env: &[(OsString, OsString)],
    ) -> Result<Output, CannotJudge> {
        let mut env = [&self.work.env, env].concat();
        let artifact = self.work.artifact_path(command.line.contains("ARTIFACT"))?;
        env.extend(artifact.map(|path| ("ARTIFACT".into(), path.into())));
        env.extend(stale_build::guard(&command.line, self)?);
        let timeout = command.timeout.unwrap_or_else(|| self.default_timeout());
        let shell = Shell { command: &command.line, dir: self.work.root, stdin, env: &env, timeout };
        let output = shell.run().map_err(|error| match &error {
            RunError::NotFound { stderr } if self.blames_work(stderr) => {
                CannotJudge::work(format!("the command {error}"))
            }
            RunError::CouldNotStart(_) | RunError::NotFound { .. } => {
                CannotJudge::environment(format!("the command {error}"))
            }
            RunError::TimedOut { tail, .. } => CannotJudge::work(format!("the command {error}\n{tail}").trim_end()),
            _ => CannotJudge::work(format!("the command {error}")),
        })?;
        self.slowest.set(self.slowest.get().max(output.took));
        Ok(output)
    }

    /// Whether the work itself exited as if a program were missing: no shell said so, or one said it of the artifact.
    fn blames_work(&self, stderr: &str) -> bool {
        let Artifact::Patterns(patterns) = self.work.artifact else { return false };
        let last = stderr.lines().rfind(|line| line.contains(": ")).unwrap_or_default();
        let is_artifact = |name: &str| {
            self.root().join(name).is_file() && Globs::new(patterns).is_ok_and(|globs| globs.matches(name.as_ref()))
        };
        last.is_empty() || last.split(": ").any(is_artifact)
    }

    fn default_timeout(&self) -> Duration {
        match self.baseline {
            Some(baseline) => USUAL_TIME.max(Duration::from_millis(baseline.millis.saturating_mul(3))),
            None if self.work.patient => FIRST_RUN_TIME,
            None => USUAL_TIME,
        }
    }
}
