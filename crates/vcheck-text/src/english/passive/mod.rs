//! Passive clauses: a form of "be" or "get", then a participle that names an action rather than a state.

mod participle;

use std::ops::Range;

use super::lexicon::{CONJUNCTIONS, Class, DETERMINERS, FINITE_AUXILIARIES, PREPOSITIONS, SUBJECT_PRONOUNS};
use super::sentences;
use super::table::word_sets;
use super::tokens::{Token, Tokens};
use crate::lines::span_of;

/// How many words may stand between the auxiliary and its participle.
const REACH: usize = 7;

word_sets! {
    PRESENT_BE = "am is are isn aren isnt arent ain im youre theyre its thats";
    OTHER_BE = "was were wasn weren wasnt werent be been being";
    GET = "get gets got gotten getting";
    /// After these, `'s` is a verb and no possessive.
    HOSTS = "it he she that what who this everything nothing something everyone everybody nobody someone";
    /// These may stand before a participle without being adverbs.
    FLOATING = "not all both each either neither being getting itself themselves first last best better further once
        so yet likely hard fast early thereby since later long much most more less";
    QUESTION_WORDS = "how why when where what which whom";
    DEGREE_WORDS = "very so too quite pretty extremely rather super fairly somewhat more most less how as overly";
    FRONTED = "attached enclosed included listed shown pictured";
    /// Verbs that notices use with no auxiliary: `Passport needed`.
    NOTICES = "needed required wanted included provided attached guaranteed appreciated sold allowed permitted";
}

/// The auxiliary of a possible passive.
#[derive(Clone, Copy, PartialEq)]
enum Auxiliary {
    /// Before these a participle often names a state: `is closed`.
    Present,
    /// `'s`, which may also be "has".
    Contracted,
    Other,
    Get,
}

/// What stands before a participle.
struct Lead<'a> {
    auxiliary: Auxiliary,
    subject: Token<'a>,
    /// `very tired`
    is_graded: bool,
    /// `is being closed`
    is_progressive: bool,
    /// After "be" or "been", a reaction is an event: `will not be disappointed`.
    is_event: bool,
}

/// Each passive clause of `text`, from its auxiliary to its participle.
pub fn clauses(text: &str) -> impl Iterator<Item = Range<usize>> {
    sentences::spans(text).flat_map(move |span| {
        let mut tokens = Tokens(&text[span]);
        let notice = notice(tokens.clone());
        let mut previous = Token::default();
        let with_auxiliary = std::iter::from_fn(move || {
            loop {
                let token = tokens.next()?;
                let before = std::mem::replace(&mut previous, token);
                if let Some((participle, rest)) = clause_at(before, token, tokens.clone()) {
                    (previous, tokens) = (participle, rest);
                    return Some((token, participle));
                }
            }
        });
        notice
            .into_iter()
            .chain(with_auxiliary)
            .map(move |(first, last)| span_of(text, first.word).start..span_of(text, last.word).end)
    })
}

fn auxiliary(token: Token) -> Option<Auxiliary> {
    match token.clitic {
        "s" | "S" => HOSTS.has(token.word).then_some(Auxiliary::Contracted),
        "m" | "re" | "M" | "RE" => Some(Auxiliary::Present),
        _ if PRESENT_BE.has(token.word) => Some(Auxiliary::Present),
        _ if OTHER_BE.has(token.word) => Some(Auxiliary::Other),
        _ => GET.has(token.word).then_some(Auxiliary::Get),
    }
}

/// The participle that makes a passive with `token`, and the words after it.
fn clause_at<'a>(before: Token<'a>, token: Token<'a>, mut rest: Tokens<'a>) -> Option<(Token<'a>, Tokens<'a>)> {
    let auxiliary = auxiliary(token)?;
    if before.is("there") && !token.is_set_off() {
        return None;
    }
    let subject = if matches!(token.clitic, "" | "t") { before } else { token };
    let mut lead = Lead {
        auxiliary,
        subject,
        is_graded: false,
        is_progressive: token.is("being"),
        is_event: token.is("be") || token.is("been"),
    };
    let may_invert = FINITE_AUXILIARIES.has(token.word)
        && (before.word.is_empty()
            || QUESTION_WORDS.has(before.word)
            || rest.0.ends_with('?') && opens_clause(before, token));
    // In `What are the risks involved?`, `what` is the complement and the participle describes the risks.
    let may_invert = may_invert && !(before.is("what") && rest.peek().is("the"));
    let mut in_subject = false;
    let mut lacks_noun = false;
    for _ in 0..REACH {
        let word = rest.next()?;
        if word.is_set_off() {
            skip_aside(word, &mut rest)?;
        } else if !lacks_noun && participle::is_participle(word, &rest) {
            // `its` is mostly a possessive: `its intended use`, `its run time`.
            let next = rest.peek();
            let is_owned = token.is("its") && !next.is_set_off() && next.entry().is_usually(&[Class::Noun]);
            let is_attribute = is_owned || ((in_subject || token.is("its")) && participle::describes_next(&rest));
            return (!is_attribute && participle::is_passive(&lead, word, &rest)).then_some((word, rest));
        } else if word.is_adverb() || FLOATING.has(word.word) {
            lead.is_graded = DEGREE_WORDS.has(word.word);
            lead.is_progressive |= word.is("being");
        } else if may_invert && is_nominal(word) && !(in_subject && SUBJECT_PRONOUNS.has(word.word)) {
            (in_subject, lead.subject) = (true, word);
            lacks_noun = DETERMINERS.has(word.word) && !["this", "that", "these"].iter().any(|alone| word.is(alone));
        } else if !lead.is_graded && is_adverbial_phrase(word, rest.peek()) {
            rest.next();
        } else {
            return None;
        }
    }
    None
}

fn opens_clause(before: Token, token: Token) -> bool {
    token.is_set_off() || (CONJUNCTIONS.has(before.word) && !["that", "who"].iter().any(|word| before.is(word)))
}

/// A word that may be part of the subject in `Was the report sent?`.
fn is_nominal(token: Token) -> bool {
    let is_closed = PREPOSITIONS.has(token.word) || CONJUNCTIONS.has(token.word) || FINITE_AUXILIARIES.has(token.word);
    (!is_closed || (token.is("that") && token.clitic.is_empty()))
        && !token.is("there")
        && !token.entry().is_usually(&[Class::Gerund])
}

/// `in fact`, `of course`, `no longer`.
fn is_adverbial_phrase(first: Token, second: Token) -> bool {
    word_sets! {
        NOUNS = "fact turn part course least times all longer last first general  now then";
    }
    ((PREPOSITIONS.has(first.word) || first.is("no")) && NOUNS.has(second.word))
        || ((first.is("kind") || first.is("sort")) && second.is("of"))
}

/// Passes over a short insertion between commas: `was, of course, rejected`.
fn skip_aside(first: Token, rest: &mut Tokens) -> Option<()> {
    first.gap.contains([',', '(']).then_some(())?;
    for _ in 0..4 {
        if rest.peek().word.is_empty() {
            rest.0 = rest.0.strip_prefix([',', ')'])?;
            return Some(());
        }
        rest.next();
    }
    None
}

/// `Attached is the file`, or a sentence with no finite verb such as `No experience required`.
fn notice(mut tokens: Tokens<'_>) -> Option<(Token<'_>, Token<'_>)> {
    let is_noun = |token: &Token| token.entry().is_usually(&[Class::Noun, Class::Plural, Class::Adjective]);
    let first = tokens.next()?;
    if FRONTED.has(first.word) && FINITE_AUXILIARIES.has(tokens.peek().word) {
        return Some((first, tokens.peek()));
    }
    if !first.is("no") && !is_noun(&first) {
        return None;
    }
    let verb = tokens.by_ref().take(3).find(|token| !is_noun(token) || token.is_set_off())?;
    let next = tokens.peek();
    let is_bare =
        NOTICES.has(verb.word) && !verb.is_set_off() && (next.word.is_empty() || next.is("for") || next.is("here"));
    let is_finite = |token: Token| FINITE_AUXILIARIES.has(token.word) || SUBJECT_PRONOUNS.has(token.word);
    (is_bare && !tokens.any(is_finite)).then_some((first, verb))
}

/// Whether most letters at the start of `text` are of another script than the Latin one, so that finding no passive
/// would mean nothing.
pub fn is_in_another_script(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).take(10_000);
    letters.map(|letter| if letter < '\u{250}' { -1 } else { 1 }).sum::<i32>() > 0
}
