//! Markdown less its code and markup.

use std::borrow::Cow;

use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::line::{Lines, Role};

/// The parser holds a tree many times the size of its input, so it is given about this much at once.
const PIECE: usize = 1 << 16;
/// A space that Markdown does not take for indent. At the start of each line it keeps the parser from seeing blocks.
const GUARD: char = '\u{2007}';

/// What a reader of the rendered page reads, less code, images and list markers. Every line keeps its number.
pub fn prose(text: &str) -> Cow<'_, str> {
    let mut prose = Output { source: text, same: 0, copy: None };
    let mut paragraph = String::new();
    let mut in_table = false;
    for line in Lines::new(text) {
        let is_bar = |c| matches!(c, '|' | '-' | ':' | ' ');
        let is_table_rule = line.content.chars().all(is_bar) && line.content.contains('|');
        in_table = line.role == Role::Text && (in_table || is_table_rule || line.content.starts_with('|'));
        if line.role != Role::Text || paragraph.len() > PIECE {
            prose.inline(&paragraph);
            paragraph.clear();
        }
        let content = match line.role {
            Role::Text if is_table_rule || is_link_definition(line.content) => "",
            Role::Text | Role::Bullet | Role::Heading { .. } => line.content,
            _ => "",
        };
        if in_table {
            paragraph.push_str(content.replace("\\|", "&#124;").replace('|', " ").trim());
        } else if content.len() > PIECE {
            prose.inline(&std::mem::take(&mut paragraph));
            prose.inline(content);
        } else {
            paragraph.push_str(content);
        }
        if line.span.end < text.len() {
            paragraph.push('\n');
        }
    }
    prose.inline(&paragraph);
    prose.copy.map_or(text[..prose.same].into(), Cow::Owned)
}

fn is_link_definition(line: &str) -> bool {
    let target = line.strip_prefix('[').filter(|rest| !rest.starts_with('^')).and_then(|rest| rest.split_once("]: "));
    target.is_some_and(|(_, target)| target.split(' ').next().is_some_and(|url| url.contains(['/', '#', '.'])))
}

/// Text that is copied only once it differs from its source.
struct Output<'a> {
    source: &'a str,
    same: usize,
    copy: Option<String>,
}

impl Output<'_> {
    fn push(&mut self, text: &str) {
        match &mut self.copy {
            Some(copy) => copy.push_str(text),
            None if self.source[self.same..].starts_with(text) => self.same += text.len(),
            None => self.copy = Some([&self.source[..self.same], text].concat()),
        }
    }

    /// Adds lines that hold no block markup.
    fn inline(&mut self, mut rest: &str) {
        while !rest.is_empty() {
            let least = rest.ceil_char_boundary(2 * PIECE);
            let most = rest.ceil_char_boundary(3 * PIECE);
            let (piece, after) = rest.split_at(rest[least..most].find(". ").map_or(most, |length| least + length + 1));
            if piece.bytes().any(|byte| b"*_`~[<&\\".contains(&byte)) {
                self.parse(piece)
            } else {
                self.push(piece)
            }
            rest = after;
        }
    }

    fn parse(&mut self, piece: &str) {
        let guarded = format!("{GUARD}{}", piece.replace('\n', &format!("\n{GUARD}")));
        let any_reference = |link: BrokenLink| (link.link_type != LinkType::Shortcut).then(|| ("".into(), "".into()));
        let parser =
            Parser::new_with_broken_link_callback(&guarded, Options::ENABLE_STRIKETHROUGH, Some(any_reference));
        let (mut images, mut read) = (0, 0);
        for (event, span) in parser.into_offset_iter() {
            let shown = match &event {
                Event::Text(text) if images == 0 => text,
                Event::InlineHtml(tag) if tag.starts_with("<br") || tag.starts_with("</t") => " ",
                Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => {
                    images += if matches!(event, Event::Start(_)) { 1 } else { -1 };
                    continue;
                }
                _ => continue,
            };
            guarded[read.min(span.start)..span.start].matches('\n').for_each(|_| self.push("\n"));
            read = span.start;
            let opens_line = span.start == 0 || guarded[..span.start].ends_with('\n');
            self.push(shown.strip_prefix(GUARD).filter(|_| opens_line).unwrap_or(shown));
        }
        guarded[read..].matches('\n').for_each(|_| self.push("\n"));
    }
}
