use serde_json::json;

use crate::support::Sandbox;
use crate::{assert_status, outcome, selected};

#[test]
fn small_steps_select_what_they_name() {
    let figures = "1. Up 3.5%, to $1,200 (-4) in 3-5 days; p95, v1.2.3, 2.0.1, .5";
    assert_eq!(selected(&["numbers"], figures), ["3.5", "1,200", "-4", "3", "5", ".5"]);
    let links = "See <https://a.example/x>, www.b.example. or c.com/d! Not main.rs or me@d.com.";
    assert_eq!(selected(&["urls"], links), ["https://a.example/x", "www.b.example", "c.com/d"]);
    assert_eq!(selected(&["split:.*"], "a .* b.*.*"), ["a", "b"]);
    assert_eq!(selected(&["regex:a(\\d)|b(\\d)"], "a1 b2"), ["1", "2"]);
    assert_eq!(selected(&["sentences", "nth:-1"], "Dr. No left. He ran."), ["He ran."]);
}

#[test]
fn count_takes_none_as_zero_and_can_count_within_each_parent() {
    assert_status("pass", &json!({"check": "count", "in": "urls", "max": 0}), &["no link"]);
    assert_eq!(outcome(&json!({"check": "count", "in": "words", "distinct": true, "min": 1}), "A a, b")["actual"], 2);
    let each = json!({"check": "count", "in": ["sections", "bullets"], "each": true, "min": 1});
    assert_status("pass", &each, &["# A\n- a\n# B\n- b"]);
    assert_status("fail", &each, &["# A\n- a\n- b\n# B\ntext"]);
    assert_status("error", &json!({"check": "count", "min": 1}), &["no step"]);
}

#[test]
fn unique_names_the_repeat() {
    let ran = Sandbox::new().vcheck_with(&["unique", "--in", "bullets"], "- Oat milk\n- rye\n- oat  milk\n");
    insta::assert_snapshot!(ran.transcript(), @r#"
    FAIL unique: 1 repeat in 3 parts, wanted none: first "oat milk"
      line 3: "oat milk" again
    [exit 1]
    "#);
    assert_status("pass", &json!({"check": "unique", "in": "words", "case-sensitive": true}), &["aB Ab"]);
}

#[test]
fn same_items_names_every_kind_of_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("items.txt", "a\nb\nc\n");
    let run =
        |text| sandbox.vcheck_with(&["same-items", "--items-file", "items.txt", "--ordered", "--in", "lines"], text);
    run("a\nb\nc").exits(0);
    insta::assert_snapshot!(run("b\na\na\nz").transcript(), @r#"
    FAIL same-items: 1 missing, 1 invented, 1 repeated, 1 out of order, wanted the same 3 items
      line 2: "a" belongs before the item above it
      line 3: "a" is repeated
      line 4: "z" is not one of the items
      - "c" is missing
    [exit 1]
    "#);
    assert_status("pass", &json!({"check": "same-items", "items": ["a", "a", "b"], "in": "words"}), &["a b a"]);
}

#[test]
fn matches_counts_and_places() {
    assert_status("pass", &json!({"check": "matches", "regex": "\\?$"}), &["Why?\n"]);
    assert_status("fail", &json!({"check": "matches", "regex": "\\?$"}), &["Why?\nBecause."]);
    let extra = outcome(&json!({"check": "matches", "regex": ",", "max": 1}), "a, b\nc, d");
    assert_eq!(
        (&extra["actual"], &extra["findings"]),
        (&json!(2), &json!([{"line": 2, "column": 2, "text": "\",\""}]))
    );
    assert_status("error", &json!({"check": "matches", "regex": "(?=a)"}), &["a"]);
}

#[test]
fn equals_ignores_only_what_cannot_be_seen() {
    let check = json!({"check": "equals", "value": "It's a café"});
    assert_status("pass", &check, &[" It's a\u{A0}cafe\u{301}\u{200B}\r\n"]);
    assert!(outcome(&check, "It’s a café")["message"].as_str().unwrap().contains("differ in letter case, quotes"));
    assert_status("pass", &json!({"check": "equals", "one-of": ["yes", "no"], "ignore-case": true}), &["NO"]);
    assert_status("error", &json!({"check": "equals"}), &["x"]);
}

#[test]
fn number_takes_nothing_but_a_number() {
    let check = json!({"check": "number", "min": -2000, "under": 50});
    assert_status("pass", &check, &["49.9\n", "-$1,200.50", "−3", "40 %", ".5", "1e1"]);
    assert_status("fail", &check, &["50", "1,5", "NaN", "-inf", "12 apples", "1.2.3", "--1", "."]);
    assert_status("fail", &json!({"check": "number", "max": 1, "not": true}), &["many"]);
}

#[test]
fn a_number_is_read_whole_or_fails() {
    for (text, value) in [
        ("costs $2.5M.", 2.5e6),
        ("$5k", 5e3),
        ("$5m", 5e6),
        ("5m long", 5.0),
        ("5kg", 5.0),
        ("$5 million", 5e6),
        ("1 200 €", 1200.0),
        ("1\u{202F}200", 1200.0),
        ("1,00,000", 1e5),
        ("down –5", -5.0),
        ("net –$500", -500.0),
    ] {
        assert_status("pass", &json!({"check": "number", "in": "numbers", "exactly": value}), &[text]);
    }
    assert_status(
        "fail",
        &json!({"check": "number", "in": "numbers", "max": 999}),
        &["1.234,50 €", "12,50", "1.234.567 €"],
    );
    assert_eq!(selected(&["numbers"], "3–5, 1,2,3 and 4 100"), ["3", "5", "1", "2", "3", "4", "100"]);
    let huge = json!({"check": "number", "max": 9_007_199_254_740_992_u64});
    assert_status("error", &huge, &["9007199254740993"]);
    assert_status("fail", &huge, &["9107199254740993"]);
}

#[test]
fn split_reads_an_escape_where_it_is_not_literal() {
    assert_eq!(selected(&["split:\\n"], "a\r\nb"), ["a", "b"]);
    assert_eq!(selected(&["split:\\t"], "a\tb"), ["a", "b"]);
    assert_eq!(selected(&["split:\\n"], "a\\nb\nc"), ["a", "b c"]);
}

#[test]
fn count_names_what_it_counts_and_takes_no_array_for_its_items() {
    let sandbox = Sandbox::new();
    let count = |bound| sandbox.vcheck_with(&["count", "--in", "json:$.a", bound, "3"], r#"{"a":[1,2,3,4,5]}"#);
    count("--max").exits(2).says("$.a[*]");
    count("--min").exits(1).says("$.a[*]");
    assert_eq!(outcome(&json!({"check": "count", "in": "bullets", "max": 3}), "- a\n- b")["figure"], "2 bullets");
}

#[test]
fn emphasis_makes_no_other_item() {
    assert_status("fail", &json!({"check": "unique", "in": "bullets"}), &["- Apple.\n- **Apple**"]);
    for items in [json!(["apples", "rye"]), json!("- apples\n- rye\n")] {
        assert_status(
            "pass",
            &json!({"check": "same-items", "items": items, "in": "bullets"}),
            &["- **apples**\n- _rye_"],
        );
    }
    assert_status("error", &json!({"check": "same-items", "items": "apples, rye", "in": "bullets"}), &["- rye"]);
}

#[test]
fn long_parts_are_compared_whole() {
    let (long, alike) = ("café au lait ".repeat(9000), "CAFE\u{301}  au lait ".repeat(9000));
    let check = json!({"check": "unique", "in": "lines"});
    assert_eq!(outcome(&check, &format!("{long}a\n{alike}a"))["status"], "fail");
    assert_eq!(outcome(&check, &format!("{long}a\n{alike}b"))["status"], "pass");
}
