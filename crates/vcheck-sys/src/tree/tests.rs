use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::Command;

use tempfile::TempDir;

use super::*;

fn write(root: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    write(folder.path(), files);
    folder
}

fn repository(files: &[(&str, &str)]) -> TempDir {
    let folder = folder(files);
    sh(folder.path(), "git init -q");
    folder
}

fn sh(folder: &Path, script: &str) -> String {
    let output = Command::new("bash").args(["-ec", script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn strings(patterns: &[&str]) -> Vec<String> {
    patterns.iter().map(ToString::to_string).collect()
}

fn names(files: io::Result<Vec<PathBuf>>) -> Vec<String> {
    files.unwrap().iter().map(|file| paths::shown(file)).collect()
}

#[test]
fn ignore_rules_stay_as_they_were_at_the_start() {
    let repo = repository(&[(".gitignore", "\u{feff}*.log\r\n"), ("a.js", ""), ("old.log", ""), ("sub/b.js", "")]);
    let tree = Tree::pin(repo.path(), &[]).unwrap();
    write(repo.path(), &[(".gitignore", "a.js\n"), ("sub/.gitignore", "*\n"), (".git/info/exclude", "*.js\n")]);
    assert_eq!(names(tree.files()), [".gitignore", "a.js", "sub/.gitignore", "sub/b.js"]);
    assert_eq!(names(Tree::live(repo.path(), &[]).unwrap().files()), [".gitignore", "old.log"]);
}

#[test]
fn the_tree_is_what_git_lists() {
    let repo = repository(&[
        (".gitignore", "/top.txt\nbuild/\n*.gen\n!keep.gen\n{a,b}.txt\npkg/deep/*.md\n"),
        ("pkg/.gitignore", "!again.gen\n/local\n"),
    ]);
    sh(
        repo.path(),
        "mkdir -p build pkg/deep pkg/build; for d in . build pkg pkg/deep pkg/build; do
           touch $d/{top.txt,x.gen,keep.gen,again.gen,a.txt,local,n.md} \"$d/{a,b}.txt\"; done
         git add -f build/n.md pkg/x.gen",
    );
    for root in [repo.path().to_owned(), repo.path().join("pkg")] {
        let mut listed: Vec<_> = sh(&root, "git ls-files -co --exclude-standard").lines().map(PathBuf::from).collect();
        listed.sort();
        assert_eq!(Tree::pin(&root, &[]).unwrap().files().unwrap(), listed, "{}", root.display());
        assert_eq!(Tree::live(&root, &[]).unwrap().files().unwrap(), listed, "{}", root.display());
    }
}

#[test]
fn caches_are_left_out_but_a_marker_hides_no_source() {
    let files = ["Cargo.toml", "target/CACHEDIR.TAG", "a/__pycache__/a.pyc", "node_modules/x/i.js", "venv/pyvenv.cfg"];
    let repo = repository(&files.map(|name| (name, "")));
    write(repo.path(), &[("src/CACHEDIR.TAG", ""), ("src/pyvenv.cfg", "")]);
    let tree = Tree::pin(repo.path(), &[]).unwrap();
    assert_eq!(names(tree.files()), ["Cargo.toml", "src/CACHEDIR.TAG", "src/pyvenv.cfg"]);
}

#[test]
fn named_files_are_in_the_tree_though_ignored() {
    let files = [(".gitignore", "dist\n*.log\n"), ("dist/a.js", ""), ("run.log", ""), ("tests/out.log", "")];
    let repo = repository(&files);
    let tree = Tree::pin(repo.path(), &strings(&["dist/**", "*.log", "tests/**"])).unwrap();
    assert_eq!(names(tree.files()), [".gitignore", "dist/a.js", "run.log"]);
}

#[test]
fn outside_a_repository_the_tree_is_what_is_named() {
    let dir = folder(&[("a.py", ""), ("b.py", ""), ("tests/t.py", "")]);
    let absolute = dir.path().join("a.py").display().to_string();
    let tree = Tree::pin(dir.path(), &strings(&[&absolute, "./tests/", "absent.py"])).unwrap();
    assert_eq!(names(tree.files()), ["a.py", "tests/t.py"]);
    assert_eq!(names(Tree::whole(dir.path()).unwrap().without(Path::new("a.py")).files()), ["b.py", "tests/t.py"]);
}

#[test]
fn globs_read_as_in_a_shell() {
    let dir = folder(&[("a.py", ""), ("app/[id]/p.tsx", ""), ("src/b.py", ""), ("src/x/tests/c.py", "")]);
    for (pattern, wanted) in [
        ("*.py", vec!["a.py"]),
        ("**/*.py", vec!["a.py", "src/b.py", "src/x/tests/c.py"]),
        ("src/*/tests", vec!["src/x/tests/c.py"]),
        ("{src/b,a}.py", vec!["a.py", "src/b.py"]),
        ("app/[id]/p.tsx", vec!["app/[id]/p.tsx"]),
        ("sr", vec![]),
    ] {
        assert_eq!(names(Globs::new(&strings(&[pattern])).unwrap().expand(dir.path())), wanted, "{pattern}");
    }
    assert!(Globs::new(&strings(&["{a"])).unwrap_err().to_string().contains("\"{a\" is no glob"));
}

#[test]
fn links_are_hashed_with_what_they_lead_to_and_pipes_are_not_waited_for() {
    let (repo, outside) = (repository(&[]), folder(&[("t", "1")]));
    symlink(outside.path().join("t"), repo.path().join("link")).unwrap();
    sh(repo.path(), "ln -s nowhere dangling; ln -s loop loop; ln -s . here; mkfifo pipe; ln -s pipe to-pipe");
    let tree = Tree::pin(repo.path(), &strings(&["pipe"])).unwrap();
    let before = tree.hashes().unwrap();
    assert_eq!(before.len(), 6);
    write(outside.path(), &[("t", "2")]);
    assert_ne!(tree.hashes().unwrap()[Path::new("link")], before[Path::new("link")]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_tree_with_odd_names_survives_json() {
    let repo = repository(&[]);
    let odd = repo.path().join(OsStr::from_bytes(b"caf\xe9\n"));
    write(&odd, &[(".gitignore", "x\n"), ("x", ""), ("y", "")]);
    let tree = Tree::pin(repo.path(), &[]).unwrap();
    let stored: Tree = serde_json::from_str(&serde_json::to_string(&tree).unwrap()).unwrap();
    assert_eq!(stored, tree);
    assert_eq!(names(stored.files()), ["caf\\xe9\\n/.gitignore", "caf\\xe9\\n/y"]);
}

#[test]
fn nothing_written_in_the_copy_reaches_the_real_tree() {
    let repo = repository(&[("app/a", "real"), ("app/node_modules/dep/i.js", "real"), ("shared", "real")]);
    let root = repo.path().join("app");
    sh(&root, "ln -s $PWD/a absolute; ln -s ../app/a round; ln -s ../.. up; ln -s ../a node_modules/own; git add ..");
    let name = repo.path().file_name().unwrap().to_str().unwrap();
    let mut scratch = Scratch::copy(&Tree::pin(&root, &[]).unwrap()).unwrap();
    let targets = format!("absolute round up/{name}/app/a ../shared node_modules/own node_modules/dep/i.js");
    sh(scratch.tree().root(), &format!("for f in {targets}; do test -s $f; echo copy > $f; done; git add -A"));
    assert_eq!(sh(&root, "cat a ../shared node_modules/dep/i.js; git diff --stat"), "realrealreal");
    for path in ["../shared", "/etc/x", "."] {
        assert!(scratch.overlay(Path::new(path), b"").is_err(), "{path}");
    }
}

#[test]
fn an_overlay_does_not_follow_a_link_that_leads_out() {
    let (repo, outside) = (repository(&[]), folder(&[("t", "real")]));
    symlink(outside.path(), repo.path().join("dir")).unwrap();
    symlink(outside.path().join("t"), repo.path().join("file")).unwrap();
    let mut scratch = Scratch::copy(&Tree::pin(repo.path(), &[]).unwrap()).unwrap();
    assert!(scratch.overlay(Path::new("dir/t"), b"copy").is_err());
    scratch.overlay(Path::new("file"), b"copy").unwrap();
    scratch.reset().unwrap();
    assert_eq!(sh(outside.path(), "cat t"), "real");
}

#[test]
fn reset_undoes_everything_and_restored_files_are_newer_than_the_build() {
    let repo = repository(&[(".gitignore", "out\n"), ("a", "1"), ("b", "2"), ("c", "3"), ("out/old", "")]);
    sh(repo.path(), "touch -t 200101010000 a");
    let mut scratch = Scratch::copy(&Tree::pin(repo.path(), &[]).unwrap()).unwrap();
    let copy = scratch.tree().root().to_owned();
    scratch.overlay(Path::new("a"), b"9").unwrap();
    scratch.overlay(Path::new("new/d"), b"4").unwrap();
    sh(&copy, "touch out/built; rm b; mkdir b; touch b/x");
    assert_eq!(names(scratch.changed()), ["a", "b", "b/x", "new/d"]);
    scratch.reset().unwrap();
    assert!(scratch.changed().unwrap().is_empty());
    assert_eq!(sh(&copy, "cat a b c; test ! -e new/d; test a -nt out/built"), "123");
}

#[test]
fn dependencies_resolve_and_load_the_copys_own_code() {
    let repo = repository(&[("web/a.js", ""), ("src/m.py", ""), ("web/node_modules/@s/dep/i.js", "dep")]);
    sh(
        repo.path(),
        "python3 -m venv --without-pip .venv; echo $PWD/src > $(echo .venv/lib/*/site-packages)/m.pth
         truncate -s 100M web/node_modules/@s/dep/large; mkdir web/node_modules/.cache",
    );
    let mut scratch = Scratch::copy(&Tree::pin(repo.path(), &[]).unwrap()).unwrap();
    scratch.overlay(Path::new("src/m.py"), b"print('copy')").unwrap();
    let script = ".venv/bin/python -c 'import m'; cd web/node_modules; cat @s/dep/i.js; mkdir .cache; touch @s/new";
    assert_eq!(sh(scratch.tree().root(), script), "copy\ndep");
    assert!(!repo.path().join("web/node_modules/@s/new").exists());
}

#[test]
fn small_ignored_inputs_come_along_and_build_folders_that_name_the_real_tree_do_not() {
    let ignored = [".env", "data/a.csv", "dist/a.js", "build/debug/CMakeCache.txt", "build/app", "large/a"];
    let repo = repository(&ignored.map(|name| (name, "real")));
    sh(repo.path(), "echo '*' > .gitignore; truncate -s 65M large/b; touch -t 200101010000 dist/a.js");
    let mut scratch = Scratch::copy(&Tree::pin(repo.path(), &[]).unwrap()).unwrap();
    let copy = scratch.tree().root().to_owned();
    assert_eq!(sh(&copy, "cat .env data/a.csv; ls; echo built > dist/a.js"), "realrealdata\ndist\n");
    scratch.reset().unwrap();
    assert_eq!(sh(&copy, "cat dist/a.js; test dist/a.js -ot data/a.csv"), "real");
}

#[test]
fn a_tree_over_the_limit_is_not_copied() {
    let repo = repository(&[]);
    fs::File::create(repo.path().join("large")).unwrap().set_len((1 << 30) + 1).unwrap();
    let error = Scratch::copy(&Tree::pin(repo.path(), &[]).unwrap()).unwrap_err();
    assert!(error.to_string().contains("limit of 1 GB"), "{error}");
}
