//! The words and phrases that `banned` and `contains` look for.

use std::ops::Range;
use std::path::PathBuf;

use vcheck_text::terms::{Matching, Terms, fold, inflections, lists};

use super::entries;
use crate::{CannotJudge, Setup};

/// Declares a check's struct with the options that name its terms, and a method that prepares them.
macro_rules! with_term_options {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$attribute])*
        pub struct $name {
            /// One word or phrase. What looks like a list is refused: write a phrase's comma as `\,` then.
            #[arg(long, value_name = "TERM", allow_hyphen_values = true)]
            #[serde(default)]
            words: Vec<String>,
            /// A file with one word or phrase a line, or a JSON array. List markers, quotes, a final comma and
            /// `# comments` are left out.
            #[arg(long, value_name = "PATH")]
            #[serde(default)]
            words_file: Vec<std::path::PathBuf>,
            /// A built-in list.
            #[arg(long, value_enum)]
            #[serde(default)]
            list: Vec<super::term_list::List>,
            /// A term to leave out, or a longer phrase inside which a term does not count.
            #[arg(long, value_name = "TERM", allow_hyphen_values = true)]
            #[serde(default)]
            except: Vec<String>,
            /// Also match English plurals and verb forms: `dive in` finds "dives in" and "dove in".
            #[arg(long)]
            #[serde(default)]
            inflect: bool,
            /// Also match inside longer words.
            #[arg(long)]
            #[serde(default)]
            substring: bool,
            /// Match letter case exactly.
            #[arg(long)]
            #[serde(default)]
            case_sensitive: bool,
            $($own)*
        }

        impl $name {
            fn terms(
                &self,
                may_be_absent: bool,
                setup: &mut crate::Setup,
            ) -> Result<super::term_list::TermList, crate::CannotJudge> {
                let Self { words, words_file, list, except, inflect, substring, case_sensitive, .. } = self;
                let matching = vcheck_text::terms::Matching { substring: *substring, case_sensitive: *case_sensitive };
                let (inflect, absence_passes) = (*inflect, may_be_absent != setup.inverted);
                super::term_list::Sources { words, words_file, list, except, inflect, matching, absence_passes }
                    .prepare(setup)
            }
        }
    };
}
pub(super) use with_term_options;

#[derive(Debug, Clone, Copy, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum List {
    /// Marketing and office jargon: synergy, game-changer, seamless.
    Buzzwords,
    /// Sorry, unfortunately, I'm afraid, forgive me.
    Apologies,
    /// Maybe, I think, sort of, hopefully.
    Hedges,
    /// Worked on, looked into, helped with, responsible for.
    VagueVerbs,
}

impl List {
    fn text(self) -> &'static str {
        match self {
            Self::Buzzwords => lists::BUZZWORDS,
            Self::Apologies => lists::APOLOGIES,
            Self::Hedges => lists::HEDGES,
            Self::VagueVerbs => lists::VAGUE_VERBS,
        }
    }
}

pub struct Sources<'a> {
    pub words: &'a [String],
    pub words_file: &'a [PathBuf],
    pub list: &'a [List],
    pub except: &'a [String],
    pub inflect: bool,
    pub matching: Matching,
    /// Whether a term that can never match would go unnoticed.
    pub absence_passes: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    /// By its index among the names.
    Own(usize),
    Listed(usize),
    /// No term counts inside it.
    Except,
    /// No term of a built-in list counts inside it.
    Innocent,
}

pub struct TermList {
    /// Each term as it was written.
    pub names: Vec<String>,
    terms: Terms<Tag>,
}

impl Sources<'_> {
    pub fn prepare(&self, setup: &mut Setup) -> Result<TermList, CannotJudge> {
        let mut names = self.own_terms(setup)?;
        let key = |term: &str| fold(term, self.matching.case_sensitive);
        let excepted: Vec<_> = self.except.iter().map(|term| key(term)).collect();
        names.retain(|name| excepted.is_empty() || !excepted.contains(&key(name)));

        let forms = |term: &String| if self.inflect { inflections(term) } else { vec![term.clone()] };
        let mut spellings: Vec<_> = self.except.iter().flat_map(forms).map(|form| (form, Tag::Except)).collect();
        for (index, name) in names.iter().enumerate() {
            spellings.extend(forms(name).into_iter().map(|form| (form, Tag::Own(index))));
        }
        for entry in self.list.iter().flat_map(|list| lists::entries(list.text())) {
            if !entry.spellings.iter().any(|spelling| excepted.contains(spelling)) {
                let tag = Tag::Listed(names.len());
                names.extend(entry.spellings.first().cloned());
                spellings.extend(entry.spellings.into_iter().map(|spelling| (spelling, tag)));
                spellings.extend(entry.innocent.into_iter().map(|phrase| (phrase, Tag::Innocent)));
            }
        }
        if names.is_empty() {
            return Err(CannotJudge::spec("there is no term to look for: give `words`, `words-file` or `list`"));
        }
        Ok(TermList { names, terms: Terms::new(spellings, self.matching) })
    }

    fn own_terms(&self, setup: &mut Setup) -> Result<Vec<String>, CannotJudge> {
        if self.matching.case_sensitive && !self.list.is_empty() {
            return Err(CannotJudge::spec("a built-in `list` has no letter case: drop `case-sensitive`"));
        }
        if self.words.iter().chain(self.except).any(|term| term.chars().all(vcheck_text::kind::is_blank)) {
            return Err(CannotJudge::spec("a term is blank"));
        }
        let mut terms = Vec::new();
        for words in self.words {
            if self.absence_passes && words.trim().contains(['\n', '\r']) {
                terms.extend(entries::terms(words)?);
            } else {
                // Beside other terms, one with a comma is meant as a phrase, unless it is a row of single words.
                let may_be_list = self.words.len() == 1 || words.split(',').all(|piece| !piece.trim().contains(' '));
                terms.push(entries::single(words, self.absence_passes && may_be_list)?);
            }
        }
        for path in self.words_file {
            let listed = entries::terms(&setup.read(path)?).map_err(|error| error.about(path.display()))?;
            if listed.iter().all(|term| term.trim().is_empty()) {
                return Err(CannotJudge::spec(format!("{} holds no term", path.display())));
            }
            terms.extend(listed);
        }
        Ok(terms)
    }
}

impl TermList {
    /// Calls `each` with every occurrence and its term's index: by start, and then the longer first.
    pub fn find(&self, text: &str, mut each: impl FnMut(Range<usize>, usize)) {
        let (mut except_end, mut innocent_end) = (0, 0);
        self.terms.find(text, |span, tag| match tag {
            Tag::Except => except_end = span.end.max(except_end),
            Tag::Innocent => innocent_end = span.end.max(innocent_end),
            Tag::Own(term) if span.end > except_end => each(span, term),
            Tag::Listed(term) if span.end > except_end.max(innocent_end) => each(span, term),
            Tag::Own(_) | Tag::Listed(_) => {}
        });
    }
}
