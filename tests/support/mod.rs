//! A scratch project and home in which tests run the binary as a user would.

// Each test binary uses its own share of this module.
#![allow(dead_code)]

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub const VCHECK: &str = env!("CARGO_BIN_EXE_vcheck");

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file of this repository.
pub fn page(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

/// The contents of the code blocks whose language starts so.
pub fn code_blocks(markdown: &str, language: &str) -> Vec<String> {
    let blocks = markdown.split("\n```").skip(1).step_by(2).filter(|block| block.starts_with(language));
    blocks.map(|block| format!("{}\n", block.split_once('\n').unwrap().1)).collect()
}

/// A path in the folder that scripts/install-tools fills.
pub fn tool(path: &str) -> PathBuf {
    let tool = repository().join(".tools").join(path);
    assert!(tool.exists(), "{} is missing: run the tests with scripts/test", tool.display());
    tool
}

/// The binary and the installed tools, then the caller's own PATH.
pub fn search_path() -> OsString {
    let tools = ["python/bin", "node/node_modules/.bin"].map(|bin| repository().join(".tools").join(bin));
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let binary = Path::new(VCHECK).parent().map(Path::to_owned);
    std::env::join_paths(binary.into_iter().chain(tools).chain(std::env::split_paths(&inherited))).unwrap()
}

pub struct Sandbox {
    _folder: TempDir,
    /// The working directory.
    pub dir: PathBuf,
    /// `HOME`; the state folder lies at its default place below it.
    pub home: PathBuf,
}

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [dir, home] = ["project", "home"].map(|name| folder.path().canonicalize().unwrap().join(name));
        fs::create_dir(&dir).and(fs::create_dir(&home)).unwrap();
        Self { _folder: folder, dir, home }
    }

    pub fn state(&self) -> PathBuf {
        self.home.join(".local/state/vcheck")
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).and(fs::write(path, content)).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.dir.join(path)).unwrap()
    }

    /// Makes the working directory a repository, with all its files committed.
    pub fn commit(&self) -> &Self {
        self.sh(
            "git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t --allow-empty",
        )
        .exits(0);
        self
    }

    /// A program that sees nothing of the user's session, settings or state, but still finds the toolchains.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command
            .current_dir(&self.dir)
            .env_clear()
            .env("PATH", search_path())
            .env("HOME", &self.home)
            .env("LANG", "C.UTF-8");
        for (name, default) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup"), ("PYENV_ROOT", ".pyenv")] {
            let default = std::env::home_dir().unwrap_or_default().join(default);
            command.env(name, std::env::var_os(name).unwrap_or(default.into()));
        }
        command
    }

    pub fn vcheck(&self, arguments: &[&str]) -> Ran {
        self.vcheck_with(arguments, "")
    }

    pub fn vcheck_with(&self, arguments: &[&str], stdin: impl Into<Vec<u8>>) -> Ran {
        let mut command = self.command(VCHECK);
        command.args(arguments);
        Ran::of(command, stdin)
    }

    /// Runs a line of bash, in which `vcheck` is the binary under test.
    pub fn sh(&self, line: &str) -> Ran {
        let mut command = self.command("bash");
        command.args(["-c", line]);
        Ran::of(command, "")
    }
}

impl Ran {
    pub fn of(command: std::process::Command, stdin: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// Both streams.
    pub fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    /// The exit code and both streams, for a snapshot.
    pub fn transcript(&self) -> String {
        format!("{}[exit {}]", self.text(), self.code)
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "wrong exit code of:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Self {
        assert!(!self.text().contains(words), "{words:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in:\n{}", self.text()))
    }
}

/// Property tests with a fixed seed, so that every run tries the same cases.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
