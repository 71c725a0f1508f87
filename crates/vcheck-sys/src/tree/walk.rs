//! The one walk over folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;

use super::caches::{is_cache_folder, is_cache_name, state_folder};
use super::paths::{At, if_present};
use super::rules::{Matcher, Rules};

/// Fewer subfolders than this are not worth starting threads for.
const PARALLEL_FROM: usize = 8;

#[derive(Default)]
pub struct Listing {
    /// Files and links, sorted. Pipes, sockets and devices hold no content, and git does not list them either.
    pub files: Vec<PathBuf>,
    pub ignored_files: Vec<PathBuf>,
    /// Folders that are ignored, and caches.
    pub skipped_folders: Vec<PathBuf>,
    /// The text of each `.gitignore` that was followed, by its folder.
    pub ignore_files: Vec<(PathBuf, String)>,
}

pub struct Walk<'a> {
    root: &'a Path,
    state_folder: Option<PathBuf>,
    rules: Option<&'a Rules>,
    enters: &'a (dyn Fn(&Path) -> bool + Sync),
}

impl<'a> Walk<'a> {
    pub fn new(root: &'a Path) -> Self {
        let below_root =
            |state: PathBuf| Some(state.canonicalize().ok()?.strip_prefix(root.canonicalize().ok()?).ok()?.to_owned());
        Self { root, state_folder: state_folder().and_then(below_root), rules: None, enters: &|_| true }
    }

    pub fn entering(self, enters: &'a (dyn Fn(&Path) -> bool + Sync)) -> Self {
        Self { enters, ..self }
    }

    /// Lists the root under ignore rules.
    pub fn under(self, rules: &'a Rules) -> io::Result<Listing> {
        Self { rules: Some(rules), ..self }.visit(Path::new(""), &rules.matcher()?)
    }

    /// Lists one folder, ignoring nothing.
    pub fn from(self, folder: &Path) -> io::Result<Listing> {
        self.visit(folder, &Matcher::default())
    }

    fn visit(&self, folder: &Path, inherited: &Matcher) -> io::Result<Listing> {
        let mut listing = Listing::default();
        let mut matcher = inherited.clone();
        if let Some(rules) = self.rules
            && let Some(text) = rules.ignore_file(self.root, folder)?
        {
            matcher = matcher.with(&text, folder)?;
            listing.ignore_files.push((folder.to_owned(), text));
        }

        let mut kept = Vec::new();
        for (name, kind) in entries(&self.root.join(folder))? {
            let path = folder.join(&name);
            if is_cache_name(&name) {
                listing.skipped_folders.extend((!kind.is_file()).then_some(path));
            } else if kind.is_dir() && (self.is_never_in_tree(&path) || matcher.ignores(&path, true)) {
                listing.skipped_folders.push(path);
            } else if kind.is_dir() {
                kept.extend((self.enters)(&path).then_some((path, true)));
            } else if matcher.ignores(&path, false) {
                listing.ignored_files.push(path);
            } else if kind.is_file() || kind.is_symlink() {
                kept.push((path, false));
            }
        }

        let folders: Vec<_> = kept.iter().filter(|(_, is_folder)| *is_folder).map(|(path, _)| path).collect();
        let below: io::Result<Vec<_>> = if folders.len() < PARALLEL_FROM {
            folders.iter().map(|path| self.visit(path, &matcher)).collect()
        } else {
            folders.par_iter().map(|path| self.visit(path, &matcher)).collect()
        };
        let mut below = below?.into_iter();
        for (path, is_folder) in kept {
            if !is_folder {
                listing.files.push(path);
            } else if let Some(inner) = below.next() {
                listing.files.extend(inner.files);
                listing.ignored_files.extend(inner.ignored_files);
                listing.skipped_folders.extend(inner.skipped_folders);
                listing.ignore_files.extend(inner.ignore_files);
            }
        }
        Ok(listing)
    }

    pub fn is_never_in_tree(&self, folder: &Path) -> bool {
        self.state_folder.as_deref() == Some(folder) || is_cache_folder(self.root, folder)
    }
}

/// The names in a folder, sorted; none if it has gone.
pub fn entries(folder: &Path) -> io::Result<Vec<(std::ffi::OsString, fs::FileType)>> {
    let mut entries = Vec::new();
    for entry in if_present(fs::read_dir(folder)).at(folder)?.into_iter().flatten() {
        let entry = entry.at(folder)?;
        entries.extend(if_present(entry.file_type()).at(folder)?.map(|kind| (entry.file_name(), kind)));
    }
    entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}
