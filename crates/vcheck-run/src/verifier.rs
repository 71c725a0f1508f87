//! A spec that has been proved and locked, as a task and a loop both need it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vcheck_checks::input::Encoding;
use vcheck_checks::judge::Calibration;
use vcheck_checks::proof::{Basis, Proof, Rewind};
use vcheck_checks::spec::Kind;
use vcheck_checks::{Access, Artifact, Baseline, CannotJudge, Judgement, Setup, Spec};
use vcheck_sys::tree::Tree;

use crate::Run;
use crate::lock::{Lock, Scope, scripts_named};
use crate::work_files::{Hashes, WorkFiles};

/// A spec as it was handed in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub yaml: String,
    /// The file to lock along with it.
    pub file: Option<PathBuf>,
    /// An encoding that overrides the spec's own.
    pub encoding: Option<String>,
}

impl Draft {
    pub fn parse(&self, root: &Path, access: Access) -> Result<Spec, CannotJudge> {
        let spec = Spec::parse(&self.yaml, Setup::new(root, access)).map_err(|error| error.about("the spec"))?;
        let encoding = self.encoding.as_deref().map(str::parse::<Encoding>).transpose()?;
        Ok(Spec { encoding: encoding.unwrap_or(spec.encoding), ..spec.read_from(self.file.as_deref()) })
    }
}

/// What the rules of a run need to know of its verifier. It is small enough for the ledger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The hash under which the run stores the [`Verifier`].
    pub verifier: String,
    pub kind: Kind,
    /// The files that the work may change.
    pub artifact: Vec<String>,
    /// Whether the work is a text that is handed in.
    pub takes_text: bool,
    /// Whether running it needs `--exec`.
    pub needs_exec: bool,
    pub calibrations: Vec<Calibration>,
    /// The judge command with which a task began.
    pub judge: Option<String>,
    /// Checks that were never seen to fail.
    pub guards: Vec<String>,
    pub unchecked: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Verifier {
    pub draft: Draft,
    pub lock: Lock,
    pub(crate) files: WorkFiles,
    baselines: BTreeMap<String, Baseline>,
}

impl Verifier {
    /// Refuses a spec that could not be locked, before any time goes into its proof.
    pub fn admit(spec: &Spec) -> Result<(), CannotJudge> {
        let header = &spec.header;
        let names_no_files =
            header.artifact.is_empty() && header.protect.is_empty() && header.protect_existing.is_empty();
        if spec.runs_commands() && names_no_files {
            return Err(CannotJudge::spec(
                "a spec that runs commands needs `artifact` (what the work may change) or `protect` (what it may not)",
            ));
        }
        Ok(())
    }

    /// Locks a spec whose `proof` on `tree` has passed.
    pub fn lock(draft: Draft, spec: &Spec, tree: Tree, proof: &Proof) -> Result<Self, CannotJudge> {
        let (header, references) = (&spec.header, &spec.references);
        let rewritten: Vec<_> = proof.rewritten.union(&references.outputs).cloned().collect();
        // An input that is not the artifact is part of the verifier, unless the work may be anything in the tree.
        let is_fixed = |input: &&PathBuf| !spec.names_as_artifact(input) && !rewritten.contains(input);
        let fixed = references.inputs.iter().filter(|_| !header.artifact.is_empty()).filter(is_fixed);
        let scripts = references.commands.iter().flat_map(|command| scripts_named(command, &spec.root));
        let scope = Scope {
            artifact: header.artifact.clone(),
            protect: header.protect.clone(),
            protect_existing: header.protect_existing.clone(),
            referenced: references.files.iter().chain(fixed).cloned().collect(),
            scripts: scripts.chain(spec.file.clone()).collect(),
            rewritten: rewritten.clone(),
            runs_commands: spec.needs_tree(),
        };
        let lock = Lock::take(&tree, &scope).map_err(CannotJudge::spec)?;
        Ok(Self { draft, lock, files: WorkFiles::new(spec, tree, rewritten), baselines: proof.baselines.clone() })
    }

    /// Stores the verifier with the run, and gives the terms for its ledger.
    pub fn store(&self, run: &Run, spec: &Spec, proof: &Proof) -> Result<Terms, CannotJudge> {
        let guards = proof.checks.iter().filter(|proved| proved.basis == Basis::Guard);
        Ok(Terms {
            verifier: run.store(self)?,
            kind: spec.kind(),
            artifact: spec.header.artifact.clone(),
            takes_text: spec.takes_text(),
            needs_exec: self.draft.parse(&spec.root, Access::Within(vec![self.tree().root().to_owned()])).is_err(),
            calibrations: proof.calibrations.clone(),
            judge: None,
            guards: guards.map(|proved| proved.id.clone()).collect(),
            unchecked: spec.header.unchecked.clone(),
        })
    }

    pub fn load(run: &Run, terms: &Terms) -> Result<Self, CannotJudge> {
        run.load(&terms.verifier)
    }

    /// The tree under the ignore rules of the start.
    pub fn tree(&self) -> &Tree {
        self.files.tree()
    }

    /// How the locked files differ from the start, in words.
    pub fn changes(&self) -> Vec<String> {
        self.lock.changes().iter().map(ToString::to_string).collect()
    }

    /// Runs every check of `spec`, this verifier's own, on the work as it is. Judge checks are left to be settled.
    pub fn run(&self, spec: &Spec, text: Option<&str>) -> Vec<Judgement> {
        let mut work = spec.work(text.map_or(spec.artifact(), Artifact::Text));
        (work.pinned, work.baselines) = (Some(self.tree()), Some(&self.baselines));
        spec.run(&work)
    }

    /// As [`Verifier::run`], with the hashes of the files that were judged, and one that keeps changing, if any does.
    pub(crate) fn run_settled(
        &self,
        spec: &Spec,
        text: Option<&str>,
    ) -> Result<(Vec<Judgement>, Hashes, Option<PathBuf>), CannotJudge> {
        let run = || -> Result<_, CannotJudge> {
            let before = self.files.hashes()?;
            let judgements = self.run(spec, text);
            let after = self.files.hashes()?;
            let moved = before.keys().chain(after.keys()).find(|file| before.get(*file) != after.get(*file)).cloned();
            Ok((judgements, after, moved))
        };
        // A command may reformat the work. The verdict must be on the files as they end up, so they get a second run.
        match run()? {
            (_, _, Some(_)) => run(),
            settled => Ok(settled),
        }
    }

    /// As [`Verifier::run`], on a copy of the tree put back to an earlier state.
    pub(crate) fn run_rewound(&self, spec: &Spec, text: &str, rewind: &Rewind) -> Result<Vec<Judgement>, CannotJudge> {
        rewind.run(spec, self.tree(), &self.baselines, text)
    }
}
