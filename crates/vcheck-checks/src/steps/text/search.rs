//! Steps that look for what the user wrote.

use std::borrow::Cow;
use std::sync::Arc;

use regex_automata::Span;
use regex_automata::util::captures::Captures;
use vcheck_text::lines;

use crate::Part;
use crate::pattern::Pattern;
use crate::steps::{Emit, Halt, Step};

pub struct Split(pub String);

impl Step for Split {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let text = parent.text();
        let separator = match self.0.contains('\\') && !text.contains(&self.0) {
            true => self.0.replace("\\r\\n", "\n").replace("\\n", "\n").replace("\\t", "\t"),
            false => self.0.clone(),
        };
        // A line end in the separator stands for the text's own.
        let first_end =
            if separator.contains('\n') && !separator.contains('\r') { lines::end_of(text, 0) } else { text.len() };
        let line_end = Some(&text[first_end..lines::next_start(text, first_end)]).filter(|end| !end.is_empty());
        let separator = separator.replace('\n', line_end.unwrap_or("\n"));
        let mut parts = text.split(&separator).filter_map(|part| lines::trim(text, lines::span_of(text, part)));
        parts.try_for_each(|span| emit(parent.slice(span)))
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        Some(if parts.is_empty() { self.0.clone() } else { parts.join(&self.0) })
    }

    /// With no space or punctuation, which could be the separator.
    fn sample(&self, n: usize) -> String {
        format!("part{n}")
    }
}

pub struct Matching(pub Arc<Pattern>);

impl Step for Matching {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let (subject, regex) = self.0.on(parent.text())?;
        let (text, mut locate) = (subject.text.as_ref(), subject.locator());
        let mut emit = |found: Span| match subject.text {
            Cow::Borrowed(_) => emit(parent.slice(found.range())),
            Cow::Owned(_) => emit(parent.derive(&text[found.range()], locate(found.start))),
        };
        if regex.captures_len() == 1 {
            return regex.find_iter(text).filter(|found| !found.is_empty()).try_for_each(|found| emit(found.span()));
        }
        // In `(a)|(b)` the group that took part; if none did, the whole match.
        let chosen = |groups: Captures| groups.iter().skip(1).flatten().next().or(groups.get_group(0));
        regex.captures_iter(text).filter_map(chosen).try_for_each(emit)
    }
}
