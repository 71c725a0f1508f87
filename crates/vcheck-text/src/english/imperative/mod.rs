//! Whether a text opens with a command ("Add tests") or with a résumé's past tense ("Led a team").

mod verbs;

use std::ops::Range;

use super::lexicon::{
    CONJUNCTIONS, Class, DETERMINERS, FINITE_AUXILIARIES, OBJECT_PRONOUNS, PREPOSITIONS, SUBJECT_PRONOUNS,
};
use super::sentences;
use super::table::word_sets;
use super::tokens::{Token, Tokens};
use crate::lines::{self, span_of};
use verbs::Readiness;

/// How many words of the opening phrase are read.
const REACH: usize = 6;

word_sets! {
    LEAD_INS = "please pls plz kindly just never always also now then first next finally only simply";
    PARTICLES = "up down out off away back over here there around together aside into onto through how what whether if";
    /// These take a clause with no "that": `Ensure tests are green`.
    TAKE_CLAUSE = "make ensure check verify assert assume suppose imagine remember note say see confirm pretend let
        notice know think consider beware believe trust prove show";
    /// Before "for" these are nouns: `Support for dark mode`.
    NOUNS_WITH_FOR = "fix support update patch change help use request setup cleanup release reply link list";
    /// Only these make a verb of "back".
    BACK_PARTICLES = "up out off away it them";
    TAKE_OF =  "think dispose beware speak dream let";
    /// Participles that describe a person rather than say what they did.
    DESCRIPTIONS = "skilled talented interested tasked seasoned based motivated experienced dedicated committed
        accomplished qualified certified detailed involved";
    NEVER_DEEDS = "skilled talented interested tasked was were had did could would should might";
}

/// The form that the opening verb must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Command,
    Past,
}

/// The word that stands where the verb should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub word: Range<usize>,
    pub fits: bool,
}

/// Judges the opening of `text`, after any list marker and any label such as `fix(parser):`. `None` if it has no word.
pub fn opening(text: &str, form: Form) -> Option<Opening> {
    let line = lines::spans(text).map(|line| &text[line]).find(|line| line.contains(char::is_alphanumeric))?;
    let line = without_labels(&line[sentences::spans(line).next().map_or(0, |first| first.start)..]);
    let sentence = sentences::spans(line).next().map_or(line, |first| &line[first]);
    let mut rest = Tokens(sentence);
    let mut verb = rest.next()?;
    let is_graded = verb.ends_with("ly") && verb.is_adverb();
    let mut is_requested = false;
    while LEAD_INS.has(verb.word) || (verb.ends_with("ly") && verb.is_adverb()) {
        let Some(next) = rest.next() else { break };
        is_requested |= verb.is("please") || verb.is("kindly");
        verb = next;
    }
    let fits = match form {
        // `Absolutely free` has an adjective.
        Form::Command if is_graded && verb.entry().is_usually(&[Class::Adjective]) && rest.peek().word.is_empty() => {
            false
        }
        Form::Command => is_command(verb, rest, is_requested),
        Form::Past => is_deed(verb, &rest),
    };
    Some(Opening { word: span_of(text, verb.word), fits })
}

/// Drops `feat(api)!:`, `net/http:`, `Step 2:`, `[core]`, `ABC-12` and `:bug:`.
fn without_labels(mut line: &str) -> &str {
    for _ in 0..4 {
        line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '[' | '`' | '$'));
        let (first, after_first) = line.split_once(' ').unwrap_or((line, ""));
        let is_ticket = first.split_once('-').is_some_and(|(project, number)| {
            project.bytes().all(|byte| byte.is_ascii_uppercase()) && number.parse::<u32>().is_ok()
        });
        let labelled = line.split_once(':').filter(|(label, after)| {
            let name = label.split_once('(').filter(|_| label.ends_with([')', '!'])).map_or(*label, |(name, _)| name);
            let name = name.strip_prefix("Step ").unwrap_or(name);
            !name.contains(' ') && after.trim_start_matches('*').starts_with(' ')
        });
        let tagged =
            line.strip_prefix('[').and_then(|tag| tag.split_once(']')).filter(|(_, after)| !after.starts_with('('));
        let rest = tagged.or(labelled).map(|(_, rest)| rest).or(is_ticket.then_some(after_first));
        match rest.filter(|rest| rest.contains(char::is_alphanumeric)) {
            Some(rest) => line = rest,
            None => break,
        }
    }
    line
}

fn is_command(verb: Token, rest: Tokens, is_requested: bool) -> bool {
    let next = rest.peek();
    let is_question = rest.0.trim_end_matches(['"', '”', '*', ')']).ends_with('?') && !rest.0.contains([',', ':', ';']);
    let has_subject = SUBJECT_PRONOUNS.has(next.word) && !next.is("it") && !next.is("there");
    if verb.is("dont") || (verb.is("don") && !verb.clitic.is_empty()) || (verb.is("do") && next.is("not")) {
        let mut after = rest.filter(|token| !token.is("not"));
        return !is_question && after.next().is_some_and(|word| !word.is("know") && !SUBJECT_PRONOUNS.has(word.word));
    }
    if verb.is("let") || (verb.is("lets") && next.entry().is_usually(&[Class::Verb])) {
        return true;
    }
    if verb.is("back") && BACK_PARTICLES.has(next.word) {
        // `Back up the disk`, but not `Back up and running` or `Back out of office`.
        let after = rest.clone().nth(1).unwrap_or_default();
        return !(is_question || after.is("and") || after.is("of") || after.is("again") || is_finite(after));
    }
    let Some(readiness) = verbs::readiness(verb.word).filter(|_| verb.clitic.is_empty()) else {
        return is_requested && verb.entry().can_be(Class::Verb);
    };
    if is_requested {
        return true;
    }
    if verb.is("do") || verb.is("have") {
        let is_perfect = next.entry().is_usually(&[Class::Participle, Class::Past, Class::Adverb]) || next.is("to");
        return !(is_question || has_subject || is_perfect);
    }
    let is_noun = (next.is("of") && !TAKE_OF.has(verb.word)) || (next.is("for") && NOUNS_WITH_FOR.has(verb.word));
    if is_question || is_noun || is_finite(next) {
        return false;
    }
    if has_subject && !next.is("you") && !next.is("who") {
        return TAKE_CLAUSE.has(verb.word);
    }
    // `Place that serves lunch` and `Price you pay` are nouns with a clause.
    let opens_clause = readiness == Readiness::Possible && (next.is("that") || next.is("you") || next.is("no"));
    let has_object = !opens_clause && (DETERMINERS.has(next.word) || OBJECT_PRONOUNS.has(next.word));
    match readiness {
        Readiness::Certain => true,
        _ if has_object => true,
        Readiness::Likely => TAKE_CLAUSE.has(verb.word) || !is_subject(verb, rest),
        Readiness::Possible => (PARTICLES.has(next.word) || next.word.starts_with('`')) && !is_subject(verb, rest),
    }
}

fn is_finite(token: Token) -> bool {
    FINITE_AUXILIARIES.has(token.word) || token.clitic.eq_ignore_ascii_case("t")
}

/// Whether `first` opens a noun phrase that a verb follows: `Build times are slow`, `Test fails on Linux`.
fn is_subject(first: Token, mut rest: Tokens) -> bool {
    let is_usually_verb = first.entry().is_usually(&[Class::Verb]);
    for position in 0..REACH {
        let word = rest.peek();
        let opens_clause = CONJUNCTIONS.has(word.word) && !word.is("and") || SUBJECT_PRONOUNS.has(word.word);
        if word.word.is_empty() || opens_clause || word.is("to") {
            // `Work Experience:` is a label.
            return !is_usually_verb && position == 1 && rest.0.trim_start_matches('*').starts_with(':');
        }
        if is_finite(word) {
            return true;
        }
        rest.next();
        let (entry, next) = (word.entry(), rest.peek());
        let has_object = DETERMINERS.has(next.word) || OBJECT_PRONOUNS.has(next.word);
        let is_attribute = !next.word.is_empty() && !has_object && !PREPOSITIONS.has(next.word) && !next.is_adverb();
        let is_tensed = if entry.is_usually(&[Class::ThirdPerson]) {
            !entry.can_be(Class::Plural) || has_object || (position == 0 && !is_usually_verb && is_attribute)
        } else {
            let is_past = entry.is_usually(&[Class::Past, Class::Participle]) && entry.can_be(Class::Past);
            is_past && (has_object || (!is_attribute && (position == 0 || (next.word.is_empty() && !is_usually_verb))))
        };
        if is_tensed {
            return true;
        }
    }
    false
}

fn is_deed(verb: Token, rest: &Tokens) -> bool {
    let next = rest.peek();
    let is_person = ["er", "or", "ist", "professional"].iter().any(|ending| next.ends_with(ending));
    let is_description = DESCRIPTIONS.has(verb.word) && (PREPOSITIONS.has(next.word) || is_person);
    verbs::is_past(verb.word) && !NEVER_DEEDS.has(verb.word) && !is_description && !next.is("by") && !is_finite(next)
}
