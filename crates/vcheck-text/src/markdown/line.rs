//! Says what each line of a document is, in one pass and constant memory.
//!
//! This follows CommonMark, and also takes what people and chat models write: `•` bullets, `a)` items, lists at any
//! indent, no-break spaces, front matter, and any line end.

use std::ops::Range;

use super::hidden::{Comments, front_matter_end};
use crate::kind::is_blank;
use crate::lines::{self, span_of};
use crate::words::marker::{KEYCAP, is_marker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Blank,
    /// Front matter, an HTML comment, a rule, or a heading's underline.
    Markup,
    Heading {
        level: u8,
    },
    Bullet,
    Text,
    /// Its content is the info string.
    OpeningFence,
    Fenced,
    ClosingFence,
    /// Code by Markdown's rule of four spaces, though in plain text it may be a paragraph.
    Indented,
}

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub role: Role,
    /// The whole line, less its line end.
    pub span: Range<usize>,
    /// The line less its indent, quote marks and marker.
    pub content: &'a str,
    /// In columns, after any quote marks.
    pub indent: usize,
}

#[derive(Clone, Copy)]
struct Fence {
    mark: char,
    length: usize,
    indent: usize,
    is_quoted: bool,
}

#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    at: usize,
    /// Every line that starts before this is markup.
    markup_end: usize,
    comments: Comments,
    fence: Option<Fence>,
    previous: Role,
    in_list: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let markup_end = front_matter_end(text).unwrap_or(0);
        Self {
            text,
            at: 0,
            markup_end,
            comments: Comments::default(),
            fence: None,
            previous: Role::Blank,
            in_list: false,
        }
    }

    fn classify(&mut self, line: &'a str, content: &'a str, indent: usize) -> (Role, &'a str) {
        let is_quoted = line.trim_start().starts_with('>');
        if let Some(fence) = self.fence.filter(|fence| is_quoted || !fence.is_quoted) {
            let closes = content.len() >= fence.length && content.chars().all(|c| c == fence.mark);
            if closes && indent < fence.indent + 4 && is_quoted == fence.is_quoted {
                self.fence = None;
                return (Role::ClosingFence, content);
            }
            return (Role::Fenced, content);
        }
        self.fence = None;
        if content.is_empty() {
            return (Role::Blank, content);
        }
        if is_rule(content) || self.opens_comment(content) {
            return (Role::Markup, content);
        }
        let item = self.item(content);
        if let Some((mark, length, info)) = opening_fence(item.unwrap_or(content)) {
            let indent = indent + content.len() - item.unwrap_or(content).len();
            self.fence = Some(Fence { mark, length, indent, is_quoted });
            return (Role::OpeningFence, info);
        }
        let may_be_code = !self.in_list && self.previous != Role::Text;
        match item {
            Some(item) if self.previous != Role::Indented || indent < 4 => (Role::Bullet, item),
            _ if indent >= 4 && may_be_code => (Role::Indented, content),
            _ => self.heading(content).filter(|_| indent < 4).unwrap_or((Role::Text, content)),
        }
    }

    /// What follows the marker and any checkbox of a list item.
    fn item(&self, content: &'a str) -> Option<&'a str> {
        let first = content.chars().next()?;
        let marker_length = match first {
            '•' | '◦' | '▪' | '▫' | '‣' | '●' | '○' | '■' | '⁃' | '∙' | '▸' | '➤' | '🔟' => {
                first.len_utf8()
            }
            // Word's own, as they are pasted.
            '\u{F0B7}' | '\u{F0A7}' | '\u{F0D8}' => first.len_utf8(),
            'o' if content.starts_with("o\t") => 1,
            '0'..='9' if content[1..].starts_with(['\u{FE0F}', KEYCAP]) => content.find(KEYCAP)? + KEYCAP.len_utf8(),
            '-' | '*' | '+' | '–' | '·' => {
                Some(first.len_utf8()).filter(|&length| content[length..].chars().next().is_none_or(is_blank))?
            }
            '0'..='9' | 'a'..='z' | 'A'..='Z' | '(' => {
                let length = content.bytes().take(10).position(|byte| matches!(byte, b'.' | b')'))? + 1;
                let is_spaced = content[length..].starts_with(is_blank);
                Some(length).filter(|_| is_spaced && is_marker(self.text, span_of(self.text, &content[..length])))?
            }
            _ => return None,
        };
        let item = content[marker_length..].trim_start_matches(is_blank);
        let unboxed = ["[ ]", "[x]", "[X]"].iter().find_map(|checkbox| item.strip_prefix(checkbox));
        Some(unboxed.filter(|rest| !rest.starts_with(['(', '['])).unwrap_or(item).trim_start_matches(is_blank))
    }

    fn heading(&mut self, content: &'a str) -> Option<(Role, &'a str)> {
        let title = content.trim_start_matches('#');
        if let level @ 1..=6 = content.len() - title.len()
            && title.chars().next().is_none_or(is_blank)
        {
            let unclosed = Some(title.trim_end_matches('#')).filter(|title| title.ends_with(is_blank));
            return Some((Role::Heading { level: level as u8 }, unclosed.unwrap_or(title).trim()));
        }
        let below = self.text[self.at..].trim_start_matches(' ');
        let mark = below.chars().next().filter(|&mark| mark == '=' || mark == '-')?;
        let underline = below[..lines::end_of(below, 0)].trim_end();
        // Under a longer paragraph or a list item, hyphens are meant as a rule.
        let is_alone = !matches!(self.previous, Role::Text | Role::Bullet);
        if underline.len() < 2 || underline.chars().any(|c| c != mark) || !(is_alone || mark == '=') {
            return None;
        }
        self.markup_end = self.at + 1;
        Some((Role::Heading { level: if mark == '=' { 1 } else { 2 } }, content))
    }

    fn opens_comment(&mut self, content: &str) -> bool {
        let end = self.comments.end(self.text, span_of(self.text, content).start);
        self.markup_end = end.unwrap_or(0);
        end.is_some()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let span = (self.at < self.text.len()).then(|| self.at..lines::end_of(self.text, self.at))?;
        self.at = lines::next_start(self.text, span.end);
        let line = &self.text[span.clone()];
        let content = line.trim_start_matches(|c| c == '>' || is_blank(c));
        let margin = line[..line.len() - content.len()].rsplit('>').next().unwrap_or_default();
        let indent = margin.chars().map(|c| if c == '\t' { 4 } else { usize::from(c.is_whitespace()) }).sum();
        let (role, content) = match content.trim_end() {
            content if span.start < self.markup_end => (Role::Markup, content),
            content => self.classify(line, content, indent),
        };
        match role {
            Role::Bullet => self.in_list = true,
            Role::Blank | Role::Fenced => {}
            _ => self.in_list &= indent > 0 || role == Role::Text && self.previous != Role::Blank,
        }
        self.previous = role;
        Some(Line { role, span, content, indent })
    }
}

fn opening_fence(content: &str) -> Option<(char, usize, &str)> {
    let mark = content.chars().next().filter(|&mark| mark == '`' || mark == '~')?;
    let info = content.trim_start_matches(mark);
    let length = content.len() - info.len();
    (length >= 3 && !info.contains(mark)).then(|| (mark, length, info.trim()))
}

fn is_rule(content: &str) -> bool {
    let Some(mark) = content.chars().next().filter(|mark| matches!(mark, '-' | '*' | '_')) else { return false };
    content.chars().all(|c| c == mark || c.is_whitespace()) && content.matches(mark).count() >= 3
}
