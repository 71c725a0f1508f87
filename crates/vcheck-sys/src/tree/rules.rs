//! Git's ignore rules, kept as text so that a run can hold on to those of its start.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use ignore::gitignore::{Gitignore, GitignoreBuilder, gitconfig_excludes_path};
use serde::{Deserialize, Serialize};

use super::paths::{self, At, if_present};
use super::walk::Listing;
use super::{git, in_tool_cache};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The root, relative to the top of the repository.
    #[serde(with = "paths::one")]
    prefix: PathBuf,
    /// The rules of each folder above the root, from the top down, after the user's and the repository's own.
    above: Vec<(usize, String)>,
    pinned: Option<Pinned>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Pinned {
    /// The text of each `.gitignore`, by its folder.
    #[serde(with = "paths::map")]
    ignore_files: BTreeMap<PathBuf, String>,
    #[serde(with = "paths::list")]
    tracked_though_ignored: Vec<PathBuf>,
}

impl Rules {
    /// The rules that reach `root` from above. `None` outside a repository, or in a folder that it wholly ignores.
    pub fn above(root: &Path) -> io::Result<Option<Self>> {
        let Some(top) = git::top(root) else { return Ok(None) };
        let prefix = root.strip_prefix(top).unwrap_or(root).to_owned();
        let mut above = Vec::new();
        for file in gitconfig_excludes_path().into_iter().chain([git::own_file(top, "info/exclude")?]) {
            above.extend(read(&file)?.map(|text| (0, text)));
        }
        let mut rules = Self { prefix: PathBuf::new(), above, pinned: None };
        let mut ignored = false;
        for (depth, name) in prefix.iter().enumerate() {
            rules.above.extend(read(&top.join(&rules.prefix).join(".gitignore"))?.map(|text| (depth, text)));
            ignored = ignored || rules.matcher()?.ignores(Path::new(name), true);
            rules.prefix.push(name);
        }
        Ok((!ignored || !git::tracked(root)?.is_empty()).then_some(rules))
    }

    pub fn depth(&self) -> usize {
        self.prefix.iter().count()
    }

    pub fn pin(&mut self, root: &Path, listing: Listing) -> io::Result<()> {
        let tracked_though_ignored = self.tracked_though_ignored(root, &listing)?;
        self.pinned = Some(Pinned { ignore_files: listing.ignore_files.into_iter().collect(), tracked_though_ignored });
        Ok(())
    }

    /// The text of the `.gitignore` in `folder`: as it was pinned, or else as it is.
    pub fn ignore_file(&self, root: &Path, folder: &Path) -> io::Result<Option<String>> {
        match &self.pinned {
            Some(pinned) => Ok(pinned.ignore_files.get(folder).cloned()),
            None => read(&root.join(folder).join(".gitignore")),
        }
    }

    /// Ignore rules do not apply to tracked files, so these are in the tree although the walk passed them by.
    pub fn tracked_though_ignored(&self, root: &Path, listing: &Listing) -> io::Result<Vec<PathBuf>> {
        let passed_by = listing.ignored_files.iter().chain(&listing.skipped_folders);
        let passed_by: HashSet<_> =
            passed_by.filter(|path| !in_tool_cache(path)).map(|path| path.as_os_str()).collect();
        let mut files = match &self.pinned {
            Some(pinned) => pinned.tracked_though_ignored.clone(),
            None if passed_by.is_empty() => Vec::new(),
            None => git::tracked(root)?,
        };
        files.retain(|file| {
            file.ancestors().any(|path| passed_by.contains(path.as_os_str()))
                && !in_tool_cache(file)
                && root.join(file).symlink_metadata().is_ok_and(|found| !found.is_dir())
        });
        Ok(files)
    }

    /// The rules in force at the root, before its own `.gitignore`.
    pub fn matcher(&self) -> io::Result<Matcher> {
        let mut matcher = Matcher::default();
        for (depth, text) in &self.above {
            matcher.add(text, self.prefix.iter().skip(*depth).collect(), PathBuf::new())?;
        }
        Ok(matcher)
    }
}

fn read(file: &Path) -> io::Result<Option<String>> {
    if !file.is_file() {
        return Ok(None);
    }
    Ok(if_present(fs::read(file)).at(file)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// The compiled rules in force in one folder, the weakest first.
#[derive(Clone, Default)]
pub struct Matcher(Vec<Arc<Layer>>);

struct Layer {
    rules: Gitignore,
    /// The way from the rules' folder down to the root, if they lie above it.
    down_to_root: PathBuf,
    /// The rules' folder, if they lie at or below the root.
    folder: PathBuf,
}

impl Matcher {
    pub fn with(&self, text: &str, folder: &Path) -> io::Result<Self> {
        let mut matcher = self.clone();
        matcher.add(text, PathBuf::new(), folder.to_owned())?;
        Ok(matcher)
    }

    fn add(&mut self, text: &str, down_to_root: PathBuf, folder: PathBuf) -> io::Result<()> {
        let mut builder = GitignoreBuilder::new(".");
        for line in text.trim_start_matches('\u{feff}').lines() {
            // Braces are plain letters to git, and a line that is no pattern matches nothing.
            _ = builder.add_line(None, &line.replace('{', "[{]").replace('}', "[}]"));
        }
        let rules = builder.build().map_err(io::Error::other).at(&folder.join(".gitignore"))?;
        if !rules.is_empty() {
            self.0.push(Arc::new(Layer { rules, down_to_root, folder }));
        }
        Ok(())
    }

    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let opinion = |layer: &Arc<Layer>| {
            let found = if layer.down_to_root.as_os_str().is_empty() {
                layer.rules.matched(path.strip_prefix(&layer.folder).ok()?, is_folder)
            } else {
                layer.rules.matched(layer.down_to_root.join(path), is_folder)
            };
            (!found.is_none()).then(|| found.is_ignore())
        };
        self.0.iter().rev().find_map(opinion).unwrap_or(false)
    }
}
