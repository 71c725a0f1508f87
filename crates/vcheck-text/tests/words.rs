use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use vcheck_text::terms::{Matching, Terms};
use vcheck_text::words::{count, count_like_wc, spans};

fn words(text: &str) -> Vec<&str> {
    spans(text).map(|span| &text[span]).collect()
}

#[test]
fn splits_as_a_reader_does() {
    let cases: &[(&str, &[&str])] = &[
        ("A well-known cook—don't ask--left.", &["A", "well-known", "cook", "don't", "ask", "left"]),
        ("see https://a.example/x--y & go", &["see", "https://a.example/x--y", "go"]),
        ("## 1. Plan\n2) **Buy** milk\n- [x] done\r(b) rest", &["Plan", "Buy", "milk", "done", "rest"]),
        ("1984. She was\nonly\n42. Then", &["1984", "She", "was", "only", "42", "Then"]),
        ("42.", &["42"]),
        ("1️⃣ go ℹ️ 🎉 \u{200B} \u{3164}", &["go"]),
        ("新しいPCです。", &["新", "し", "い", "PC", "で", "す"]),
        ("10\u{A0}km, cafe\u{301}!", &["10", "km", "cafe\u{301}"]),
        ("(C++, $5, -3, 40%, #tag)", &["C++", "$5", "-3", "40%", "#tag"]),
        ("Привет, мир — नमस्ते दुनिया।", &["Привет", "мир", "नमस्ते", "दुनिया"]),
    ];
    for (text, expected) in cases {
        assert_eq!(words(text), *expected, "{text}");
        assert_eq!(count(text), expected.len(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn block_edges_change_nothing(text in "([ab1 .)\n—é語я\u{A0}\u{20E3}🎉-]|://|\\*\\*|\n1\\. ){0,150}", shift in 1..64usize) {
        let shifted = "\n".repeat(shift) + &text;
        prop_assert_eq!(words(&shifted), words(&text));
        prop_assert_eq!(count(&text), words(&text).len());
        prop_assert_eq!(count_like_wc(&shifted), text.split_whitespace().count());
    }
}

#[test]
fn a_text_that_is_shared_among_threads_loses_nothing_at_the_cuts() {
    let (unit, copies) = ("1. One two—три 語\n2. circle\n   back\n\n", 60_000);
    let text = unit.repeat(copies);
    assert_eq!(count(&text), 6 * copies);
    let mut starts = Vec::new();
    Terms::new([("circle back", ()), ("три", ())], Matching::default()).find(&text, |span, ()| starts.push(span.start));
    assert!(starts.len() == 2 * copies && starts.is_sorted());
}
