//! Scopes that cannot mean what their author wanted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io, slice};

use vcheck_sys::tree::paths::shown;
use vcheck_sys::tree::{Globs, Tree};

use super::{Scope, settings};

#[derive(Debug)]
pub enum LockError {
    ArtifactAndProtected(PathBuf),
    /// The verifier reads a file that is also the work.
    ArtifactAndReferenced(PathBuf),
    LikelyTypo {
        written: String,
        meant: String,
    },
    Io(io::Error),
}

/// `listed` holds every protected file that exists.
pub fn check(tree: &Tree, scope: &Scope, listed: &[PathBuf], referenced: &BTreeSet<PathBuf>) -> Result<(), LockError> {
    let (artifact, protect) = (tree.globs(&scope.artifact)?, tree.globs(&scope.protect)?);
    let existing = tree.globs(&scope.protect_existing)?;
    // `protect-existing` may overlap a glob: that is how tests can be added and not changed.
    let overlap = listed.iter().find(|file| protect.matches(file) && artifact.matches(file));
    let overlap = overlap.or_else(|| listed.iter().find(|f| artifact.names_outright(f) && existing.matches(f)));
    if let Some(file) = overlap {
        return Err(LockError::ArtifactAndProtected(file.clone()));
    }
    if let Some(file) = referenced.iter().find(|file| artifact.names_outright(file)) {
        return Err(LockError::ArtifactAndReferenced(file.clone()));
    }

    for written in scope.protect.iter().chain(&scope.protect_existing) {
        let pattern = tree.relative(Path::new(written));
        let globs = tree.globs(slice::from_ref(written))?;
        if settings::is_one(&pattern) || listed.iter().any(|file| globs.matches(file)) {
            continue;
        }
        let unprotected = |file: &PathBuf| !protect.matches(file) && !existing.matches(file) && !artifact.matches(file);
        for meant in respellings(tree.root(), &pattern) {
            let meant = meant.to_string_lossy().into_owned();
            let Ok(globs) = Globs::new(slice::from_ref(&meant)) else { continue };
            let found = if meant.starts_with("**") { listed.to_vec() } else { globs.expand(tree.root())? };
            if found.iter().any(|file| globs.matches(file) && unprotected(file)) {
                return Err(LockError::LikelyTypo { written: written.clone(), meant });
            }
        }
    }
    Ok(())
}

/// The pattern with its first missing name replaced by a like one that exists; then the pattern at any depth.
fn respellings(root: &Path, pattern: &Path) -> Vec<PathBuf> {
    let mut respelled = Vec::new();
    let mut folder = PathBuf::new();
    let mut names = pattern.iter();
    while let Some(name) = names.next() {
        if root.join(&folder).join(name).exists() {
            folder.push(name);
            continue;
        }
        let siblings = fs::read_dir(root.join(&folder)).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let alike = siblings.filter(|sibling| is_near(&name.to_string_lossy(), &sibling.to_string_lossy()));
        respelled.extend(alike.map(|sibling| folder.join(sibling).iter().chain(names.clone()).collect::<PathBuf>()));
        break;
    }
    respelled.sort();
    if let (Some(folder), Some(name)) = (pattern.parent(), pattern.file_name()) {
        respelled.push(if name == "**" { Path::new("**").join(pattern) } else { folder.join("**").join(name) });
    }
    respelled
}

fn is_near(written: &str, existing: &str) -> bool {
    let stem = |name: &str| name.trim_start_matches('.').split('.').next().map_or(0, str::len);
    let slips = (stem(written).max(stem(existing)) / 4).min(2);
    strsim::osa_distance(&written.to_lowercase(), &existing.to_lowercase()) <= slips
}

impl From<io::Error> for LockError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl std::error::Error for LockError {}

impl fmt::Display for LockError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ArtifactAndProtected(path) => write!(
                f,
                "{} is both artifact and protected; narrow one of the two (`protect-existing` may overlap a glob)",
                shown(path)
            ),
            Self::ArtifactAndReferenced(path) => {
                write!(f, "{} is both artifact and protected, as a check refers to it", shown(path))
            }
            Self::LikelyTypo { written, meant } => {
                write!(f, "the protected pattern {written:?} matches no file; did you mean {meant:?}?")
            }
            Self::Io(error) => write!(f, "cannot lock: {error}"),
        }
    }
}
