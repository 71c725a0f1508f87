use crate::fixtures::Project;

fn project() -> Project {
    let paths = ["a.js", "src/b.js", "src/deep/c.js", "dist/d.js", "node_modules/e/f.js"];
    let project = Project::of(&paths.map(|path| (path, "")));
    project.write(".gitignore", "dist\n").commit();
    project
}

#[test]
fn globs_are_read_as_a_shell_reads_them() {
    let project = project();
    for (globs, count) in
        [("'*.js'", 1), ("'**/*.js'", 3), ("./src", 2), ("'dist/*.js'", 1), ("src --glob '!**/deep'", 1)]
    {
        project.run(&format!("vcheck files --glob {globs} --exactly {count}")).exits(0);
    }
    project
        .run("vcheck files --glob 'src/**/*.js' --max 0")
        .exits(1)
        .says("2, wanted at most 0 (2 over)")
        .says("src/deep/c.js");
}

#[test]
fn a_misspelled_folder_is_no_pass_but_a_removed_one_is() {
    let project = project();
    project.run("vcheck files --glob 'scr/**/*.js' --max 0").exits(2).says("no folder scr");
    project.run("vcheck files --glob 'docs/*.md' --min 1").exits(1);
    project.run("vcheck files --glob legacy --max 0").exits(0);
    project.run("vcheck files --glob src").exits(2).says("a bound is missing");
}

#[test]
fn its_counterexample_is_made() {
    let checks = "checks:\n- {id: few, check: files, glob: 'src/**/*.{ts,tsx}', max: 2}\n- {id: some, check: files, glob: README.md, min: 1}";
    project().spec(checks).prove().exits(0).says("PROVED few").says("PROVED some");
}
