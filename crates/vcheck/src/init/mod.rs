//! Spec templates that fit the project.

mod api;
mod fill;
mod folder;
mod toolchain;
mod yaml;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use vcheck_checks::CannotJudge;
use vcheck_checks::plain::one_line;

use self::folder::Folder;
use self::toolchain::Language;
use crate::context::{self, Context};
use crate::exit::Exit;

const SCRIPT: &str = "vcheck_eval.py";

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Write a commented spec that fits this project
    Init {
        /// The kind of verifier.
        #[arg(value_enum)]
        name: Template,
        /// Where to write it (default: NAME.yaml), or - for standard output. No file is ever overwritten.
        #[arg(long, short, value_name = "PATH")]
        output: Option<PathBuf>,
        /// The project's language, where the folder holds several.
        #[arg(long, value_enum)]
        language: Option<Language>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Template {
    /// The test suite passes
    TestPass,
    /// The type checker finds nothing
    TypeCheck,
    /// The build has no warning
    BuildClean,
    /// The tests cover enough of the code
    CoverageThreshold,
    /// No file matches a pattern
    NoPattern,
    /// A server is true to its OpenAPI description
    ApiConformance,
    /// A program prints a golden file
    SnapshotDiff,
    /// Tests, types and a pattern together
    Composite,
    /// A script of your own passes
    CustomEval,
}

impl Template {
    fn text(self) -> &'static str {
        match self {
            Self::TestPass => include_str!("templates/test-pass.yaml"),
            Self::TypeCheck => include_str!("templates/type-check.yaml"),
            Self::BuildClean => include_str!("templates/build-clean.yaml"),
            Self::CoverageThreshold => include_str!("templates/coverage-threshold.yaml"),
            Self::NoPattern => include_str!("templates/no-pattern.yaml"),
            Self::ApiConformance => include_str!("templates/api-conformance.yaml"),
            Self::SnapshotDiff => include_str!("templates/snapshot-diff.yaml"),
            Self::Composite => include_str!("templates/composite.yaml"),
            Self::CustomEval => include_str!("templates/custom-eval.yaml"),
        }
    }
}

#[derive(serde::Serialize)]
struct Written {
    status: &'static str,
    language: String,
    files: Vec<String>,
    spec: String,
    notes: Vec<String>,
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        let Self::Init { name, output, language } = self;
        let folder = Folder::read(&context::working_directory()?)?;
        let language = language.unwrap_or_else(|| Language::of(&folder));
        let (spec, notes) = fill::fill(name, &folder, &language.toolchain(&folder))?;

        let output = output.unwrap_or_else(|| format!("{}.yaml", spelled(name)).into());
        let mut files = Vec::from_iter(context::file_or_stdin(Some(&output)).map(|path| (path, spec.as_str())));
        let printed = files.is_empty();
        if name == Template::CustomEval && !printed && !folder.has(SCRIPT) {
            files.push((Path::new(SCRIPT), include_str!("templates/custom-eval.py")));
        }
        files.iter().try_for_each(|(path, text)| create(path, text))?;

        let files = files.iter().map(|(path, _)| path.display().to_string()).collect();
        let written = Written { status: "pass", language: spelled(language), files, spec, notes };
        context.show(&written, || if printed { written.spec.clone() } else { written.summary() })?;
        Ok(Exit::Pass)
    }
}

impl Written {
    fn summary(&self) -> String {
        let spec = yaml::shell_word(&self.files[0]);
        let lines = [format!("Wrote {} (language: {}).", self.files.join(" and "), self.language)].into_iter();
        let next = format!("next: read and edit it, then run `vcheck prove {spec}` and `vcheck check {spec}`");
        lines.chain(self.notes.iter().cloned()).chain([next]).map(|line| one_line(&line) + "\n").collect()
    }
}

fn spelled(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn create(path: &Path, text: &str) -> Result<(), CannotJudge> {
    std::fs::File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())).map_err(|error| {
        match error.kind() {
            ErrorKind::AlreadyExists => {
                CannotJudge::spec(format!("{} exists and is left as it is; name another with --output", path.display()))
            }
            _ => CannotJudge::from(error).about(format_args!("cannot write {}", path.display())),
        }
    })
}
