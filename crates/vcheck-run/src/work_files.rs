//! The files that make up the work: their fingerprint, which a verdict is tied to, and the copies kept of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use vcheck_checks::proof::Rewind;
use vcheck_checks::{CannotJudge, Spec};
use vcheck_sys::tree::paths::{self, At};
use vcheck_sys::tree::{Globs, Hash, Tree, hash_files};

pub(crate) type Hashes = BTreeMap<PathBuf, Hash>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct WorkFiles {
    tree: Tree,
    /// With none, the whole tree is the work.
    artifact: Vec<String>,
    /// Whether a check reads every file that `artifact` matches, ignored ones too.
    read_as_text: bool,
    /// What the commands write is no part of the work, unless `artifact` names it outright.
    #[serde(with = "paths::list")]
    outputs: Vec<PathBuf>,
}

impl WorkFiles {
    pub fn new(spec: &Spec, tree: Tree, outputs: Vec<PathBuf>) -> Self {
        Self { tree, artifact: spec.header.artifact.clone(), read_as_text: spec.reads_artifact(), outputs }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn hashes(&self) -> Result<Hashes, CannotJudge> {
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
        Ok(hash_files(self.tree.root(), files)?)
    }

    /// Copies the files into `folder`, which is emptied first.
    pub fn keep(&self, files: &Hashes, folder: &Path) -> Result<(), CannotJudge> {
        paths::if_present(fs::remove_dir_all(folder)).at(folder)?;
        fs::create_dir_all(folder).at(folder)?;
        for file in files.keys().filter(|file| self.tree.root().join(file).is_file()) {
            let copy =
                folder.join(file.components().filter(|step| matches!(step, Component::Normal(_))).collect::<PathBuf>());
            fs::create_dir_all(copy.parent().unwrap_or(folder)).at(&copy)?;
            fs::copy(self.tree.root().join(file), &copy).at(&copy)?;
        }
        Ok(())
    }

    /// What would put the work back to the copies in `folder`.
    pub fn rewind_to(&self, folder: &Path) -> Result<Rewind, CannotJudge> {
        let kept = hash_files(folder, Globs::new(&[".".to_owned()])?.expand(folder)?)?;
        let now = self.hashes()?;
        let is_added = |file: &&PathBuf| !kept.contains_key(*file) && self.tree.root().join(file).is_file();
        let differs = |(file, hash): &(&PathBuf, &Hash)| now.get(*file) != Some(hash);
        Ok(Rewind {
            remove: now.keys().filter(is_added).cloned().collect(),
            restore: kept.iter().filter(differs).map(|(file, _)| (file.clone(), folder.join(file))).collect(),
        })
    }
}
