//! What is judged: the artifact, and the tree around it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use vcheck_sys::tree::{Globs, Tree};

use crate::input::{self, Encoding, Limit};
use crate::{Access, Baseline, CannotJudge};

/// Where the artifact's text comes from.
#[derive(Debug, Clone)]
pub enum Artifact<'a> {
    Stdin,
    Text(&'a str),
    /// Paths taken literally, as on a command line.
    Files(&'a [PathBuf]),
    /// A spec's `artifact`.
    Patterns(&'a [String]),
}

/// One text to judge.
#[derive(Debug, Clone)]
pub(crate) struct Input<'a> {
    pub file: Option<String>,
    pub text: Cow<'a, str>,
}

/// The work as one run of the checks sees it. Nothing is read until a check asks for it.
pub struct Work<'a> {
    pub(crate) root: &'a Path,
    pub(crate) access: &'a Access,
    pub(crate) artifact: Artifact<'a>,
    pub encoding: Encoding,
    /// The file that the spec was read from.
    pub(crate) spec_file: Option<&'a Path>,
    /// The tree under the ignore rules of a run's start.
    pub pinned: Option<&'a Tree>,
    /// What each check, by its id, saw at the start of a locked run.
    pub baselines: Option<&'a BTreeMap<String, Baseline>>,
    /// Whether commands get the long time of a first run.
    pub(crate) patient: bool,
    /// What every command needs in its environment here.
    pub(crate) env: Vec<(OsString, OsString)>,
    inputs: OnceCell<Result<Vec<Input<'static>>, CannotJudge>>,
    saved: OnceCell<Result<NamedTempFile, CannotJudge>>,
    pub(crate) tree: OnceCell<Result<Tree, CannotJudge>>,
}

impl<'a> Work<'a> {
    pub fn new(root: &'a Path, access: &'a Access, artifact: Artifact<'a>) -> Self {
        Self {
            root,
            access,
            artifact,
            encoding: Encoding::default(),
            spec_file: None,
            pinned: None,
            baselines: None,
            patient: false,
            env: Vec::new(),
            inputs: OnceCell::new(),
            saved: OnceCell::new(),
            tree: OnceCell::new(),
        }
    }

    /// A text alone, with no tree around it.
    pub fn text(text: &'a str) -> Self {
        Self::new(Path::new(""), &Access::Nothing, Artifact::Text(text))
    }

    /// The same tree around another text.
    pub(crate) fn around<'b>(&'b self, text: &'b str) -> Work<'b> {
        let Self { root, access, encoding, spec_file, pinned, baselines, patient, .. } = *self;
        let env = self.env.clone();
        Work { encoding, spec_file, pinned, baselines, patient, env, ..Work::new(root, access, Artifact::Text(text)) }
    }

    pub(crate) fn inputs(&self) -> Result<Cow<'_, [Input<'_>]>, CannotJudge> {
        let read = |paths: &[PathBuf]| paths.iter().map(|path| self.read(path)).collect();
        let inputs = match self.artifact {
            Artifact::Text(text) => return Ok(vec![Input { file: None, text: text.into() }].into()),
            Artifact::Stdin => self.inputs.get_or_init(|| read(&["-".into()])),
            Artifact::Files(paths) => self.inputs.get_or_init(|| read(paths)),
            Artifact::Patterns(patterns) => self.inputs.get_or_init(|| read(&self.expand(patterns)?)),
        };
        inputs.as_deref().map(Cow::Borrowed).map_err(Clone::clone)
    }

    /// The artifact's files. Each pattern must match: a file that was never written has passed nothing.
    fn expand(&self, patterns: &[String]) -> Result<Vec<PathBuf>, CannotJudge> {
        let mut paths = Vec::new();
        for pattern in patterns {
            let matched = Globs::new(std::slice::from_ref(pattern))?.expand(self.root)?;
            if matched.is_empty() {
                return Err(CannotJudge::work(format!("cannot read the artifact: no such file as {pattern}")));
            }
            paths.extend(matched);
        }
        paths.sort();
        paths.dedup();
        Ok(paths)
    }

    pub(crate) fn read(&self, name: &Path) -> Result<Input<'static>, CannotJudge> {
        if name == Path::new("-") {
            return Ok(Input { file: None, text: input::read_stdin(Limit::INPUT, self.encoding)?.into() });
        }
        let path = self.root.join(name);
        self.access.permit_path(&path)?;
        let text = input::read_file(&path, name, Limit::INPUT, self.encoding)?;
        Ok(Input { file: Some(name.display().to_string()), text: text.into() })
    }

    /// The value of `$ARTIFACT`: the first file named. A text that is in no file is saved to one if `needed`.
    pub(crate) fn artifact_path(&self, needed: bool) -> Result<Option<PathBuf>, CannotJudge> {
        match self.artifact {
            Artifact::Files([first, ..]) if first != Path::new("-") => Ok(Some(first.clone())),
            Artifact::Patterns([first, ..]) if needed => {
                let matched = Globs::new(std::slice::from_ref(first))?.expand(self.root)?;
                let is_folder = self.root.join(first).is_dir();
                Ok(matched.into_iter().next().filter(|_| !is_folder).or_else(|| Some(first.into())))
            }
            Artifact::Patterns(patterns) => Ok(patterns.first().map(PathBuf::from)),
            _ if needed => {
                let saved = self.saved.get_or_init(|| self.save());
                saved.as_ref().map(|file| Some(file.path().to_owned())).map_err(Clone::clone)
            }
            _ => Ok(None),
        }
    }

    fn save(&self) -> Result<NamedTempFile, CannotJudge> {
        let mut file = NamedTempFile::with_prefix("vcheck-artifact-")?;
        for input in self.inputs()?.iter() {
            file.write_all(input.text.as_bytes())?;
        }
        Ok(file)
    }
}
