use proptest::prelude::*;

use crate::fixtures::Project;
use crate::support::seeded;

const CHECK: &str = "vcheck no-pattern --regex 'express|koa'";

fn clean() -> Project {
    Project::of(&[("src/app.js", "require('fastify');\n")])
}

#[test]
fn a_missing_path_a_bad_pattern_and_no_file_are_errors() {
    let project = clean();
    project.run(&format!("{CHECK} --paths src")).exits(0).says("no match in 1 file");
    project.run(&format!("{CHECK} --paths src --paths lib")).exits(2).says("cannot search lib");
    project.run(&format!("{CHECK} --glob '*.ts'")).exits(2).says("no file was searched");
    project.run("vcheck no-pattern --regex 'require('").exits(2).says("unclosed group");
    project.run("vcheck no-pattern --regex 'a|'").exits(2).says("matches every file");
}

#[test]
fn alternatives_and_wrapped_calls_are_found() {
    let project = clean();
    project.write("src/old.js", "// é\r\nconst é = require(\r\n  'koa');\r\n");
    project.run(CHECK).exits(1).says("src/old.js:3:4: 'koa');");
    project.run(r"vcheck no-pattern --regex '\s+.koa'").exits(1).says("src/old.js:3:3: 'koa');");
    project.run(r#"vcheck no-pattern --regex "require\(\s*'koa'\);$""#).exits(1).says("src/old.js:2:11: ");
}

#[test]
fn no_kind_of_file_is_skipped() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for content in [
        b"\0\x01\xff express".to_vec(),
        b"caf\xe9 express".to_vec(),
        utf16("\u{feff}use express", u16::to_le_bytes),
        utf16("\u{feff}use express", u16::to_be_bytes),
        utf16("use express", u16::to_le_bytes),
    ] {
        let project = clean();
        project.write("src/.hidden", content);
        project.run(CHECK).exits(1).says("src/.hidden:1:");
    }
}

#[test]
fn links_are_followed_and_one_that_cannot_be_read_is_an_error() {
    let project = clean();
    project.write("lib/old.js", "express");
    let check =
        |link: &str| project.run(&format!("ln -sfn {link} src/link && {CHECK} --paths src --glob '*.js' --glob link"));
    check("../lib/old.js").exits(1).says("src/link:1:1");
    check("../lib").exits(1).says("src/link/old.js:1:1");
    check(".").exits(0);
    check("nowhere").exits(2).says("leads nowhere");
    project.run("mkfifo pipe").exits(0);
    check("../pipe").exits(2).says("no regular file");
}

#[test]
fn a_newly_ignored_file_is_still_searched() {
    let project = clean();
    project.write(".gitignore", "dist\n").write("dist/bundle.js", "express").write("src/old.js", "express");
    let project = project
        .spec("artifact: [src, .gitignore]\nchecks: [{check: no-pattern, regex: express, starts: failing}]")
        .lock();
    project.run("mv src/old.js src/new.js && echo new.js >> .gitignore").exits(0);
    project.run(&format!("{CHECK} --paths src")).exits(1).says("src/new.js");
    project.attempt().exits(1).says("src/new.js").never_says("dist").never_says("spec.yaml:");
    project.fix("src/old.js", "fastify").verifies();
}

#[test]
fn matches_past_the_first_hundred_are_counted_and_some_may_be_tolerated() {
    let project = clean();
    for number in 0..600 {
        project.write(&format!("src/{number:03}.js"), "koa koa\n");
    }
    let result = project.run(&format!("{CHECK} --max 1199 --format json")).exits(1).json();
    let check = &result["checks"][0];
    assert_eq!((check["actual"].as_u64(), check["omitted"].as_u64()), (Some(1200), Some(1100)));
    assert_eq!(check["findings"][99]["file"], "src/049.js");
    project.run(&format!("{CHECK} --max 1200")).exits(0);
    project.run(&format!("{CHECK} --glob '![0-9]*.js'")).exits(0).says("no match in 1 file");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_word_is_found_among_any_bytes(before: Vec<u8>, after: Vec<u8>) {
        let project = clean();
        project.write("src/data", [b"##", &before[..], b"express", &after].concat());
        project.run(CHECK).exits(1).says("src/data:");
    }
}
