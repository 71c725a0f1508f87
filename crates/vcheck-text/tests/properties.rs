//! The fast paths agree with plain definitions, and no text makes a measure panic.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_segmentation::UnicodeSegmentation;
use vcheck_text::markdown::{self, outline};
use vcheck_text::terms::{Matching, Terms, fold, inflections};
use vcheck_text::{case, chars, lines, message, numbers, urls, words};

const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", "\r", "\r\n", " ", " ", "    ", "\t", "\u{A0}", "\u{200B}", "\u{200D}", "\u{301}", "\u{FE0F}",
    "\u{20E3}", "a", "The", "Hi", "Best", "É", "ß", "я", "語", "각", "🏴", "👩", "🇳", "1", "000", ".", ",", ":", "：",
    "-", "---", "==", "—", "•", "#", "**", "_", "`", "```", ">", "<!--", "-->", "[", "]", "(", ")", "[x]", "|", "&",
    "\\", "$", "@", "/", "?", "http://", "t.co", ".com", "xn--", "P.S", "Subject:", "e",
];

fn documents() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

fn assert_ordered(text: &str, spans: impl Iterator<Item = Range<usize>>) {
    spans.fold(0, |end, span| {
        assert!(end <= span.start && text.get(span.clone()).is_some(), "{span:?} after {end} in {text:?}");
        span.end
    });
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn spans_lie_in_the_text_in_order(text in documents()) {
        assert_ordered(&text, words::spans(&text));
        assert_ordered(&text, numbers::spans(&text));
        assert_ordered(&text, urls::spans(&text));
        assert_ordered(&text, markdown::bullets(&text));
        assert_ordered(&text, markdown::headings(&text));
        assert_ordered(&text, markdown::paragraphs(&text));
        assert_ordered(&text, outline::sections(&text).map(|section| section.body));
        assert_ordered(&text, outline::titled(&text, &["a".to_owned()]).map(|(_, section)| section.body));
        assert_ordered(&text, markdown::code(&text).map(|code| code.start..code.start));
        assert_ordered(&text, case::not_title(&text));
        assert_ordered(&text, case::not_sentence(&text));
        assert_ordered(&text, case::not_lower(&text));
        let (letter, postscript) = message::body(&text);
        assert_ordered(&text, letter.into_iter().chain(postscript));
        prop_assert!(numbers::parse(&text).is_none_or(f64::is_finite));
        prop_assert!(chars::tweet(&text) <= 23 * text.len());
    }

    #[test]
    fn prose_keeps_every_line(text in documents()) {
        let line_ends = lines::with_line_feeds(&text).matches('\n').count();
        prop_assert_eq!(markdown::prose(&text).matches('\n').count(), line_ends);
    }

    #[test]
    fn graphemes_are_unicodes(text in documents()) {
        prop_assert_eq!(chars::graphemes(&text), lines::without_final_end(&text).graphemes(true).count());
    }

    #[test]
    fn a_term_is_found_wherever_it_stands(term in documents(), before in documents(), substring: bool) {
        let term = term.trim_matches(vcheck_text::kind::is_blank);
        prop_assume!(!fold(term, false).is_empty());
        let text = format!("{before}; {} ;", term.to_uppercase());
        let mut is_found = false;
        let forms = inflections(term).into_iter().map(|form| (form, ()));
        Terms::new(forms, Matching { substring, case_sensitive: false }).find(&text, |span, ()| is_found |= span.start == before.len() + 2);
        prop_assert!(is_found);
    }

    #[test]
    fn whole_terms_are_the_equal_words(text in "[abAéяЯ ]{0,200}", term in "[abéя]{1,3}") {
        let mut count = 0;
        Terms::new([(&term, ())], Matching::default()).find(&text, |_, ()| count += 1);
        prop_assert_eq!(count, text.split(' ').filter(|word| word.to_lowercase() == term).count());
    }
}
