use crate::check;

/// 2 sentences, 10 words and 13 syllables.
const TEXT: &str = "The cat sat on the mat. A yellow banana fell.";

#[test]
fn scores_follow_the_published_formulas() {
    for (metric, score) in [("grade", 1.7), ("ease", 91.78)] {
        let result = check(&format!("readability --metric {metric} --min 1 --format json"), TEXT).exits(0).json();
        assert_eq!(result["checks"][0]["actual"].as_f64(), Some(score));
    }
}

#[test]
fn titles_and_code_do_not_move_the_score() {
    let text = format!("# Internationalization\n\n{TEXT}\n\n```\nconfiguration.initialize()\n```\n");
    check("readability --exactly 1.7", &text).exits(0);
}

#[test]
fn text_with_no_sentence_fails() {
    check("readability --max 8", "...").exits(1).says("no sentence");
}

#[test]
fn a_bound_that_no_text_can_break_is_refused() {
    check("readability --min -5", TEXT).exits(2).says("no text can break");
    check("readability --metric ease --max 130", TEXT).exits(2);
}

#[test]
fn a_failure_shows_what_drives_the_score() {
    insta::assert_snapshot!(check("readability --max 1", TEXT).transcript(), @r"
    FAIL readability: 1.7, wanted at most 1 (0.7 over)
      | 5.0 words a sentence, 1.30 syllables a word
    [exit 1]
    ");
}
