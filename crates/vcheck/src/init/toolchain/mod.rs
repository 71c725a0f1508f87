//! How each kind of project is tested, checked, built and run.

mod go;
mod node;
mod other;
pub mod python;
mod rust;

use super::folder::Folder;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    Python,
    /// JavaScript or TypeScript
    Node,
    Go,
    /// Anything else; it is built and tested with make
    Other,
}

#[derive(Default)]
pub struct Toolchain {
    /// Matches a source file's name.
    pub glob: &'static str,
    pub extension: &'static str,
    /// The folders and globs that hold the product's code.
    pub sources: Vec<String>,
    /// The folders and globs that hold tests now.
    pub tests: Vec<String>,
    /// Where work may go that only adds tests.
    pub new_tests: Vec<String>,
    /// The tools' settings files that exist.
    pub settings: Vec<String>,
    pub test: Option<Step>,
    pub types: Option<Step>,
    pub build: Option<Step>,
    pub coverage: Option<Step>,
    /// For a coverage tool that cannot be told which files count.
    pub coverage_glob: Vec<String>,
    pub program: Option<String>,
    /// Starts a server on `$PORT`, where that is not just the program.
    pub server: Option<String>,
    pub port: u16,
}

/// One tool's command, and how it is seen to fail or to be switched off.
#[derive(Default)]
pub struct Step {
    pub command: String,
    /// Matches the line of one error or warning.
    pub fault: &'static str,
    /// The path and text of a file that makes it fail.
    pub counterexample: (String, String),
    pub silencers: &'static [Silencer],
    /// What must be installed for it.
    pub needs: Option<&'static str>,
}

/// A comment or attribute that hides code from a tool.
pub struct Silencer {
    pub id: &'static str,
    pub regex: &'static str,
    pub example: &'static str,
}

impl Step {
    fn of(command: impl Into<String>) -> Self {
        Self { command: command.into(), ..Self::default() }
    }
}

impl Language {
    /// By its manifest; among several, or without one, by its number of source files.
    pub fn of(folder: &Folder) -> Self {
        let signs: [(_, &[&str], _); 4] = [
            (Self::Node, &["package.json", "tsconfig.json"], node::GLOB),
            (Self::Python, &["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "pytest.ini"], "*.py"),
            (Self::Go, &["go.mod"], "*.go"),
            (Self::Rust, &["Cargo.toml"], "*.rs"),
        ];
        let weighed = signs.map(|(language, manifests, glob)| {
            let declared = manifests.iter().any(|manifest| folder.has(manifest));
            let needs_manifest = matches!(language, Self::Go | Self::Rust)
                || folder.has("Makefile") && folder.first(&["**/*.{c,cc,cpp}"]).is_some();
            let files = if declared || !needs_manifest { folder.matching(&[format!("**/{glob}")]).count() } else { 0 };
            ((declared, files), language)
        });
        let likeliest =
            weighed.into_iter().filter(|(weight, _)| *weight != (false, 0)).max_by_key(|(weight, _)| *weight);
        likeliest.map_or(Self::Other, |(_, language)| language)
    }

    pub fn toolchain(self, folder: &Folder) -> Toolchain {
        let mut toolchain = match self {
            Self::Rust => rust::toolchain(folder),
            Self::Python => python::toolchain(folder),
            Self::Node => node::toolchain(folder),
            Self::Go => go::toolchain(folder),
            Self::Other => other::toolchain(folder),
        };
        if toolchain.sources.is_empty() {
            toolchain.sources = vec!["src".into(), toolchain.glob.into()];
        }
        toolchain
    }
}
