//! Proof on projects with installed dependencies.

use crate::fixtures::{NODE_FIX, PYTHON_BUG, PYTHON_FIX, PYTHON_TESTS, Project};

fn proved_on(project: Project, command: &str, path: &str, wrong: &str) {
    let before = project.read(path);
    let project =
        project.spec(&format!("checks: [{{check: tests, command: {command}, counterexample: {{{path}: {wrong:?}}}}}]"));
    project.run("PATH=$PWD/../env/bin:$PATH vcheck prove spec.yaml").exits(0).says("1 of 2 tests failed");
    assert_eq!(project.read(path), before);
    assert_eq!(project.run("git status --porcelain").stdout, "");
}

#[test]
fn an_editable_install_loads_the_counterexample_wherever_its_environment_is() {
    for (environment, python) in [(".venv", ".venv/bin/python"), ("../env", "python")] {
        let project = Project::of(&[
            ("src/calc.py", PYTHON_FIX),
            ("tests/test_calc.py", PYTHON_TESTS),
            (".gitignore", ".venv\n"),
        ]);
        let install = format!(
            "python -m venv --without-pip {environment} && site=$(echo {environment}/lib/*/site-packages) && \
             echo $PWD/src > $site/__editable__.calc.pth && python -c 'import site; print(site.getsitepackages()[0])' > $site/tools.pth"
        );
        project.run(&install).exits(0);
        proved_on(project, &format!("{python} -m pytest"), "src/calc.py", PYTHON_BUG);
    }
}

#[test]
fn a_workspace_package_in_node_modules_loads_the_counterexample() {
    let tests = "const { test } = require('node:test');\n".to_owned()
        + &crate::fixtures::NODE_TESTS.replace("./calc.js", "calc");
    let project =
        Project::of(&[("packages/calc/index.js", NODE_FIX), ("a.test.js", &tests), (".gitignore", "node_modules\n")]);
    project.run("mkdir node_modules && ln -s ../packages/calc node_modules/calc").exits(0);
    proved_on(project, "node --test", "packages/calc/index.js", &NODE_FIX.replace('+', "-"));
}

#[test]
fn a_test_run_that_never_starts_is_no_proof() {
    let project = Project::python().open_tests("calc.py", "python -m pytest tets");
    project.prove().exits(2).says("not for its own reason");
}

#[test]
fn fails_with_may_anchor_at_a_line() {
    let check = "{check: run, command: 'diff <(echo 41) <(echo 42)', starts: failing, fails-with: '^< 41$'}";
    Project::of(&[]).spec(&format!("checks: [{check}]")).prove().exits(0);
}

#[test]
fn a_verifier_slower_than_30_seconds_gets_a_warning() {
    let check = "{check: run, command: 'sleep 30.1; echo wrong; false', starts: failing, fails-with: wrong}";
    Project::of(&[]).spec(&format!("checks: [{check}]")).prove().exits(0).says("should take under 30 s");
}

#[test]
fn in_a_large_folder_a_refused_proof_says_which_files_it_saw() {
    let project = Project::python();
    let check = "{check: tests, command: python -m pytest, counterexample: 'def add(a, b): return 0'}";
    project.write("spec.yaml", format!("artifact: calc.py\nchecks: [{check}]"));
    project.prove().exits(0);
    project.sh("mkdir {1..1100}").exits(0);
    project.prove().exits(2).says("only the files that the spec names");
    project.edit("spec.yaml", "checks:", "protect: tests\nchecks:").prove().exits(0);
}
