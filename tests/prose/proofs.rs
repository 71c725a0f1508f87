use serde_json::{Value, json};

use crate::support::Sandbox;

#[track_caller]
fn proves(checks: impl IntoIterator<Item = Value>) {
    let with_id = |(index, mut check): (usize, Value)| {
        check["id"] = format!("{index}-{}", check["in"]).into();
        check
    };
    let spec = json!({"checks": checks.into_iter().enumerate().map(with_id).collect::<Vec<_>>()});
    Sandbox::new().write("spec.yaml", spec.to_string()).vcheck(&["prove", "spec.yaml"]).exits(0);
}

#[test]
fn every_check_without_a_pattern_proves_itself_both_ways() {
    let checks = [
        json!({"check": "words", "under": 30}),
        json!({"check": "words", "min": 1}),
        json!({"check": "chars", "unit": "tweet", "max": 280}),
        json!({"check": "count", "in": "bullets", "distinct": true, "min": 3}),
        json!({"check": "count", "in": ["sections", "bullets"], "each": true, "max": 2}),
        json!({"check": "banned", "list": "hedges"}),
        json!({"check": "contains", "words": ["a b", "c"], "exactly": 2}),
        json!({"check": "contains", "words": ["Hi", "Dear"], "any": true, "at": "start"}),
        json!({"check": "equals", "one-of": ["a", "b"]}),
        json!({"check": "number", "over": 0.5, "max": 1, "in": "numbers"}),
        json!({"check": "unique", "in": "split:,"}),
        json!({"check": "same-items", "items": ["a", "b"], "in": "lines"}),
        json!({"check": "case", "is": "title", "in": "headings"}),
        json!({"check": "language", "is": "en"}),
        json!({"check": "sections", "titles": ["A", "B"], "in": "section:Outer"}),
    ];
    let inverted = checks.clone().map(|mut check| {
        check["not"] = true.into();
        check
    });
    proves(checks.into_iter().chain(inverted));
}

#[test]
fn every_named_step_can_carry_a_counterexample() {
    let many =
        "lines sentences paragraphs words numbers urls bullets headings sections split:*** section:A code code:py";
    proves(many.split(' ').flat_map(|step| {
        [
            json!({"check": "count", "max": 2, "in": step}),
            json!({"check": "count", "min": if step == "lines" { 2 } else { 1 }, "in": step}),
            json!({"check": "chars", "max": 20, "in": [step, "nth:2"]}),
        ]
    }));
    let nested = [
        json!("body"),
        json!("prose"),
        json!(["section:A", "section:B", "bullets"]),
        json!(["body", "sentences", "nth:-1"]),
    ];
    proves(nested.map(|steps| json!({"check": "words", "max": 5, "in": steps})));
}

#[test]
fn a_pattern_needs_its_own_counterexample() {
    for check in ["{check: matches, regex: a}", "{check: words, max: 1, in: 'regex:a'}"] {
        let sandbox = Sandbox::new();
        sandbox
            .write("spec.yaml", format!("checks: [{check}]"))
            .vcheck(&["prove", "spec.yaml"])
            .exits(2)
            .says("counterexample");
    }
}

#[test]
fn a_counterexample_fits_inside_an_outer_step() {
    let outer = ["paragraphs", "lines", "bullets", "sections"];
    proves(outer.map(|outer| json!({"check": "count", "in": [outer, "sentences"], "each": true, "max": 3})));
    proves([json!({"check": "contains", "words": ["https"], "in": "urls"})]);
}
