//! Steps that select by name, or that rewrite their parent.

use std::borrow::Cow;

use vcheck_text::markdown::{self, outline};
use vcheck_text::{kind, message};

use super::FILLER;
use crate::steps::{Emit, Halt, Step};
use crate::{CannotJudge, Part};

/// Each line holds the names that fences give one language.
const LANGUAGE_NAMES: &str = "python py python3\njavascript js\ntypescript ts\nrust rs\nruby rb\nyaml yml\nmarkdown md\n\
    sh bash shell\ngo golang\ncpp c++\ncsharp cs c#\nkotlin kt\ntext txt plaintext";

pub struct Section {
    title: String,
    key: [String; 1],
}

impl Section {
    pub fn new(title: &str) -> Result<Self, CannotJudge> {
        match outline::key(title) {
            key if key.is_empty() => Err(CannotJudge::spec("the title after `section:` needs a letter or digit")),
            key => Ok(Self { title: title.to_owned(), key: [key] }),
        }
    }
}

impl Step for Section {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        outline::titled(parent.text(), &self.key).try_for_each(|(_, section)| emit(parent.slice(section.body)))
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        // An inner section's own heading goes one level down.
        let nested = |part: &String| format!("\n{part}").replace("\n#", "\n##");
        Some(parts.iter().fold(FILLER.to_owned(), |text, part| {
            format!("{text}\n\n# {}\n{}", self.title, nested(part).replace("\n#######", "\n######"))
        }))
    }
}

pub struct Code(pub Option<String>);

impl Code {
    fn is_wanted(&self, language: &str) -> bool {
        let Some(wanted) = &self.0 else { return true };
        let is_among = |names: &str, name: &str| names.split(' ').any(|other| other.eq_ignore_ascii_case(name));
        wanted.eq_ignore_ascii_case(language)
            || LANGUAGE_NAMES.lines().any(|names| is_among(names, wanted) && is_among(names, language))
    }
}

impl Step for Code {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        markdown::code(parent.text()).filter(|code| self.is_wanted(code.language)).try_for_each(|code| {
            match code.text {
                Cow::Borrowed(text) => emit(parent.slice(code.start..code.start + text.len())),
                Cow::Owned(text) => emit(parent.derive(&text, code.start)),
            }
        })
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        let language = self.0.as_deref().unwrap_or_default();
        Some(parts.iter().fold(FILLER.to_owned(), |text, part| format!("{text}\n\n````{language}\n{part}\n````")))
    }
}

pub struct Prose;

impl Step for Prose {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        match markdown::prose(parent.text()) {
            prose if prose.chars().all(kind::is_blank) => Ok(()),
            Cow::Borrowed(prose) => emit(parent.slice(0..prose.len())),
            Cow::Owned(prose) => emit(parent.derive(&prose, 0)),
        }
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        Some(if parts.is_empty() { "---".to_owned() } else { parts.join("\n\n") })
    }
}

pub struct Body;

impl Step for Body {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let text = parent.text();
        match message::body(text) {
            (Some(letter), Some(postscript)) => {
                emit(parent.derive(&[&text[letter.clone()], &text[postscript]].join("\n\n"), letter.start))
            }
            (letter, postscript) => letter.or(postscript).map_or(Ok(()), |body| emit(parent.slice(body))),
        }
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        Some(format!("Subject: Sample\n\nHi Sam,\n\n{}\n\nBest,\nAlex", parts.join("\n\n")))
    }
}
