//! Where words begin and end, and what a phrase may run across.

use crate::kind::{Kind, is_blank};

/// This many marks in a row are a rule, not emphasis.
const MOST_MARKS: usize = 8;
const LONGEST_MARKUP: usize = 512;
const INLINE_TAGS: &str = "a b i u s em strong span mark code";

/// Whether a word runs on from `before` into `after`, so that no whole term starts or ends there.
pub fn is_inside_word(before: &str, after: &str) -> bool {
    // A zero-width space does part words; a soft hyphen or a joiner does not.
    let counts = |&c: &char| c == '\u{200B}' || Kind::of(c) != Kind::Invisible;
    let mut left = before.chars().rev().filter(counts).filter(|&c| Kind::of(c) != Kind::Mark);
    let mut right = after.chars().filter(counts);
    let (Some(last), Some(next)) = (left.next(), right.next()) else { return false };
    let is_letter = |c: Option<char>| c.is_some_and(|c| Kind::of(c) == Kind::Letter);
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    match (Kind::of(last), Kind::of(next)) {
        (Kind::Letter, Kind::Letter | Kind::Mark) => true,
        (Kind::Letter, _) => match next {
            '_' => is_letter(right.find(|&c| c != '_')),
            '.' | ',' => last.is_ascii_digit() && is_digit(right.next()),
            '\'' | '’' | '‘' => {
                matches!((last, right.next()), ('n' | 'N', Some('t' | 'T'))) && !is_letter(right.next())
            }
            '+' => right.next() == Some('+'),
            '#' => last.is_ascii_uppercase() && !is_letter(right.next()),
            _ => false,
        },
        (_, Kind::Letter) => match last {
            '_' => is_letter(left.find(|&c| c != '_')),
            '.' | ',' => next.is_ascii_digit() && is_digit(left.next()),
            _ => false,
        },
        _ => false,
    }
}

fn is_emphasis(c: char) -> bool {
    matches!(c, '*' | '_' | '`' | '~')
}

/// The length of the markup or the invisible character at `at`, which a term runs across; else 0.
pub fn skippable(text: &str, at: usize) -> usize {
    let (before, rest) = text.split_at(at);
    let Some(first) = rest.chars().next() else { return 0 };
    if Kind::of(first) == Kind::Invisible {
        return first.len_utf8();
    }
    if matches!(first, '[' | ']' | '<') {
        return link_or_tag(rest).unwrap_or(0);
    }
    let after = &rest[rest.chars().take(MOST_MARKS).take_while(|&c| is_emphasis(c)).count()..];
    let lies_between = |test: fn(char) -> bool| before.ends_with(test) && after.starts_with(test);
    // A bullet, a product such as 2*3, and snake_case are not emphasis.
    let is_literal = lies_between(char::is_whitespace)
        || rest.len() - after.len() == MOST_MARKS
        || lies_between(char::is_numeric)
        || first == '_' && lies_between(char::is_alphanumeric);
    if is_literal { 0 } else { rest.len() - after.len() }
}

/// The length of a link's `[` or `](target)`, or of an inline HTML tag.
fn link_or_tag(text: &str) -> Option<usize> {
    let through = |end| memchr::memchr(end, &text.as_bytes()[..text.len().min(LONGEST_MARKUP)]).map(|at| at + 1);
    match text.as_bytes() {
        [b'[', ..] => text[through(b']')?..].starts_with('(').then_some(1),
        [b']', b'(', ..] => through(b')'),
        [b'<', ..] => {
            let tag = &text[..through(b'>')?];
            let name = tag[1..].trim_start_matches('/').split([' ', '>']).next()?;
            INLINE_TAGS.split(' ').any(|inline| inline.eq_ignore_ascii_case(name)).then_some(tag.len())
        }
        _ => None,
    }
}

/// The white space that `text` starts with, with the `>` of any quoted line: its length and how many lines end in it.
pub fn gap(text: &str) -> (usize, usize) {
    let (mut line_ends, mut previous) = (0, ' ');
    for (at, c) in text.char_indices() {
        match c {
            '\n' if previous == '\r' => {}
            '\n' | '\r' => line_ends += 1,
            '>' if line_ends > 0 => {}
            _ if is_blank(c) => {}
            _ => return (at, line_ends),
        }
        previous = c;
    }
    (text.len(), line_ends)
}
