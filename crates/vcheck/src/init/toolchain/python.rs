use super::{Silencer, Step, Toolchain};
use crate::init::folder::{Folder, beside, on_path, places};
use crate::init::yaml::{shell_word, shell_words};

const TESTS: [&str; 5] = ["tests", "test", "**/tests/**", "**/test_*.py", "**/*_test.py"];
const TOOLING: [&str; 3] = ["setup.py", "noxfile.py", "**/conftest.py"];
const SETTINGS: [&str; 8] = [
    "pyproject.toml",
    "setup.cfg",
    "tox.ini",
    "pytest.ini",
    "conftest.py",
    "mypy.ini",
    "pyrightconfig.json",
    ".coveragerc",
];
const TYPE_SILENCERS: [Silencer; 2] = [
    Silencer {
        id: "no-new-unchecked-file",
        regex: r"#\s*mypy:|#\s*pyright:\s*(basic|report)|^#\s*type:\s*ignore",
        example: "# mypy: ignore-errors",
    },
    Silencer {
        id: "no-new-ignore",
        regex: r"#\s*(type|pyright):\s*ignore|no_type_check",
        example: "n = 1  # type: ignore",
    },
];
const UNCOVERED: Silencer = Silencer {
    id: "no-new-exclusion",
    regex: r"(?i)#\s*pragma[:\s]?\s*no\s*cover",
    example: "n = 1  # pragma: no cover",
};

pub fn toolchain(folder: &Folder) -> Toolchain {
    let code = folder.code("*.py", &[&TESTS[..], &TOOLING].concat());
    let sources = places(&code, "*.py");
    // The top folders, and the files beside them by name.
    let mut targets: Vec<_> = sources.iter().filter(|place| *place != "*.py").cloned().collect();
    targets.extend(code.iter().filter(|file| !file.contains('/')).map(|file| (*file).to_owned()));
    let targets = if targets.is_empty() { ".".to_owned() } else { shell_words(&targets) };
    // The tree's own code comes first, wherever a copy of it is installed.
    let path = if folder.has("src") && !folder.has("src/__init__.py") { "PYTHONPATH=src:." } else { "PYTHONPATH=." };
    let python = format!("{path} {}", tool(folder, "python3"));
    let a_test = folder.first(&["**/test_*.py", "**/*_test.py"]).or(Some("tests/"));
    let tests = folder.present(&TESTS);
    Toolchain {
        glob: "*.py",
        extension: "py",
        new_tests: if tests.is_empty() { vec!["tests".into()] } else { tests.clone() },
        tests,
        settings: folder.present(&SETTINGS),
        test: Some(Step {
            counterexample: (beside(a_test, "test_counterexample.py"), "def test_fails(): assert 1 == 2".into()),
            ..Step::of(format!("{path} {}", tool(folder, "pytest")))
        }),
        types: Some(Step {
            fault: r"\.pyi?:\d+(:\d+)?(:| -) error",
            counterexample: (ill_typed_path(&code), r#"n: int = "one""#.into()),
            silencers: &TYPE_SILENCERS,
            ..Step::of(type_checker(folder, &targets))
        }),
        build: Some(Step {
            fault: r"\w+(Warning|Error): ",
            ..Step::of(format!("{} -W always -m compileall -q -f {targets}", tool(folder, "python3")))
        }),
        coverage: Some(Step { silencers: &[UNCOVERED], ..Step::of(coverage(folder, &sources, path)) }),
        program: program(folder, &code).map(|program| format!("{python} {program}")),
        server: server(folder, &code).map(|server| format!("{python} {server}")),
        sources,
        port: 8000,
        ..Toolchain::default()
    }
}

/// How to call a tool of the project's environment.
pub fn tool(folder: &Folder, name: &str) -> String {
    let installed = [".venv", "venv"]
        .map(|environment| format!("{environment}/bin/{name}"))
        .into_iter()
        .find(|path| folder.has(path));
    let manager =
        ["poetry", "uv"].into_iter().find(|manager| folder.has(&format!("{manager}.lock")) && on_path(manager));
    installed.or(manager.map(|manager| format!("{manager} run {name}"))).unwrap_or_else(|| name.to_owned())
}

fn type_checker(folder: &Folder, targets: &str) -> String {
    let manifest = folder.text("pyproject.toml");
    let wants_pyright = folder.has("pyrightconfig.json") || manifest.contains("[tool.pyright");
    if wants_pyright && !folder.has("mypy.ini") && !manifest.contains("[tool.mypy") {
        return tool(folder, "pyright");
    }
    // mypy skips a function without annotations, and its cache misses a same-size edit within a second.
    format!("{} --check-untyped-defs --cache-dir=/dev/null {targets}", tool(folder, "mypy"))
}

/// Files beside the folders are checked by name, so a new one would go unseen.
fn ill_typed_path(code: &[&str]) -> String {
    match code.iter().find(|file| file.contains('/')) {
        None if !code.is_empty() => code[0].to_owned(),
        in_folder => beside(in_folder.copied(), "counterexample.py"),
    }
}

fn coverage(folder: &Folder, sources: &[String], path: &str) -> String {
    let coverage = tool(folder, "coverage");
    // With --source, a file that no test imports counts too.
    let source = match sources.iter().any(|place| place == "*.py") || sources.is_empty() {
        true => {
            "--source=. --omit='test_*.py,*_test.py,*/tests/*,*/test/*,conftest.py,setup.py,noxfile.py,vcheck_eval.py'"
                .to_owned()
        }
        false => format!("--source={}", shell_word(&sources.join(","))),
    };
    [
        format!(r#"export COVERAGE_FILE="$REPORT.data" {path}"#),
        format!("{coverage} run --parallel-mode {source} -m pytest"),
        format!("{coverage} combine --quiet"),
        format!(r#"{coverage} lcov -o "$REPORT""#),
    ]
    .join("\n")
}

fn module(file: &str) -> String {
    file.trim_start_matches("src/")
        .trim_end_matches(".py")
        .trim_end_matches("/__main__")
        .trim_end_matches("/__init__")
        .replace('/', ".")
}

fn program(folder: &Folder, code: &[&str]) -> Option<String> {
    let named = |name: &str| code.iter().find(|file| file.rsplit('/').next() == Some(name));
    let known = ["__main__.py", "main.py", "app.py", "server.py", "cli.py"].into_iter().find_map(named);
    let file = known
        .or_else(|| code.iter().find(|file| folder.text(file).contains("__main__")))
        .or(code.first().filter(|_| code.len() == 1))?;
    Some(if file.contains('/') { format!("-m {}", shell_word(&module(file))) } else { shell_word(file) })
}

fn server(folder: &Folder, code: &[&str]) -> Option<String> {
    if folder.has("manage.py") {
        return Some(r#"manage.py runserver --noreload "127.0.0.1:$PORT""#.into());
    }
    code.iter().find_map(|file| {
        folder.text(file).lines().find_map(|line| {
            let (name, value) = line.split_once(" = ").filter(|(name, _)| !name.contains(' '))?;
            let app = shell_word(&format!("{}:{name}", module(file)));
            match value.split('(').next()?.rsplit('.').next()? {
                "FastAPI" | "Starlette" | "Litestar" => Some(format!(r#"-m uvicorn {app} --port "$PORT""#)),
                "Flask" => Some(format!(r#"-m flask --app {app} run --port "$PORT""#)),
                _ => None,
            }
        })
    })
}
