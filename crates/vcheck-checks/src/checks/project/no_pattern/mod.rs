mod scan;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use regex::bytes::{Regex, RegexBuilder};
use vcheck_sys::tree::Globs;
use vcheck_sys::tree::paths::shown;

use super::file_filter::FileFilter;
use crate::plain::counted;
use crate::{CannotJudge, Definition, Prepared, Project, Setup, Site, Verdict};

/// Require that no file matches a pattern.
///
/// Each file is searched as one text, so `\s` crosses line ends; `^` and `$` match at each line. Binary files, UTF-16
/// and links are searched too. A path that does not exist, a file that cannot be read and a search of no file at all
/// are errors. The spec itself is left out.
///
/// Without `paths` it searches the tree: what git's ignore rules leave, and under a lock the rules of the start. A
/// folder named in `paths` is searched whole, ignored files included. Tool caches and `node_modules` are never entered.
///
/// ## Example
/// ```yaml
/// check: no-pattern
/// regex: 'require\(\s*["'']express["'']'
/// paths: [src]
/// glob: ['*.js', '!*.min.js']
/// starts: failing
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct NoPattern {
    /// The pattern, in Rust's syntax.
    #[arg(long, allow_hyphen_values = true)]
    regex: String,
    /// The files, folders or globs to search (default: the tree).
    #[arg(long, value_name = "PATH")]
    #[serde(default)]
    paths: Vec<String>,
    /// Search only the files that match. Without a slash it matches a name at any depth; `!` before it leaves files out.
    #[arg(long)]
    #[serde(default)]
    glob: Vec<String>,
    /// How many matches are tolerated (default 0), to keep an old habit from spreading.
    #[arg(long, value_name = "N")]
    max: Option<usize>,
}

struct Ready {
    regex: Regex,
    /// From the root; an empty path is the tree.
    paths: Vec<PathBuf>,
    filter: FileFilter,
    max: usize,
}

impl Definition for NoPattern {
    fn prepare(mut self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let regex =
            Setup::compile(&self.regex, |pattern| RegexBuilder::new(pattern).multi_line(true).crlf(true).build())?;
        if ["", "?", "a"].iter().all(|text| regex.is_match(text.as_bytes())) {
            return Err(CannotJudge::spec("`regex` matches every file"));
        }
        if self.paths.is_empty() {
            self.paths.push(".".into());
        }
        let paths = self.paths.iter().map(|path| setup.searches(path)).collect::<Result<_, _>>()?;
        Ok(Prepared::project(Ready {
            regex,
            paths,
            filter: FileFilter::by_name(&self.glob)?,
            max: self.max.unwrap_or(0),
        }))
    }
}

impl Project for Ready {
    fn judge(&self, site: &Site) -> Result<Verdict, CannotJudge> {
        let mut files = self.list(site)?;
        let (mut total, mut entered) = (scan::Found::default(), BTreeSet::new());
        let spec_file = site.spec_file();
        // Links to folders come to light only when they are opened, and each folder is entered once.
        while !files.is_empty() {
            let mut found = scan::search(&files, site.root(), site.access(), &self.regex, &|path| {
                self.filter.keeps(path) && Some(path) != spec_file
            })?;
            files.clear();
            for link in std::mem::take(&mut found.folders) {
                let real = site.root().join(&link).canonicalize()?;
                site.access().permit_path(&real)?;
                if !site.root().join(&link).ancestors().skip(1).any(|above| above == real) && entered.insert(real) {
                    files.extend(expand(&link, site.root())?);
                }
            }
            total = total.merge(found);
        }
        if total.searched == 0 {
            return Err(CannotJudge::work("no file was searched: `paths` and `glob` leave none"));
        }
        Ok(self.weigh(total))
    }
}

impl Ready {
    fn list(&self, site: &Site) -> Result<Vec<PathBuf>, CannotJudge> {
        let mut files = Vec::new();
        for path in &self.paths {
            let below = if path.as_os_str().is_empty() { site.tree()?.files()? } else { expand(path, site.root())? };
            if below.is_empty() && !site.root().join(path).is_dir() {
                return Err(CannotJudge::work(format!("cannot search {}: no such file or folder", shown(path))));
            }
            files.extend(below);
        }
        if self.paths.len() > 1 {
            files.sort();
            files.dedup();
        }
        Ok(files)
    }

    fn weigh(&self, found: scan::Found) -> Verdict {
        let searched = counted(found.searched, "file");
        let matches = format!("{} {}", found.matches, if found.matches == 1 { "match" } else { "matches" });
        let message = match (found.matches, self.max) {
            (0, _) => format!("no match in {searched}"),
            (_, 0) => format!("{matches} in {} of {searched}, wanted none", found.matching_files),
            (_, max) => format!("{matches} in {} of {searched}, wanted at most {max}", found.matching_files),
        };
        let figure = if found.matches == 0 { message.clone() } else { format!("{matches} of {} allowed", self.max) };
        let mut verdict = Verdict::new(found.matches <= self.max, message);
        verdict.omit(found.matches - found.findings.len());
        found.findings.into_iter().for_each(|finding| verdict.find(|| finding));
        verdict.actual(found.matches as f64).figure(figure)
    }
}

fn expand(path: &Path, root: &Path) -> Result<Vec<PathBuf>, CannotJudge> {
    Ok(Globs::new(&[path.to_string_lossy().into_owned()]).map_err(CannotJudge::spec)?.expand(root)?)
}
