//! What a check may ask for while it is prepared. Every file and command goes through here, so none escapes the
//! access rules or the lock.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::input::{self, Encoding, Limit};
use crate::{Access, Bounds, CannotJudge, Check, Command};

/// Everything outside itself that a spec names, relative to the working directory.
#[derive(Debug, Clone, Default)]
pub struct References {
    /// Files that are part of the verifier: word lists, schemas, golden files.
    pub files: BTreeSet<PathBuf>,
    /// Files that a check judges in place of the artifact.
    pub inputs: BTreeSet<PathBuf>,
    /// Paths and globs that project checks look at.
    pub searched: BTreeSet<String>,
    /// Files that commands write, such as reports.
    pub outputs: BTreeSet<PathBuf>,
    pub commands: Vec<String>,
}

impl References {
    /// The existing files that the commands mention, to run or to read.
    pub(crate) fn mentioned(&self, root: &Path) -> BTreeSet<PathBuf> {
        let mut words = BTreeSet::new();
        for command in &self.commands {
            words.extend(shlex::split(command).unwrap_or_default());
            words.extend(command.split(|c: char| c.is_whitespace() || ";|&<>()`'\"=,".contains(c)).map(str::to_owned));
        }
        words.iter().map(|word| relative(root, Path::new(word))).filter(|path| root.join(path).is_file()).collect()
    }
}

/// The path as the tree spells it: without `./`, and from the root if it lies below.
pub(crate) fn relative(root: &Path, path: &Path) -> PathBuf {
    let path = path.strip_prefix(root).unwrap_or(path);
    path.components().filter(|step| *step != std::path::Component::CurDir).collect()
}

pub struct Setup {
    pub(crate) root: PathBuf,
    pub(crate) access: Access,
    pub(crate) references: References,
    pub(crate) bounds: Bounds,
    pub(crate) timeout: Option<Duration>,
    pub(crate) has_steps: bool,
    /// The last `in` step other than `nth`, as it is written.
    pub(crate) last_step: String,
    /// Whether `not` turns the verdict round.
    pub(crate) inverted: bool,
    pub(crate) alternatives: Vec<Check>,
}

impl Setup {
    pub fn new(root: impl Into<PathBuf>, access: Access) -> Self {
        Self {
            root: root.into(),
            access,
            references: References::default(),
            bounds: Bounds::default(),
            timeout: None,
            has_steps: false,
            last_step: String::new(),
            inverted: false,
            alternatives: Vec::new(),
        }
    }

    /// Whether the user gave any bound.
    pub fn has_bounds(&self) -> bool {
        self.bounds != Bounds::default()
    }

    /// Whether the user gave any `in` step.
    pub fn has_steps(&self) -> bool {
        self.has_steps
    }

    /// The bounds on a count. It is an error if there are none, or if no count or every count meets them.
    pub fn count_bounds(&self) -> Result<Bounds, CannotJudge> {
        self.bounds.for_counts()
    }

    pub fn count_bounds_or(&self, default: Bounds) -> Result<Bounds, CannotJudge> {
        if self.has_bounds() { self.count_bounds() } else { Ok(default) }
    }

    /// The bounds on a number that may be negative or a fraction.
    pub fn number_bounds(&self) -> Result<Bounds, CannotJudge> {
        self.bounds.for_numbers()
    }

    /// Reads a file that is part of the verifier, and has it locked.
    pub fn read(&mut self, path: &Path) -> Result<String, CannotJudge> {
        let path = self.locks(path)?;
        input::read_file(&self.root.join(&path), &path, Limit::INPUT, Encoding::default()).map_err(CannotJudge::spec)
    }

    /// Has a file locked that the check reads later. Like the next two, it gives the path from the root.
    pub fn locks(&mut self, path: &Path) -> Result<PathBuf, CannotJudge> {
        let path = self.permit(path)?;
        self.references.files.insert(path.clone());
        Ok(path)
    }

    /// Notes a file that the check's command writes, which no lock should hold.
    pub fn writes(&mut self, path: &Path) -> Result<PathBuf, CannotJudge> {
        let path = self.permit(path)?;
        self.references.outputs.insert(path.clone());
        Ok(path)
    }

    /// Notes a path or glob that the check looks at, which a scratch copy must hold.
    pub fn searches(&mut self, pattern: &str) -> Result<PathBuf, CannotJudge> {
        let path = self.permit(Path::new(pattern))?;
        self.references.searched.insert(pattern.to_owned());
        Ok(path)
    }

    pub(crate) fn permit(&self, path: &Path) -> Result<PathBuf, CannotJudge> {
        if path.as_os_str().is_empty() {
            return Err(CannotJudge::spec("a path is blank"));
        }
        self.access.permit_path(&self.root.join(path))?;
        Ok(relative(&self.root, path))
    }

    /// A shell command under the check's `timeout`.
    pub fn command(&mut self, line: &str) -> Result<Command, CannotJudge> {
        self.access.permit_command()?;
        if line.trim().is_empty() {
            return Err(CannotJudge::spec("a command is blank"));
        }
        self.references.commands.push(line.to_owned());
        Ok(Command { line: line.to_owned(), timeout: self.timeout })
    }

    /// Compiles a user's pattern with `build`, and words its faults.
    pub fn compile<R>(pattern: &str, build: impl FnOnce(&str) -> Result<R, regex::Error>) -> Result<R, CannotJudge> {
        let bad = |reason: &str| CannotJudge::spec(format!("bad regex `{}`: {reason}", crate::plain::excerpt(pattern)));
        if pattern.contains('\u{8}') {
            return Err(bad(r"in double quotes \b is a backspace; use single quotes, or write \\b"));
        }
        // A syntax error draws the pattern over several lines, and ends in the reason.
        build(pattern)
            .map_err(|error| bad(error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ")))
    }
}
