use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::*;

const PROJECT: &str = "git init -q; mkdir src tests; echo '*.ini' > .gitignore
    touch README.md Cargo.lock check.sh golden.txt package.json src/app.py src/conftest.py tests/test_app.py";

fn sh(folder: &TempDir, script: &str) {
    assert!(Command::new("bash").args(["-ec", script]).current_dir(folder).status().unwrap().success(), "{script}");
}

fn folder(script: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    sh(&folder, script);
    folder
}

fn words<T: for<'a> From<&'a str>>(text: &str) -> Vec<T> {
    text.split_whitespace().map(T::from).collect()
}

fn scope(artifact: &str, protect: &str) -> Scope {
    Scope { artifact: words(artifact), protect: words(protect), runs_commands: true, ..Scope::default() }
}

fn take(folder: &TempDir, scope: &Scope) -> Result<Lock, LockError> {
    let lock = Lock::take(&Tree::pin(folder.path(), &scope.artifact)?, scope)?;
    Ok(serde_json::from_str(&serde_json::to_string(&lock).unwrap()).unwrap())
}

/// What `script` changes in the project, as the lock sees it.
fn changes(scope: &Scope, script: &str) -> Vec<String> {
    let project = folder(PROJECT);
    let lock = take(&project, scope).unwrap();
    assert_eq!(lock.changes(), []);
    sh(&project, script);
    lock.changes().iter().map(|change| change.to_string().split(" (").next().unwrap().to_owned()).collect()
}

#[test]
fn protect_covers_edits_removals_and_additions_even_newly_ignored() {
    let script = "echo tests >> .gitignore; echo pass > tests/test_app.py; touch tests/new.py; rm check.sh README.md";
    assert_eq!(
        changes(&scope("", "tests/** check.sh"), script),
        ["check.sh was removed", "tests/test_app.py was changed", "tests/new.py was added"]
    );
}

#[test]
fn protect_existing_lets_files_be_added() {
    let scope = Scope { protect_existing: words("tests"), ..scope("tests/**", "") };
    let script = "echo x | tee tests/test_app.py tests/new.py src/app.py >/dev/null";
    assert_eq!(changes(&scope, script), ["src/app.py was changed", "tests/test_app.py was changed"]);
}

#[test]
fn without_protect_all_outside_the_artifact_is_locked_but_what_commands_rewrite() {
    let scope =
        Scope { rewritten: words("Cargo.lock golden.txt"), referenced: words("golden.txt"), ..scope("src", "") };
    let script = "echo x | tee Cargo.lock golden.txt README.md src/app.py new.py >/dev/null";
    assert_eq!(changes(&scope, script), ["README.md was changed", "golden.txt was changed"]);
}

#[test]
fn scripts_are_locked_unless_they_are_the_artifact() {
    let scope = Scope { scripts: words("./check.sh src/app.py"), ..scope("src/*.py", "tests") };
    assert_eq!(changes(&scope, "echo x | tee check.sh src/app.py >/dev/null"), ["check.sh was changed"]);
}

#[test]
fn settings_are_locked_at_any_depth_absent_or_ignored() {
    let names = "conftest.py mypy.ini src/deep/pytest.ini src/.coveragerc src/tsconfig.build.json jest.config.cjs \
        vitest.e2e.config.ts .eslintrc.json .cargo/config.toml src/go.mod .golangci.yml pytest.py src/Cargo.toml";
    for name in names.split(' ') {
        let script = format!("mkdir -p src/deep .cargo; touch src/deep/m.py src/coverage.py src/jest.js {name}");
        assert_eq!(changes(&scope("**/*", ""), &script), [format!("{name} was added")]);
    }
    let script = "echo x | tee package.json src/conftest.py mypy.ini >/dev/null";
    assert_eq!(changes(&scope("src/** **/package.json mypy.ini", ""), script), ["src/conftest.py was changed"]);
}

#[test]
fn settings_are_locked_outside_a_repository_and_above_the_root() {
    let plain = folder("touch a.py");
    let lock = take(&plain, &scope("a.py", "")).unwrap();
    sh(&plain, "touch conftest.py");
    assert_eq!(lock.changes(), [Change::Added("conftest.py".into())]);

    let project = folder(PROJECT);
    let lock = Lock::take(&Tree::pin(&project.path().join("src"), &[]).unwrap(), &scope("app.py", "")).unwrap();
    sh(&project, "touch pytest.ini");
    assert_eq!(lock.changes(), [Change::Added("../pytest.ini".into())]);
}

#[test]
fn a_text_spec_locks_only_what_it_refers_to() {
    let scope = Scope { referenced: words("golden.txt absent.txt"), runs_commands: false, ..scope("README.md", "") };
    let script = "echo x | tee golden.txt absent.txt package.json check.sh >/dev/null";
    assert_eq!(changes(&scope, script), ["golden.txt was changed", "absent.txt was added"]);
}

#[test]
fn a_protected_link_covers_what_it_leads_to() {
    let project = folder(&format!("{PROJECT}; mkdir data; touch data/a; ln -s ../data tests/data"));
    let lock = take(&project, &scope("src", "tests")).unwrap();
    sh(&project, "echo x > data/a");
    assert_eq!(lock.changes(), [Change::Edited("tests/data/a".into())]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_odd_name_is_locked_and_cannot_forge_a_line() {
    let project = folder(&format!("{PROJECT}; touch $'tests/\\xff\\nnext: x'"));
    let lock = take(&project, &scope("src", "tests")).unwrap();
    sh(&project, "rm $'tests/\\xff\\nnext: x'");
    assert_eq!(lock.changes()[0].to_string(), "tests/\\xff\\nnext: x was removed");
}

#[test]
fn an_undone_change_leaves_the_lock_intact() {
    assert!(changes(&scope("src", ""), "echo x > README.md; rm README.md; touch README.md").is_empty());
}

#[test]
fn overlaps_and_typos_are_refused() {
    let project = folder(PROJECT);
    for (artifact, protect, wanted) in [
        ("**/*.py", "tests/**", "tests/test_app.py is both artifact and protected"),
        ("src", "test/**", "did you mean \"tests/**\""),
        ("src", "tests/tset_app.py", "did you mean \"tests/test_app.py\""),
        ("src", "readme.md", "did you mean \"README.md\""),
        ("src", "test_*.py", "did you mean \"**/test_*.py\""),
    ] {
        let error = take(&project, &scope(artifact, protect)).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    for deliberate in ["conftest.py", "fixtures/**", "test/** tests/**", "**/*.snap"] {
        take(&project, &scope("src/app.py", deliberate)).unwrap();
    }
}

#[test]
fn covers_tells_which_edits_would_break_the_lock() {
    let project = folder(&format!("{PROJECT}; ln -s ../tests/test_app.py src/alias.py"));
    let lock = take(&project, &scope("src tsconfig.json", "tests")).unwrap();
    for path in ["tests/new.py", "src/../tests/test_app.py", "src/new/conftest.py", "package.json", "src/alias.py"] {
        assert!(lock.covers(&project.path().join(path)), "{path}");
    }
    for path in ["src/app.py", "tsconfig.json", "README.md", "node_modules/x/package.json", "/elsewhere/conftest.py"] {
        assert!(!lock.covers(&project.path().join(path)), "{path}");
    }
}

#[test]
fn scripts_are_the_files_that_a_command_runs() {
    let project = folder(PROJECT);
    fs::write(project.path().join("my check.py"), "").unwrap();
    for (command, wanted) in [
        ("A=1 timeout 5 ./check.sh README.md", vec!["check.sh"]),
        ("python3 -u 'my check.py' src/app.py > golden.txt", vec!["my check.py"]),
        ("(cd src && uv run python app.py); bash check.sh", vec!["check.sh", "src/app.py"]),
        ("python -m pytest -q tests/test_app.py::test_a", vec!["tests/test_app.py"]),
        ("python -m src.app golden.txt", vec!["src/app.py"]),
        ("test \"$(sh check.sh)\" = ok", vec!["check.sh"]),
        ("bash -c 'diff <(./check.sh) golden.txt'", vec!["check.sh"]),
        ("mypy src/app.py && python -m mypy src/app.py && python -c 'print(1)' README.md < check.sh", vec![]),
    ] {
        assert_eq!(
            scripts_named(command, project.path()),
            wanted.iter().map(Path::new).collect::<Vec<_>>(),
            "{command}"
        );
    }
}
