use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Sandbox, repository};

fn files(folder: &Path) -> BTreeMap<String, String> {
    let read = |path: PathBuf| (path.file_name().unwrap().to_string_lossy().into(), fs::read_to_string(&path).unwrap());
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).map(read).collect()
}

fn examples() -> BTreeMap<String, String> {
    let all = files(&repository().join("examples")).into_iter();
    all.filter_map(|(name, yaml)| Some((name.strip_suffix(".yaml")?.to_owned(), yaml))).collect()
}

fn first_yaml_block(markdown: &str) -> &str {
    markdown.split_once("```yaml\n").and_then(|(_, rest)| rest.split_once("\n```")).expect(markdown).0
}

#[test]
fn the_generated_files_are_current() {
    let sandbox = Sandbox::new();
    sandbox.vcheck(&["generate", "docs"]).exits(0);
    let advice = "is stale: run `cargo run -- generate docs`";
    for folder in ["docs/checks", "docs/shell"] {
        assert!(files(&sandbox.dir.join(folder)) == files(&repository().join(folder)), "{folder} {advice}");
    }
    let schema = "docs/spec.schema.json";
    assert!(sandbox.read(schema) == fs::read_to_string(repository().join(schema)).unwrap(), "{schema} {advice}");
}

#[test]
fn explain_lists_and_prints_every_example() {
    let sandbox = Sandbox::new();
    let index = sandbox.vcheck(&["explain"]).exits(0).says("  json: Require valid JSON").says("column:NAME").stdout;
    for (name, yaml) in examples() {
        let summary = yaml.lines().next().unwrap().strip_prefix("# ").expect("a first line that sums it up");
        assert!(index.contains(&format!("  {name}: {summary}\n")), "{name} is not listed");
        assert_eq!(sandbox.vcheck(&["explain", &name]).exits(0).stdout, yaml);
    }
}

#[test]
fn explain_prints_a_check_a_step_or_the_nearest_name() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.vcheck(&["explain", "json", "column"]).transcript());
    sandbox.vcheck(&["explain", "from"]).exits(0).says("what this command prints");
    sandbox.vcheck(&["explain", "steps"]).exits(0).says("nth:N");
    sandbox.vcheck(&["explain", "sylables"]).exits(2).says("the nearest is `syllables`");
    let spec = sandbox.vcheck(&["explain", "spec"]).exits(0).says("protect-existing").says("fails-with");
    sandbox.vcheck_with(&["prove", "-"], first_yaml_block(&spec.stdout)).exits(0);
}

#[test]
fn the_schema_accepts_real_specs_and_refuses_mistakes() {
    let sandbox = Sandbox::new();
    sandbox.write("schema.json", sandbox.vcheck(&["schema"]).exits(0).stdout);
    let mut specs = examples();
    for entry in vcheck_checks::checks::all() {
        let page = sandbox.vcheck(&["explain", entry.name]).exits(0).stdout;
        specs.insert(
            format!("page-{}", entry.name),
            format!("checks:\n- {}\n", first_yaml_block(&page).replace('\n', "\n  ")),
        );
    }
    specs.insert("short-forms".into(), "checks: [{check: json, schema: true, draft: 7, in: lines, id: 1}]".into());
    for (name, yaml) in specs {
        sandbox.write(&format!("specs/{name}.yaml"), yaml);
    }
    sandbox.sh("vcheck yaml --schema-file schema.json specs/*.yaml").exits(0);
    for mistake in [
        "check: jsn",
        "check: json, max: 3",
        "check: words, mxa: 3",
        "check: words, max: x",
        "check: run",
        "check: any",
    ] {
        let spec = format!("checks: [{{{mistake}}}]");
        sandbox.vcheck(&["yaml", "--schema-file", "schema.json", "--text", &spec]).exits(1);
    }
}

#[test]
fn bash_completes_a_checks_options_and_the_man_page_has_them() {
    let sandbox = Sandbox::new();
    let complete = r#"source /dev/stdin <<<"$(vcheck completions bash)"; COMP_WORDS=(vcheck json --schema-f); COMP_CWORD=2
                      _vcheck vcheck --schema-f json; echo "${COMPREPLY[@]}""#;
    assert_eq!(sandbox.sh(complete).exits(0).stdout, "--schema-file\n");
    sandbox.vcheck(&["man"]).exits(0).says(".SH \"vcheck json\"").says(r"schema\-file").never_says("vcheck generate");
}
