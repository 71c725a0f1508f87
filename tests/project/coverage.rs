use crate::fixtures::{NODE_FIX, PYTHON_FIX, Project};

const UNTESTED: &str = "def neg(a):\n    b = -a\n    return b\n";
const TESTS_IT: &str = "from extra import neg\ndef test_neg(): assert neg(1) == -1\n";

/// Two of five lines run, as no test imports extra.py.
fn python() -> Project {
    let project = Project::python();
    project.write("calc.py", PYTHON_FIX).write("extra.py", UNTESTED);
    project
}

#[test]
fn old_data_makes_no_fresh_report() {
    let project = python();
    project.write("tests/test_extra.py", TESTS_IT);
    let project = project.init("coverage-threshold");
    project.run("coverage run -m pytest").exits(0);
    project.check().exits(0).says("100% (5 of 5 lines)");
    project.edit("spec.yaml", "-m pytest", "-m pytset").check().exits(2).says("no report");
}

#[test]
fn an_old_report_is_an_error() {
    let project = Project::of(&[("lcov.info", "SF:a.py\nDA:1,1\nend_of_record\n")]);
    project.run("vcheck coverage --command true --report lcov.info --min 50").exits(2).says("left from an earlier run");
}

#[test]
fn failing_tests_fail_whatever_the_coverage() {
    for joint in [";", "|| true;"] {
        let command = format!("coverage run -m pytest {joint} coverage xml");
        let check = format!("vcheck coverage --command '{command}' --report coverage.xml --min 50");
        Project::python().run(&check).exits(1).says("1 of 2 tests failed");
    }
}

#[test]
fn code_cannot_be_left_out_of_the_count() {
    let project = python().init("coverage-threshold").lock();
    project
        .attempt()
        .exits(1)
        .says("40% (2 of 5 lines), wanted at least 80% (2 short)")
        .says("extra.py: 3 of 3 lines not run: line 1-3");
    project.write(".coveragerc", "[report]\nomit = extra.py\n");
    project.is_tampered(".coveragerc");
    project.fix("extra.py", &UNTESTED.replace("):", "):  # pragma: no cover")).is_tampered("extra.py");
    project.check().exits(1).says("extra.py:1:14: def neg(a):  # pragma: no cover");
    project.fix("tests/test_extra.py", TESTS_IT).verifies();
}

#[test]
fn a_share_is_never_rounded_up() {
    let source = format!("{}if not x:\n{}", "x = 1\n".repeat(223), "    x = 2\n".repeat(26));
    let project = Project::of(&[("a.py", &source)]);
    project.run("coverage run a.py && coverage report --fail-under=90").exits(0);
    for format in ["lcov", "xml", "json"] {
        let check =
            format!("vcheck coverage --format json --command 'coverage run a.py && coverage {format} -o $REPORT'");
        let result = project.run(&format!("{check} --min 90")).exits(1).json();
        assert_eq!(result["checks"][0]["actual"].to_string(), "89.6");
        project.run(&format!("{check} --min 89.6")).exits(0);
    }
}

#[test]
fn nothing_measured_is_an_error() {
    let project = Project::of(&[("empty.py", "")]);
    let check = "vcheck coverage --min 90 --command 'coverage run empty.py && coverage json -o $REPORT'";
    project.run(check).exits(2).says("nothing was measured");
    project.run("vcheck coverage --min 0.9 --command true").exits(2).says("write 90, not 0.9");
}

#[test]
fn a_javascript_file_that_no_test_loads_counts() {
    for runner in ["jest", "node --test"] {
        let project = Project::node(runner);
        project.write("src/calc.js", NODE_FIX).write("src/extra.js", "exports.neg = (a) => {\n  return -a;\n};\n");
        let project = project.init("coverage-threshold").lock();
        project.attempt().exits(1).says("src/extra.js: ");
        let tests =
            project.read("src/calc.test.js") + "test('neg', () => assert.equal(require('./extra').neg(1), -1));\n";
        project.fix("src/calc.test.js", &tests).verifies();
    }
}
