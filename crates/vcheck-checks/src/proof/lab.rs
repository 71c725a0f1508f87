//! Runs checks on made-up work, in a scratch copy of the tree where they need one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use vcheck_sys::tree::{Globs, Scratch, Tree};

use super::Rewind;
use super::editable::Redirect;
use crate::check::Source;
use crate::setup::relative;
use crate::{Access, Artifact, Baseline, CannotJudge, Check, Judgement, Sample, Spec, Work};

pub(super) struct Lab<'a> {
    spec: &'a Spec,
    tree: &'a Tree,
    rewind: &'a Rewind,
    /// Made when first needed, so that a spec of text checks copies nothing.
    scratch: Option<Scratch>,
    redirect: Option<Redirect>,
    /// The spec's access, which extends to the scratch copy.
    access: Access,
    overlaid: Vec<PathBuf>,
    baselines: BTreeMap<String, Baseline>,
    rewritten: BTreeSet<PathBuf>,
}

impl<'a> Lab<'a> {
    pub fn new(spec: &'a Spec, tree: &'a Tree, rewind: &'a Rewind) -> Self {
        let (overlaid, baselines, rewritten) = Default::default();
        Self {
            spec,
            tree,
            rewind,
            scratch: None,
            redirect: None,
            access: spec.access.clone(),
            overlaid,
            baselines,
            rewritten,
        }
    }

    /// Runs every check on the work as it stands, and keeps what each saw as its baseline.
    pub fn start(&mut self) -> Result<Vec<Judgement>, CannotJudge> {
        self.prepare()?;
        let mut work = self.work("");
        (work.patient, work.baselines) = (true, None);
        let start = self.spec.run(&work);
        self.baselines = start.iter().map(|judged| (judged.outcome.id.clone(), judged.baseline.clone())).collect();
        Ok(start)
    }

    /// Runs every check on the rewound work, against the baselines of an earlier start.
    pub fn rerun(mut self, baselines: &BTreeMap<String, Baseline>, text: &str) -> Result<Vec<Judgement>, CannotJudge> {
        self.prepare()?;
        self.baselines.clone_from(baselines);
        Ok(self.spec.run(&self.work(text)))
    }

    fn prepare(&mut self) -> Result<(), CannotJudge> {
        if self.spec.runs_commands() || self.rewind.paths().next().is_some() { self.lay(&[]) } else { Ok(()) }
    }

    /// Runs one check on a sample.
    pub fn one(&mut self, check: &Check, sample: &Sample) -> Result<Judgement, CannotJudge> {
        match sample {
            Sample::Text(text) if !check.needs_tree() => Ok(check.run_on(text)),
            _ => {
                let text = self.lay_sample(sample)?;
                Ok(check.run(&self.work(text)))
            }
        }
    }

    /// Runs every check on a sample.
    pub fn all(&mut self, sample: &Sample) -> Result<Vec<Judgement>, CannotJudge> {
        let reads_only_text = |check: &Check| !check.needs_tree() && matches!(check.source, Source::Artifact);
        match sample {
            Sample::Text(text) if self.spec.checks.iter().all(reads_only_text) => {
                Ok(self.spec.run(&self.spec.work(Artifact::Text(text))))
            }
            _ => {
                let text = self.lay_sample(sample)?;
                Ok(self.spec.run(&self.work(text)))
            }
        }
    }

    /// The baselines, and the files that commands were seen to write.
    pub fn finish(mut self) -> Result<(BTreeMap<String, Baseline>, BTreeSet<PathBuf>), CannotJudge> {
        self.note_rewritten()?;
        Ok((self.baselines, self.rewritten))
    }

    /// The work in the scratch copy if there is one; `text` is the artifact if the spec names no file.
    fn work<'b>(&'b self, text: &'b str) -> Work<'b> {
        let artifact = match self.spec.artifact() {
            Artifact::Stdin => Artifact::Text(text),
            files => files,
        };
        let mut work = self.spec.work(artifact);
        work.baselines = Some(&self.baselines);
        work.pinned = Some(self.tree);
        if let Some(scratch) = &self.scratch {
            (work.root, work.pinned, work.access) = (scratch.tree().root(), Some(scratch.tree()), &self.access);
            work.env = scratch.env();
            self.redirect.iter().for_each(|redirect| redirect.add_to(&mut work.env, self.tree.root(), work.root));
        }
        work
    }

    /// Lays the sample over the scratch copy, and gives its text if no file holds it.
    fn lay_sample<'s>(&mut self, sample: &'s Sample) -> Result<&'s str, CannotJudge> {
        match sample {
            Sample::Files(files) => {
                let files = files.iter().map(|(path, text)| (relative(&self.spec.root, path.as_ref()), text.as_str()));
                self.lay(&files.collect::<Vec<_>>()).map(|()| "")
            }
            Sample::Text(text) if self.spec.takes_text() => self.lay(&[]).map(|()| text.as_str()),
            Sample::Text(text) => self.lay(&[(self.only_artifact()?, text)]).map(|()| ""),
        }
    }

    fn only_artifact(&self) -> Result<PathBuf, CannotJudge> {
        let patterns = &self.spec.header.artifact;
        let matched = Globs::new(patterns)?.expand(&self.spec.root)?;
        match (patterns.as_slice(), matched.as_slice()) {
            ([_], [only]) => Ok(only.clone()),
            ([path], []) if !path.contains(['*', '?', '[', '{']) && !self.spec.root.join(path).is_dir() => {
                Ok(path.into())
            }
            _ => Err(CannotJudge::spec("`artifact` is not one file, so write it as a map of path to text")),
        }
    }

    fn lay(&mut self, files: &[(PathBuf, &str)]) -> Result<(), CannotJudge> {
        self.note_rewritten()?;
        let scratch = match &mut self.scratch {
            Some(scratch) => scratch.reset().map(|()| scratch)?,
            none => {
                let wide = self.spec.runs_commands().then(|| self.tree.widened());
                if wide == Some(None)
                    && self.spec.checks.iter().any(|check| check.runs_commands && check.starts.is_some())
                {
                    return Err(CannotJudge::spec(
                        "`starts` needs a copy of the project, and this large folder is no repository: run `git init`, \
                         or give a `counterexample`",
                    ));
                }
                let scratch = none.insert(Scratch::copy(wide.flatten().as_ref().unwrap_or(self.tree))?);
                self.redirect = self.spec.runs_commands().then(Redirect::new).transpose()?;
                if let Access::Within(folders) = &mut self.access {
                    folders.push(scratch.tree().root().to_owned());
                }
                scratch
            }
        };
        self.rewind.apply(scratch)?;
        self.overlaid = files.iter().map(|(path, _)| path).chain(self.rewind.paths()).cloned().collect();
        Ok(files.iter().try_for_each(|(path, text)| scratch.overlay(Path::new(path), text.as_bytes()))?)
    }

    fn note_rewritten(&mut self) -> Result<(), CannotJudge> {
        if let Some(scratch) = &self.scratch {
            self.rewritten.extend(scratch.changed()?.into_iter().filter(|path| !self.overlaid.contains(path)));
        }
        Ok(())
    }
}
