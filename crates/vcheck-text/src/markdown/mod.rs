//! The structure of Markdown and of plain text that looks like it.

pub(crate) mod hidden;
mod line;
pub mod outline;
mod prose;

use std::borrow::Cow;
use std::ops::Range;

use crate::lines::{self, span_of};
use line::{Line, Lines, Role};
pub use prose::prose;

/// The title of each heading.
pub fn headings(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_heading = |line: &Line| matches!(line.role, Role::Heading { .. }) && !line.content.is_empty();
    Lines::new(text).filter(is_heading).map(|line| span_of(text, line.content))
}

/// Runs of text between blank lines. Headings, rules, fenced code and front matter are none.
pub fn paragraphs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_text = |line: &Line| matches!(line.role, Role::Text | Role::Bullet | Role::Indented);
    let mut lines = Lines::new(text);
    let runs = std::iter::from_fn(move || {
        let first = lines.find(is_text)?.span;
        Some(first.start..lines.by_ref().take_while(is_text).last().map_or(first.end, |last| last.span.end))
    });
    runs.filter_map(|run| lines::trim(text, run))
}

/// The text of each list item at any depth, less its marker and the items under it. It may be empty.
pub fn bullets(text: &str) -> impl Iterator<Item = Range<usize>> {
    // Above ordinary items, `**1. Title**` is a heading.
    let is_bold = text.contains("**") && !Lines::new(text).any(|line| line.role == Role::Bullet);
    let promote = move |line| if is_bold { as_bold_item(line) } else { line };
    let mut lines = Lines::new(text).map(promote).peekable();
    let items = std::iter::from_fn(move || {
        let first = lines.find(|line| line.role == Role::Bullet)?;
        let (mut item, mut after_gap) = (span_of(text, first.content), false);
        let belongs = |line: &Line, after_gap: bool| match line.role {
            Role::Blank | Role::Fenced | Role::ClosingFence => true,
            Role::Text | Role::OpeningFence if line.indent > first.indent => true,
            Role::Text => !after_gap && outline::label(line).is_none(),
            _ => false,
        };
        while let Some(line) = lines.next_if(|line| belongs(line, after_gap)) {
            after_gap = line.role != Role::Text;
            if line.role != Role::Blank {
                item.end = line.span.end;
            }
        }
        Some(item)
    });
    items.map(|item| lines::trim(text, item.clone()).unwrap_or(item.start..item.start))
}

/// Makes an item of `**1. one**` or `**1.** one`.
fn as_bold_item(line: Line) -> Line {
    let number = line.content.strip_prefix("**").filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let item = number.and_then(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']));
    match item.filter(|item| line.role == Role::Text && item.starts_with([' ', '*'])) {
        Some(item) => {
            let whole = item.strip_suffix("**").filter(|inside| !inside.contains("**"));
            Line { role: Role::Bullet, content: item.strip_prefix("**").or(whole).unwrap_or(item), ..line }
        }
        None => line,
    }
}

/// The text less the emphasis marks around the whole of it.
pub fn unemphasised(text: &str) -> &str {
    let inside = |mark: &str| {
        let inside = text.strip_prefix(mark)?.strip_suffix(mark)?;
        (!inside.is_empty() && !inside.contains(&mark[..1])).then_some(inside)
    };
    if text.starts_with(['*', '_']) {
        ["***", "**", "*", "_"].into_iter().find_map(inside).unwrap_or(text)
    } else {
        text
    }
}

/// A block of code.
pub struct Code<'a> {
    /// The first word after the opening fence, or nothing.
    pub language: &'a str,
    /// Where the code starts in the document.
    pub start: usize,
    /// The code, less the indent and quote marks of the list or quotation that it stands in.
    pub text: Cow<'a, str>,
}

/// Each fenced or indented block of code. A fence that is never closed runs to the end.
pub fn code(text: &str) -> impl Iterator<Item = Code<'_>> {
    let mut lines = Lines::new(text).peekable();
    std::iter::from_fn(move || {
        let first = lines.find(|line| matches!(line.role, Role::OpeningFence | Role::Indented))?;
        let line = &text[first.span.clone()];
        if first.role == Role::Indented {
            let rest = std::iter::from_fn(|| lines.next_if(|line| matches!(line.role, Role::Indented | Role::Blank)));
            let end =
                rest.filter(|line| line.role == Role::Indented).last().map_or(first.span.end, |last| last.span.end);
            let margin = span_of(line, first.content).start;
            return Some(Code {
                language: "",
                start: first.span.start,
                text: dedent(&text[first.span.start..end], margin),
            });
        }
        let start = lines::next_start(text, first.span.end);
        let end =
            std::iter::from_fn(|| lines.next_if(|line| line.role == Role::Fenced)).last().map(|last| last.span.end);
        let language =
            first.content.split(|c: char| c.is_whitespace() || "{}.,:".contains(c)).find(|word| !word.is_empty());
        let margin = line.find(['`', '~']).unwrap_or(0);
        Some(Code { language: language.unwrap_or(""), start, text: dedent(&text[start..end.unwrap_or(start)], margin) })
    })
}

/// Takes up to `margin` bytes of indent and quote marks off each line.
fn dedent(code: &str, margin: usize) -> Cow<'_, str> {
    if margin == 0 {
        return code.into();
    }
    let lines = code.split_inclusive(['\n', '\r']);
    lines.map(|line| &line[line.bytes().take(margin).take_while(|byte| b" \t>".contains(byte)).count()..]).collect()
}
