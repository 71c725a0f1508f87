//! What the working directory holds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use vcheck_checks::CannotJudge;
use vcheck_checks::input::{self, Encoding, Limit};
use vcheck_sys::tree::{Globs, Tree};

/// Top folders whose code is not the product's.
const ASIDE: [&str; 13] = [
    "docs",
    "doc",
    "example",
    "examples",
    "benches",
    "benchmarks",
    "scripts",
    "tools",
    "vendor",
    "dist",
    "build",
    "coverage",
    "target",
];

pub struct Folder {
    pub root: PathBuf,
    /// The files of the tree, the shallowest first.
    pub files: Vec<String>,
    pub in_repository: bool,
}

impl Folder {
    pub fn read(root: &Path) -> Result<Self, CannotJudge> {
        let tree = Tree::live(root, &[])?.or_whole();
        let names = tree.files()?.into_iter().filter_map(|path| path.into_os_string().into_string().ok());
        let mut files: Vec<_> =
            names.filter(|name| !name.contains(char::is_control) && name != super::SCRIPT).collect();
        files.sort_by_key(|file| file.matches('/').count());
        Ok(Self { root: root.to_owned(), files, in_repository: tree.depth_in_repository().is_some() })
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// A small file's text; empty if there is none to read.
    pub fn text(&self, path: &str) -> String {
        input::read_file(&self.root.join(path), path.as_ref(), Limit::SPEC, Encoding::default()).unwrap_or_default()
    }

    pub fn matching<'a, S: AsRef<str>>(&'a self, globs: &[S]) -> impl Iterator<Item = &'a str> + use<'a, S> {
        let globs = compile(globs);
        self.files.iter().map(String::as_str).filter(move |file| globs.matches(file.as_ref()))
    }

    /// The first file that the earliest possible glob matches.
    pub fn first(&self, globs: &[&str]) -> Option<&str> {
        globs.iter().find_map(|glob| self.matching(&[glob]).next())
    }

    /// Those of the globs that match a file that no earlier one does.
    pub fn present(&self, globs: &[&str]) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let adds = |glob: &&&str| self.matching(&[glob]).filter(|file| seen.insert(*file)).count() > 0;
        globs.iter().filter(adds).map(|glob| (*glob).to_owned()).collect()
    }

    /// The files that `glob` matches by name, less `others`, hidden folders and the folders of examples and the like.
    pub fn code(&self, glob: &str, others: &[&str]) -> Vec<&str> {
        let others = compile(&[others, &ASIDE].concat());
        let is_code = |file: &&str| !file.starts_with('.') && !others.matches(file.as_ref());
        self.matching(&[format!("**/{glob}")]).filter(is_code).collect()
    }

    /// The names in the working directory that no glob covers.
    pub fn entries_outside(&self, globs: &[String]) -> Vec<String> {
        let globs = compile(globs);
        let outside = self.files.iter().filter(|file| !globs.matches(file.as_ref()));
        let entries: BTreeSet<_> = outside.filter_map(|file| file.split('/').next()).collect();
        entries.into_iter().map(str::to_owned).collect()
    }
}

/// The top folders that hold the files, and `glob` for those that lie in none.
pub fn places(files: &[&str], glob: &str) -> Vec<String> {
    let places: BTreeSet<_> = files.iter().map(|file| file.split_once('/').map_or(glob, |(top, _)| top)).collect();
    places.into_iter().map(str::to_owned).collect()
}

/// A file of this name beside `neighbour`.
pub fn beside(neighbour: Option<&str>, name: &str) -> String {
    neighbour.and_then(|file| file.rsplit_once('/')).map_or(name.to_owned(), |(folder, _)| format!("{folder}/{name}"))
}

pub fn on_path(program: &str) -> bool {
    std::env::var_os("PATH").is_some_and(|path| std::env::split_paths(&path).any(|bin| bin.join(program).is_file()))
}

/// A file name that is no valid glob matches nothing.
fn compile(globs: &[impl AsRef<str>]) -> Globs {
    let globs = globs.iter().map(|glob| glob.as_ref().to_owned());
    let valid: Vec<_> = globs.filter(|glob| Globs::new(std::slice::from_ref(glob)).is_ok()).collect();
    Globs::new(&valid).unwrap_or_default()
}
