//! The syllables of a word that the dictionary has.

use super::Count;
use crate::english::dictionary::pronunciations;
use crate::english::table::word_sets;

word_sets! {
    /// The dictionary puts the careful form first, but the short one is commoner.
    USUALLY_SHORT = "every everybody everyone everything everywhere everyday different differently difference differences
        camera cameras several average favorite favorites favourite interest interests interested interesting orange
        oranges our ours ourselves separately restaurant restaurants cruel";
    /// The dictionary has only the short form.
    ALSO_LONGER = "chocolate chocolates vegetable vegetables real diaper";
    /// The dictionary has only the long form.
    ALSO_SHORTER = "comfortable uncomfortable comfortably";
    /// The dictionary also spells these out, which nobody does in lower case.
    NEVER_SPELLED = "us it am ai id la ad ed or in oh who led";
}

pub(super) fn count(word: &str) -> Option<Count> {
    let mut ways = pronunciations(word);
    let first = ways.next()?;
    let usual = first.syllables();
    let mut count = ways.fold(Count::exactly(usual), |count, way| count.or(way.syllables()));
    if count.fewest < count.most {
        if NEVER_SPELLED.has(word) {
            return Some(Count::exactly(count.fewest));
        }
        if USUALLY_SHORT.has(word) {
            count.usual = count.fewest;
        }
    } else if ALSO_LONGER.has(word) {
        count = count.or(usual + 1);
    } else if usual > 1 && (ALSO_SHORTER.has(word) || glides_into_r(word, || first.sound())) {
        count = count.or(usual - 1);
    }
    Some(count)
}

/// `tired` and `sour` go either way, as `fire` and `hour` do.
fn glides_into_r(word: &str, sound: impl Fn() -> &'static [u8]) -> bool {
    word.as_bytes().windows(3).any(|letters| matches!(letters, b"ire" | b"our" | b"yre" | b"oir"))
        && matches!(sound(), [b'Y' | b'W', b'R', ..])
}
