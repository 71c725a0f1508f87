//! However a document was saved, it gets the same verdicts.

use serde_json::{Value, json};

use crate::markdown::DOCUMENT;
use crate::support::Sandbox;

/// The status and number of a check on each step and of each measure.
fn figures(text: &str) -> Vec<(Value, Value)> {
    let steps =
        "lines sentences paragraphs words numbers urls bullets headings sections section:Steps code:py prose body";
    let counts = steps.split(' ').map(|step| json!({"check": "count", "in": [step, "words"], "min": 1}));
    let others = [
        json!({"check": "words", "min": 1}),
        json!({"check": "contains", "words": ["café notes", "grind the beans"]}),
        json!({"check": "matches", "regex": "(?m)^Café.notes$\\n="}),
        json!({"check": "count", "in": "split:\n\n", "min": 1}),
        json!({"check": "sections", "titles": ["Café notes", "Detail"]}),
    ];
    let row = json!({"text": text, "checks": counts.chain(others).collect::<Vec<_>>()});
    let result = Sandbox::new().vcheck_with(&["batch"], row.to_string()).json();
    result["checks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|check| (check["status"].clone(), check["actual"].clone()))
        .collect()
}

#[test]
fn line_ends_spaces_and_accents_change_no_figure() {
    let clean = figures(DOCUMENT);
    assert!(clean.iter().all(|(status, _)| status == "pass"), "{clean:?}");
    for (plain, saved) in [("\n", "\r\n"), ("\n", "\r"), (" ", "\u{A0}"), ("é", "e\u{301}"), ("ea", "e\u{200B}a")] {
        assert_eq!(figures(&DOCUMENT.replace(plain, saved)), clean, "{saved:?}");
    }
}
