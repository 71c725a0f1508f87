//! The user's change to a locked verifier.

use similar::{ChangeTag, TextDiff};
use vcheck_checks::proof::Proof;
use vcheck_checks::{Access, CannotJudge, Judgement, Spec, Status};
use vcheck_sys::tree::Pack;

use super::attempt::Submission;
use super::judging::known_scores;
use super::{Checked, Entry, Facts, OpenTask};
use crate::{Draft, Terms, Verifier};

const SHOWN_LINES: usize = 8;
const SHOWN_CHARS: usize = 300;

impl OpenTask<'_> {
    /// Proves the new spec and scores every attempt against it. Nothing changes unless the proof passes.
    pub fn relax(&mut self, draft: Draft) -> Result<Proof, CannotJudge> {
        let facts = self.facts();
        let (terms, rescored) = (self.task.terms.clone(), self.task.attempts.clone());
        self.task
            .admit(&Entry::Relaxed { terms, change: String::new(), rescored }, &facts)
            .map_err(CannotJudge::spec)?;
        let old = self.verifier()?;
        let root = self.run.head.root.clone();
        let draft = Draft { encoding: draft.encoding.or(old.draft.encoding.clone()), ..draft };
        let spec = draft.parse(&root, Access::Anything)?;
        Verifier::admit(&spec)?;
        if spec.takes_text() != self.task.terms.takes_text {
            return Err(CannotJudge::spec("a relaxed spec must judge the same work: keep `artifact` as it was"));
        }
        let change = describe(&old.draft.yaml, &draft.yaml, &facts.changes)?;

        let tree = match old.tree().depth_in_repository() {
            Some(_) => old.tree().clone().with_named(&spec.named()),
            None => spec.pin_tree()?,
        };
        let mut proof = Proof::of(&spec, &tree, &old.files.rewind_to(&self.files_of(0))?)?;
        let requests = proof.calibrations.iter().flat_map(|calibration| calibration.requests());
        let mut scores = known_scores(self.caller, requests, &root)?;
        proof.calibrate(&scores.iter().map(|(id, score, _)| (id.clone(), score.clone())).collect());
        if proof.status() != Status::Pass {
            return Ok(proof);
        }

        let new = Verifier::lock(draft, &spec, tree, &proof)?;
        let rescore = |(number, attempt): (usize, &Option<Checked>)| {
            attempt.as_ref().map(|checked| self.rescore(number, checked, (&old, &new), &spec, &facts)).transpose()
        };
        let rescored: Vec<_> = (1..).zip(&self.task.attempts).map(rescore).collect::<Result<_, _>>()?;
        let judgements = rescored.iter().flatten().flat_map(|checked| &checked.judgements);
        scores.extend(known_scores(self.caller, judgements.flat_map(Judgement::requests), &root)?);
        self.record(
            Entry::Relaxed {
                terms: Terms { judge: self.task.terms.judge.clone(), ..new.store(&self.run, &spec, &proof)? },
                change,
                rescored,
            },
            &facts,
        )?;
        self.record_scores(scores)?;
        Ok(proof)
    }

    fn rescore(
        &self,
        number: usize,
        checked: &Checked,
        (old, new): (&Verifier, &Verifier),
        spec: &Spec,
        facts: &Facts,
    ) -> Result<Checked, CannotJudge> {
        let text = spec.takes_text().then(|| std::fs::read_to_string(self.text_of(number))).transpose()?;
        let other_judge = checked.other_judge.clone();
        if facts.current.contains(&number) {
            let submission = text.map(|text| Submission { text, file: checked.handed_in.clone() });
            return Ok(Checked { other_judge, ..self.check(new, spec, submission.as_ref())? });
        }
        let rewind = old.files.rewind_to(&self.files_of(number))?;
        let judgements = new.run_rewound(spec, &text.unwrap_or_default(), &rewind)?;
        // Only the artifact was put back, so the verdict holds beside the other files as they are now.
        let checked = Checked {
            judgements,
            beside: self.task.checked().last().map(|(_, last)| last.beside.clone()).unwrap_or_default(),
            ..checked.clone()
        };
        if checked.handed_in.is_some() {
            return Ok(checked);
        }
        Ok(Checked {
            fingerprint: checked.fingerprint_with(&Pack::open(&self.files_of(number))?.hashes(), &spec.root)?,
            ..checked
        })
    }
}

/// The lines of the spec that went and came, and the locked files that are accepted as they now are.
fn describe(old: &str, new: &str, accepted: &[String]) -> Result<String, CannotJudge> {
    let diff = TextDiff::from_lines(old, new);
    let changed =
        diff.iter_all_changes().filter(|line| line.tag() != ChangeTag::Equal && !line.value().trim().is_empty());
    let verb = |tag| if tag == ChangeTag::Delete { "removed" } else { "added" };
    let lines = changed.map(|line| {
        format!("{} `{}`", verb(line.tag()), line.value().trim().chars().take(SHOWN_CHARS).collect::<String>())
    });
    let mut changes: Vec<_> = accepted.iter().cloned().chain(lines).collect();
    if changes.is_empty() {
        return Err(CannotJudge::spec("the new spec is the same as the locked one"));
    }
    if changes.len() > SHOWN_LINES {
        let rest = changes.split_off(SHOWN_LINES);
        changes.push(format!("and {} more", rest.len()));
    }
    Ok(changes.join("; "))
}
