//! The commonest words of widely used languages. In a sentence or two they tell more than letter statistics do.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use whatlang::Lang;

use crate::words;

/// Each line is a language's code and its words, folded.
const TABLE: &str = include_str!("../../data/common-words.txt");

/// For each word, a bit for every line that has it.
static LINES_OF: LazyLock<FxHashMap<&str, u32>> = LazyLock::new(|| {
    let mut lines_of = FxHashMap::default();
    for (index, line) in TABLE.lines().enumerate() {
        line.split(' ').skip(1).for_each(|word| *lines_of.entry(word).or_default() |= 1 << index);
    }
    lines_of
});

pub struct Lead {
    pub language: Lang,
    /// Whether its words make up much of the text, and are far more than any other's.
    pub is_clear: bool,
}

/// The language that has more of its common words in the folded text than any other.
pub fn lead(text: &str) -> Option<Lead> {
    let (mut total, mut hits, mut distinct) = (0, [0; 32], [0; 32]);
    let mut seen = FxHashSet::default();
    for word in words::spans(text).map(|span| &text[span]) {
        total += 1;
        let Some(&lines) = LINES_OF.get(word) else { continue };
        let is_new = seen.insert(word);
        for line in crate::block::bits(lines.into()) {
            hits[line] += 1;
            distinct[line] += usize::from(is_new);
        }
    }
    let best = (0..hits.len()).max_by_key(|&line| hits[line])?;
    let second = (0..hits.len()).filter(|&line| line != best).map(|line| hits[line]).max()?;
    let is_clear =
        distinct[best] >= 3 && hits[best] >= 2 * second && hits[best] >= second + 2 && 4 * hits[best] >= total;
    let language = Lang::from_code(TABLE.lines().nth(best)?.split(' ').next()?)?;
    (hits[best] > second).then_some(Lead { language, is_clear })
}

pub fn knows(language: Lang) -> bool {
    TABLE.lines().any(|line| line.starts_with(language.code()))
}
