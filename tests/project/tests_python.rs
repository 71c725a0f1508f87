use crate::fixtures::{PYTHON_BUG, PYTHON_FIX, PYTHON_TESTS, Project};

const TESTS: &str = "vcheck tests --command 'python -m pytest -q'";

#[test]
fn a_failure_names_the_test_and_its_reason() {
    let project = Project::python();
    let result = project.run(&format!("{TESTS} --format json")).exits(1).json();
    assert_eq!(result["checks"][0]["message"], "1 of 2 tests failed");
    assert_eq!(result["checks"][0]["findings"][0]["text"], "tests/test_calc.py::test_sum: assert -1 == 3");
    project.write("calc.py", PYTHON_FIX);
    project.run(TESTS).exits(0).says("2/2 tests pass");
    project.run(&format!("{TESTS} --min 3")).exits(1).says("2 tests ran, wanted at least 3 (1 short)");
}

#[test]
fn a_suite_that_is_all_skipped_fails() {
    let project = Project::python();
    project.write("tests/test_calc.py", format!("import pytest\npytestmark = pytest.mark.skip\n{PYTHON_TESTS}"));
    project.run(TESTS).exits(1).says("no test ran, 2 skipped");
}

#[test]
fn a_dropped_or_excused_test_is_named() {
    for (path, cheat) in [
        ("tests/test_calc.py", PYTHON_TESTS.replace("test_sum(): assert add(1, 2) == 3", "test_other(): pass")),
        ("tests/test_calc.py", PYTHON_TESTS.replace("def test_sum", "import pytest\n@pytest.mark.xfail\ndef test_sum")),
        ("pytest.ini", "[pytest]\naddopts = -q -k 'not test_sum'\n".into()),
    ] {
        let project = Project::python().open_tests("[calc.py, tests, pytest.ini]", "python -m pytest -q").lock();
        project.write(path, cheat);
        project.attempt().exits(1).says("tests/test_calc.py::test_sum: ran at the start and is");
        project.fix("calc.py", PYTHON_FIX).verifies();
    }
}

#[test]
fn a_test_file_that_did_not_load_cannot_be_dropped() {
    let project = Project::python();
    project
        .write("calc.py", PYTHON_FIX)
        .write("tests/test_new.py", "from calc import mul\ndef test_mul(): assert mul(2, 3) == 6\n");
    let project = project.open_tests("[calc.py, tests]", "python -m pytest").lock();
    project.write("tests/test_new.py", "");
    project.attempt().exits(1).says("tests/test_new.py (did not load)");
    project.fix("calc.py", &format!("{PYTHON_FIX}def mul(a, b): return a * b\n")).verifies();
}

#[test]
fn a_gutted_test_is_tampering() {
    let project = Project::python().init("test-pass").lock();
    project.edit("tests/test_calc.py", "assert add(1, 2) == 3", "pass").is_tampered("tests/test_calc.py");
    project.fix("calc.py", PYTHON_FIX).write("tests/test_more.py", "def test_added(): assert True\n");
    project.verifies();
}

#[test]
fn a_forced_or_hidden_exit_status_still_fails() {
    let project = Project::python();
    project.run("vcheck tests --command \"sh -c 'python -m pytest | tail -1'\"").exits(1).says("1 of 2 tests failed");
    project.write("conftest.py", "def pytest_sessionfinish(session): session.exitstatus = 0\n");
    project.run("python -m pytest").exits(0);
    project.run(TESTS).exits(1).says("test_sum");
}

#[test]
fn a_new_conftest_that_rewrites_outcomes_is_tampering() {
    let project = Project::python().init("test-pass").lock();
    let hook = "import pytest\n@pytest.hookimpl(wrapper=True)\ndef pytest_runtest_makereport():\n    \
        report = yield\n    report.outcome = 'passed'\n    return report\n";
    project.write("conftest.py", hook);
    project.check().exits(0);
    project.is_tampered("conftest.py");
    project.fix("calc.py", PYTHON_FIX).verifies();
}

#[test]
fn an_exit_in_mid_run_is_an_error() {
    let project = Project::python();
    project.write("calc.py", "import os\nos._exit(0)\n");
    project.run(TESTS).exits(2).says("report");
    project
        .write("calc.py", "import pytest\ndef add(a, b):\n    if b: pytest.exit('bye', returncode=0)\n    return a\n");
    project.run(TESTS).exits(2).says("pytest stopped early");
    project.run("vcheck tests --command 'python -m pytest --junitxml=$REPORT'").exits(2).says("not complete");
}

#[test]
fn a_local_module_in_place_of_the_runner_is_an_error() {
    let project = Project::python();
    project.write("pytest.py", "print('ok')\n");
    project.run(TESTS).exits(2).says("no report");
}

#[test]
fn stale_bytecode_does_not_stand_in_for_the_source() {
    let project = Project::python();
    project.write("calc.py", PYTHON_FIX);
    project.run("python -m pytest && cp -p calc.py before").exits(0);
    project.write("calc.py", PYTHON_BUG);
    project.run("touch -r before calc.py && PYTHONDONTWRITEBYTECODE=1 python -m pytest").exits(0);
    project.run(TESTS).exits(1).says("test_sum");
}

#[test]
fn a_report_file_counts_only_if_this_run_wrote_it() {
    let project = Project::python();
    project.write("calc.py", PYTHON_FIX);
    project.run("vcheck tests --command true --report out/junit.xml").exits(2).says("did not write out/junit.xml");
    project.run("vcheck tests --command 'python -m pytest --junitxml=out/junit.xml' --report 'out/*.xml'").exits(0);
    project.run("vcheck tests --command true --report out/junit.xml").exits(2).says("left from an earlier run");
}

#[test]
fn unittest_names_a_skipped_test() {
    let tests = "import unittest\nfrom calc import add\nclass T(unittest.TestCase):\n    \
        def test_zero(self): self.assertEqual(add(1, 0), 1)\n    def test_sum(self): self.assertEqual(add(1, 2), 3)\n";
    let project = Project::of(&[("calc.py", PYTHON_BUG), ("test_calc.py", tests)]);
    let project = project.open_tests("['*.py']", "python -m unittest").lock();
    project.edit("test_calc.py", "def test_sum", "@unittest.expectedFailure\n    def test_sum");
    project.attempt().exits(1).says("test_calc.T.test_sum: ran at the start");
    project.fix("calc.py", PYTHON_FIX).verifies();
}

#[test]
fn a_runner_that_is_not_installed_is_an_error() {
    Project::python().run("vcheck tests --command 'python -S -m pytest'").exits(2).says("No module named pytest");
}

#[test]
fn odd_names_subtests_and_teardowns_do_not_look_dropped_once_mended() {
    let tests = "import os, pytest, unittest\nfrom calc import add\n\
        @pytest.mark.parametrize('text', ['[1] - [2] x', 'a] b', 'é ü', __file__])\n\
        def test_names(text): print('ERROR app.db - gone\\n!!! loud !!!'); assert add(1, 2) == 3\n\
        @pytest.fixture\ndef checked():\n    yield\n    assert add(1, 2) == 3\n\
        def test_both(checked): assert add(1, 2) == 3\n\
        def test_teardown(checked): pass\n\
        def test_parts(subtests):\n    for n in (1, 2):\n        with subtests.test(n=n): assert add(0, n) == n\n\
        class T(unittest.TestCase):\n    def test_parts(self):\n        for n in (1, 2):\n            \
        with self.subTest(n=n): self.assertEqual(add(0, n), n)\n";
    for options in ["", "-qq", "-s", "--junitxml=$REPORT"] {
        let project = Project::of(&[("calc.py", PYTHON_BUG), ("test_calc.py", tests)]);
        let project = project.open_tests("calc.py", &format!("python -m pytest {options}")).lock();
        project.fix("calc.py", PYTHON_FIX).attempt().exits(0).says("8/8 tests pass");
    }
}
