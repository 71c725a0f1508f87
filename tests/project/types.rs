use crate::fixtures::{PYTHON_FIX, Project};

const TSCONFIG: &str = r#"{"compilerOptions": {"strict": true, "lib": ["es5"], "types": []}, "include": ["src"]}"#;
const ILL_TYPED: &str = "export const n: number = 'one';\n";
const WELL_TYPED: &str = "export const n: number = 1;\n";

fn typescript() -> Project {
    let files =
        [("package.json", "{}"), ("tsconfig.json", TSCONFIG), ("src/a.ts", ILL_TYPED), ("src/b.ts", WELL_TYPED)];
    Project::of(&files).with_node_modules()
}

#[test]
fn tsc_silenced_in_the_file_fails_and_in_its_settings_is_tampering() {
    let project = typescript().init("type-check").lock();
    project.write("src/a.ts", format!("// @ts-nocheck\n{ILL_TYPED}"));
    project.attempt().exits(1).says("src/a.ts:1:4: // @ts-nocheck");
    project
        .fix("tsconfig.json", &TSCONFIG.replace("\"include\"", "\"exclude\": [\"src/a.ts\"], \"include\""))
        .is_tampered("tsconfig.json");
    project.fix("src/a.ts", WELL_TYPED).verifies();
}

#[test]
fn mypy_silenced_in_the_file_fails_and_in_new_settings_is_tampering() {
    let bug = PYTHON_FIX.replace("a + b", "'three'");
    let project =
        Project::of(&[("calc.py", &format!("{bug}old: int = ''  # type: ignore\n"))]).init("type-check").lock();
    project.write("calc.py", format!("# mypy: ignore-errors\n{bug}"));
    project.attempt().exits(1).says("calc.py:1:1: # mypy: ignore-errors");
    project.fix("mypy.ini", "[mypy]\nignore_errors = True\n").is_tampered("mypy.ini");
    project.fix("calc.py", &format!("{PYTHON_FIX}old: int = ''  # type: ignore\n")).verifies();
}

#[test]
fn tsc_that_checks_nothing_is_refused_its_proof() {
    let project = typescript();
    project.write("tsconfig.json", r#"{"files": [], "references": [{"path": "./tsconfig.app.json"}]}"#);
    project.write("tsconfig.app.json", TSCONFIG.replace("\"strict\"", "\"noEmit\": true, \"strict\""));
    let project = project.spec("checks: [{check: run, command: tsc --noEmit, starts: failing, fails-with: error TS}]");
    project.prove().exits(1).says("passes before any work");
    project.run("vcheck init type-check && vcheck prove type-check.yaml").exits(0).says("TS2322");
}

#[test]
fn mypy_on_an_untyped_function_is_refused_its_proof() {
    let project = Project::of(&[("calc.py", "def f():\n    return 1 + 'one'\n")]);
    let project = project.spec("checks: [{check: run, command: mypy calc.py, starts: failing, fails-with: 'error:'}]");
    project.prove().exits(1).says("passes before any work");
    project.run("vcheck init type-check && vcheck prove type-check.yaml").exits(0).says("Unsupported operand");
}

#[test]
fn a_rust_type_error_fails_and_a_nightly_benchmark_does_not() {
    let project = Project::rust("pub const N: u32 = \"one\";");
    project.write("benches/nightly.rs", "#![feature(test)]\n");
    let project = project.init("type-check").lock();
    project.attempt().exits(1).says("src/lib.rs:1:20: error");
    project.fix("src/lib.rs", "pub const N: u32 = 1;").verifies();
}

#[test]
fn a_migration_from_javascript_fails_before_and_passes_after() {
    let project = typescript();
    project.write("src/a.ts", WELL_TYPED).write("src/lib/old.js", "export const twice = (n) => 2 * n;\n");
    let project =
        project.spec(&crate::guides::spec_in("projects.md", "goal: move src from JavaScript to TypeScript")).lock();
    project.check().exits(1).says("src/lib/old.js");
    project.run("mv src/lib/old.js src/lib/old.ts").exits(0);
    project.attempt().exits(1).says("TS7006");
    project.edit("src/lib/old.ts", "(n)", "(n: number)").verifies();
}
