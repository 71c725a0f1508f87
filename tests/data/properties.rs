//! The readers against an independent writer or parser, on made-up input.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::results;
use crate::support::seeded;

fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Texts made of these pieces.
fn soup(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

fn awkward_text() -> impl Strategy<Value = String> {
    soup(&["a", "é", "😀", "\"", "\\", ",", ";", "\n", "\r\n", " ", "]", "}", ":", "long enough", "\t"], 8)
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        (-1e9..1e9).prop_map(|number: f64| number.into()),
        awkward_text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, |inner| {
        let object = prop::collection::vec((awkward_text(), inner.clone()), 0..4).prop_map(Value::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), object]
    })
}

fn all_pass(rows: Vec<Value>) {
    for (row, result) in rows.iter().zip(results(rows.clone())) {
        assert_eq!(result["status"], "pass", "{row}\n{result}");
    }
}

#[test]
fn written_json_reads_back_as_json_and_as_yaml() {
    let rows = samples(value(), 500).into_iter().flat_map(|value| {
        let checks = json!([
            {"check": "json", "equals": value},
            {"check": "json", "schema": {"const": value}},
            {"check": "yaml", "equals": value},
        ]);
        [format!("{value}"), format!("{value:#}\n")].map(|text| json!({"text": text, "checks": checks}))
    });
    all_pass(rows.collect());
}

#[test]
fn json_accepts_what_another_parser_does() {
    let pieces = &[
        "[", "]", "[", "]", "{", "}", "\"a\":", "\"", ",", "0", "1", "-", ".", "e", "\\", "\\u00e9", "null", " ", "\n",
    ];
    let texts = samples(soup(pieces, 7), 20_000);
    let results = results(texts.iter().map(|text| json!({"text": text, "checks": [{"check": "json"}]})));
    for (text, result) in texts.iter().zip(results) {
        let expected = if serde_json::from_str::<Value>(text).is_ok() { "pass" } else { "fail" };
        assert_eq!(result["status"], expected, "{text:?}");
    }
}

#[test]
fn written_csv_reads_back() {
    let table =
        (prop::collection::vec((awkward_text(), awkward_text()), 0..5), prop::sample::select(&[",", ";", "\t"]));
    let rows = samples(table, 500).into_iter().map(|(cells, delimiter)| {
        let quoted = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
        let lines: String = cells.iter().map(|(a, b)| format!("{}{delimiter}{}\r\n", quoted(a), quoted(b))).collect();
        let wanted: Vec<_> = cells.iter().map(|(a, b)| json!({"a": a, "b": b})).collect();
        json!({"text": format!("a{delimiter}b\r\n{lines}"), "checks": [{"check": "csv", "equals": wanted}]})
    });
    all_pass(rows.collect());
}

#[test]
fn no_text_crashes_a_reader() {
    let pieces = &[
        "a",
        "é",
        "1",
        " ",
        "\n",
        "\r",
        "\t",
        "\"",
        "'",
        "\\",
        ",",
        ";",
        ": ",
        "- ",
        "? ",
        "[",
        "]",
        "{",
        "}",
        "&a ",
        "*a",
        "<<: ",
        "!!int ",
        "---\n",
        "```\n",
        "|a|\n|-|\n",
        "|",
        "sep=",
        "<p ",
        "style=",
        ">",
        "<style>",
        "</style>",
        "color:",
        "var(",
        ")",
        "@media",
        "<table>",
        "<b>",
        "</b>",
        "<label>",
        "<input>",
        "<frameset>",
        "<template>",
        "#",
        "/*",
    ];
    let mut checks = vec![json!({"check": "a11y", "contrast": 4.5})];
    for format in ["json", "yaml", "csv"] {
        checks.extend([false, true].map(|extract| json!({"check": format, "extract": extract, "equals": []})));
    }
    checks.extend(["json:$..a", "column:a", "css:*"].map(|step| json!({"check": "count", "min": 1, "in": step})));
    let texts = samples(soup(pieces, 14), 4000);
    for (text, result) in texts.iter().zip(results(texts.iter().map(|text| json!({"text": text, "checks": checks})))) {
        assert_eq!(result["checks"].as_array().unwrap().len(), checks.len(), "{text:?}: {result}");
    }
}
