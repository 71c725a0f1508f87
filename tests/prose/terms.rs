use serde_json::json;

use crate::support::Sandbox;
use crate::{assert_status, outcome};

#[track_caller]
fn finds(term: &str, found_in: &[&str], not_in: &[&str]) {
    let check = json!({"check": "banned", "words": [term]});
    assert_status("fail", &check, found_in);
    assert_status("pass", &check, not_in);
}

#[test]
fn only_whole_words_match() {
    finds(
        "cat",
        &["A CAT.", "the cat's", "_cat_", "cat-like", "我的cat是"],
        &["catalog", "my_cat_id", "cat\u{AD}alog", "écat"],
    );
    finds("C++", &["I write c++.", "C++20"], &["ABC++", "C"]);
    finds("C", &["plain C."], &["C++", "C#"]);
    finds("5", &["take 5."], &["3.5", "5,000"]);
    finds("—", &["yes—no"], &["yes-no"]);
    finds("革命", &["这是革命性的"], &["革新"]);
}

#[test]
fn spelling_in_unicode_changes_nothing() {
    finds("café", &["CAFE\u{301}", "Café"], &["cafe"]);
    finds("cafe", &["ca\u{200B}fe"], &["cafe\u{301}", "café"]);
    finds("straße", &["STRASSE"], &["strase"]);
    finds("don't", &["Don’t"], &["dont"]);
    finds("ΟΔΟΣ", &["η οδος"], &["μέθοδος"]);
    finds("việt", &["Viê\u{323}t"], &["viet"]);
}

#[test]
fn a_phrase_runs_across_wraps_and_emphasis() {
    let found = ["circle\r\n  back", "> circle\n> back", "**circle** _back_", "circle\u{A0}back", "cir*cle* back"];
    finds("circle back", &found, &["circle\n\nback", "circle\n* back", "circle, back"]);
    finds("cutting-edge", &["cutting-\nedge", "cutting‑edge"], &["cutting - edge"]);
}

#[test]
fn options_widen_and_narrow() {
    let inflected = json!({"check": "banned", "words": ["dive in", "hop", "policy"], "inflect": true});
    assert_status("fail", &inflected, &["She dove in", "diving in", "hopped", "Policies"]);
    assert_status("pass", &inflected, &["hoped", "divine"]);
    let inside = json!({"check": "banned", "words": ["cat"], "substring": true, "except": ["location"]});
    assert_status("fail", &inside, &["a location catalog"]);
    assert_status("pass", &inside, &["a location"]);
    let exact = json!({"check": "banned", "words": ["US"], "case-sensitive": true});
    assert_status("fail", &exact, &["the US"]);
    assert_status("pass", &exact, &["tell us"]);
}

#[test]
fn the_lists_catch_their_kind_and_spare_ordinary_prose() {
    let ordinary =
        "In May we shipped a kind of map. It is not my fault that the next generation is afraid of error handling.";
    for (list, text) in [
        ("buzzwords", "A game changer, leveraging AI"),
        ("apologies", "I’m afraid I can’t"),
        ("hedges", "It is kind of late"),
        ("vague-verbs", "Looked into the crash"),
    ] {
        assert_status("fail", &json!({"check": "banned", "list": list}), &[text]);
        assert_status("pass", &json!({"check": "banned", "list": list}), &[ordinary]);
    }
    assert_status("pass", &json!({"check": "banned", "list": "buzzwords", "except": "Leverage"}), &["leveraging it"]);
}

#[test]
fn a_failure_names_each_place() {
    let sandbox = Sandbox::new();
    sandbox
        .write("terms.txt", "\u{FEFF}# jargon\r\nsynergy\r\n\r\n deep dive \r\n")
        .write("a.md", "Fine.\nA Deep\ndive: synergy.\n");
    insta::assert_snapshot!(sandbox.vcheck(&["banned", "--words-file", "terms.txt", "a.md"]).transcript(), @r#"
    FAIL banned: 2 found, wanted none: "Deep dive", "synergy"
      - a.md:2:3: "Deep dive"
      - a.md:3:7: "synergy"
    [exit 1]
    "#);
}

#[test]
fn a_list_that_could_never_match_is_refused() {
    for check in [
        json!({"check": "banned"}),
        json!({"check": "banned", "words": [" "]}),
        json!({"check": "banned", "words": "foo,bar"}),
        json!({"check": "banned", "words": "foo", "except": "Foo"}),
    ] {
        assert_status("error", &check, &["foo"]);
    }
}

#[test]
fn contains_counts_each_term() {
    let both = json!({"check": "contains", "words": ["New York", "York Minster"]});
    assert_status("pass", &both, &["new York Minster"]);
    assert_eq!(outcome(&both, "New York")["message"], "\"York Minster\" is missing");
    assert_status("pass", &json!({"check": "contains", "words": ["a", "b"], "any": true}), &["b"]);
    let twice = json!({"check": "contains", "words": "aa", "substring": true, "exactly": 2});
    assert_status("pass", &twice, &["aaaaa"]);
    assert_status("fail", &twice, &["aaa"]);
    assert_status("pass", &json!({"check": "contains", "words": "a", "max": 1}), &["none"]);
}

#[test]
fn contains_can_want_a_place() {
    let start = json!({"check": "contains", "words": "dear", "at": "start"});
    assert_status("pass", &start, &["**Dear** Sam", "1. “Dear Sam”"]);
    assert_status("fail", &start, &["Oh dear"]);
    let end = json!({"check": "contains", "words": "?", "at": "end"});
    assert_status("pass", &end, &["Why? 🙂\n"]);
    assert_status("fail", &end, &["Why? Because."]);
}

#[test]
fn a_list_is_read_as_people_write_it_or_refused() {
    let run = |list: &str| {
        Sandbox::new().write("terms.txt", list).vcheck(&[
            "banned",
            "--words-file",
            "terms.txt",
            "--text",
            "our synergy",
        ])
    };
    for list in
        ["- synergy", "1. synergy", "synergy,", "synergy;", "\"synergy\",", "synergy # jargon", "[\"a\", \"synergy\"]"]
    {
        run(list).exits(1);
    }
    for line in ["synergy, leverage, delve", "synergy\tuse teamwork", "deep dive; synergy"] {
        run(&format!("delve\n{line}")).exits(2).says("line 2");
    }
    finds("synergy\nleverage\n", &["synergy"], &["teamwork"]);
    finds("no, thank you", &["No, thank you."], &["no", "thank you"]);
    finds("in short\\, yes", &["In short, yes."], &["yes"]);
    for check in
        [json!({"check": "banned", "words": "a b, c"}), json!({"check": "contains", "words": "a, c", "not": true})]
    {
        assert_status("error", &check, &["c"]);
    }
    assert_status("fail", &json!({"check": "banned", "words": ["As an AI, I", "delve"]}), &["As an AI, I can't"]);
    assert_status("error", &json!({"check": "banned", "words": ["sure, certainly", "delve"]}), &["sure"]);
    assert_status("pass", &json!({"check": "contains", "words": "Paris, France"}), &["In Paris, France"]);
}

#[test]
fn a_negation_is_another_word() {
    finds("can", &["I can.", "the can's lid", "'can'"], &["I can't go", "I CAN’T"]);
}

#[test]
fn a_phrase_runs_across_links_and_inline_tags() {
    let found = ["a [game](http://x.y) changer", "game [changer](x)", "a <b>game</b> <a href=\"x\">changer</a>"];
    finds("game changer", &found, &["game [changer]", "<td>game</td> <td>changer</td>"]);
}
