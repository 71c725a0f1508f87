use proptest::prelude::*;
use vcheck_text::english::{imperative, passive, readability, rhyme, sentences, syllables};

use crate::support::seeded;

/// Text made of the marks and words that the rules turn on.
fn tricky() -> impl Strategy<Value = String> {
    let pieces = ". . ! ? … ( ) [ ] ` ``` ' ’ \" ” ** # - : , / $ % & 1 2. 1) 007 1999 a b. I U.S. Dr é è ß 🎉 。 ع was is \
        it's not sent by fix re- ed s our The x99999999999999999999";
    let piece =
        prop::sample::select(pieces.split(' ').chain([" "; 12]).chain(["\n", "\r\n", "\u{a0}"]).collect::<Vec<_>>());
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn sentences_are_ordered_trimmed_slices(text in tricky()) {
        let mut end = 0;
        for span in sentences::spans(&text) {
            prop_assert!(end <= span.start && span.start < span.end);
            end = span.end;
            prop_assert_eq!(text[span.clone()].trim(), &text[span]);
        }
    }

    #[test]
    fn line_ends_do_not_change_the_count(text in tricky()) {
        let unix = text.replace("\r\n", "\n");
        prop_assert_eq!(sentences::count(&unix), sentences::count(&unix.replace('\n', "\r\n")));
    }

    #[test]
    fn every_measure_is_sound_on_any_text(text in prop_oneof![tricky(), ".{0,40}"]) {
        if let Ok(count) = syllables::count(&text) {
            prop_assert!(count.fewest <= count.usual && count.usual <= count.most);
            prop_assert!(count.usual >= vcheck_text::words::count(&text).min(1));
        }
        if let Ok(Some(score)) = readability::Score::of(&text) {
            prop_assert!(score.grade().is_finite());
        }
        if let Ok(Some(ending)) = rhyme::Ending::of(&text) {
            prop_assert!(ending.rhymes_with(&ending) && text.get(ending.word).is_some());
        }
        let opening = imperative::opening(&text, imperative::Form::Command).map(|opening| opening.word);
        prop_assert!(passive::clauses(&text).chain(opening).all(|span| text.get(span).is_some()));
    }
}
