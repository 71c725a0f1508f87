use crate::fixtures::{Project, RUST_BUG};

#[test]
fn a_filter_that_matches_no_test_fails() {
    Project::rust(RUST_BUG).run("vcheck tests --command 'cargo test nosuch'").exits(1).says("no test ran");
}

#[test]
fn an_exit_inside_a_test_is_not_hidden_by_the_doc_tests() {
    let project = Project::rust(&RUST_BUG.replace("a - b", "let _ = (a, b); std::process::exit(0)"));
    project.run("cargo test").exits(0).says("test result: ok");
    project.run("vcheck tests --command 'cargo test'").exits(2).says("`running 2 tests` has no result");
}

#[test]
fn an_ignored_or_inverted_test_is_named_in_quiet_runs_too() {
    for attribute in ["#[ignore]", "#[should_panic]"] {
        let project = Project::rust(RUST_BUG).open_tests("src", "cargo test -q --lib").lock();
        project.edit("src/lib.rs", "fn sum", &format!("{attribute} fn sum"));
        project.attempt().exits(1).says("sum: ran at the start");
        project.fix("src/lib.rs", &RUST_BUG.replace("a - b", "a + b")).verifies();
    }
}

#[test]
fn a_stale_binary_decides_no_proof() {
    // The second check sees the source put back, and would fail on the first one's binary.
    let (fixed, check) = (RUST_BUG.replace("a - b", "a + b"), "check: tests, command: cargo test --lib");
    let project = Project::rust(&fixed).spec(&format!(
        "artifact: src\nchecks:\n- {{id: broken, {check}, counterexample: {{src/lib.rs: {RUST_BUG:?}}}}}\n\
         - {{id: harmless, {check}, counterexample: {{notes.txt: x}}}}"
    ));
    project.run("touch -d 2020-01-01 src/lib.rs").exits(0);
    project.prove().exits(1).says("PROVED broken").says("NOT PROVED harmless");
}

#[test]
fn broken_source_put_back_with_an_old_time_is_not_judged_by_the_old_binary() {
    let project = Project::rust(&RUST_BUG.replace("a - b", "a + b"));
    project.run("cargo test --lib").exits(0);
    project.write("src/lib.rs", RUST_BUG);
    project.run("touch -d 2020-01-01 src/lib.rs && cargo test --lib").exits(0);
    project.run("vcheck tests --command 'cargo test --lib'").exits(1).says("sum");
    project.write("src/lib.rs", RUST_BUG.replace("a - b", "a + b"));
    project.run("vcheck tests --command 'cargo test --lib'").exits(0);
}

#[test]
fn code_that_does_not_compile_yet_is_a_failing_start() {
    let project = Project::rust("");
    project.write("tests/sum.rs", "#[test] fn sum() { assert_eq!(calc::add(1, 2), 3); }");
    let project = project.init("test-pass").lock();
    project.attempt().exits(1).says("does not compile").says("cannot find function");
    project.fix("src/lib.rs", "pub fn add(a: i32, b: i32) -> i32 { a + b }").verifies();
}
