use crate::{assert_measures, check};

fn assert_counts(cases: &[(&str, u32)]) {
    assert_measures("sentences", cases);
}

#[test]
fn abbreviations_end_a_sentence_only_before_a_new_one() {
    assert_counts(&[
        ("Dr. Rao met Mr. J. R. Ames at St. Anne's on Jan. 5.", 1),
        ("Lind et al. [2004] saw it first. Others followed.", 2),
        ("The U.K.'s plan slipped. Few cared.", 2),
        ("Pack light, e.g. Tevas, i.e. sandals.", 1),
        ("We sell pens, ink, etc. Prices vary.", 2),
        ("We sell pens, ink, etc. at cost.", 1),
        ("She joined the U.S. Navy. He stayed in the U.S. They wrote often.", 3),
        ("We meet at 9 a.m. Monday. It ends at 5 p.m. Bring lunch.", 3),
        ("See Fig. 3 and No. 7. I said no. Nobody left.", 3),
        ("Take vitamin C. Oranges have it. E. coli does not.", 3),
        ("It is on Elm St. The door is red.", 2),
        ("Roe v. Wade was decided by Acme Inc. lawyers.", 1),
        ("P.S. Bring the keys.", 1),
        ("So did I. Nobody else came.", 2),
        ("Pick the max. Then stop.", 2),
    ]);
}

#[test]
fn periods_inside_a_word_or_code_end_nothing() {
    assert_counts(&[
        ("Version 2.1.3 costs $4.99. See https://a.example/x?Id=1 or mail Jo.Ng@example.com.", 2),
        ("Call `a. B()` or `done? Yes` first. Then use user.Name and .NET here.", 2),
        ("Edit the .env file. npm reads it.", 2),
        ("It rained all day.We left.", 2),
        ("It was 1999. 2000 came next.", 2),
        ("Check that x != y and read [the guide](https://a.example/b.html). Done.", 2),
    ]);
}

#[test]
fn quotes_and_brackets() {
    assert_counts(&[
        ("“The road is closed.” We turned back.", 2),
        ("He said, \"Stop. Look. Listen.\" We did.", 4),
        ("“Why now?” Maya asked. “Because!” he said.", 2),
        ("He asked, \"Why?\" She said nothing.", 2),
        ("It works (really! I checked.) on Linux. (Try it.) You will see.", 3),
        ("Paris is old.[1] It is big.[2][3]", 2),
        ("**It is done.** Ship it. *Now!* Go.", 4),
    ]);
}

#[test]
fn ellipses_and_emoji() {
    assert_counts(&[
        ("Well… maybe not. Hmm... I doubt it.", 2),
        ("We waited… Nobody came.", 2),
        ("And the winner is... Priya!", 1),
        ("We shipped it 🎉 Thanks to all of you 🙏", 2),
        ("We shipped it! 🎉👩‍💻 Thanks! 🙏 #launch #rust", 2),
        ("I ❤️ Paris and 🍕 too.", 1),
        ("🚀 Launch day is here.", 1),
        ("See you there :) Bring snacks", 2),
        ("What?! No way!!! ok then.", 3),
        ("雨です。行きましょう。", 2),
    ]);
}

#[test]
fn markdown_and_line_ends() {
    assert_counts(&[
        ("This line is\nwrapped by\nHand. It ends on page\n12. Then we stop.", 3),
        ("No stop here\n\nNor here", 2),
        ("\u{feff}# Title\r\n\r\nOne is\r\nwrapped.\r\n\r\n- Two\r\n- Three\r\n", 3),
        ("Steps:\n1. Open it.\n2. Go to step 3. Then wait.\n3. Close it", 5),
        ("Do this: 1. Open it. 2. Close it.", 2),
        ("1) Open the lid 2) Pour the tea 3) Wait", 3),
        ("**Summary**\n\nRun it.\n\n```py\nx = a. B\n\nprint(x)\n```\n\n---\n\nDone.", 2),
        ("> It is a quote that\n> wraps. It ends.", 2),
        ("I. Aims\n   A. First aim\n   B. Second aim\nII. Plan\n\n<br>", 4),
        ("#\u{a0}Tea\n\n1.\u{a0}Grind\n2.\u{a0}Pour\n-\u{a0}Sip", 3),
        ("**Cost:** low\n**Risk:** high", 2),
        ("✅ Tests pass\n✅ Docs built", 2),
        ("| a | b |\n|---|---|\n| c | d |", 2),
        ("## Prose hides here. It still counts.\n\nSo does this.", 3),
        ("Summary\n=======\n\nIt works.", 1),
    ]);
}

#[test]
fn a_failure_lists_the_sentences() {
    insta::assert_snapshot!(check("sentences --max 1", "Dr. Rao left.\nWe stayed.").transcript(), @r"
    FAIL sentences: 2, wanted at most 1 (1 over)
      line 1: Dr. Rao left.
      line 2: We stayed.
    [exit 1]
    ");
}
