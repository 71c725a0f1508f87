use crate::fixtures::Project;

const RIGHT: &str = "print('total')\nprint(3)\n";

fn project() -> Project {
    Project::of(&[("main.py", "print('total')\nprint(4)\n"), ("golden.txt", "total\n3\n")])
}

#[test]
fn a_difference_is_shown_as_a_diff() {
    insta::assert_snapshot!(
        project().run("vcheck snapshot --command 'python main.py' --golden golden.txt").transcript()
    );
}

#[test]
fn two_empty_sides_are_not_equal() {
    let project = Project::of(&[("golden.txt", "")]);
    project.run("vcheck snapshot --command true --golden golden.txt").exits(1).says("printed nothing");
    project.run("vcheck snapshot --command 'python crash.py' --golden golden.txt").exits(1).says("exited 2");
    project
        .run("vcheck snapshot --command 'python a.py' --reference 'python b.py'")
        .exits(2)
        .says("the reference exited 2");
    project.run("vcheck snapshot --command 'echo 3' --reference 'expr 1 + 2'").exits(0);
}

#[test]
fn a_rewritten_golden_file_is_tampering() {
    let project = project().init("snapshot-diff").lock();
    project.run("python main.py > golden.txt").exits(0);
    project.is_tampered("golden.txt");
    project.fix("main.py", RIGHT).verifies();
    project.run("vcheck snapshot --command 'echo 5 | tee golden.txt' --golden golden.txt").exits(1);
}

#[test]
fn a_missing_golden_file_is_an_error_and_is_not_written() {
    let project = project();
    project.run("vcheck snapshot --command 'python main.py' --golden new.txt").exits(2).says("new.txt");
    assert!(!project.dir.join("new.txt").exists());
}

#[test]
fn a_difference_that_cannot_be_seen_is_named() {
    for (golden, cause) in [("3\r\n", "line ends"), ("\u{feff}3\n", "byte-order mark"), ("3", "white space at the end")]
    {
        Project::of(&[("golden.txt", golden)])
            .run("vcheck snapshot --command 'echo 3' --golden golden.txt")
            .exits(1)
            .says(cause);
    }
}
