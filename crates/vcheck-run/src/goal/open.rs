//! A goal's run, held by one call.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vcheck_checks::CannotJudge;
use vcheck_checks::input::{self, Encoding, Limit};
use vcheck_sys::tree::{Hash, Tree, paths};

use super::event::{Ballot, Event};
use super::machine::{ENDED, Machine};
use super::plan::Plan;
use super::verdict::Verdict;
use crate::task::Caller;
use crate::{Ledger, Mode, Run, WAIT};

const MAX_VERDICT_FILE_BYTES: u64 = 64 << 10;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Frozen {
        plan: Plan,
        /// The stored [`Tree`].
        tree: String,
        /// The run before this one, if it had the same objective and did not complete.
        stopped_before: Option<String>,
    },
    PlanFile(#[serde(with = "paths::one")] PathBuf),
    Happened(Event),
    /// Why a verdict that a hook captured did not count.
    Refused {
        by: String,
        why: String,
    },
    StopSentBack,
    ShownToUser,
    /// The user has said something since the goal ended.
    UserSpoke,
}

/// A goal whose ledger this process has locked.
pub struct OpenGoal {
    pub run: Run,
    pub(super) machine: Machine,
    pub(super) stopped_before: Option<String>,
    pub(super) ledger: Ledger<Entry>,
    stored_tree: String,
}

impl OpenGoal {
    /// The goal with this `id`, or else the caller's current one.
    pub fn find(caller: &Caller, id: Option<&str>) -> Result<Option<Self>, CannotJudge> {
        Run::current(&caller.home, Mode::Goal, id, &caller.session, &caller.dir)?.map(Self::open).transpose()
    }

    pub fn open(run: Run) -> Result<Self, CannotJudge> {
        let ledger = run.ledger(WAIT)?;
        let Some(Entry::Frozen { plan, tree, stopped_before }) = ledger.entries().first().cloned() else {
            return Err(CannotJudge::spec(format!("run {} was interrupted before its plan was frozen", run.id)));
        };
        let mut machine = Machine::new(plan);
        for entry in ledger.entries() {
            if let Entry::Happened(event) = entry {
                machine.apply(event.clone());
            }
        }
        let goal = Self { run, machine, stopped_before, ledger, stored_tree: tree };
        goal.clear_away()?;
        Ok(goal)
    }

    pub fn is_live(&self) -> bool {
        self.machine.end.is_none()
    }

    /// Counts a verifier's reply. `verifier` is the subagent from which a hook captured it.
    pub(super) fn count(&mut self, reply: &str, verifier: Option<&str>) -> Result<(), CannotJudge> {
        let refused = |why| CannotJudge::spec(format!("the verdict is refused: {why}"));
        self.prepare()?;
        let verdict = Verdict::parse(reply).map_err(refused)?;
        let tree = Hash::of_all(&self.hashes()?);
        let event = Event::Verdict(Ballot { verdict, tree, verifier: verifier.map(str::to_owned) });
        self.machine.admit(&event).map_err(refused)?;
        self.record(event)
    }

    /// Counts a reply that the caller passes on, which only a session without hooks may do.
    pub fn relay_verdict(&mut self, caller: &Caller, reply: &str) -> Result<(), CannotJudge> {
        if caller.session.heard(&caller.home).is_some() && self.is_live() {
            return Err(CannotJudge::spec(
                "a hook captures each verifier's verdict in this session, so none is typed in: call the skill \
                 verified-task:verifier, then `vcheck goal status`",
            ));
        }
        self.count(reply, None)
    }

    pub fn hear_strategist(&mut self, change: &str) -> Result<(), CannotJudge> {
        self.record(Event::Strategy(change.trim().to_owned()))
    }

    /// Ends the goal in any state, without a verdict.
    pub fn stop(&mut self, reason: &str) -> Result<(), CannotJudge> {
        self.record(Event::Stopped(reason.trim().to_owned()))
    }

    /// Writes the event if the rules admit it.
    pub(super) fn record(&mut self, event: Event) -> Result<(), CannotJudge> {
        self.machine.admit(&event).map_err(CannotJudge::spec)?;
        self.ledger.append(Entry::Happened(event.clone()))?;
        self.machine.apply(event);
        self.clear_away()
    }

    /// Refuses to go on with a goal that has ended or was tampered with, and forgets evidence that was.
    pub(super) fn prepare(&mut self) -> Result<(), CannotJudge> {
        if !self.is_live() {
            return Err(CannotJudge::spec(ENDED));
        }
        let tampering = self.tampering();
        if !tampering.is_empty() {
            return Err(CannotJudge::spec(format!("the frozen plan was tampered with: {}", tampering.join("; "))));
        }
        let shelved = self.machine.contract().steps.iter().filter_map(|step| self.machine.shelf.get(&step.id));
        let spoiled = shelved.map(|shelved| &shelved.evidence).filter(|evidence| {
            Hash::of_file(&self.scratch().join(&evidence.saved)).ok().flatten() != Some(evidence.content)
        });
        let spoiled: Vec<_> = spoiled.map(|evidence| Event::Spoiled(evidence.step.clone())).collect();
        spoiled.into_iter().try_for_each(|event| self.record(event))
    }

    /// How the plan file departs from what is frozen.
    pub(super) fn tampering(&self) -> Vec<String> {
        read_plan(self.plan_file()).map_or_else(|error| vec![error.message], |text| self.machine.plan.tampering(&text))
    }

    pub(super) fn plan_file(&self) -> &Path {
        self.plan_files().next_back().unwrap_or(self.run.folder())
    }

    fn plan_files(&self) -> impl DoubleEndedIterator<Item = &Path> {
        self.ledger.entries().iter().filter_map(|entry| match entry {
            Entry::PlanFile(file) => Some(file.as_path()),
            _ => None,
        })
    }

    /// The files of the work: the tree, less the plan and any verdict that was saved in it to be handed in.
    pub(super) fn hashes(&self) -> Result<BTreeMap<PathBuf, Hash>, CannotJudge> {
        let tree = self.plan_files().fold(self.run.load::<Tree>(&self.stored_tree)?, Tree::without);
        let mut hashes = tree.hashes()?;
        hashes
            .retain(|file, _| file.extension().is_none_or(|end| end != "json") || !is_verdict(&tree.root().join(file)));
        Ok(hashes)
    }

    /// The notes that hooks have made since anything last happened, newest first.
    pub(super) fn since_last_event(&self) -> impl Iterator<Item = &Entry> {
        self.ledger.entries().iter().rev().take_while(|entry| !matches!(entry, Entry::Happened(_)))
    }

    pub(super) fn scratch(&self) -> PathBuf {
        self.run.folder().join("scratch")
    }

    /// The part of the scratch folder in which the work may keep temporary files.
    pub(super) fn workbench(&self) -> PathBuf {
        self.scratch().join("work")
    }

    /// The plan as it was frozen, for a reader; the ledger's copy is the one that counts.
    pub(super) fn frozen_copy(&self) -> PathBuf {
        self.scratch().join("plan.md")
    }

    /// Once the goal has ended its report is kept and its scratch goes, also if an earlier call was killed on the way.
    fn clear_away(&self) -> Result<(), CannotJudge> {
        if !self.is_live() && self.scratch().exists() {
            let report = super::report::ending(self).join("\n") + "\n";
            crate::run::replace(&self.run.folder().join("report.txt"), report.as_bytes())?;
            // What a command left there read-only must not hide the verdict.
            _ = fs::remove_dir_all(self.scratch());
        }
        Ok(())
    }
}

pub(super) fn read_plan(file: &Path) -> Result<String, CannotJudge> {
    if !file.is_file() {
        return Err(CannotJudge::spec(format!("there is no plan file at {}", paths::shown(file))));
    }
    Ok(input::read_file(file, file, Limit::SPEC, Encoding::default())?.replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_verdict(file: &Path) -> bool {
    file.symlink_metadata().is_ok_and(|found| found.is_file() && found.len() <= MAX_VERDICT_FILE_BYTES)
        && fs::read(file).is_ok_and(|json| serde_json::from_slice::<Verdict>(&json).is_ok())
}
