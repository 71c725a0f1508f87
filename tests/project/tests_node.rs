use crate::fixtures::{NODE_FIX, Project};

#[test]
fn a_run_of_no_tests_fails() {
    let project = Project::of(&[("package.json", "{}")]);
    for command in ["node --test", "jest --passWithNoTests", "vitest run --passWithNoTests"] {
        project.run(&format!("vcheck tests --command '{command}'")).exits(1).says("no test ran");
    }
}

#[test]
fn a_test_left_out_by_only_or_todo_is_named() {
    for (runner, from, to) in [
        ("jest", "test('zero'", "test.only('zero'"),
        ("vitest run --globals", "test('sum'", "test.skip('sum'"),
        ("node --test", "test('sum'", "test.todo('sum'"),
        (
            "node --test --test-reporter=spec",
            "test('sum', () => assert.equal(add(1, 2), 3))",
            "test('other', () => {})",
        ),
    ] {
        let project = Project::node(runner);
        // jest names each test unasked where there is only one file.
        project.write(
            "src/more.test.js",
            project
                .read("src/calc.test.js")
                .replace("'sum'", "'one'")
                .replace("'zero'", "'two'")
                .replace("2), 3", "0), 1"),
        );
        let project = project.open_tests("src", "npm test").lock();
        project.edit("src/calc.test.js", from, to).attempt().exits(1).says("sum: ran at the start and is");
        project.fix("src/calc.js", NODE_FIX).verifies();
    }
}

#[test]
fn where_a_runner_names_no_passing_test_the_count_must_not_fall() {
    let project = Project::node("jest").open_tests("src", "jest | cat").lock();
    project.edit("src/calc.test.js", "test('sum'", "// ");
    project.attempt().exits(1).says("1 test ran, and at least 2 at the start").says("sum: failed at the start");
    project.fix("src/calc.js", NODE_FIX).verifies();
}

#[test]
fn a_result_named_after_its_file_is_no_test() {
    let project = Project::of(&[("empty.test.js", ""), ("quits.test.js", "process.exit(0)")]);
    for reporter in ["tap", "spec", "junit"] {
        project
            .run(&format!("vcheck tests --command 'node --test --test-reporter={reporter}'"))
            .exits(1)
            .says("no test ran");
    }
    project.write("real.test.js", "require('node:test')('reads index.js', () => {})");
    project.run("vcheck tests --command 'node --test'").exits(0).says("1/1 tests pass");
}

#[test]
fn a_test_script_that_only_says_ok_is_an_error() {
    Project::node("echo ok").run("vcheck tests --command 'npm test'").exits(2).says("no report");
}

#[test]
fn the_template_protects_tests_beside_the_source_and_the_test_script() {
    let project = Project::node("node --test").init("test-pass").lock();
    project.edit("src/calc.test.js", "2), 3", "2), -1").is_tampered("src/calc.test.js");
    project.fix("package.json", r#"{"scripts": {"test": "echo 1..1; echo ok 1"}}"#).is_tampered("package.json");
    project.fix("src/calc.js", NODE_FIX).verifies();
}

#[test]
fn jest_may_not_write_a_missing_snapshot() {
    let project = Project::node("jest");
    project.write("src/calc.test.js", "test('shape', () => expect(require('./calc').add(1, 2)).toMatchSnapshot());");
    project.run("vcheck tests --command 'npm test'").exits(1).says("shape");
    assert!(!project.dir.join("src/__snapshots__").exists());
    project.run("jest").exits(0);
    project.run("vcheck tests --command 'npm test'").exits(0);
}

#[test]
fn of_two_failing_tests_with_one_name_neither_can_be_dropped() {
    let project = Project::node("node --test");
    project.write("src/twin.test.js", "require('node:test')('sum', () => { throw new Error('hard'); });");
    let project = project.open_tests("src", "npm test").lock();
    project.write("src/calc.js", NODE_FIX).write("src/twin.test.js", "require('node:test')('easy', () => {});");
    project.attempt().exits(1).says("sum: ran at the start and is gone");
}
