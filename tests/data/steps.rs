use serde_json::{Value, json};

use crate::expect;
use crate::support::Sandbox;

fn selects(steps: &[&str], items: &[&str]) -> Value {
    json!({"check": "same-items", "in": steps, "items": items, "ordered": true})
}

#[test]
fn json_selects_values_in_the_order_of_the_text() {
    let text = r#"{"z": {"n": "a\u00e9"}, "a": {"n": 1.50}, "list": [{"n": null}, {"n": true, "m": 2}], "max": 2}"#;
    for (path, items) in [
        ("json:$.*.n", &["aé", "1.50"][..]),
        ("json:$..n", &["aé", "1.50", "null", "true"]),
        ("json:$['list'][-1].m", &["2"]),
        ("json:$.list[?@.m > 1].n", &["true"]),
        ("json:$.list..n", &["null", "true"]),
        ("json:$.list[0]", &[r#"{"n": null}"#]),
        ("json:$.list[?@.m == $.max].n", &["true"]),
    ] {
        expect(selects(&[path], items), &[(text, "pass")]);
    }
    expect(
        json!({"check": "number", "max": 5, "in": ["json:$[*]", "json:$.n"]}),
        &[
            ("[{\"n\": 1},\n {\"n\": 7}]", "fail: 2:8"),
            ("[{\"n\": 1}, {}]", "fail: found nothing"),
            ("[{\"n\": 7, \"n\": 1}]", "fail: duplicate key"),
            ("[]\n[]\n", "fail: JSON Lines"),
        ],
    );
    expect(json!({"check": "count", "max": 1, "in": "json:$[*]"}), &[("[]", "pass"), ("[", "fail")]);
    expect(json!({"check": "count", "max": 1, "in": "json:items"}), &[("[]", "error: no JSONPath")]);
}

#[test]
fn column_reads_tables_as_people_save_them() {
    let texts = [
        "sku,unit price\nA,1\nB,\"2|3\"\n",
        "SKU; Unit_Price \r\nA; 1 \r\n;\r\nB;2|3\r\n",
        "Prices\n\nsku,unit price\nA,1\nB,2|3\n",
        "Unit price,,\nsku,unit price,note\nA,1,\nB,2|3,\n",
        "sku,unit price,note\nA,1,unit price\nB,2|3,\n",
        "Prices:\n\n| sku | **Unit price** |\n|:--|--:|\n| A | `1` |\n| B | 2\\|3 |\n\nDone.",
        "sku | unit price\r\n--- | ---\r\nA | 1\r\n\r\n| x |\r\n|-|\r\n| y |\r\n\r\n| unit price |\r\n|-|\r\n| 2\\|3 |\r\n",
    ];
    expect(selects(&["column:unit price"], &["1", "2|3"]), &texts.map(|text| (text, "pass")));
    expect(
        json!({"check": "number", "max": 5, "in": "column:n"}),
        &[
            ("a,n\nx,1\nyy,7\n", "fail: 3:4"),
            ("a,n\nx,\n", "fail: blank"),
            ("a,b\n1,2\n", "fail: no column \"n\" among \"a\", \"b\""),
            ("a,n\nx,1,2\n", "fail: 3 cells"),
            ("N,n,n\n1,2,3\n", "fail: duplicate column"),
            ("| a | n |\n|-|-|\n| x |\n", "fail: blank"),
            ("| a | n |\n|-|-|\n| x | 1 | 7 |\n", "fail: more cells"),
            ("```\n| n |\n|-|\n| 1 |\n```", "fail: code fence"),
        ],
    );
}

#[test]
fn css_selects_text_as_it_reads() {
    let page = "<ul><li> a\n <b>b</b>c&amp;<script>x</script><li><p>d</p><p>e</ul><ul><li><a href=/f>f</a></ul>";
    expect(selects(&["css:li"], &["a bc&", "d e", "f"]), &[(page, "pass")]);
    expect(selects(&["css:li > a::attr(href)"], &["/f"]), &[(page, "pass")]);
    expect(selects(&["css:ul", "css:li", "nth:1"], &["a bc&", "f"]), &[(page, "pass")]);
    expect(selects(&["css:tr", "css:td", "nth:-1"], &["2", "3"]), &[("<table><tr><td>1<td>2<tr><td>3", "pass")]);
    expect(json!({"check": "words", "max": 1, "in": "css:p"}), &[("<p>a</p>\n <p>b c</p>", "fail: 2:2")]);
    expect(json!({"check": "words", "max": 1, "in": "css:p["}), &[("<p>", "error: no CSS selector")]);
}

#[test]
fn a_plain_path_or_a_column_needs_no_counterexample() {
    for step in ["json:$.users[*].name", "column:name"] {
        let spec =
            format!("checks: [{{check: words, max: 3, in: '{step}'}}, {{check: count, exactly: 2, in: '{step}'}}]");
        Sandbox::new().vcheck_with(&["prove", "-"], spec).exits(0);
    }
}

#[test]
fn a_markdown_table_may_end_its_lines_in_cr() {
    let check = json!({"check": "number", "in": "column:b", "max": 2});
    expect(check, &[("| a | b |\r|---|---|\r| x | 2 |\r", "pass"), ("| a | b |\r|---|---|\r| x | 3 |\r", "fail: 3")]);
}
