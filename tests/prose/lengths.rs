use serde_json::json;

use crate::outcome;
use crate::support::Sandbox;

#[test]
fn a_failure_says_by_how_much() {
    let sandbox = Sandbox::new();
    sandbox.vcheck(&["words", "--max", "3", "--text", "one two three"]).exits(0);
    sandbox.vcheck(&["words", "--under", "3", "--text", "one two three"]).exits(1).says("3, wanted under 3 (1 over)");
    sandbox.vcheck(&["words", "--mode", "wc", "--exactly", "3", "--text", "- one—two &"]).exits(0);
    sandbox.vcheck(&["chars", "--text", "no bound"]).exits(2).says("a bound is missing");
}

#[test]
fn each_unit_counts_its_own_way() {
    let text = "e\u{301}😀\r\n🇳🇴\r\n";
    for (unit, length) in [("graphemes", 4), ("codepoints", 6), ("utf16", 9), ("bytes", 16), ("tweet", 6)] {
        assert_eq!(outcome(&json!({"check": "chars", "unit": unit, "max": 1}), text)["actual"], length, "{unit}");
    }
}

#[test]
fn a_tweet_is_weighed_as_x_does() {
    let cases = [
        ("see example.com.", 28),
        ("(https://example.com/a_(b))", 25),
        ("https://example.com/?q=1, ok", 27),
        ("mail me@example.com", 19),
        ("example.invalid", 15),
        ("これはexample.jpです", 33),
        ("https://t.co/abc/more", 28),
        ("© ©️ …", 7),
        ("👩🏽‍🚒", 2),
        ("🌵‍🌵", 5),
    ];
    for (text, weight) in cases {
        assert_eq!(outcome(&json!({"check": "chars", "unit": "tweet", "max": 280}), text)["actual"], weight, "{text}");
    }
}
