//! What each role is told about the goal.

use std::fs;
use std::path::{Path, PathBuf};

use vcheck_checks::CannotJudge;
use vcheck_checks::plain::counted;
use vcheck_sys::tree::Hash;
use vcheck_sys::tree::paths::{At, shown};

use super::baseline::{self, FileChange};
use super::event::Event;
use super::excerpts::Excerpts;
use super::open::{OpenGoal, read_plan};
use super::{plan, report};

/// The most files whose diff is in the prompt itself.
const SHOWN_DIFFS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Implementer,
    Fixer,
    Verifier,
    Strategist,
}

impl OpenGoal {
    /// The plan, and as much of the history, evidence and diff as the role needs, in about `room` bytes at most.
    pub fn brief(&mut self, role: Role, room: usize) -> Result<String, CannotJudge> {
        self.prepare()?;
        let hashes = self.hashes()?;
        let tree = Hash::of_all(&hashes);
        let root = self.run.head.root.clone();
        let mut brief = Excerpts::default();
        brief.say(format!("The workspace is {}.", shown(&root)));
        if matches!(role, Role::Implementer | Role::Fixer) {
            let (plan, workbench) = (shown(self.plan_file()), shown(&self.workbench()));
            brief.say(format!("The plan file is {plan}.\nThe scratch folder is {workbench}."));
            brief.quote("\n# The plan", &read_plan(self.plan_file())?, self.plan_file());
        } else {
            brief.quote("\n# The frozen plan", &self.machine.plan.text, &self.frozen_copy());
            let deviations = plan::deviations(&read_plan(self.plan_file())?);
            if !deviations.is_empty() {
                brief.quote("\n# Deviations, as the implementer tells them", &deviations, self.plan_file());
            }
        }
        self.tell_history(role, &mut brief)?;
        if role != Role::Implementer {
            self.tell_evidence(tree, &mut brief)?;
            self.tell_changes(baseline::changes(&root, &hashes, &self.scratch())?, &mut brief)?;
        }
        if role == Role::Verifier && !self.machine.has_shown(tree) {
            self.record(Event::Asked(tree))?;
        }

        let text = brief.fit(room);
        if text.len() <= room {
            return Ok(text);
        }
        let file = self.save("brief.txt", &brief.fit(usize::MAX))?;
        Ok(format!("The plan, the evidence and the diff are too long to show. Read all of {}.\n", shown(&file)))
    }

    /// Only finished rounds are told, so the two verifiers of a round know nothing of each other.
    fn tell_history(&self, role: Role, brief: &mut Excerpts) -> Result<(), CannotJudge> {
        let rounds = &self.machine.rounds;
        let first = if role == Role::Strategist { 0 } else { rounds.len().saturating_sub(1) };
        let gaps = report::gaps(&self.machine, first).collect::<Vec<_>>().join("\n");
        if !gaps.is_empty() {
            let heading =
                if role == Role::Strategist { "\n# The gaps of each round" } else { "\n# The last round's gaps" };
            brief.quote(heading, &gaps, &self.save("gaps.txt", &gaps)?);
        }
        if let Some(change) = self.machine.strategy.as_ref().filter(|_| role != Role::Verifier) {
            let heading = "\n# The strategist's one change: apply it, and keep to it";
            brief.quote(heading, change, &self.save("strategy.txt", change)?);
        }
        Ok(())
    }

    fn tell_evidence(&self, tree: Hash, brief: &mut Excerpts) -> Result<(), CannotJudge> {
        brief.say("\n# The evidence, as vcheck saved it");
        for step in self.steps(tree) {
            let heading = format!("\n{step}");
            let Some(saved) = step.saved.as_deref().map(Path::new) else {
                brief.say(heading);
                continue;
            };
            let content = fs::read(saved).at(saved)?;
            if content.contains(&0) {
                brief.say(format!("{heading}\nIt is no text: open {}", shown(saved)));
            } else {
                brief.quote(heading, &String::from_utf8_lossy(&content), saved);
            }
        }
        Ok(())
    }

    fn tell_changes(&self, mut changes: Vec<FileChange>, brief: &mut Excerpts) -> Result<(), CannotJudge> {
        changes.sort_by_key(|change| change.now_ignored);
        let list: String = changes.iter().map(|change| format!("{}\n", change.summary)).collect();
        let diffs: String = changes.iter().map(|change| change.diff.as_str()).collect();
        let whole = self.save("changes.diff", &format!("{list}\n{diffs}"))?;
        brief.quote(format!("\n# The diff since the freeze: {}", counted(changes.len(), "file")), &list, &whole);
        changes.retain(|change| !change.diff.is_empty());
        if changes.len() > SHOWN_DIFFS {
            brief.say(format!("Only {SHOWN_DIFFS} diffs follow; read the rest in {}", shown(&whole)));
        }
        changes.iter().take(SHOWN_DIFFS).for_each(|change| brief.quote("", &change.diff, &whole));
        Ok(())
    }

    fn save(&self, name: &str, text: &str) -> Result<PathBuf, CannotJudge> {
        let file = self.scratch().join(name);
        crate::run::replace(&file, text.as_bytes()).map(|()| file)
    }
}
