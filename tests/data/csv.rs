use serde_json::json;

use crate::expect;

#[test]
fn the_forms_that_spreadsheets_save_give_the_same_table() {
    let texts = [
        "id,note\n1,\"a, \"\"b\"\"\"\n2,\n",
        "\u{feff}\"id\",\"note\"\r\n\"1\",\"a, \"\"b\"\"\"\r\n\"2\",\"\"",
        "id,note\r1,\"a, \"\"b\"\"\"\r2,\r",
        "id;note\n1;\"a, \"\"b\"\"\"\n2;\n",
        "id\tnote\n1\ta, \"b\"\n2\t\n",
        "sep=^\r\nid^note\r\n1^\"a, \"\"b\"\"\"\r\n2^\r\n",
        "\n,\nid,note\n  \n1,\"a, \"\"b\"\"\"\n,\n2,\n\n",
        "id,note,,\n1,\"a, \"\"b\"\"\",,\n2,,,\n",
    ];
    let rows = json!([{"id": "1", "note": "a, \"b\""}, {"id": "2", "note": ""}]);
    expect(
        json!({"check": "csv", "columns": ["id", "note"], "equals": rows}),
        &texts.map(|text| (text, "pass: 2 rows")),
    );
}

#[test]
fn a_failure_names_its_cause_and_place() {
    expect(
        json!({"check": "csv"}),
        &[
            ("a,b\n1,2\n3,4,5\n", "fail: 3:1 3 cells, wanted 2"),
            ("a,b\n\"x\ny\",2\n3\n", "fail: 4:1 1 cell, wanted 2"),
            ("a,b\n1,\"open\n2,3\n", "fail: 2:3 a quote that is never closed"),
            ("a,b\n1,\"6\" wide\"\n", "fail: after a closing quote"),
            ("a,b\n1,6\" wide\n", "fail: unquoted cell"),
            ("a,b\n1, \"x\"\n", "fail: a space before"),
            ("a,a\n1,2\n", "fail: duplicate column \"a\""),
            ("Sales\na,b\n1,2\n", "fail: title"),
            ("Sales\na;b\n1;2\n", "fail: title"),
            ("Sales,,\na,b,c\n1,2,3\n", "fail: title"),
            ("```csv\nname\nAna\n```\n", "fail: code fence"),
            ("| a | b |\n|---|---|\n| 1 | 2 |\n", "fail: Markdown table"),
            (&"a,".repeat(100_001), "error: limit of 100000"),
            (",,\n", "fail: no header"),
            ("a,b\n1,\"x\n```\n|---|\n```\"\n", "pass"),
            ("note\nred; green\nblue\n", "pass: 1 column"),
            ("id,tags\n1,a;b;c\n2,d;e;f\n", "pass: commas"),
            (",a\n0,x\n", "pass"),
        ],
    );
    expect(json!({"check": "csv", "delimiter": ","}), &[("a;b\n1;2\n", "fail: semicolons, wanted commas")]);
    expect(json!({"check": "csv", "delimiter": "tab"}), &[("a\tb, c\n1\t2, 3\n", "pass"), ("a,b\n", "fail")]);
    expect(json!({"check": "csv", "delimiter": "ab"}), &[("a", "error: one ASCII character")]);
}

#[test]
fn columns_are_the_exact_header() {
    let cases = [
        ("id,name\n", "pass: 0 rows"),
        ("ID,name\n1,a\n", "fail: letter case"),
        ("id, name\n1, a\n", "fail: spacing"),
        ("name,id\na,1\n", "fail: another order"),
        ("id\n1\n", "fail: \"name\" is missing"),
        ("id,name,age\n1,a,2\n", "fail: \"age\" is not wanted"),
    ];
    expect(json!({"check": "csv", "columns": ["id", "name"]}), &cases);
    expect(json!({"check": "csv", "columns": "id,name"}), &cases);
}

#[test]
fn a_schema_describes_the_table_or_a_row() {
    let row = json!({"required": ["mail"], "properties": {"mail": {"format": "email"}}});
    let cases = [
        ("mail\na@example.com\n", "pass"),
        ("mail\na@example.com\nb\nc\n", "fail: 4:1"),
        ("Mail\nb\n", "fail: letter case"),
    ];
    expect(json!({"check": "csv", "schema": row}), &cases);
    expect(json!({"check": "csv", "schema": {"type": "array", "items": row}}), &cases);
    expect(json!({"check": "csv", "schema": {"$ref": "#/$defs/row", "$defs": {"row": row}}}), &cases);
    expect(json!({"check": "csv", "schema": row}), &[("other\n", "fail: no row")]);
    expect(json!({"check": "csv", "equals": [{"n": 1}]}), &[("n\n1\n", "error: in quotes")]);
}

#[test]
fn extract_finds_it_in_a_fence_or_between_prose() {
    expect(
        json!({"check": "csv", "extract": true, "columns": ["a", "b"]}),
        &[
            ("Sure, here:\n```csv\na,b\n1,2\n```\n", "pass: 1 row"),
            ("Sure, here it is:\n\na,b\n1,2\n3,4\n\nBye, and good luck!", "pass: 2 rows"),
            ("Here:\na,b\n1,2\n3\n", "fail: 4:1 1 cell"),
            ("Sorry, I cannot.", "fail: no table"),
        ],
    );
}

#[test]
fn a_schema_for_rows_needs_a_row() {
    let row = json!({"type": "object", "required": ["sku"]});
    for schema in [json!({"items": row}), row] {
        expect(json!({"check": "csv", "schema": schema}), &[("Sorry, I can’t help with that.\n", "fail: no row")]);
    }
    expect(json!({"check": "csv", "schema": {"items": {}, "minItems": 0}}), &[("a,b\n", "pass")]);
}
