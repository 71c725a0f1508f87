use serde_json::json;

use crate::{assert_status, outcome, selected};

pub const DOCUMENT: &str = "\
---
title: Notes
draft: true
---
Café notes
==========

An **opening** line with `code`, a [link](https://example.com/a_(b)) and
1,200.5 more.

## 1. Steps 🚀

1. Grind
   the beans
   • fine
2. [x] Pour

   Slowly.

```py
# no heading
- no bullet
```

### Detail

Deep.

***

## Empty

<!-- fill
this in -->
";

#[test]
fn steps_find_the_blocks() {
    assert_eq!(selected(&["headings"], DOCUMENT), ["Café notes", "1. Steps 🚀", "Detail", "Empty"]);
    assert_eq!(selected(&["bullets"], DOCUMENT), ["Grind the beans", "fine", "Pour Slowly."]);
    assert_eq!(selected(&["paragraphs", "words", "nth:1"], DOCUMENT), ["An", "Grind", "Slowly", "Deep"]);
    assert_eq!(selected(&["code:Python", "lines"], DOCUMENT), ["# no heading", "- no bullet"]);
    assert_eq!(selected(&["sentences", "nth:1", "words", "nth:1"], DOCUMENT), ["An"]);
    assert_eq!(selected(&["sentences", "nth:-1"], DOCUMENT), ["Deep."]);
    assert_eq!(selected(&["urls"], DOCUMENT), ["https://example.com/a_(b)"]);
    assert_eq!(selected(&["section:steps", "lines", "nth:-1"], DOCUMENT), ["Deep."]);
    assert_eq!(outcome(&json!({"check": "count", "in": "sections", "min": 1}), DOCUMENT)["actual"], 4);
}

#[test]
fn prose_is_what_a_reader_sees() {
    assert_eq!(selected(&["prose", "lines", "nth:2"], DOCUMENT), ["An opening line with , a link and"]);
    let table = "| a | *b* |\n|---|---|\n| ![alt](x.png) &amp; | <b>c</b> [d][r] [e] |\n\n[r]: https://example.com\n";
    assert_eq!(selected(&["prose"], table), ["a b & c d [e]"]);
    assert_status("fail", &json!({"check": "banned", "words": "x", "in": "prose"}), &["```\nonly code\n```"]);
}

#[test]
fn code_in_a_list_loses_the_indent_of_the_list() {
    let check = json!({"check": "equals", "value": "if x:\n    y", "in": "code"});
    assert_status(
        "pass",
        &check,
        &["1. Run:\n   ```\n   if x:\n       y\n   ```", "Run:\n\n    if x:\n        y", "~~~\nif x:\n    y"],
    );
}

#[test]
fn sections_need_a_title_and_a_body() {
    let check = json!({"check": "sections", "titles": ["Today", "Blockers"], "ordered": true});
    let passing = [
        "Today: ship\nBlockers: none",
        "**Today**\n- ship\n\n🚧 **Blockers**: none",
        "- **Today:** ship\n- **Blockers:** none",
        "TODAY\n-----\nRun the following:\n\n# Blockers #\n```\nx\n```",
    ];
    assert_status("pass", &check, &passing);
    for (text, message) in [
        ("Today:\nBlockers: none", "\"Today\" is empty"),
        ("# Today\nship\n# Blockers\n<!-- list them -->\n## Minor\n---", "\"Blockers\" is empty"),
        ("Blockers: none\nToday: ship", "\"Blockers\" must come after \"Today\""),
        ("# Today\nNo blockers: good", "missing \"Blockers\" (found \"Today\", \"No blockers\")"),
    ] {
        assert_eq!(outcome(&check, text)["message"], message);
    }
}

#[test]
fn a_label_ends_the_list_above_it() {
    let standup = "Yesterday:\n- fixed it\nToday:\n- ship it\n- rest";
    assert_eq!(selected(&["bullets"], standup), ["fixed it", "ship it", "rest"]);
    assert_eq!(selected(&["section:Today", "bullets"], standup), ["ship it", "rest"]);
}

#[test]
fn body_is_the_message_itself() {
    for message in [
        "**Subject:** Friday\n\nDear Dr. Lee,\n\nI can't come.\n\nWarm regards,\n[Your name]\nCTO, Acme Inc.",
        "Hi team — I can't come.\n\nThanks!",
        "Sam,\nI can't come.\nBest, Alex",
        "Skip the Friday sync\n\nI can't come.\n",
        "Hello Sam!\n\nI can't come.\n\n— Alex",
        "I can't come.\n\nOnwards and upwards,\nAlex",
    ] {
        assert_eq!(selected(&["body"], message), ["I can't come."], "{message}");
    }
    assert_eq!(selected(&["body"], "Hi,\n\nNo.\n\nBest,\nAl\n\nP.S. Sorry."), ["No. P.S. Sorry."]);
    assert_eq!(
        selected(&["body"], "Thanks for asking.\n\nThanks for the map."),
        ["Thanks for asking. Thanks for the map."]
    );
}

#[test]
fn body_keeps_what_only_looks_like_its_frame() {
    let check = json!({"check": "banned", "in": "body", "list": "apologies", "words": "synergy"});
    let said_in_the_body = [
        "Unfortunately,\nwe cannot ship it this week.",
        "We are so very sorry that the order you placed never arrived 😢\n\nIt ships today.",
        "Hello Bob,\n\nIt is done.\n\nSorry for the delay,\nAnn",
        "Hi Bob,\n\nIt is done.\n\nWe love this synergy,\nAnn",
        "Hi Bob,\n\nThanks!\n\nAgenda\nBudget Review\nSynergy Plan",
        "Hi Bob,\n\nIt is done.\n\nThanks!\n\nAgenda\nBudget Review\nSynergy Plan",
        "Hi Bob,\n\nPlease invite:\n\nAnn Lee\nTom Synergy",
        "Hi Bob,\n\nIt is done.\n\nThanks,\nAnn\nSorry again for the delay",
    ];
    assert_status("fail", &check, &said_in_the_body);
    let said_around_it = [
        "Add the synergy report\n\nIt was missing.",
        "Hi Bob,\n\nIt is done.\n\nBest,\nAnn Lee\nHead of sales and marketing\nSynergy Labs",
        "Hi Bob,\n\nIt is done.\n\nAnn Lee\nCEO, Synergy",
    ];
    assert_status("pass", &check, &said_around_it);
}

#[test]
fn bullets_are_found_as_chats_and_word_write_them() {
    for list in ["**1. one**\n\n**2.** two", "1️⃣ one\n2️⃣ two", "\u{F0B7}\tone\no\ttwo", "**1. Title**\n- one\n- two"]
    {
        assert_eq!(selected(&["bullets"], list), ["one", "two"], "{list}");
    }
}

#[test]
fn an_empty_bullet_fails_and_is_not_counted() {
    let list = "- a b\n- \n- c d";
    assert_status("fail", &json!({"check": "words", "in": "bullets", "min": 1}), &[list]);
    assert_status("pass", &json!({"check": "count", "in": "bullets", "exactly": 2}), &[list]);
}
