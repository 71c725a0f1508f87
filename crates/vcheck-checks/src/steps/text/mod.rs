//! Steps that read prose and Markdown.

mod markdown;
mod pieces;
mod search;

use super::StepEntry;
use crate::pattern::Pattern;

pub(super) const STEPS: &[StepEntry] = &[
    StepEntry {
        usage: "lines",
        about: "Each line that is not blank, with its indent.",
        build: |_| Ok(Box::new(pieces::LINES)),
    },
    StepEntry {
        usage: "sentences",
        about: "Each sentence, as the `sentences` check counts them.",
        build: |_| Ok(Box::new(pieces::SENTENCES)),
    },
    StepEntry {
        usage: "paragraphs",
        about: "Each run of text between blank lines. Headings, rules, fenced code and front matter are none.",
        build: |_| Ok(Box::new(pieces::PARAGRAPHS)),
    },
    StepEntry {
        usage: "words",
        about: "Each word, as the `words` check counts them, less the punctuation around it.",
        build: |_| Ok(Box::new(pieces::WORDS)),
    },
    StepEntry {
        usage: "numbers",
        about: "Each number in digits, less its unit but with its `k` or `million`. A list marker is none, \
                nor are the digits of `p95` or `1.2.3`.",
        build: |_| Ok(Box::new(pieces::NUMBERS)),
    },
    StepEntry {
        usage: "urls",
        about: "Each URL that has a scheme, starts with `www.` or has a common ending such as `.com`.",
        build: |_| Ok(Box::new(pieces::URLS)),
    },
    StepEntry {
        usage: "bullets",
        about: "Each list item at any depth (`-`, `*`, `+`, `•`, `1.`, `a)`), less its marker, its checkbox and the \
                items under it. An empty item is a blank part.",
        build: |_| Ok(Box::new(pieces::BULLETS)),
    },
    StepEntry {
        usage: "headings",
        about: "The title of each Markdown heading, `#` or underlined.",
        build: |_| Ok(Box::new(pieces::HEADINGS)),
    },
    StepEntry {
        usage: "sections",
        about: "The text under each heading, up to the next. A heading with only subheadings under it gives none. A \
                text without headings is divided at its `Label:` lines.",
        build: |_| Ok(Box::new(pieces::SECTIONS)),
    },
    StepEntry {
        usage: "body",
        about: "An email, letter or commit message less its subject line, greeting and sign-off. A postscript stays.",
        build: |_| Ok(Box::new(markdown::Body)),
    },
    StepEntry {
        usage: "split:SEP",
        about: "The trimmed text between occurrences of SEP, which is taken literally; only where it does not occur \
                are `\\n` and `\\t` a line end and a tab. Blank parts are dropped.",
        build: |separator| Ok(Box::new(search::Split(separator.unwrap_or_default().to_owned()))),
    },
    StepEntry {
        usage: "section:TITLE",
        about: "The text under that heading or label, with its subsections. The title is matched as the `sections` \
                check matches it.",
        build: |title| Ok(Box::new(markdown::Section::new(title.unwrap_or_default())?)),
    },
    StepEntry {
        usage: "code[:LANG]",
        about: "Each fenced or indented code block, or each fenced one in that language (`py` is `python`).",
        build: |language| Ok(Box::new(markdown::Code(language.map(|language| language.trim().to_owned())))),
    },
    StepEntry {
        usage: "prose",
        about: "Markdown as it reads: less code, inline code too, markup, link targets, images and front matter.",
        build: |_| Ok(Box::new(markdown::Prose)),
    },
    StepEntry {
        usage: "regex:PATTERN",
        about: "Each match of the pattern, or its first group if it has one.",
        build: |pattern| Ok(Box::new(search::Matching(Pattern::new(pattern.unwrap_or_default())?))),
    },
];

/// Stands in a made document beside the parts, or in place of none, so that the document is never blank.
const FILLER: &str = "Sample.";
