//! Letter case. Each function gives the words that break its rule.

use std::ops::Range;

use crate::english::is_common_word;
use crate::lines::{self, span_of};
use crate::words;

/// Words that some style of title case leaves in lower case.
const MINOR: &str = "a an the and but or nor for so yet as at by in of off on per to up via vs v if from into onto over \
    with upon than like near past about above across after against along among around before behind below between \
    beyond during through toward towards under until versus within without down out de la von van";
/// Words that every style does.
const ALWAYS_MINOR: &str = "An The And But Or Nor Of";
/// Common words that are also everyday names, or that open many.
const ALSO_NAMES: &str = "I March May August Go Rust Python Ruby Java Swift React Node Docker Git Slack Zoom Teams \
    Windows Word Excel Chrome Safari Apple Amazon Google Android Mac Markdown Internet Web Earth God China Turkey \
    Japan English French Polish Mark Bill Will United States Kingdom North South East West";
/// Acronyms are seldom longer.
const LONGEST_ACRONYM: usize = 5;

/// Whether any letter has a case at all.
pub fn has_cased_letter(text: &str) -> bool {
    text.chars().any(|c| is_upper(c) || is_lower(c))
}

/// Emoji such as 🅰 and ℹ, and signs such as º, have a case in Unicode but none that a writer could change.
fn is_upper(c: char) -> bool {
    c.is_ascii_uppercase() || !c.is_ascii() && c.is_uppercase() && c != 'Ⓜ' && c.to_lowercase().ne([c])
}

fn is_lower(c: char) -> bool {
    c.is_ascii_lowercase() || !c.is_ascii() && c.is_lowercase() && c.to_uppercase().ne([c])
}

pub fn not_upper(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs_with(text, is_lower)
}

pub fn not_lower(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs_with(text, is_upper)
}

fn runs_with(text: &str, is_wrong: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let wrong = at + text[at..].find(is_wrong)?;
        let start = at + text[at..wrong].trim_end_matches(char::is_alphanumeric).len();
        at = text.len() - text[wrong..].trim_start_matches(|c: char| c.is_alphanumeric() || is_wrong(c)).len();
        Some(start..at)
    })
}

/// Each line is a title: its first, last and major words start with a capital.
pub fn not_title(text: &str) -> impl Iterator<Item = Range<usize>> {
    let titles = lines::spans(text).map(|line| &text[line]);
    let wrong = titles.flat_map(|title| {
        let is_shouted = !title.contains(is_lower);
        words_of(title).filter(move |word| match word.text {
            text if is_shouted => text.chars().filter(|&c| is_upper(c)).count() > LONGEST_ACRONYM,
            _ if word.is_verbatim => false,
            text if word.opens || word.is_last => text.starts_with(is_lower),
            text => {
                is_in(ALWAYS_MINOR, text) && !word.follows_mark || text.starts_with(is_lower) && !is_in(MINOR, text)
            }
        })
    });
    wrong.map(|word| span_of(text, word.text))
}

/// Each sentence starts with a capital, and no other common English word does, unless it is part of a name.
pub fn not_sentence(text: &str) -> impl Iterator<Item = Range<usize>> {
    let sentences = crate::english::sentences::spans(text).map(|sentence| &text[sentence]);
    let wrong = sentences.flat_map(|sentence| {
        let is_shouted = !sentence.contains(is_lower);
        // `New` in `New York` is excused by its neighbour, but not in a sentence that is all capitalized.
        let has_plain_word = words_of(sentence).any(|word| word.text.starts_with(is_lower) && !is_in(MINOR, word.text));
        let mut words = words_of(sentence).peekable();
        let (mut is_first, mut after_name) = (true, false);
        std::iter::from_fn(move || {
            loop {
                let word = words.next()?;
                let is_first = std::mem::take(&mut is_first);
                let before_name = words.peek().is_some_and(|next| is_name(next.text));
                let in_name = (has_plain_word || word.text == "New") && (before_name || after_name);
                after_name = !is_first && (is_name(word.text) || after_name && word.text.starts_with(is_upper));
                let is_wrong = match word.text {
                    text if is_shouted => is_common(text) && text.len() > 3,
                    _ if word.is_verbatim => false,
                    text if is_first => text.starts_with(is_lower),
                    text => text.starts_with(is_upper) && !word.follows_mark && !in_name && is_common(text),
                };
                if is_wrong {
                    return Some(word);
                }
            }
        })
    });
    wrong.map(|word| span_of(text, word.text))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

fn is_common(word: &str) -> bool {
    let stem = word.split(['\'', '’', '-']).next().unwrap_or(word);
    stem.len() > 1 && !is_in(ALSO_NAMES, stem) && is_common_word(&stem.to_lowercase())
}

fn is_name(word: &str) -> bool {
    word.starts_with(is_upper) && word.contains(is_lower) && !is_common(word)
}

struct Word<'a> {
    text: &'a str,
    opens: bool,
    is_last: bool,
    /// After a colon, dash, quotation mark or the like, where styles differ.
    follows_mark: bool,
    /// Code, an address or a name such as `iPhone`, whose case is not the writer's to choose.
    is_verbatim: bool,
}

fn words_of(line: &str) -> impl Iterator<Item = Word<'_>> {
    let mut spans = words::spans(line).peekable();
    let (mut previous_end, mut in_code) = (0, false);
    std::iter::from_fn(move || {
        let span = spans.next()?;
        let (gap, text) = (&line[previous_end..span.start], &line[span.clone()]);
        in_code ^= gap.matches('`').count() % 2 == 1;
        let is_odd = |c: char| is_upper(c) || c.is_ascii_digit() || matches!(c, '.' | '/' | '_' | '@' | '`');
        let word = Word {
            text,
            opens: previous_end == 0,
            is_last: spans.peek().is_none(),
            follows_mark: gap.contains([':', '.', '?', '!', '—', '–', '-', '"', '“', '‘', '(', '|']),
            is_verbatim: in_code || text.split('-').next().is_some_and(|head| head.chars().skip(1).any(is_odd)),
        };
        in_code ^= text.matches('`').count() % 2 == 1;
        previous_end = span.end;
        Some(word)
    })
}
