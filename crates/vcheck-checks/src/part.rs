//! A piece of the input that knows where it came from.

use std::ops::Range;

/// The text that a check judges: the whole input, or what an `in` step selected.
#[derive(Debug, Clone, Copy)]
pub struct Part<'t> {
    text: &'t str,
    start: usize,
    /// Whether the text stands in the input byte for byte, so that places inside it can be named.
    verbatim: bool,
}

impl<'t> Part<'t> {
    pub fn whole(text: &'t str) -> Self {
        Self { text, start: 0, verbatim: true }
    }

    pub fn text(&self) -> &'t str {
        self.text
    }

    /// The byte offset in the input at which this part starts.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The byte offset in the input of an offset in this part, as nearly as it is known.
    pub fn locate(&self, offset: usize) -> usize {
        if self.verbatim { self.start + offset } else { self.start }
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        Self { start: self.locate(range.start), text: &self.text[range], verbatim: self.verbatim }
    }

    /// A part whose text was rewritten (unescaped, stripped of markup) from what stands at `offset`.
    pub fn derive<'u>(&self, text: &'u str, offset: usize) -> Part<'u> {
        Part { text, start: self.locate(offset), verbatim: false }
    }

    /// Whether a reader would see nothing here.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}'))
    }
}
