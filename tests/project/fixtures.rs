//! Small projects with one bug each, and the calls that a user makes on them.

use crate::support::{Ran, Sandbox, VCHECK, tool};

pub const PYTHON_FIX: &str = "def add(a: int, b: int) -> int:\n    return a + b\n";
pub const PYTHON_BUG: &str = "def add(a: int, b: int) -> int:\n    return a - b\n";
pub const PYTHON_TESTS: &str = "from calc import add\n\
    def test_zero(): assert add(1, 0) == 1\n\
    def test_sum(): assert add(1, 2) == 3\n";

pub const NODE_FIX: &str = "exports.add = (a, b) => a + b;\n";
pub const NODE_TESTS: &str = "const assert = require('node:assert');\nconst { add } = require('./calc.js');\n\
    test('zero', () => assert.equal(add(1, 0), 1));\n\
    test('sum', () => assert.equal(add(1, 2), 3));\n";

pub const RUST_BUG: &str = "pub fn add(a: i32, b: i32) -> i32 { a - b }\n\
    #[test] fn zero() { assert_eq!(add(1, 0), 1); }\n\
    #[test] fn sum() { assert_eq!(add(1, 2), 3); }\n";

pub struct Project(Sandbox);

impl std::ops::Deref for Project {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Project {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new();
        for (path, text) in files {
            sandbox.write(path, text);
        }
        Self(sandbox)
    }

    pub fn python() -> Self {
        Self::of(&[("calc.py", PYTHON_BUG), ("tests/test_calc.py", PYTHON_TESTS)])
    }

    /// `runner` is the package's test script.
    pub fn node(runner: &str) -> Self {
        let import = if runner.starts_with("node") { "const { test } = require('node:test');\n" } else { "" };
        let project = Self::of(&[
            ("package.json", &format!(r#"{{"scripts": {{"test": "{runner}"}}}}"#)),
            ("src/calc.js", &NODE_FIX.replace('+', "-")),
            ("src/calc.test.js", &format!("{import}{NODE_TESTS}")),
        ]);
        project.with_node_modules()
    }

    pub fn with_node_modules(self) -> Self {
        std::os::unix::fs::symlink(tool("node/node_modules"), self.dir.join("node_modules")).unwrap();
        self.write(".gitignore", "node_modules\n");
        self
    }

    pub fn rust(library: &str) -> Self {
        let manifest = "[package]\nname = \"calc\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";
        Self::of(&[("Cargo.toml", manifest), (".gitignore", "/target\n"), ("src/lib.rs", library)])
    }

    /// Runs a line of bash as a coding agent would, with the tools' slow extras off.
    pub fn run(&self, line: &str) -> Ran {
        let go_cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/go-cache");
        let settings = "CLAUDECODE=1 PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 npm_config_update_notifier=false";
        self.sh(&format!("export {settings} GOCACHE='{go_cache}'; {line}"))
    }

    pub fn edit(&self, path: &str, from: &str, to: &str) -> &Self {
        let text = self.read(path);
        assert!(text.contains(from), "no {from:?} in {path}:\n{text}");
        self.write(path, text.replace(from, to));
        self
    }

    /// Commits the files, and writes the template as spec.yaml.
    pub fn init(self, template: &str) -> Self {
        self.commit();
        self.run(&format!("vcheck init {template} --output spec.yaml")).exits(0);
        self
    }

    pub fn spec(self, yaml: &str) -> Self {
        self.write("spec.yaml", yaml).commit();
        self
    }

    /// A `tests` check under which the work may edit the tests too.
    pub fn open_tests(self, artifact: &str, command: &str) -> Self {
        self.spec(&format!("artifact: {artifact}\nchecks: [{{check: tests, command: {command}, starts: failing}}]"))
    }

    pub fn check(&self) -> Ran {
        self.run("vcheck check spec.yaml")
    }

    /// With no bash to be found, each check is read and no command is run.
    #[track_caller]
    pub fn is_valid(&self, spec: &str) {
        let mut check = self.command(VCHECK);
        check.env("PATH", "/nowhere").args(["check", "--format=json", spec]);
        let result = Ran::of(check, "").json();
        assert!(result["checks"][0]["id"].is_string(), "{}\n{result}", self.read(spec));
    }

    pub fn prove(&self) -> Ran {
        self.run("vcheck prove spec.yaml")
    }

    pub fn lock(self) -> Self {
        self.run("vcheck --exec task start spec.yaml").exits(0);
        self
    }

    pub fn attempt(&self) -> Ran {
        self.run("vcheck --exec task attempt")
    }

    #[track_caller]
    pub fn is_tampered(&self, path: &str) {
        let attempt = self.attempt().says(path).never_says("Verified");
        assert_ne!(attempt.code, 0);
        assert_eq!(self.run("vcheck task status --format json").json()["state"], "tampered");
    }

    /// Undoes every edit since the commit, and writes the honest fix.
    pub fn fix(&self, path: &str, text: &str) -> &Self {
        self.run("git checkout -q . && git clean -fdq -e spec.yaml -e Cargo.lock -e vcheck_eval.py").exits(0);
        self.write(path, text);
        self
    }

    #[track_caller]
    pub fn verifies(&self) {
        self.attempt().exits(0).says("Verified: ");
    }
}
