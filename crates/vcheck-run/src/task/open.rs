//! A task's run, held by one call.

use std::path::{Path, PathBuf};
use std::time::Duration;

use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::{Access, CannotJudge};
use vcheck_sys::tree::{Hash, hash_files};

use super::{Checked, Entry, Facts, State, Task};
use crate::work_files::Hashes;
use crate::{Home, Ledger, Mode, Run, Session, Verifier};

/// Who calls, from where, and with what leave.
#[derive(Debug, Clone)]
pub struct Caller {
    pub home: Home,
    pub session: Session,
    pub dir: PathBuf,
    /// Whether the call went through the user's own permission rules.
    pub exec: bool,
    pub judge: Option<JudgeCommand>,
}

impl Caller {
    /// A caller in this process's environment, without `--exec`.
    pub fn new(dir: PathBuf) -> Result<Self, CannotJudge> {
        let home = Home::locate()?;
        Ok(Self { judge: home.judge_command(), home, session: Session::from_environment(), dir, exec: false })
    }

    /// What the call may touch of a run whose working directory is `root`.
    pub fn access(&self, root: &Path) -> Access {
        if self.exec {
            return Access::Anything;
        }
        let inside = if self.dir.starts_with(root) { root } else { &self.dir };
        Access::Within(inside.canonicalize().into_iter().chain(self.home.drafts()).collect())
    }

    /// The path by which a run holds on to a file. A draft or a pipe has none, as it is gone once it is read.
    pub fn lasting(&self, file: &Path) -> Option<PathBuf> {
        let real =
            self.dir.join(file).canonicalize().ok().filter(|real| real.is_file() && !file.starts_with("/dev"))?;
        (!self.home.drafts().iter().any(|drafts| real.starts_with(drafts))).then_some(real)
    }

    pub(super) fn is_hooked(&self) -> bool {
        self.session.heard(&self.home).is_some()
    }
}

/// A task whose ledger this process has locked.
pub struct OpenTask<'a> {
    pub run: Run,
    pub task: Task,
    pub(super) caller: &'a Caller,
    ledger: Ledger<Entry>,
}

impl<'a> OpenTask<'a> {
    /// The task with this `id`, or else the caller's current one, waiting at most `wait` for another call on it.
    pub fn find(caller: &'a Caller, id: Option<&str>, wait: Duration) -> Result<Option<Self>, CannotJudge> {
        let run = Run::current(&caller.home, Mode::Task, id, &caller.session, &caller.dir)?;
        run.map(|run| Self::new(caller, run.ledger(wait)?, run)).transpose()
    }

    pub(super) fn new(caller: &'a Caller, ledger: Ledger<Entry>, run: Run) -> Result<Self, CannotJudge> {
        let task = Task::replay(ledger.entries());
        let task =
            task.ok_or_else(|| CannotJudge::spec(format!("run {} was interrupted before it started", run.id)))?;
        Ok(Self { run, task, caller, ledger })
    }

    pub fn verifier(&self) -> Result<Verifier, CannotJudge> {
        Verifier::load(&self.run, &self.task.terms)
    }

    /// Looks at the locked files and at the work.
    pub fn facts(&self) -> Facts {
        let mut facts = self.session_facts();
        match self.verifier() {
            Ok(verifier) => {
                facts.changes = verifier.changes();
                let Some(Ok(files)) = self.task.checked().next().map(|_| verifier.files.hashes()) else { return facts };
                let current = self.task.checked().filter(|(_, checked)| {
                    checked.fingerprint_with(&files, &self.run.head.root).is_ok_and(|now| now == checked.fingerprint)
                });
                facts.current = current.map(|(number, _)| number).collect();
            }
            Err(damage) => facts.changes = vec![damage.message],
        }
        facts
    }

    /// The facts that need no look at any file of the work.
    pub(super) fn session_facts(&self) -> Facts {
        let owner = Session { id: self.run.head.session.clone(), attended: true };
        let hooked = self.caller.session.id.is_some() && owner.heard(&self.caller.home).is_some();
        Facts { attended: self.caller.session.attended, hooked, ..Facts::default() }
    }

    /// Writes the entry if the rules admit it.
    pub fn record(&mut self, entry: Entry, facts: &Facts) -> Result<(), CannotJudge> {
        self.task.admit(&entry, facts).map_err(CannotJudge::spec)?;
        self.ledger.append(entry.clone())?;
        self.task.apply(entry);
        Ok(())
    }

    /// Writes an entry that does not depend on the files: `Aborted`, `UserSpoke` or `StopSentBack`.
    pub fn note(&mut self, entry: Entry) -> Result<(), CannotJudge> {
        self.record(entry, &self.session_facts())
    }

    pub fn keep(&mut self) -> Result<(), CannotJudge> {
        self.record(Entry::Kept, &self.facts())
    }

    /// With no user to ask, the decision is to keep on.
    pub(super) fn keep_if_unattended(&mut self) -> Result<(), CannotJudge> {
        let facts = self.session_facts();
        let paused = self.task.state(&facts) == State::NeedsDecision;
        if paused && !facts.attended { self.record(Entry::Kept, &facts) } else { Ok(()) }
    }

    /// Where the files of an attempt are kept; those of the start are attempt 0.
    pub(super) fn files_of(&self, attempt: usize) -> PathBuf {
        files_of(&self.run, attempt)
    }

    /// Where the text of an attempt is kept.
    pub(super) fn text_of(&self, attempt: usize) -> PathBuf {
        self.files_of(attempt).with_extension("txt")
    }
}

pub(super) fn files_of(run: &Run, attempt: usize) -> PathBuf {
    run.folder().join(format!("attempt-{attempt}"))
}

impl Checked {
    /// One hash for the work's `files`, and for the other files that this attempt rests on as they are now.
    pub(super) fn fingerprint_with(&self, files: &Hashes, root: &Path) -> Result<Hash, CannotJudge> {
        let others = hash_files(root, self.beside.iter().chain(&self.handed_in).cloned().collect())?;
        Ok(Hash::of(format!("{} {}", Hash::of_all(files), Hash::of_all(&others)).as_bytes()))
    }
}
