//! Sections: what stands under a heading, or after a `Label:` or `**Label:**`.

use std::ops::Range;

use super::line::{Line, Lines, Role};
use crate::kind::has_alphanumeric;
use crate::lines::{self, span_of};
use crate::terms::fold;
use crate::words::is_letter;

/// Ranks go on from the six heading levels. A section ends at the next title whose rank is no higher a number.
const BOLD_LABEL: u8 = 7;
const PLAIN_LABEL: u8 = 8;
const LISTED_LABEL: u8 = 9;
/// A line such as `Run the following:`, which is a title only to someone who asks for it.
const LEAD_IN: u8 = 10;

const LONGEST_LABEL: usize = 120;
const MOST_LABEL_WORDS: usize = 4;
const LEAD_IN_ENDINGS: &str = "following follows this these is are include includes with run use below like example";

/// A heading or label.
#[derive(Clone, Debug)]
pub struct Title<'a> {
    pub text: &'a str,
    rank: u8,
    /// What follows a label on its own line.
    rest: &'a str,
}

#[derive(Clone, Debug)]
pub struct Section<'a> {
    pub title: &'a str,
    /// From the first to the last line under the title. Empty if it has only subheadings, rules and comments.
    pub body: Range<usize>,
}

/// The form in which titles are compared: letters and digits, less letter case, emoji, markup and numbering.
pub fn key(title: &str) -> String {
    let folded = if title.contains(['[', '<', '&']) { fold(&super::prose(title), false) } else { fold(title, false) };
    let title = folded.split_once("{#").map_or(&*folded, |(title, _anchor)| title);
    let is_kept = |c: char| is_letter(c) && c != '\u{20E3}' || c == '+' || c == '#';
    let title = title.trim_start_matches(|c| c == '#' || !is_kept(c));
    let unnumbered = title.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ')' | '\u{20E3}'));
    let is_numbered = title[..title.len() - unnumbered.len()].contains(['.', ')', '\u{20E3}']);
    let title = if is_numbered && unnumbered.starts_with([' ', '*']) && has_alphanumeric(unnumbered) {
        unnumbered
    } else {
        title
    };
    title.chars().filter(|&c| is_kept(c)).collect()
}

/// Each section whose title has one of these keys, with the index of that key. Subsections belong to it.
pub fn titled<'a>(text: &'a str, keys: &'a [String]) -> impl Iterator<Item = (usize, Section<'a>)> {
    let wanted = |title: &Title| {
        let key = key(title.text);
        keys.iter().position(|wanted| *wanted == key)
    };
    let mut lines = Lines::new(text);
    // A label inside a section of the same name is part of it, not another.
    let mut open_until = vec![0; keys.len()];
    std::iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            let Some(opening) = title(&line) else { continue };
            let Some(index) = wanted(&opening).filter(|&index| line.span.start >= open_until[index]) else { continue };
            let is_label = opening.rank >= BOLD_LABEL;
            let ends = |next: &Title| next.rank <= opening.rank || is_label && wanted(next).is_some();
            let section = read(text, &opening, lines.clone(), ends);
            open_until[index] = section.body.end;
            return Some((index, section));
        }
    })
}

/// The text under each heading, up to the next heading; a heading with only subheadings under it has none.
/// A text without headings is divided at its labels.
pub fn sections(text: &str) -> impl Iterator<Item = Section<'_>> {
    let ranks = Lines::new(text).filter_map(|line| title(&line)).map(|title| title.rank.max(BOLD_LABEL - 1));
    let deepest = ranks.min().unwrap_or(0).min(LISTED_LABEL);
    let mut lines = Lines::new(text);
    std::iter::from_fn(move || {
        loop {
            let Some(opening) = title(&lines.next()?).filter(|title| title.rank <= deepest) else { continue };
            let mut next_rank = 0;
            let section = read(text, &opening, lines.clone(), |next| {
                next_rank = next.rank;
                next.rank <= deepest
            });
            if !(section.body.is_empty() && next_rank > opening.rank) {
                return Some(section);
            }
        }
    })
}

/// Every heading and label.
pub fn titles(text: &str) -> impl Iterator<Item = &str> {
    Lines::new(text).filter_map(|line| title(&line)).filter(|title| title.rank < LEAD_IN).map(|title| title.text)
}

fn read<'a>(text: &str, opening: &Title<'a>, below: Lines<'a>, mut ends: impl FnMut(&Title) -> bool) -> Section<'a> {
    let mut body = lines::trim(text, span_of(text, opening.rest));
    let mut has_content = body.is_some();
    for line in below.filter(|line| !matches!(line.role, Role::Blank | Role::Markup)) {
        let title = title(&line);
        if title.as_ref().is_some_and(&mut ends) {
            break;
        }
        let is_fence = matches!(line.role, Role::OpeningFence | Role::ClosingFence);
        has_content |= !is_fence && !line.content.is_empty() && !matches!(line.role, Role::Heading { .. });
        body = Some(body.map_or(line.span.start, |body| body.start)..line.span.end);
    }
    let title_end = span_of(text, opening.text).end;
    Section { title: opening.text, body: body.filter(|_| has_content).unwrap_or(title_end..title_end) }
}

fn title<'a>(line: &Line<'a>) -> Option<Title<'a>> {
    match line.role {
        Role::Heading { level } => {
            Some(Title { text: line.content, rank: level, rest: &line.content[line.content.len()..] })
        }
        Role::Text => any_label(line.content),
        Role::Bullet => any_label(line.content).map(|label| Title { rank: label.rank.max(LISTED_LABEL), ..label }),
        _ => None,
    }
}

/// The label that a line of text opens with, if it clearly is one.
pub(super) fn label<'a>(line: &Line<'a>) -> Option<Title<'a>> {
    any_label(line.content).filter(|label| label.rank < LEAD_IN)
}

fn any_label(content: &str) -> Option<Title<'_>> {
    let head = &content[..content.floor_char_boundary(LONGEST_LABEL)];
    // Emoji may come first.
    let start = head.len() - head.trim_start_matches(|c: char| c == ' ' || !c.is_ascii() && !c.is_alphanumeric()).len();
    if let Some(marks) = ["**", "__"].into_iter().find(|marks| head[start..].starts_with(marks)) {
        let (text, _) = head[start + marks.len()..].split_once(marks)?;
        let after = &content[start + text.len() + 2 * marks.len()..];
        let is_whole_line = !has_alphanumeric(after) && !text.ends_with(['.', '!']);
        let rest = after.trim_start().strip_prefix([':', '：']);
        let rest = rest.or((text.trim_end().ends_with([':', '：']) || is_whole_line).then_some(after))?;
        return Some(Title { text, rank: BOLD_LABEL, rest });
    }
    let (text, _) = head.split_once([':', '：'])?;
    let after = &content[text.len()..];
    let rest = after
        .strip_prefix(':')
        .map(|rest| rest.trim_start_matches(['*', '_']))
        .unwrap_or(&after[after.ceil_char_boundary(1)..]);
    if after.starts_with(':') && rest.starts_with(|c: char| !c.is_whitespace()) {
        return None;
    }
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    let is_lead_in = text.split_whitespace().count() > MOST_LABEL_WORDS
        || text.contains(['.', ',', '`', '|'])
        || text.starts_with(char::is_lowercase)
        || LEAD_IN_ENDINGS.split(' ').any(|ending| ending == last_word);
    Some(Title { text, rank: if is_lead_in { LEAD_IN } else { PLAIN_LABEL }, rest })
}
