//! Steps that take no argument and select spans of their parent.

use std::ops::Range;

use vcheck_text::english::sentences;
use vcheck_text::markdown::{self, outline};
use vcheck_text::{kind, lines, numbers, urls, words};

use super::FILLER;
use crate::Part;
use crate::steps::{Emit, Halt, Step};

type Visit<'v> = &'v mut dyn FnMut(Range<usize>) -> Result<(), Halt>;

pub struct Pieces {
    spans: fn(&str, Visit) -> Result<(), Halt>,
    /// The text that makes a part one such piece, whatever stands before and after it.
    frame: fn(&str) -> String,
    /// A text that is not blank and has no such piece.
    none: &'static str,
    sample: fn(usize) -> String,
}

pub const PARAGRAPHS: Pieces = Pieces {
    spans: |text, visit| markdown::paragraphs(text).try_for_each(visit),
    frame: |part| format!("{part}\n\n"),
    none: "---",
    sample: |n| format!("This is sample {n}."),
};

pub const SENTENCES: Pieces = Pieces {
    spans: |text, visit| sentences::spans(text).try_for_each(visit),
    // On one line if they can be, so that they stay in one paragraph or bullet.
    frame: |part| format!("{part}{}", if part.ends_with('.') { " " } else { "\n\n" }),
    sample: |n| format!("Sample {n} is here."),
    ..PARAGRAPHS
};

pub const LINES: Pieces = Pieces {
    spans: |text, visit| {
        lines::spans(text).filter(|line| !text[line.clone()].chars().all(kind::is_blank)).try_for_each(visit)
    },
    frame: |part| format!("{part}\n"),
    ..PARAGRAPHS
};

pub const WORDS: Pieces = Pieces {
    spans: |text, visit| words::spans(text).try_for_each(visit),
    frame: |part| format!("{part} "),
    none: "...",
    sample: |n| format!("word{n}"),
};

pub const NUMBERS: Pieces =
    Pieces { spans: |text, visit| numbers::spans(text).try_for_each(visit), sample: |n| n.to_string(), ..WORDS };

pub const URLS: Pieces = Pieces {
    spans: |text, visit| urls::spans(text).try_for_each(visit),
    frame: |part| if urls::spans(part).next().is_some() { format!("{part} ") } else { format!("https://{part} ") },
    sample: |n| format!("https://example.com/{n}"),
    ..WORDS
};

pub const BULLETS: Pieces = Pieces {
    spans: |text, visit| markdown::bullets(text).try_for_each(visit),
    frame: |part| format!("- {}\n", part.trim_end().replace('\n', "\n  ")),
    none: FILLER,
    ..PARAGRAPHS
};

pub const HEADINGS: Pieces = Pieces {
    spans: |text, visit| markdown::headings(text).try_for_each(visit),
    frame: |part| format!("## {part}\n\n"),
    ..BULLETS
};

pub const SECTIONS: Pieces = Pieces {
    spans: |text, visit| outline::sections(text).map(|section| section.body).try_for_each(visit),
    frame: |part| format!("# Title\n\n{part}\n\n"),
    ..BULLETS
};

impl Step for Pieces {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        (self.spans)(parent.text(), &mut |span| emit(parent.slice(span)))
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        let text: String = parts.iter().map(|part| (self.frame)(part)).collect();
        Some(if parts.is_empty() { self.none } else { text.trim_end() }.to_owned())
    }

    fn sample(&self, n: usize) -> String {
        (self.sample)(n)
    }
}
