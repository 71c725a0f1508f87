//! A cursor over the words of a sentence, for the rules of grammar. Copy it to look ahead.

use super::lexicon::{Class, Entry};

/// A word, parted from any contraction. A code span is one word that no list has.
#[derive(Clone, Copy, Default)]
pub(super) struct Token<'a> {
    /// `it` of `it's`, `isn` of `isn't`.
    pub word: &'a str,
    /// `s` of `it's`, `t` of `isn't`.
    pub clitic: &'a str,
    /// The space and punctuation before the word.
    pub gap: &'a str,
}

impl Token<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }

    pub fn entry(&self) -> Entry {
        Entry::of(self.word)
    }

    pub fn ends_with(&self, ending: &str) -> bool {
        let start = self.word.len().saturating_sub(ending.len());
        start > 1 && self.word.as_bytes()[start..].eq_ignore_ascii_case(ending.as_bytes())
    }

    /// Whether punctuation parts this word from the one before. Quotes and emphasis marks do not.
    pub fn is_set_off(&self) -> bool {
        self.gap.contains([',', ';', ':', '.', '!', '?', '(', ')', '-', '–', '—', '…', '|'])
    }

    pub fn is_adverb(&self) -> bool {
        let entry = self.entry();
        entry.is_usually(&[Class::Adverb])
            || (self.ends_with("ly") && (!entry.is_known() || entry.can_be(Class::Adverb)))
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    /// The next word of the same phrase, or an empty one.
    pub fn peek(&self) -> Token<'a> {
        self.clone().next().filter(|token| !token.is_set_off()).unwrap_or_default()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (gap, text) = self.0.split_at(self.0.find(|c: char| c.is_alphanumeric() || c == '`')?);
        let len = match text.strip_prefix('`') {
            Some(code) => code.find('`').map_or(1, |len| len + 2),
            None => word_len(text),
        };
        let (word, rest) = text.split_at(len);
        let contracted = rest.strip_prefix(['\'', '’']).map(|rest| rest.split_at(word_len(rest)));
        let (clitic, rest) = contracted.unwrap_or(("", rest));
        self.0 = rest;
        Some(Token { word, clitic, gap })
    }
}

/// Letters and digits, and single marks that join them: `re-run`, `main.rs`, `max_len`.
fn word_len(text: &str) -> usize {
    let mut rest = text.trim_start_matches(char::is_alphanumeric);
    while let Some(more) =
        rest.strip_prefix(['-', '.', '_', '@']).filter(|more| more.starts_with(char::is_alphanumeric))
    {
        rest = more.trim_start_matches(char::is_alphanumeric);
    }
    text.len() - rest.len()
}
