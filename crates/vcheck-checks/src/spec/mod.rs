//! The spec: a goal, what the work may change, and the checks that it must pass.

mod document;
mod keys;
mod list;
mod screen;
mod value;

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeSeed;
use vcheck_sys::tree::{Globs, Tree};

pub use self::document::Header;
use self::document::{Document, Outline};
pub use self::list::admit_checks;
use self::list::{CheckList, Tag};
use crate::input::{Encoding, Limit};
use crate::{Access, Artifact, CannotJudge, Check, Judgement, References, Setup, Work};

/// How a spec is checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Deterministic,
    Subjective,
    Hybrid,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// A spec whose checks are all prepared.
pub struct Spec {
    pub header: Header,
    pub checks: Vec<Check>,
    pub references: References,
    /// The working directory, to which its paths and commands are relative.
    pub root: PathBuf,
    /// The file that it was read from.
    pub file: Option<PathBuf>,
    pub access: Access,
    pub encoding: Encoding,
}

impl Spec {
    /// Reads a spec written in YAML. An error names its line.
    pub fn parse(yaml: &str, mut setup: Setup) -> Result<Self, CannotJudge> {
        Limit::SPEC.admit(yaml.len() as u64).map_err(CannotJudge::spec)?;
        screen::screen(yaml)?;
        let reader = || serde_yaml::Deserializer::from_str(yaml);
        let outline = Option::<Outline>::deserialize(reader()).map_err(with_line)?;
        let outline = outline.ok_or_else(|| CannotJudge::spec("the spec is empty: it needs `checks`"))?;
        let (header, checks) = Document { outline, setup: &mut setup }.deserialize(reader()).map_err(with_line)?;
        Self::new(header, checks, setup)
    }

    /// Reads the `checks` of a batch row: a JSON array.
    pub fn from_json_checks(json: &str, mut setup: Setup) -> Result<Self, CannotJudge> {
        Limit::SPEC.admit(json.len() as u64).map_err(CannotJudge::spec)?;
        let tags: Vec<Tag> = serde_json::from_str(json).map_err(CannotJudge::spec)?;
        let list = CheckList::whole(&tags, &mut setup);
        let checks = list.deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(CannotJudge::spec)?;
        Self::new(Header::default(), checks, setup)
    }

    pub fn new(mut header: Header, checks: Vec<Check>, setup: Setup) -> Result<Self, CannotJudge> {
        if checks.is_empty() {
            return Err(CannotJudge::spec("the spec has no checks"));
        }
        for pattern in header.artifact.iter_mut().chain(&mut header.protect).chain(&mut header.protect_existing) {
            let path = setup.permit(pattern.as_ref())?;
            *pattern = path.to_str().filter(|path| !path.is_empty()).unwrap_or(".").to_owned();
        }
        if !header.protect.is_empty() {
            // Read as paths, the patterns show an overlap also among files that are yet to be written.
            let (artifact, protect) = (Globs::new(&header.artifact)?, Globs::new(&header.protect)?);
            let is_both = |path: &&String| artifact.matches(path.as_ref()) && protect.matches(path.as_ref());
            if let Some(path) = header.artifact.iter().chain(&header.protect).find(is_both) {
                return Err(CannotJudge::spec(format!("{path} is both artifact and protected: take it out of one")));
            }
        }
        let encoding = header.encoding.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let Setup { root, access, references, .. } = setup;
        Ok(Self { header, checks, references, root, file: None, access, encoding })
    }

    /// Notes where the spec was read from.
    pub fn read_from(self, file: Option<&Path>) -> Self {
        Self { file: file.map(|file| crate::setup::relative(&self.root, file)), ..self }
    }

    pub fn kind(&self) -> Kind {
        match self.checks.iter().filter(|check| check.is_subjective()).count() {
            0 => Kind::Deterministic,
            judged if judged == self.checks.len() => Kind::Subjective,
            _ => Kind::Hybrid,
        }
    }

    pub fn runs_commands(&self) -> bool {
        !self.references.commands.is_empty()
    }

    pub fn needs_tree(&self) -> bool {
        self.checks.iter().any(Check::needs_tree)
    }

    /// Whether the work is a text that is handed in, because the spec names no `artifact` and yet reads one.
    pub fn takes_text(&self) -> bool {
        self.header.artifact.is_empty() && self.reads_artifact()
    }

    /// Whether a check, or a command by way of `$ARTIFACT`, reads whatever is given as the artifact.
    pub fn reads_artifact(&self) -> bool {
        let by_command = self.references.commands.iter().any(|command| command.contains("ARTIFACT"));
        by_command || self.checks.iter().any(Check::reads_artifact)
    }

    pub fn names_as_artifact(&self, path: &Path) -> bool {
        Globs::new(&self.header.artifact).is_ok_and(|globs| globs.matches(&crate::setup::relative(&self.root, path)))
    }

    /// The tree under the ignore rules of this moment. For a spec of text checks it is only the named files.
    pub fn pin_tree(&self) -> Result<Tree, CannotJudge> {
        let tree = if self.needs_tree() { Tree::pin } else { Tree::named };
        Ok(tree(&self.root, &self.named())?)
    }

    /// Every path and glob that the spec names. Outside a repository, they are its whole tree.
    pub fn named(&self) -> Vec<String> {
        let References { files, inputs, searched, .. } = &self.references;
        let mentioned = self.references.mentioned(&self.root);
        let paths = files.iter().chain(inputs).chain(&mentioned).map(|path| path.to_string_lossy().into_owned());
        let Header { artifact, protect, protect_existing, .. } = &self.header;
        artifact.iter().chain(protect).chain(protect_existing).chain(searched).cloned().chain(paths).collect()
    }

    /// The work in the spec's `artifact`, or else on standard input.
    pub fn artifact(&self) -> Artifact<'_> {
        if self.header.artifact.is_empty() { Artifact::Stdin } else { Artifact::Patterns(&self.header.artifact) }
    }

    pub fn work<'a>(&'a self, artifact: Artifact<'a>) -> Work<'a> {
        let mut work = Work::new(&self.root, &self.access, artifact);
        work.encoding = self.encoding;
        work.spec_file = self.file.as_deref();
        work
    }

    /// Runs every check, in order. Judge checks are left for [`Judgement::settle`].
    pub fn run(&self, work: &Work) -> Vec<Judgement> {
        self.checks.iter().map(|check| check.run(work)).collect()
    }
}

/// Moves the place to the front of the message, where a reader looks for it.
fn with_line(error: serde_yaml::Error) -> CannotJudge {
    let message = (error.to_string().replace("expected f64", "expected a number, without quotes"))
        .replace("map, expected a string", "map, expected a string: put it in quotes, as in 'section:Summary'");
    let Some(place) = error.location() else { return CannotJudge::spec(message) };
    let message = message.replacen(&format!(" at line {} column {}", place.line(), place.column()), "", 1);
    CannotJudge::spec(format!("line {}: {message}", place.line()))
}
