use serde_json::{Value, json};

use crate::expect;
use crate::support::Sandbox;

fn exact(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn any_value_of_the_grammar_passes() {
    let texts = [
        "0",
        "-0.0e-0",
        "1E+400",
        " \"\\ud83d\\ude00\\u0000\\/\" \r\n",
        "null",
        "[ ]",
        "{\"\":{ }}",
        "\"\u{7f}\u{ffff}\"",
        "[{\"a\":1},{\"a\":{\"a\":2}}]",
        "{\"a\":1,\"A\":2}",
        "{\"code\": \"```\"}",
        "\u{feff}[]",
    ];
    expect(json!({"check": "json"}), &texts.map(|text| (text, "pass")));
}

#[test]
fn a_failure_names_its_cause_and_place() {
    let wide = format!("{{{}\"k7\":0}}", (0..40).map(|n| format!("\"k{n}\":0,")).collect::<String>());
    expect(
        json!({"check": "json"}),
        &[
            ("{\"a\": 1,\n \"\\u0061\": 2}", "fail: 2:2 duplicate key \"a\""),
            (&wide, "fail: duplicate key \"k7\""),
            ("[1,\n2,\n]", "fail: 2:2 a trailing comma"),
            ("{\"a\": 1} // note", "fail: a comment"),
            ("{'a': 1}", "fail: a single quote"),
            ("{“a”: 1}", "fail: a curly quote"),
            ("[NaN]", "fail: NaN, which JSON does not have"),
            ("[-Infinity]", "fail: Infinity"),
            ("[True]", "fail: lower case"),
            ("[1,\u{a0}2]", "fail: U+00A0"),
            ("[012]", "fail: leading zero"),
            ("[1.]", "fail: wanted a digit"),
            ("[-", "fail: cut off"),
            ("{\"a\": [1", "fail: cut off"),
            ("\"a\nb\"", "fail: line break"),
            ("\"C:\\dir\"", "fail: invalid escape"),
            ("\"\\é", "fail: invalid escape"),
            ("\"\\u+123\"", "fail: invalid escape"),
            ("\"\\ud800\"", "fail: surrogate"),
            ("truely", "fail: nothing after"),
            ("{\"a\": 1}\n{\"a\": 2}\n", "fail: --in lines"),
            ("```json\n{}\n```", "fail: code fence"),
            ("Here:\n```\n{}\n```", "fail: 2:1 a Markdown code fence"),
            ("Sure! {\"a\": 1}", "fail: `extract`"),
        ],
    );
    expect(json!({"check": "json", "in": "lines"}), &[("{}\r\n\r\n[]\r\n", "pass"), ("{}\n{\n", "fail: 2:2")]);
}

#[test]
fn nesting_past_the_limit_is_an_error() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let cases = [(&*nested(128), "pass"), (&nested(129), "error: limit of 128"), (&"[".repeat(1 << 20), "error")];
    expect(json!({"check": "json", "schema": {"items": {"$ref": "#"}}}), &cases);
    expect(json!({"check": "json", "extract": true}), &cases);
}

#[test]
fn extract_finds_whole_values_only() {
    expect(
        json!({"check": "json", "extract": true, "equals": {"a": [1]}}),
        &[
            ("Sure:\r\n\r\n```JSON\r\n{\"a\": [1]}\r\n```\r\nBye", "pass"),
            ("Run\n```\nmake\n```\nto get\n```\n{\"a\": [1]}\n```", "pass"),
            ("```json {\"a\": [1]} ```", "pass"),
            ("As [the docs](x) say of {name} in [1], items[0] is {\"a\": [1]}.", "pass"),
            ("In [0, 5) it is {\"a\": [1]}", "fail"),
            ("First {\"a\": [1]}, or rather {\"a\": [2]}", "fail: $.a[0]: 2, wanted 1"),
            ("Here: {\"b\": {\"a\": [1]}, \"c\":", "fail: cut off"),
            ("Here: {b: {\"a\": [1]}}", "fail: double quotes"),
            ("Here: [{\"a\": [1]},]", "fail: trailing comma"),
            ("Here: {\"a\": [1]}, \"b\": 2}", "fail: nothing after"),
            ("```json\n{\"a\": [1], \"a\": [1]}\n```", "fail: 2:12 duplicate key"),
            ("I cannot do that.", "fail: no JSON"),
        ],
    );
}

#[test]
fn equals_is_exact_and_shows_the_first_difference() {
    expect(
        json!({"check": "json", "equals": exact(r#"{"n": [1, 0.1, 12345678901234567890123], "z": null}"#)}),
        &[
            (r#"{"z": null, "n": [1.0, 1e-1, 12345678901234567890123]}"#, "pass"),
            (r#"{"z": null, "n": [1, 0.1, 12345678901234567890124]}"#, "fail: $.n[2]"),
            (r#"{"z": null, "n": [1, 0.10000000000000000001]}"#, "fail: $.n[1]"),
            (r#"{"z": null, "n": [true]}"#, "fail: true, wanted 1"),
            (r#"{"z": null, "n": [1]}"#, "fail: 1 item, wanted 3 (the first missing is 0.1)"),
            (r#"{"Z": null}"#, "fail: the key \"Z\", wanted \"z\""),
            (r#"{"z": null}"#, "fail: the key \"n\" is missing"),
        ],
    );
    expect(json!({"check": "json", "equals": "a b"}), &[("\"a  b\"", "fail: \"a  b\", wanted \"a b\"")]);
    expect(json!({"check": "json", "equals": null}), &[("null", "pass"), ("0", "fail")]);
    expect(json!({"check": "json", "equals": 1}), &[(r#"{"$serde_json::private::Number": "1"}"#, "fail")]);
}

#[test]
fn schema_numbers_are_exact() {
    let check = |schema| json!({"check": "json", "schema": exact(schema)});
    expect(check(r#"{"multipleOf": 0.01}"#), &[("19.99", "pass"), ("19.999", "fail"), ("1e999999999", "pass")]);
    expect(check(r#"{"maximum": 9007199254740992}"#), &[("9007199254740993", "fail"), ("9007199254740992.1", "fail")]);
    expect(check(r#"{"exclusiveMinimum": 0}"#), &[("1e-400", "pass"), ("-0.0", "fail"), ("-1e400", "fail")]);
    expect(check(r#"{"maximum": 0.1}"#), &[("0.10000000000000000001", "fail"), ("0.1000", "pass")]);
    expect(check(r#"{"type": "integer"}"#), &[("1.0", "pass"), ("1e400", "pass"), ("1.0000000000000000001", "fail")]);
    expect(
        check(r#"{"uniqueItems": true}"#),
        &[("[1, 1.0]", "fail"), ("[1e30, 1000000000000000000000000000001]", "pass")],
    );
}

#[test]
fn formats_are_enforced_in_every_draft_unless_switched_off() {
    for draft in [json!(4), json!("6"), json!(7), json!("2019-09"), json!("2020-12")] {
        let check = json!({"check": "json", "draft": draft, "schema": {"format": "email"}});
        expect(check, &[("\"a@example.com\"", "pass"), ("\"a.example.com\"", "fail: email")]);
    }
    expect(json!({"check": "json", "schema": {"format": "email"}, "no-formats": true}), &[("\"a\"", "pass")]);
    expect(json!({"check": "json", "schema": {"format": "phone"}}), &[("\"a\"", "error: phone")]);
    let draft4 = json!({"$schema": "http://json-schema.org/draft-04/schema#", "maximum": 1, "exclusiveMaximum": true});
    expect(json!({"check": "json", "schema": draft4}), &[("1", "fail"), ("0", "pass")]);
}

#[test]
fn a_reference_is_never_fetched() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let url = format!("http://{}/schema.json", server.local_addr().unwrap());
    let sandbox = Sandbox::new();
    sandbox.write("other.json", "true");
    let file = format!("file://{}/other.json", sandbox.dir.display());
    for schema in [json!({"$ref": url}), json!({"$schema": url}), json!({"$ref": file})] {
        sandbox.vcheck(&["json", "--schema", &schema.to_string(), "--text", "1"]).exits(2).says("fetches nothing");
    }
    assert!(server.accept().is_err());
}

#[test]
fn violations_are_listed_with_their_places() {
    let sandbox = Sandbox::new();
    sandbox.write("user.yaml", "items:\n  required: [id]\n  properties: {id: {type: integer}, a/b: {maxLength: 1}}\n");
    sandbox.write("users.json", "[\n  {\"id\": \"1\"},\n  {\"ID\": 2, \"a/b\": \"xy\"}\n]\n");
    insta::assert_snapshot!(sandbox.vcheck(&["json", "--schema-file", "user.yaml", "users.json"]).transcript());
    sandbox.write("bad.json", "{\n\"type\": 1,\n}");
    sandbox.vcheck(&["json", "--schema-file", "bad.json", "users.json"]).exits(2).says("bad.json: line 2: a trailing");
    sandbox.vcheck(&["json", "--schema", r#"{"type": "text"}"#, "users.json"]).exits(2).says("#/type");
}

#[test]
fn a_parse_failure_proves_nothing_about_a_schema_or_value() {
    let sandbox = Sandbox::new();
    let prove = |check: &str| sandbox.vcheck_with(&["prove", "-"], format!("checks: [{{{check}}}]"));
    for check in ["json", "yaml", "csv", "a11y", "a11y, contrast: 7", "json, equals: [2, 3]", "csv, columns: [a]"] {
        prove(&format!("check: {check}")).exits(0);
    }
    for format in ["json", "yaml", "csv"] {
        let check = format!("check: {format}, schema: {{minItems: 2}}");
        prove(&check).exits(2);
        assert_ne!(prove(&format!("{check}, counterexample: '[\"a'")).code, 0);
        prove(&format!("{check}, counterexample: '[1]'")).exits(0);
    }
    expect(json!({"check": "json", "not": true, "schema": {"type": "object"}}), &[("{", "fail"), ("1", "pass")]);
    expect(json!({"check": "json", "not": true}), &[("{", "pass"), ("1", "fail")]);
}

#[test]
fn a_citation_is_not_the_data() {
    let cases = [
        ("I cannot do that [1].", "fail: no JSON"),
        ("No.\n[1] Smith", "fail"),
        ("The list is [1].", "pass"),
        ("Here\n[1]\n", "pass"),
    ];
    expect(json!({"check": "json", "extract": true}), &cases);
}

#[test]
fn a_misspelt_keyword_is_refused() {
    expect(json!({"check": "json", "schema": {"requird": ["a"]}}), &[("{}", "error: `required`")]);
    expect(
        json!({"check": "json", "schema": {"properties": {"a": {"min_length": 1}}}}),
        &[("{}", "error: `minLength`")],
    );
    let schema = json!({"note": "", "x-type": 1, "$defs": {}, "properties": {"requird": {"const": {"typ": 1}}}});
    expect(json!({"check": "json", "schema": schema}), &[("{}", "pass")]);
}
