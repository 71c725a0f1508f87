//! The judge as a command of the user's choice.

use std::path::Path;
use std::time::Duration;

use vcheck_sys::process::Shell;

use super::{Memory, Request, Score, Scores};
use crate::plain::tail;
use crate::{CannotJudge, Judgement, Prepared, Spec};

const TIMEOUT: Duration = Duration::from_secs(120);

/// Claude Code with no tools, settings or memory. Without the variable, `@path` in a text would pull that file in.
const CLAUDE: &str = "CLAUDE_CODE_DISABLE_ATTACHMENTS=1 claude -p --safe-mode --no-session-persistence --tools '' \
                      --system-prompt 'You score one text against a rubric, strictly, and reply with one JSON object.'";

/// What `VCHECK_JUDGE` names.
#[derive(Debug, Clone)]
pub struct JudgeCommand {
    line: String,
    memory: Memory,
}

impl JudgeCommand {
    /// `setting` is a command or the preset `claude`; its scores are kept under `memories`.
    pub fn new(setting: &str, memories: &Path) -> Self {
        Self { line: setting.trim().to_owned(), memory: Memory::new(memories, setting.trim()) }
    }

    /// What tells this judge from another. The command itself may hold a key, so it is not stored.
    pub fn name(&self) -> String {
        blake3::hash(self.line.as_bytes()).to_hex()[..16].to_owned()
    }

    pub fn score(&self, request: &Request, root: &Path) -> Result<Score, CannotJudge> {
        if let Some(score) = self.memory.recall(request) {
            return Ok(score);
        }
        let score = self.ask(request, root).or_else(|_| self.ask(request, root));
        Ok(self.memory.keep(request, score.map_err(|error| error.about("the judge failed twice"))?)?)
    }

    fn ask(&self, request: &Request, root: &Path) -> Result<Score, CannotJudge> {
        // The preset runs away from the project, of which the host would tell the judge.
        let elsewhere = (self.line == "claude").then(tempfile::tempdir).transpose()?;
        let (command, dir) = elsewhere.as_ref().map_or((self.line.as_str(), root), |empty| (CLAUDE, empty.path()));
        let shell = Shell { command, dir, stdin: Some(request.prompt.as_bytes()), env: &[], timeout: TIMEOUT };
        let output = shell.run().map_err(|error| CannotJudge::environment(format!("it {error}")))?;
        if output.code != 0 {
            let said = tail(&String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
            return Err(CannotJudge::environment(format!("it exited {}\n{said}", output.code)));
        }
        Score::parse(&String::from_utf8_lossy(&output.stdout))
    }

    /// Scores the requests in turn. Without a judge that is an error, which says how to name one.
    pub fn score_all<'r>(
        judge: Option<&Self>,
        requests: impl IntoIterator<Item = &'r Request>,
        root: &Path,
    ) -> Result<Scores, CannotJudge> {
        let judge = judge.ok_or_else(|| {
            CannotJudge::environment("no judge: set VCHECK_JUDGE to `claude` or to a command, or use /verified-task")
        })?;
        requests.into_iter().map(|request| Ok((request.id.clone(), judge.score(request, root)?))).collect()
    }

    /// Gives each judge check among the spec's `judgements` its outcome, once its rubric has passed calibration.
    pub fn settle(judge: Option<&Self>, spec: &Spec, judgements: &mut [Judgement]) {
        for (check, judgement) in spec.checks.iter().zip(judgements) {
            let Prepared::Judge(rubric) = &check.prepared else { continue };
            let calibration = rubric.calibration(&check.id);
            let scored = || match calibration.finding(&Self::score_all(judge, calibration.requests(), &spec.root)?) {
                Some(Err(fault)) => Err(CannotJudge::spec(format!("the rubric failed calibration: {fault}"))),
                _ => Self::score_all(judge, judgement.requests(), &spec.root),
            };
            match judgement.questions.is_some().then(scored) {
                Some(Ok(scores)) => judgement.settle(&scores),
                Some(Err(error)) => *judgement = Judgement::new(&check.id, check.name, Err(error)),
                None => {}
            }
        }
    }
}
