//! Steps that look for what the user wrote.

use std::borrow::Cow;

use regex::{Match, Regex};
use vcheck_text::subject::Form;
use vcheck_text::{chars, lines};

use crate::steps::{Emit, Halt, Step};
use crate::{CannotJudge, Part, Setup};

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

pub struct Pattern {
    regex: Regex,
    form: Form,
}

impl Pattern {
    pub fn new(pattern: &str) -> Result<Self, CannotJudge> {
        Ok(Self { regex: Setup::regex(&chars::nfc(pattern))?, form: Form::of(pattern) })
    }
}

impl Step for Pattern {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let subject = self.form.apply(parent.text());
        let mut locate = subject.locator();
        let mut emit = |found: Match| match subject.text {
            Cow::Borrowed(_) => emit(parent.slice(found.range())),
            Cow::Owned(_) => emit(parent.derive(found.as_str(), locate(found.start()))),
        };
        if self.regex.captures_len() == 1 {
            return self.regex.find_iter(&subject.text).filter(|found| !found.is_empty()).try_for_each(emit);
        }
        // In `(a)|(b)` the group that took part; if none did, the whole match.
        let mut matches = self.regex.captures_iter(&subject.text);
        matches
            .try_for_each(|groups| emit(groups.iter().skip(1).flatten().next().unwrap_or_else(|| groups.get_match())))
    }
}
