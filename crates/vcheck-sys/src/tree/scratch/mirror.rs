//! A temporary folder in which each real path has its place, so that `..` and links lead where they did, but inside it.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tempfile::TempDir;

use crate::tree::Tree;
use crate::tree::paths::{At, if_present, tidy};

#[derive(Debug)]
pub struct Mirror {
    _folder: TempDir,
    base: PathBuf,
    /// The top of the repository, or else the root: no link in the copy leads below it.
    top: PathBuf,
}

impl Mirror {
    pub fn new(source: &Tree) -> io::Result<Self> {
        let folder = TempDir::with_prefix("vcheck-")?;
        let top = source.root().ancestors().nth(source.depth_in_repository().unwrap_or(0)).unwrap_or(source.root());
        let mirror = Self { base: folder.path().canonicalize()?, _folder: folder, top: top.to_owned() };
        fs::create_dir_all(mirror.place(source.root()))?;
        Ok(mirror)
    }

    pub fn top(&self) -> &Path {
        &self.top
    }

    /// The place of a tidy, absolute path.
    pub fn place(&self, real: &Path) -> PathBuf {
        self.base.join(real.strip_prefix("/").unwrap_or(real))
    }

    /// A place that stands for no real path.
    pub fn spare(&self, name: &str) -> PathBuf {
        self.base.join(".vcheck").join(name)
    }

    /// The copy of something in the real tree, if there is one.
    pub fn moved(&self, path: &Path) -> Option<PathBuf> {
        let real = path.canonicalize().ok().filter(|real| path.is_absolute() && real.starts_with(&self.top))?;
        Some(self.place(&real)).filter(|copy| copy.exists())
    }

    /// Copies files and links, given sorted; those that have gone are left out.
    pub fn copy_all(&self, files: impl IntoIterator<Item = PathBuf>) -> io::Result<()> {
        let (mut regular, mut links) = (Vec::new(), Vec::new());
        let mut ready = PathBuf::new();
        for real in files {
            match if_present(real.symlink_metadata()).at(&real)? {
                Some(found) if found.is_symlink() => links.push(real),
                Some(found) if found.is_file() => {
                    if let Some(folder) = real.parent().filter(|folder| *folder != ready) {
                        self.clear(&self.place(&real)).at(&real)?;
                        ready = folder.to_owned();
                    }
                    regular.push(real);
                }
                _ => {}
            }
        }
        regular.par_iter().try_for_each(|real| self.copy_file(real))?;
        // Links come last and deepest first, so that nothing is ever created through one.
        for real in links.iter().rev().filter(|real| !self.place(real).is_dir()) {
            self.clear(&self.place(real)).at(real)?;
            let target = self.link_target(real)?;
            if target.is_absolute() && !target.starts_with(&self.base) && real.is_file() {
                self.copy_file(real)?;
            } else {
                symlink(target, self.place(real)).at(real)?;
            }
        }
        Ok(())
    }

    /// Keeps the time of modification, by which build tools tell generated files from stale ones.
    pub fn copy_file(&self, real: &Path) -> io::Result<()> {
        let copy = self.place(real);
        let copied = fs::copy(real, &copy).and_then(|_| File::open(&copy)?.set_modified(real.metadata()?.modified()?));
        if_present(copied).map(drop).at(real)
    }

    /// Where the copy of a link must lead: into the copy for whatever is in, or above, the real tree.
    pub fn link_target(&self, link: &Path) -> io::Result<PathBuf> {
        let written = fs::read_link(link).at(link)?;
        let spelled = tidy(&link.with_file_name(&written));
        if spelled.starts_with(&self.top) {
            return Ok(if written.is_relative() && written == tidy(&written) { written } else { self.place(&spelled) });
        }
        Ok(match link.canonicalize() {
            Ok(real) if real.starts_with(&self.top) || self.top.starts_with(&real) => self.place(&real),
            Ok(_) if written.is_absolute() => written,
            Ok(real) => real,
            Err(_) => self.place(&spelled),
        })
    }

    /// Makes room for a new file at `copy`, with its folders.
    pub fn clear(&self, copy: &Path) -> io::Result<()> {
        if !self.holds(copy) {
            return Err(io::Error::other("a link on the way leads out of the scratch copy"));
        }
        self.remove(copy)?;
        copy.parent().map_or(Ok(()), fs::create_dir_all)
    }

    /// Removes whatever is at `copy`, unless it is reached through a link that leads out.
    pub fn remove(&self, copy: &Path) -> io::Result<()> {
        match if_present(copy.symlink_metadata())?.filter(|_| self.holds(copy)) {
            Some(found) if found.is_dir() => fs::remove_dir_all(copy),
            Some(_) => fs::remove_file(copy),
            None => Ok(()),
        }
    }

    pub fn holds(&self, copy: &Path) -> bool {
        let folder = copy.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok());
        folder.is_some_and(|folder| folder.starts_with(&self.base))
    }
}
