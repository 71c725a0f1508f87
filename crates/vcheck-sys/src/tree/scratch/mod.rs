//! A copy of the tree in which counterexamples can be tried. It is gone on drop.

mod dependencies;
mod ignored;
mod mirror;
mod surroundings;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use super::Tree;
use super::paths::{At, if_present, is_below, tidy};
use mirror::Mirror;

const MAX_BYTES: u64 = 1 << 30;

#[derive(Debug)]
pub struct Scratch {
    mirror: Mirror,
    source: PathBuf,
    tree: Tree,
    /// Each file as it was after it was last copied.
    copied: BTreeMap<PathBuf, Stamp>,
    /// Those of them that are no part of the tree.
    ignored: BTreeSet<PathBuf>,
    overlaid: BTreeSet<PathBuf>,
}

/// Enough to see that a file was written, even with the same content.
type Stamp = Option<(u64, u64, i64, i64)>;

impl Scratch {
    pub fn copy(source: &Tree) -> io::Result<Self> {
        let listing = source.list()?;
        let root = source.root();
        let mut files: Vec<_> = listing.files.iter().filter(|file| file.is_relative()).cloned().collect();
        let bytes: u64 = files.iter().map(|file| size(&root.join(file))).sum();
        if bytes > MAX_BYTES {
            let why = format!(
                "the tree holds {} MB, over the limit of 1 GB for a scratch copy; put large files in .gitignore",
                bytes >> 20
            );
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, why)).at(root);
        }

        let mirror = Mirror::new(source)?;
        let mut ignored: BTreeSet<_> = ignored::choose(root, &listing).into_iter().collect();
        ignored.retain(|file| listing.files.binary_search(file).is_err());
        files.extend(ignored.iter().cloned());
        files.sort();
        mirror.copy_all(files.iter().map(|file| tidy(&root.join(file))))?;
        surroundings::copy(&mirror, source, MAX_BYTES - bytes)?;
        dependencies::provide(&mirror, root, &files, [listing.skipped_folders, listing.ignored_files].concat())?;

        let tree = Tree { root: mirror.place(root), ..source.clone() };
        let copied = files.into_iter().map(|file| (stamp(&tree.root.join(&file)), file));
        let copied = copied.map(|(stamp, file)| (file, stamp)).collect();
        Ok(Self { mirror, source: root.to_owned(), tree, copied, ignored, overlaid: BTreeSet::new() })
    }

    /// The same rules at the scratch root.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// What a command in the copy needs set, so that it neither loads the real tree's code nor shares its build output.
    pub fn env(&self) -> Vec<(OsString, OsString)> {
        let mut set = vec![("CARGO_BUILD_BUILD_DIR".into(), self.mirror.spare("cargo-build").into())];
        for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
            let shared = env::var_os(name).map(PathBuf::from).filter(|folder| folder.is_absolute());
            set.extend(shared.map(|folder| (name.into(), self.mirror.place(&tidy(&folder)).into())));
        }
        for name in ["PATH", "PYTHONPATH", "MYPYPATH", "NODE_PATH", "VIRTUAL_ENV"] {
            let Some(value) = env::var_os(name) else { continue };
            let moved = env::join_paths(env::split_paths(&value).map(|path| self.mirror.moved(&path).unwrap_or(path)));
            set.extend(moved.ok().filter(|moved| *moved != value).map(|moved| (name.into(), moved)));
        }
        set
    }

    /// Puts `content` at `path`, in place of any file or link there.
    pub fn overlay(&mut self, path: &Path, content: &[u8]) -> io::Result<()> {
        let path = super::paths::relative(&self.source, path);
        if !is_below(&path) || path == Path::new(".") {
            let why = "a counterexample can only replace a file below the working directory";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, why)).at(&path);
        }
        let mut full = self.tree.root.join(&path);
        // A link within the copy is written through, as an edit of the real file would be.
        if let Some(real) = full.canonicalize().ok().filter(|real| real.starts_with(&self.tree.root)) {
            full = real;
        }
        let mode = full.metadata().map_or(0o755, |old| old.mode() | 0o200);
        self.mirror.clear(&full).at(&path)?;
        self.overlaid.insert(self.tree.relative(&full));
        fs::write(&full, content).at(&path)?;
        fs::set_permissions(&full, fs::Permissions::from_mode(mode)).at(&path)?;
        touch(&full)
    }

    /// The files that were written, added or removed since the copy was made or reset, sorted.
    pub fn changed(&self) -> io::Result<Vec<PathBuf>> {
        let written = self.copied.iter().filter(|(file, was)| stamp(&self.tree.root.join(file)) != **was);
        let mut changed: BTreeSet<_> = written.map(|(file, _)| file).chain(&self.overlaid).cloned().collect();
        let now = self.tree.clone().or_whole().files()?;
        changed.extend(now.into_iter().filter(|file| is_below(file) && !self.copied.contains_key(file)));
        Ok(changed.into_iter().collect())
    }

    /// Undoes every change. New, ignored build output stays, and restored files are newer than it.
    pub fn reset(&mut self) -> io::Result<()> {
        let changed = self.changed()?;
        for file in &changed {
            self.mirror.remove(&tidy(&self.tree.root.join(file))).at(file)?;
        }
        for file in changed {
            let (real, copy) = (tidy(&self.source.join(&file)), tidy(&self.tree.root.join(&file)));
            if self.copied.contains_key(&file) || self.overlaid.contains(&file) {
                self.mirror.copy_all([real])?;
                // Restored build output must not look newer than its source.
                let is_source = !self.ignored.contains(&file) || self.overlaid.contains(&file);
                if is_source && copy.symlink_metadata().is_ok_and(|found| found.is_file()) {
                    touch(&copy)?;
                }
                self.copied.entry(file).and_modify(|was| *was = stamp(&copy));
            }
        }
        self.overlaid.clear();
        Ok(())
    }
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| if found.is_file() { found.len() } else { 0 })
}

fn stamp(path: &Path) -> Stamp {
    let found = path.symlink_metadata().ok().filter(|found| !found.is_dir())?;
    Some((found.ino(), found.len(), found.mtime(), found.mtime_nsec()))
}

/// The file system's own clock is coarse, so a plain write can look no newer than a build that ended just before it.
fn touch(path: &Path) -> io::Result<()> {
    if_present(File::open(path).and_then(|file| file.set_modified(SystemTime::now()))).map(drop).at(path)
}
