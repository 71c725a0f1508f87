use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use vcheck_sys::tree::Globs;
use vcheck_sys::tree::paths::shown;

use super::file_filter::{FileFilter, has_wildcard, positive};
use crate::reports::pattern;
use crate::{Bounds, CannotJudge, Definition, Finding, Prepared, Project, Setup, Site, Verdict};

const MOST_MADE_FILES: usize = 1000;

/// Count the files that match a glob.
///
/// Globs are read as a shell reads them: `*.js` is in the working directory, `**/*.js` at any depth, and a folder means
/// all below it. A glob that starts with a folder finds ignored files too; any other keeps out of ignored folders.
///
/// Finding no `src/**/*.js` because there is no `src` is an error, not a pass. To require that a folder is gone, name
/// the folder alone.
///
/// ## Example
/// ```yaml
/// check: files
/// glob: src/**/*.js
/// max: 0
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Files {
    /// The files to count. `!` before a glob leaves files out.
    #[arg(long, required = true)]
    glob: Vec<String>,
}

struct Ready {
    globs: Vec<String>,
    filter: FileFilter,
    bounds: Bounds,
}

impl Definition for Files {
    const BOUNDED: bool = true;

    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let from_root = |glob: &String| Ok(Path::new(".").join(setup.searches(glob)?).to_string_lossy().into_owned());
        let mut all: Vec<_> = positive(&self.glob).map(from_root).collect::<Result<_, CannotJudge>>()?;
        if all.is_empty() {
            return Err(CannotJudge::spec("`glob` names no files to count"));
        }
        let globs = all.clone();
        all.extend(self.glob.into_iter().filter(|glob| glob.starts_with('!')));
        Ok(Prepared::project(Ready { globs, filter: FileFilter::by_path(&all)?, bounds: setup.count_bounds()? }))
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        let (mut files, mut missing_folder) = (BTreeSet::new(), None);
        for glob in &self.globs {
            let glob = glob.trim_start_matches("./");
            let folder: PathBuf =
                Path::new(glob).iter().take_while(|name| !has_wildcard(&name.to_string_lossy())).collect();
            let alone = [glob.to_owned()];
            files.extend(match folder.as_os_str().is_empty() {
                true => site.tree()?.clone().with_named(&alone).files()?,
                false => Globs::new(&alone)?.expand(site.root())?,
            });
            if has_wildcard(glob) && !glob.ends_with('*') && !site.root().join(&folder).exists() {
                missing_folder = Some(folder);
            }
        }
        files.retain(|file| self.filter.keeps(file));
        let mut verdict = self.bounds.judge_count(files.len(), "file");
        if let Some(folder) = missing_folder.filter(|_| verdict.passed() && files.is_empty()) {
            return Err(CannotJudge::work(format!("there is no folder {} to look in", shown(&folder))));
        }
        // The files are the fault only where there are too many.
        if (0..files.len()).any(|fewer| self.bounds.hold(fewer as f64)) {
            files.iter().for_each(|file| verdict.find(|| Finding::new(shown(file))));
        }
        let globs = self.globs.iter().map(|glob| glob.trim_start_matches("./")).collect::<Vec<_>>().join(", ");
        Ok(verdict.figure(format!("{} at {globs}", crate::plain::counted(files.len(), "file"))))
    }

    /// The tree as it is, which may have too few, and then with too many.
    fn samples(&self) -> Vec<Vec<(String, String)>> {
        let too_many = self.bounds.sample_counts().into_iter().next().unwrap_or(1).min(MOST_MADE_FILES);
        vec![Vec::new(), (0..too_many).map(|number| (instance(&self.globs[0], number), String::new())).collect()]
    }
}

/// A path that the glob matches.
fn instance(glob: &str, number: usize) -> String {
    let chosen = pattern!(r"\{([^,}]*)[^}]*\}|\[(.)[^\]]*\]").replace_all(glob, "$1$2");
    chosen.replace("**/", "").replace("**", "*").replace('*', &format!("sample{number}")).replace('?', "x")
}
