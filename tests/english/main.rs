//! The checks of English prose, through the binary.

mod imperative;
mod passive;
mod properties;
mod readability;
mod rhyme;
mod sentences;
#[path = "../support/mod.rs"]
mod support;
mod syllables;

use support::{Ran, Sandbox};

/// Runs `vcheck` with `arguments`, which hold no quoted spaces, on `text`.
fn check(arguments: &str, text: &str) -> Ran {
    Sandbox::new().vcheck_with(&arguments.split(' ').collect::<Vec<_>>(), text)
}

/// Asserts the number that a check measures in each text, and lists every miss.
#[track_caller]
fn assert_measures(name: &str, cases: &[(&str, u32)]) {
    let measure = |text| check(&format!("{name} --min 1 --format json"), text).json()["checks"][0]["actual"].as_f64();
    let measured = cases.iter().map(|&(text, wanted)| (text, wanted, measure(text)));
    let misses: Vec<_> = measured.filter(|&(_, wanted, actual)| actual != Some(wanted.into())).collect();
    assert!(misses.is_empty(), "(text, wanted, actual): {misses:?}");
}

/// Asserts the exit code for each line of `texts`, and lists every miss. ` / ` stands for a line end.
#[track_caller]
fn assert_exits(arguments: &str, code: i32, texts: &str) {
    let texts = texts.trim().lines().map(str::trim);
    let misses: Vec<_> = texts.filter(|text| check(arguments, &text.replace(" / ", "\n")).code != code).collect();
    assert!(misses.is_empty(), "`{arguments}` should exit {code} on: {misses:#?}");
}

#[test]
fn every_check_proves_itself_without_a_counterexample() {
    let checks = [
        "sentences, max: 2",
        "sentences, min: 1",
        "syllables, exactly: 17",
        "syllables, per-line: [5, 7-8, 5]",
        "readability, max: 8",
        "readability, min: 12",
        "readability, metric: ease, min: 60",
        "rhyme, scheme: ABAB CDCD EFEF GG",
        "rhyme, scheme: XAXA",
        "passive",
        "passive, min: 2",
        "imperative",
        "imperative, past: true",
    ];
    let sandbox = Sandbox::new();
    for (keys, not) in checks.iter().flat_map(|keys| [(keys, false), (keys, true)]) {
        sandbox.write("spec.yaml", format!("checks: [{{check: {keys}, not: {not}}}]"));
        sandbox.vcheck(&["prove", "spec.yaml"]).exits(0);
    }
}

#[test]
fn blank_text_fails_every_check() {
    for arguments in
        ["sentences --max 2", "syllables --max 2", "readability --max 9", "rhyme --scheme AA", "passive", "imperative"]
    {
        check(arguments, " \n").exits(1).says("blank");
    }
}

#[test]
fn another_script_is_an_error_and_no_count_of_zero() {
    for arguments in
        ["syllables --max 20", "syllables --per-line 5,7", "readability --max 9", "rhyme --scheme AA", "passive"]
    {
        check(arguments, "古池や\nТихое утро").exits(2).says("only English");
    }
}
