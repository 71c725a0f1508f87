use serde_json::json;

use crate::expect;

#[test]
fn scalars_follow_the_core_schema() {
    let wanted = json!(["no", "2031-03-09", "1_000", "1e", "12", 12, 255, 8, 7, 0.5, 1000, -1, null, true, "x"]);
    let text = "[no, 2031-03-09, 1_000, 1e, !!str 12, +12, 0xFF, 0o10, 007, .5, 1e3, -1., ~, TRUE, !Ref x]";
    expect(json!({"check": "yaml", "equals": wanted}), &[(text, "pass")]);
    let big: serde_json::Value = serde_json::from_str("1234567890123456789012345678901234567890123").unwrap();
    expect(
        json!({"check": "yaml", "equals": big}),
        &[(&big.to_string(), "pass"), ("1234567890123456789012345678901234567890124", "fail"), (".inf", "error: .inf")],
    );
}

#[test]
fn merge_keys_give_way_to_own_keys_and_earlier_sources() {
    expect(
        json!({"check": "yaml", "schema": {"required": ["c"], "properties": {"c": {"const": {"x": 1, "y": 3, "200": "ok"}}}}}),
        &[
            ("a: &a {x: 1, y: 2}\nb: &b {x: 9, 200: ok}\nc:\n  <<: [*a, *b]\n  y: 3\n", "pass"),
            ("a: &a {x: 1}\r\nb: &b {<<: *a, y: 3}\r\nc: {200: ok, <<: *b}\r\n", "pass"),
            ("k: &k x\nc: {*k : 1, &other y: 3, 200: ok}", "pass"),
            ("c: {'<<': {x: 1}, y: 3, 200: ok}", "fail: schema"),
            ("c: {<<: 1}", "fail: merges a mapping"),
        ],
    );
}

#[test]
fn a_failure_names_its_cause_and_place() {
    expect(
        json!({"check": "yaml"}),
        &[
            ("é: 1\nb:\n  c: 1\n  'c': 2\n", "fail: 4:3 duplicate key \"c\""),
            ("a:\n\tb: 1\n", "fail: tab"),
            ("a:\u{a0}1\nb: 2\n", "fail: 1:3 a no-break space"),
            ("a: b: c", "fail: 1:5"),
            ("a: *none", "fail: anchor"),
            ("a: !!int x", "fail: its tag"),
            ("# only a comment\n---\n", "fail: no YAML document"),
            ("```yaml\na: 1\n```\n", "fail: code fence"),
            ("Here you go\n```yaml\n- a\n```\n", "fail: code fence"),
            ("readme: |\n  ```sh\n  make\n  ```\nlimit: .inf\n? [a]\n: b\n", "pass"),
            ("|\n  ```\n", "pass"),
        ],
    );
}

#[test]
fn each_document_must_fit() {
    expect(
        json!({"check": "yaml", "schema": {"type": "object", "properties": {"n": {"type": "integer"}}}}),
        &[("---\nn: 1\n---\nn: 2\n---\n", "pass"), ("n: 1\n---\nm: 1\nn: two\n", "fail: 4:1 $.n")],
    );
    expect(json!({"check": "yaml", "equals": 1}), &[("1\n---\n1\n", "fail: several documents")]);
}

#[test]
fn extract_finds_it_in_a_fence_or_between_prose() {
    expect(
        json!({"check": "yaml", "extract": true, "equals": {"a": 1, "b": ["x y"]}}),
        &[
            ("a: 1\nb:\n- x y\n", "pass"),
            ("Sure:\n```yml\na: 1\nb: [x y]\n```\nBye", "pass"),
            ("Here is the file:\n\na: 1\nb:\n  - x y\n\nTell me if it works.", "pass"),
            ("Here:\n```yaml\na: 1\nb: [x\n```", "fail: cannot be read"),
        ],
    );
    expect(json!({"check": "yaml", "extract": true}), &[("I cannot do that.", "fail: no YAML")]);
}

#[test]
fn what_would_expand_without_bound_is_refused() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9));
    let laughs = "a0: &a0 lol\n".to_owned() + &(1..30).map(level).collect::<String>();
    let chain =
        "a0: &a0 x\n".to_owned() + &(1..200).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect::<String>();
    expect(
        json!({"check": "yaml"}),
        &[
            (&laughs, "error: alias expansion"),
            (&chain, "error: limit of 128"),
            ("&a [*a]", "error: without end"),
            (&"[".repeat(100_000), "error: limit of 128"),
            (&"- ".repeat(100_000), "error: limit of 128"),
        ],
    );
}

#[test]
fn extract_takes_no_introduction_for_a_key() {
    let check = json!({"check": "yaml", "extract": true, "equals": {"A": {"b": 2}}});
    expect(check, &[("Here:\n\nA:\n  b: 2\n\nHope it helps", "pass"), ("A:\n\n  b: 2", "pass")]);
}
