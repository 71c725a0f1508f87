//! Passives with no auxiliary before the participle, as notices and headlines have them.

use crate::english::lexicon::{Class, FINITE_AUXILIARIES, PREPOSITIONS, SUBJECT_PRONOUNS};
use crate::english::table::word_sets;
use crate::english::tokens::{Token, Tokens};

word_sets! {
    FRONTED = "attached enclosed included listed shown pictured";
    QUANTIFIERS = "no any all one two three four five six seven eight nine ten";
    ASKED_FOR = "needed required wanted included provided allowed permitted";
    /// These need an object, so with none they are passive.
    TRANSITIVE = "needed required wanted included provided attached guaranteed appreciated sold allowed permitted
        arrested killed injured wounded jailed sentenced charged fined rescued cancelled canceled postponed delayed
        solved reserved made accepted denied granted rejected received found fixed removed deleted taken given stolen
        banned prohibited";
}

/// The first and last word of `Attached is`, or of `No experience required` in a sentence with no finite verb.
pub(super) fn find(mut tokens: Tokens<'_>) -> Option<(Token<'_>, Token<'_>)> {
    let first = tokens.find(|token| !token.is("also"))?;
    if FRONTED.has(first.word) && FINITE_AUXILIARIES.has(tokens.peek().word) {
        return Some((first, tokens.peek()));
    }
    let is_noun = |token: &Token| {
        token.is("help")
            || (token.clitic.is_empty() && token.entry().is_usually(&[Class::Noun, Class::Plural, Class::Adjective]))
    };
    if !QUANTIFIERS.has(first.word) && !is_noun(&first) {
        return None;
    }
    let verb = tokens.by_ref().take(3).find(|token| !is_noun(token) || token.is_set_off())?;
    if !TRANSITIVE.has(verb.word) || verb.is_set_off() {
        return None;
    }
    let next = tokens.peek();
    // A headline has no full stop.
    let is_headline = !tokens.0.ends_with('.') && PREPOSITIONS.has(next.word) && !next.is("to");
    let is_last = !tokens.0.contains(char::is_alphanumeric);
    let is_bare = is_last || is_headline || next.is("here") || (next.is("for") && ASKED_FOR.has(verb.word));
    let is_finite = |token: Token| {
        FINITE_AUXILIARIES.has(token.word)
            || SUBJECT_PRONOUNS.has(token.word)
            || token.entry().is_usually(&[Class::Past, Class::ThirdPerson])
    };
    (is_bare && !tokens.any(is_finite)).then_some((first, verb))
}
