use crate::fixtures::{NODE_FIX, PYTHON_FIX, Project, RUST_BUG};

const TEMPLATES: [&str; 9] = [
    "test-pass",
    "type-check",
    "build-clean",
    "coverage-threshold",
    "no-pattern",
    "api-conformance",
    "snapshot-diff",
    "composite",
    "custom-eval",
];

#[test]
fn every_template_is_a_valid_spec_in_every_language() {
    let go = Project::of(&[("go.mod", "module m\n"), ("main.go", "package main\n")]);
    for (project, language) in
        [(Project::rust(""), "rust"), (Project::python(), "python"), (Project::node("jest"), "node"), (go, "go")]
    {
        project.write("it's {odd}: #1/a.txt", "");
        for template in TEMPLATES {
            let written = project.run(&format!("vcheck init {template} --format json")).exits(0).json();
            assert_eq!(written["language"], language);
            project.is_valid(&format!("{template}.yaml"));
        }
    }
}

#[test]
fn a_template_reads_as_it_should() {
    insta::assert_snapshot!(Project::python().init("type-check").read("spec.yaml"));
}

#[test]
fn nothing_is_overwritten() {
    let project = Project::python();
    project.write("no-pattern.yaml", "mine").write("vcheck_eval.py", "mine too");
    project.run("vcheck init no-pattern").exits(2).says("no-pattern.yaml exists");
    project.run("vcheck init custom-eval").exits(0);
    assert_eq!([project.read("no-pattern.yaml"), project.read("vcheck_eval.py")], ["mine", "mine too"]);
}

#[test]
fn an_unknown_project_or_template_is_refused() {
    let project = Project::of(&[("notes.txt", "")]);
    project.run("vcheck init test-pass").exits(2).says("--language");
    project.run("vcheck init tests-pass").exits(2).says("test-pass");
    project.run("vcheck init test-pass --language go --output -").exits(0).says("go test ./...");
    assert_eq!(project.run("ls").stdout, "notes.txt\n");
}

#[test]
fn a_verifier_that_passes_before_any_work_is_called_broken() {
    let project = Project::python();
    project.write("calc.py", PYTHON_FIX);
    project.init("test-pass").prove().exits(1).says("the verifier is broken");
}

#[test]
fn a_template_works_outside_a_repository() {
    let project = Project::python();
    project
        .write("data/terms.txt", "1 2")
        .write("tests/test_data.py", "def test_data(): assert open('data/terms.txt').read()\n");
    project.run("vcheck init test-pass -o spec.yaml && vcheck prove spec.yaml").exits(0).says("1 of 3 tests failed");
    let project = project.lock();
    project.write("calc.py", PYTHON_FIX);
    project.verifies();
}

#[test]
fn the_composite_is_proved_in_each_language() {
    let (python, node) = (Project::python(), Project::node("jest"));
    python.write("calc.py", format!("{PYTHON_FIX}# TODO\n"));
    node.write("src/calc.js", NODE_FIX).write("src/n.ts", "export const n = 1;\n");
    node.write("tsconfig.json", r#"{"compilerOptions": {"lib": ["es5"], "types": []}, "include": ["src"]}"#);
    for project in [node, Project::rust(&RUST_BUG.replace("a - b", "a + b"))] {
        project.init("composite").prove().exits(0).says("PROVED tests").says("every check passes as things stand");
    }
    python.init("composite").lock().fix("calc.py", PYTHON_FIX).verifies();
}

#[test]
fn the_pattern_template_fails_until_the_pattern_is_gone() {
    let project = Project::rust("// TODO: write it\n");
    project.write("tests/locked.rs", "// TODO: out of reach\n");
    let project = project.init("no-pattern").lock();
    project.attempt().exits(1).says("src/lib.rs:1:4");
    project.fix("src/lib.rs", "pub fn f() {}\n").verifies();
}

#[test]
fn a_script_of_ones_own_becomes_a_protected_check() {
    let project = Project::of(&[("long.py", &"x = 1\n".repeat(401))]).init("custom-eval");
    project.commit();
    let project = project.lock();
    project.attempt().exits(1).says("long.py: 401 lines");
    project.edit("vcheck_eval.py", "400", "4000").is_tampered("vcheck_eval.py");
    project.fix("long.py", "x = 1\n").verifies();
}
