use crate::support::Sandbox;
use crate::{assert_exits, assert_measures, check};

fn assert_counts(cases: &[(&str, u32)]) {
    assert_measures("syllables", cases);
}

#[test]
fn words_as_they_are_written() {
    assert_counts(&[
        ("they’ve said it's so, we'll go", 6),
        ("couldn't've", 3),
        ("the zorb's edge, Grinch's", 5),
        ("a café, a naïve fiancée", 9),
        ("cafe\u{301} rosé", 4),
        ("my résumé", 4),
        ("blessèd", 2),
        ("derived and confined", 5),
        ("well-known mother-in-law", 6),
        ("**snow**—falls… 🌸", 2),
        ("- [the guide](https://example.com/a)", 2),
        ("o'er heav'n", 2),
        ("walkin' 'til dawn", 4),
        ("every evening our", 5),
        ("colour centre realise", 7),
    ]);
}

#[test]
fn numbers_as_they_are_said() {
    assert_counts(&[
        ("7", 2),
        ("77", 5),
        ("1,200", 6),
        ("3000000", 3),
        ("1999", 5),
        ("1905", 4),
        ("2007", 5),
        ("2024", 5),
        ("the 1980s", 5),
        ("1st 2nd 20th 12th", 7),
        ("3.14", 4),
        ("007", 6),
        ("-5°C", 8),
        ("50%", 4),
        ("$5", 3),
        ("£20", 3),
        ("$0.50", 3),
        ("$2.1M", 7),
        ("2:30 p.m.", 5),
        ("6am", 3),
        ("6 AM", 3),
        ("1/2", 2),
        ("5km", 5),
        ("Henry VIII", 3),
    ]);
}

#[test]
fn acronyms_and_signs_as_they_are_said() {
    assert_counts(&[
        ("FBI NASA", 5),
        ("HTML JSON", 6),
        ("the U.S.A.", 4),
        ("AWS GPUs", 8),
        ("AI", 2),
        ("STOP THE RAIN", 3),
        ("the US", 3),
        ("Dr. Lee", 3),
        ("salt & pepper", 4),
        ("R&D in C++", 7),
        ("GitHub parseHTML", 7),
        ("example.com", 5),
    ]);
}

#[test]
fn unlisted_words_are_guessed_from_their_parts_and_spelling() {
    assert_counts(&[
        ("stonewise", 2),
        ("reinitialize", 5),
        ("moonflake", 2),
        ("cozinesses", 4),
        ("zoophobia", 5),
        ("flumbled", 2),
        ("petrichor", 3),
        ("refactored", 3),
        ("deaminate", 4),
        ("permeance", 3),
        ("saintling", 2),
        ("autoscroll", 3),
        ("shhh hmm", 2),
    ]);
}

#[test]
fn a_word_said_in_two_ways_counts_as_either() {
    for count in [2, 3] {
        check(&format!("syllables --exactly {count}"), "every").exits(0);
        check(&format!("syllables --per-line {count}"), "tired eyes").exits(0);
    }
    assert_exits("syllables --exactly 4", 1, "every\ntired eyes\nlet us go\non TV");
}

#[test]
fn a_haiku_needs_its_lines_however_they_are_saved() {
    let haiku = "Rain on the tin roof\nthe kettle starts its low song\nmorning finds the cat\n";
    for text in
        [haiku.to_owned(), format!("\u{feff}{}\r\n", haiku.replace('\n', "\r\n\r\n")), format!("```\n{haiku}```")]
    {
        check("syllables --per-line 5,7,5", &text).exits(0);
    }
    check("syllables --per-line 5,7,5", &format!("Dawn\n{haiku}")).exits(1).says("4 lines, wanted 3").says("Dawn");
    check("syllables --per-line 5,7,5,7", haiku).exits(1).says("3 lines, wanted 4");
    check("syllables --per-line 4-5,8-9,5", haiku).exits(1).says("line 2: 7 syllables, wanted 8-9");
}

#[test]
fn a_failure_shows_each_word_and_marks_guesses() {
    let ran = check("syllables --per-line 1,3", "Rain\nThe fire, flumbled & gone");
    insta::assert_snapshot!(ran.transcript(), @r"
    FAIL syllables: line 2: 7 syllables, wanted 3
      line 2: The(1) fire(1-2) flumbled(2?) &(1) gone(1)
    [exit 1]
    ");
}

#[test]
fn unusable_counts_are_refused() {
    assert_exits("syllables", 2, "rain");
    for arguments in ["--per-line 5-7-5", "--per-line 9-8", "--per-line 0", "--per-line 5 --max 3"] {
        check(&format!("syllables {arguments}"), "rain").exits(2);
    }
    let sandbox = Sandbox::new();
    sandbox.write("spec.yaml", "checks: [{check: syllables, per-line: [5, 7.5]}]");
    sandbox.vcheck_with(&["check", "spec.yaml"], "rain").exits(2).says("7.5");
}
