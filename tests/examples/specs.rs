//! The specs of examples/.

use std::fs;
use std::path::PathBuf;

use serde_yaml::Value;

use crate::support::{Ran, Sandbox, VCHECK, repository};

/// Fails a text that is in a file of `bad/`, and passes any other.
const JUDGE: &str = r#"text=$(sed -n '/^<text-/,/^<\/text-/p' | sed '1d;$d'); score=5
for bad in ~/bad/*; do if [ "$text" = "$(cat "$bad")" ]; then score=1; fi; done
echo "{\"score\": $score}""#;

fn examples() -> Vec<PathBuf> {
    let examples: Vec<_> =
        fs::read_dir(repository().join("examples")).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(examples.len() >= 43, "only {} examples", examples.len());
    examples
}

fn prove(yaml: &str) -> Ran {
    let (sandbox, spec) = (Sandbox::new(), serde_yaml::from_str::<Value>(yaml).unwrap());
    fs::create_dir(sandbox.home.join("bad")).unwrap();
    let checks = spec["checks"].as_sequence().unwrap();
    for (number, bad) in checks.iter().filter_map(|check| check["bad"].as_str()).enumerate() {
        fs::write(sandbox.home.join(format!("bad/{number}")), bad).unwrap();
    }
    let mut command = sandbox.command(VCHECK);
    command.args(["prove", "-"]).env("VCHECK_JUDGE", JUDGE);
    Ran::of(command, yaml)
}

#[test]
fn every_example_is_proved_in_an_empty_folder_with_no_warning() {
    let faults = examples().into_iter().filter_map(|path| {
        let proof = prove(&fs::read_to_string(&path).unwrap());
        (proof.code != 0 || proof.stdout.contains("warning:")).then(|| format!("{}\n{}", path.display(), proof.text()))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_example_has_a_summary_a_goal_named_checks_and_passing_work() {
    for path in examples() {
        let yaml = fs::read_to_string(&path).unwrap();
        let spec: Value = serde_yaml::from_str(&yaml).unwrap();
        let named = spec["checks"].as_sequence().unwrap().iter().all(|check| check["id"].is_string());
        let whole = yaml.starts_with("# ") && spec["goal"].is_string() && !spec["example"].is_null();
        assert!(whole && named, "{}", path.display());
    }
}
