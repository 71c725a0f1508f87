use crate::fixtures::Project;

const FIX: &str = "package calc\n\nfunc Add(a, b int) int { return a + b }\n";
const TESTS: &str = "package calc\n\nimport \"testing\"\n\n\
    func TestZero(t *testing.T) { if Add(1, 0) != 1 { t.Fatal(\"zero\") } }\n\
    func TestSum(t *testing.T) { if Add(1, 2) != 3 { t.Fatal(\"wrong sum\") } }\n";

fn project(source: &str) -> Project {
    Project::of(&[("go.mod", "module example.com/calc\n\ngo 1.19\n"), ("calc.go", source), ("calc_test.go", TESTS)])
}

#[test]
fn the_test_template_names_the_failure_and_protects_the_tests() {
    let project = project(&FIX.replace('+', "-")).init("test-pass").lock();
    project.attempt().exits(1).says("example.com/calc TestSum: calc_test.go:6: wrong sum");
    project.edit("calc_test.go", "!= 3", "!= -1").is_tampered("calc_test.go");
    project.fix("calc.go", FIX).verifies();
}

#[test]
fn a_skipped_test_is_named_where_make_runs_go() {
    let project = project(&FIX.replace('+', "-"));
    project.write("Makefile", "test:\n\tgo test ./...\n");
    let project = project.open_tests("['*.go']", "make test").lock();
    project.edit("calc_test.go", "t.Fatal(\"wrong", "t.Skip(\"wrong");
    project.attempt().exits(1).says("TestSum: ran at the start and is skipped");
    project.fix("calc.go", FIX).verifies();
}

#[test]
fn no_test_or_an_early_exit_does_not_pass() {
    let project = project(FIX);
    project.run("vcheck tests --command 'go test -json ./...'").exits(0).says("2/2");
    project.run("vcheck tests --command 'go test -run Nosuch ./...'").exits(1).says("no test ran");
    project.write("quit.go", "package calc\n\nimport \"syscall\"\n\nfunc init() { syscall.Exit(0) }\n");
    project.run("go test ./...").exits(0);
    project.run("vcheck tests --command 'go test ./...'").exits(2).says("shows no test results");
}

#[test]
fn the_coverage_template_counts_statements() {
    let source = format!("{FIX}\nfunc Neg(a int) int {{\n\treturn -a\n}}\n");
    let project = project(&source).init("coverage-threshold").lock();
    project.attempt().exits(1).says("50% (1 of 2 statements)").says("calc.go: 1 of 2 statements not run");
    project.fix("calc_test.go", &format!("{TESTS}func TestNeg(t *testing.T) {{ Neg(1) }}\n")).verifies();
}

#[test]
fn the_type_and_build_templates_fail_until_mended() {
    for template in ["type-check", "build-clean"] {
        let project = project(&FIX.replace("a + b", "\"three\"")).init(template).lock();
        project.attempt().exits(1).says("calc.go:3");
        project.fix("calc.go", FIX).verifies();
    }
}

#[test]
fn the_composite_and_snapshot_templates_are_proved() {
    project(FIX).init("composite").prove().exits(0).says("PROVED tests").says("PROVED types");
    let project = project(FIX);
    project.write("cmd/hi/main.go", "package main\n\nfunc main() { println(\"hi\") }\n").write("golden.txt", "hi\n");
    project.init("snapshot-diff").check().exits(1).says("printed nothing");
}
