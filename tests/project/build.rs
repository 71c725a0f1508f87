use crate::fixtures::Project;

const WARNS: &str = "pub fn f() { let unused = 1; }\n";
const CLEAN: &str = "pub fn f() {}\n";

#[test]
fn a_build_that_is_up_to_date_still_shows_its_warnings() {
    let files = [
        ("Makefile", "a.o: a.c\n\tcc -Wall -c a.c\n"),
        ("a.c", "void f(void) { int unused; }\n"),
        (".gitignore", "*.o\n"),
    ];
    let project = Project::of(&files).init("build-clean").lock();
    project.run("make >/dev/null 2>&1; make").exits(0).never_says("warning");
    project.attempt().exits(1).says("unused variable");
    project.fix("a.c", "void f(void) {}\n").verifies();
}

#[test]
fn a_warning_on_standard_error_and_a_broken_build_both_fail() {
    let (project, check) =
        (Project::rust(WARNS), "vcheck run --command 'cargo build --color always' --never-prints '^warning:'");
    project.run("! cargo build | grep warning").exits(0);
    project.run(check).exits(1).says("- warning: unused variable");
    project.write("src/lib.rs", "broken");
    project.run(check).exits(1).says("exited 101");
    project.write("src/lib.rs", CLEAN);
    project.run(check).exits(0);
}

#[test]
fn warnings_switched_off_fail_or_are_refused_their_proof() {
    let project = Project::rust(WARNS).init("build-clean");
    project.run("RUSTFLAGS=-Awarnings vcheck prove spec.yaml").exits(1).says("passes before any work");
    let project = project.lock();
    project.write("src/lib.rs", format!("#![allow(warnings)]\n{WARNS}"));
    project.attempt().exits(1).says("src/lib.rs:1:1: #![allow(warnings)]");
    project.fix("src/lib.rs", CLEAN).verifies();
}

#[test]
fn python_and_node_have_a_build_too() {
    for (path, bad, good) in
        [("a.py", "ok = 1 is 1\n", "ok = 1 == 1\n"), ("src/a.js", "const = 1;\n", "const a = 1;\n")]
    {
        let project = Project::of(&[(path, bad)]).init("build-clean").lock();
        project.attempt().exits(1).says("Syntax");
        project.fix(path, good).verifies();
    }
}
