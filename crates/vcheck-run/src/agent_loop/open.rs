//! Finding the run to resume, or starting one: prove, calibrate, lock.

use std::path::{Path, PathBuf};

use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::proof::{Proof, Rewind};
use vcheck_checks::{Access, CannotJudge, Spec, Status};
use vcheck_sys::process::interrupt;
use vcheck_sys::supervise::{Presence, own_logs};
use vcheck_sys::tree::Hash;

use super::entry::{End, Entry, Rules};
use super::machine::Loop;
use crate::task::Caller;
use crate::{Draft, Home, Ledger, Mode, Run, Seat, Session, Verifier, WAIT};

/// The file on which the supervisor of a loop or a watch holds its [`Presence`].
pub fn presence_file(run: &Run) -> PathBuf {
    run.folder().join("supervisor")
}

impl Loop {
    /// The loop as its ledger has it so far.
    pub fn of(run: &Run) -> Option<Self> {
        Self::replay(&run.peek().ok()?)
    }
}

/// A loop that this process supervises.
pub struct OpenLoop {
    pub run: Run,
    pub state: Loop,
    pub(super) judge: Option<JudgeCommand>,
    ledger: Ledger<Entry>,
    _presence: Presence,
}

impl OpenLoop {
    /// Takes up the unfinished run of this spec in the caller's folder. If there is none, or `fresh` is set, it makes one.
    pub fn take_up(caller: &Caller, draft: &Draft, rules: Rules, fresh: bool) -> Result<Self, CannotJudge> {
        let Caller { home, dir, judge, .. } = caller;
        let by_text = || Hash::of(draft.yaml.as_bytes()).to_string();
        let spec = draft.file.as_ref().map_or_else(by_text, |file| file.to_string_lossy().into_owned());
        // A loop belongs to its folder, whichever session starts it.
        let session = Session { id: None, attended: false };
        let _starting_alone = Seat::take(home, Mode::Loop, &session, dir)?;
        let mut resumed = latest(home, dir, &spec, fresh)?;
        resumed.take_if(|(_, state)| fresh || !state.has_begun() || state.end == Some(End::Verified));
        let (run, state) = match resumed {
            Some(resumed) => resumed,
            None => {
                let goal = draft.parse(dir, Access::Anything)?.header.goal;
                (Run::create(home, Mode::Loop, dir, &session, goal.as_deref())?, Loop::new(spec.clone(), rules))
            }
        };
        let presence = Presence::claim(&presence_file(&run))?.ok_or_else(|| already_running(&run))?;
        let mut open = Self { ledger: run.ledger(WAIT)?, run, state, judge: judge.clone(), _presence: presence };
        open.record(Entry::TakenUp { spec, rules })?;
        Ok(open)
    }

    /// Gives the verifier that the run has, or else proves and locks the draft and shows the proof.
    /// A new run whose spec is refused leaves nothing behind.
    pub fn verifier(&mut self, draft: Draft, show: impl FnOnce(&Proof)) -> Result<(Spec, Verifier), CannotJudge> {
        let Some(terms) = &self.state.terms else {
            return self.lock(draft, show).inspect_err(|_| drop(std::fs::remove_dir_all(self.run.folder())));
        };
        let verifier = Verifier::load(&self.run, terms)?;
        if draft.yaml != verifier.draft.yaml && verifier.changes().is_empty() {
            let id = &self.run.id;
            return Err(CannotJudge::spec(format!(
                "the spec has changed since run {id} locked it: undo that, or give --fresh"
            )));
        }
        Ok((verifier.draft.parse(&self.run.head.root, Access::Anything)?, verifier))
    }

    fn lock(&mut self, draft: Draft, show: impl FnOnce(&Proof)) -> Result<(Spec, Verifier), CannotJudge> {
        let spec = draft.parse(&self.run.head.root, Access::Anything)?;
        Verifier::admit(&spec)?;
        if spec.takes_text() {
            return Err(CannotJudge::spec("a loop's spec needs `artifact`: the files that the agent is to write"));
        }
        let tree = spec.pin_tree()?;
        let mut proof = Proof::of(&spec, &tree, &Rewind::default())?;
        if !proof.calibrations.is_empty() {
            proof.calibrate_with(self.judge.as_ref(), &spec.root);
        }
        unless_interrupted()?;
        if proof.passes_already {
            return Err(passes_already());
        }
        show(&proof);
        if let Some(unproved) = proof.checks.iter().find(|proved| proved.status != Status::Pass) {
            return Err(CannotJudge::spec(format!("{} is not proved: {}", unproved.id, unproved.message)));
        }
        let tree = own_logs().iter().fold(tree, |tree, log| tree.without(log));
        let verifier = Verifier::lock(draft, &spec, tree, &proof)?;
        let (look, _) = self.look(&spec, &verifier)?;
        unless_interrupted()?;
        if look.passes() {
            return Err(passes_already());
        }
        self.record(Entry::Locked(verifier.store(&self.run, &spec, &proof)?))?;
        self.record(Entry::Looked(look))?;
        Ok((spec, verifier))
    }

    pub(super) fn record(&mut self, entry: Entry) -> Result<(), CannotJudge> {
        self.ledger.append(entry.clone())?;
        self.state.apply(entry);
        Ok(())
    }
}

/// The latest run of the spec in `dir`, unless that is running. A damaged ledger is passed over only if `fresh`,
/// since a new run would begin with new counters and a new lock.
fn latest(home: &Home, dir: &Path, spec: &str, fresh: bool) -> Result<Option<(Run, Loop)>, CannotJudge> {
    for run in Run::all(home).into_iter().rev().filter(|run| run.head.mode == Mode::Loop && run.head.root == dir) {
        let entries = match run.peek() {
            Err(damage) if !fresh => return Err(CannotJudge::spec(format!("{damage}; --fresh starts a new run"))),
            entries => entries.unwrap_or_default(),
        };
        if let Some(state) = Loop::replay(&entries).filter(|state| state.spec == spec) {
            let is_running = Presence::is_claimed(&presence_file(&run))?;
            return if is_running { Err(already_running(&run)) } else { Ok(Some((run, state))) };
        }
    }
    Ok(None)
}

fn already_running(run: &Run) -> CannotJudge {
    CannotJudge::spec(format!("this loop is running already, as run {}; `vcheck stop` ends it", run.id))
}

fn passes_already() -> CannotJudge {
    CannotJudge::spec("the spec already passes before any work, so it cannot tell when the work is done")
}

fn unless_interrupted() -> Result<(), CannotJudge> {
    interrupt::received().map_or(Ok(()), |_| Err(CannotJudge::environment("stopped before the first round")))
}
