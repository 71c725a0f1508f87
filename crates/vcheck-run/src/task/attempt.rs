//! Making an attempt.

use std::path::PathBuf;
use std::slice;

use vcheck_checks::{Blame, CannotJudge, Cause, Judgement, Spec};
use vcheck_sys::tree::{Hash, Pack, paths};

use super::judging::known_scores;
use super::{Checked, Entry, OpenTask};
use crate::Verifier;

/// A text that is handed in as the work.
pub struct Submission {
    pub text: String,
    /// The file that the verdict is tied to.
    pub file: Option<PathBuf>,
}

impl OpenTask<'_> {
    /// Runs every check and records the result. `submit` is called only once the attempt is known to be allowed, and
    /// gives the text if the spec takes one.
    pub fn attempt(
        &mut self,
        submit: impl FnOnce(&Spec) -> Result<Option<Submission>, CannotJudge>,
    ) -> Result<(), CannotJudge> {
        self.keep_if_unattended()?;
        let facts = self.facts();
        self.task.admit(&Entry::Began, &facts).map_err(CannotJudge::spec)?;
        let verifier = self.verifier()?;
        let root = self.run.head.root.clone();
        let spec = verifier.draft.parse(&root, self.caller.access(&root))?;
        let submission = submit(&spec)?;
        self.keep_work(&verifier, &spec, submission.as_ref())?;

        self.record(Entry::Began, &facts)?;
        let checked = self.check(&verifier, &spec, submission.as_ref()).and_then(|checked| {
            let requests = checked.judgements.iter().flat_map(Judgement::requests);
            let scores = known_scores(self.caller, requests, &root)?;
            Ok((scores, Checked { other_judge: self.other_judge()?, ..checked }))
        });
        match checked {
            Ok((scores, checked)) => {
                self.record_scores(scores)?;
                self.record(Entry::Checked(checked), &facts)?;
                self.keep_if_unattended()
            }
            Err(fault) => {
                self.record(Entry::GivenBack { why: fault.message.clone() }, &facts)?;
                Err(fault.about("the attempt is given back"))
            }
        }
    }

    fn keep_work(&self, verifier: &Verifier, spec: &Spec, submission: Option<&Submission>) -> Result<(), CannotJudge> {
        let number = self.task.attempts.len() + 1;
        let files = verifier.files.list()?;
        if let Some(unwritten) = self.unwritten(verifier, spec, &files)? {
            return Err(CannotJudge::spec(format!(
                "no such file as {unwritten}: write it first; no attempt was spent"
            )));
        }
        // A link that appeared since the start could lead out of what this call may read.
        files.iter().try_for_each(|file| spec.access.permit_path(&spec.root.join(file)))?;
        let kept = verifier.files.keep(files, &self.files_of(number))?;
        verifier.files.lay_out(&kept, &self.files_of(0), &self.files_of(number))?;
        submission.map_or(Ok(()), |handed_in| crate::run::replace(&self.text_of(number), handed_in.text.as_bytes()))
    }

    /// The pattern of `artifact` that shows the work to be missing. The work may also be to delete files.
    fn unwritten(&self, verifier: &Verifier, spec: &Spec, files: &[PathBuf]) -> Result<Option<String>, CannotJudge> {
        let is_needed =
            spec.reads_artifact() || (files.is_empty() && Pack::open(&self.files_of(0))?.files().len() == 0);
        let is_unmatched = |pattern: &&String| {
            verifier
                .tree()
                .globs(slice::from_ref(pattern))
                .is_ok_and(|globs| !files.iter().any(|file| globs.matches(file)))
        };
        Ok(spec.header.artifact.iter().filter(|_| is_needed).find(is_unmatched).cloned())
    }

    /// Checks the work as it is. A fault that is not the work's own is an error, and leaves no result.
    pub(super) fn check(
        &self,
        verifier: &Verifier,
        spec: &Spec,
        submission: Option<&Submission>,
    ) -> Result<Checked, CannotJudge> {
        let text = submission.map(|submission| submission.text.as_str());
        let (judgements, files, moved) = verifier.run_settled(spec, text)?;
        let is_fault = |judged: &&Judgement| {
            judged.questions.is_none() && matches!(judged.cause, Cause::Error(Blame::Environment | Blame::Spec))
        };
        let tampered = verifier.changes().into_iter().next();
        if let Some(Judgement { outcome, .. }) = judgements.iter().find(is_fault).filter(|_| tampered.is_none()) {
            return Err(CannotJudge::environment(&outcome.message).about(&outcome.id));
        }
        let void = tampered.or(moved.map(|file| format!("{} keeps changing", paths::shown(&file))));
        let checked = Checked {
            judgements,
            fingerprint: Hash::of(b""),
            handed_in: submission.and_then(|submission| submission.file.clone()),
            beside: verifier.files.beside(&files, &self.files_of(0).with_extension("index"))?,
            other_judge: None,
            void: void.map(|change| format!("{change} while the checks ran")),
        };
        Ok(Checked { fingerprint: checked.fingerprint_with(&files, &spec.root)?, ..checked })
    }
}
