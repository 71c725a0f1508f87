//! Input past a stated limit is refused, within a gigabyte of memory.

use crate::Sandbox;
use crate::support::Ran;

/// macOS refuses the cap, and runs the line without one.
fn capped(sandbox: &Sandbox, line: &str) -> Ran {
    sandbox.sh(&format!("ulimit -v 1048576 2>/dev/null; {line}"))
}

#[test]
fn endless_input_and_output() {
    let sandbox = Sandbox::new();
    capped(&sandbox, "yes | vcheck words --max 3").exits(2).says("256 MB");
    capped(&sandbox, "vcheck words --max 3 /dev/zero").exits(2).says("256 MB");
    capped(&sandbox, "yes | vcheck check -").exits(2).says("1 MB");
    capped(&sandbox, "vcheck run --command yes").exits(2).says("16 MB");
    capped(&sandbox, "vcheck words --max 3 --from 'yes >&2'").exits(2).says("16 MB");
}

#[test]
fn specs_that_are_too_long_too_deep_or_expand() {
    let sandbox = Sandbox::new();
    let refused = |spec: String| capped(sandbox.write("spec.yaml", spec), "vcheck check spec.yaml --text x").exits(2);
    let doubling: String = (1..40).map(|n| format!("      k{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    refused(format!("checks:\n{}", "  - {check: words, max: 1}\n".repeat(201))).says("200");
    refused(format!("checks: [{{check: json, equals: {}{}}}]", "[".repeat(400_000), "]".repeat(400_000))).says("128");
    refused(format!("checks: {}[]{}", "[{check: any, of: ".repeat(150), "}]".repeat(150))).says("128");
    refused(format!("checks:\n  - check: json\n    equals:\n      k0: &a0 [x]\n{doubling}")).says("alias");
    refused(format!(
        "goal: &long {}\nchecks: [{{check: banned, words: [{}]}}]",
        "x".repeat(500_000),
        "*long,".repeat(80_000)
    ))
    .says("alias");
    refused("checks: [{check: matches, regex: '((\\w{100}){100}){100}'}]".into()).says("size limit");
}

#[test]
fn a_tree_too_large_to_copy() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.dir.join("double.sh")).unwrap().set_len(2 << 30).unwrap();
    capped(sandbox.write("spec.yaml", crate::DOUBLE), "vcheck prove spec.yaml").exits(2).says("1 GB");
}

#[test]
fn findings_past_a_hundred_are_only_counted() {
    let sandbox = Sandbox::new();
    let check = &sandbox
        .vcheck_with(&["chars", "--max", "1", "--in", "lines", "--format", "json"], "ab\n".repeat(5000))
        .json()["checks"][0];
    assert_eq!((check["findings"].as_array().unwrap().len(), check["omitted"].as_u64()), (100, Some(4900)));
}
