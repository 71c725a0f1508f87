//! The files that make up the work: their fingerprint, which a verdict is tied to, and the copies kept of them.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use vcheck_checks::proof::Rewind;
use vcheck_checks::{CannotJudge, Spec};
use vcheck_sys::supervise::own_logs;
use vcheck_sys::tree::paths::{self, At};
use vcheck_sys::tree::{Hash, Pack, Tree, hash_files};

/// Of an attempt with more files, only those that differ from the start are laid out for the user.
const MOST_LAID_OUT: usize = 200;

pub(crate) type Hashes = BTreeMap<PathBuf, Hash>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct WorkFiles {
    tree: Tree,
    /// With none, the whole tree is the work.
    artifact: Vec<String>,
    /// Whether a check reads every file that `artifact` matches, ignored ones too.
    read_as_text: bool,
    /// Whether a command could depend on files outside `artifact`.
    runs_commands: bool,
    /// What the commands write is no part of the work, unless `artifact` names it outright.
    #[serde(with = "paths::list")]
    outputs: Vec<PathBuf>,
}

impl WorkFiles {
    pub fn new(spec: &Spec, tree: Tree, outputs: Vec<PathBuf>) -> Self {
        Self {
            tree,
            artifact: spec.header.artifact.clone(),
            read_as_text: spec.reads_artifact(),
            runs_commands: spec.runs_commands(),
            outputs,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn hashes(&self) -> Result<Hashes, CannotJudge> {
        Ok(hash_files(self.tree.root(), self.list()?)?)
    }

    pub fn list(&self) -> Result<Vec<PathBuf>, CannotJudge> {
        let artifact = self.tree.globs(&self.artifact)?;
        let mut files = if self.read_as_text && !artifact.is_empty() {
            artifact.expand(self.tree.root())?
        } else {
            self.tree.files()?
        };
        files.retain(|file| {
            artifact.names_outright(file)
                || (!self.outputs.contains(file) && (artifact.is_empty() || artifact.matches(file)))
        });
        Ok(files)
    }

    /// The files besides the work's own that were written after `since`. The verdict may rest on them too.
    pub fn beside(&self, own: &Hashes, since: &Path) -> Result<Vec<PathBuf>, CannotJudge> {
        if !self.runs_commands {
            return Ok(Vec::new());
        }
        let written = |file: &fs::Metadata| (file.ctime(), file.ctime_nsec());
        let since = written(&since.metadata().at(since)?);
        let tree = self.tree.widened().unwrap_or_else(|| self.tree.clone());
        let mut files = own_logs().iter().fold(tree, |tree, log| tree.without(log)).files()?;
        // An empty file is most likely about to receive this very call's output.
        let is_new = |found: fs::Metadata| found.len() > 0 && written(&found) > since;
        files.retain(|file| !own.contains_key(file) && !self.outputs.contains(file));
        files.retain(|file| self.tree.root().join(file).symlink_metadata().is_ok_and(is_new));
        Ok(files)
    }

    /// Keeps the files as they are now, in a pack at `path`.
    pub fn keep(&self, files: Vec<PathBuf>, path: &Path) -> Result<Pack, CannotJudge> {
        Ok(Pack::save(self.tree.root(), files, path)?)
    }

    /// Copies the files that were just `kept` into `folder`, which is emptied first.
    pub fn lay_out(&self, kept: &Pack, start: &Path, folder: &Path) -> Result<(), CannotJudge> {
        paths::if_present(fs::remove_dir_all(folder)).at(folder)?;
        fs::create_dir_all(folder).at(folder)?;
        let start = (kept.files().len() > MOST_LAID_OUT).then(|| Pack::open(start)).transpose()?;
        let is_wanted = |file: &&PathBuf| start.as_ref().is_none_or(|start| start.hash(file) != kept.hash(file));
        for file in kept.files().filter(is_wanted).filter(|file| self.tree.root().join(file).is_file()) {
            let below: PathBuf = file.components().filter(|step| matches!(step, Component::Normal(_))).collect();
            let copy = folder.join(below);
            fs::create_dir_all(copy.parent().unwrap_or(folder)).at(&copy)?;
            fs::copy(self.tree.root().join(file), &copy).at(&copy)?;
        }
        Ok(())
    }

    /// What would put the work back to the pack at `path`.
    pub fn rewind_to(&self, path: &Path) -> Result<Rewind, CannotJudge> {
        let (kept, now) = (Pack::open(path)?, self.hashes()?);
        let restored = |file: &PathBuf| {
            let lost =
                || CannotJudge::environment(format!("{} was not kept: it is a link, or large", paths::shown(file)));
            Ok((file.clone(), kept.content(file).ok_or_else(lost)?))
        };
        let changed = kept.files().filter(|file| kept.hash(file) != now.get(*file));
        Ok(Rewind {
            remove: now.keys().filter(|file| kept.hash(file).is_none()).cloned().collect(),
            restore: changed.map(restored).collect::<Result<_, CannotJudge>>()?,
        })
    }
}
