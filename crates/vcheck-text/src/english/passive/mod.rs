//! Passive clauses: a form of "be" or "get", then a participle that names an action rather than a state.

mod notice;
mod participle;

use std::ops::Range;

use super::lexicon::{CONJUNCTIONS, Class, DETERMINERS, FINITE_AUXILIARIES, PREPOSITIONS, SUBJECT_PRONOUNS};
use super::sentences;
use super::table::word_sets;
use super::tokens::{Token, Tokens};
use crate::lines::span_of;

/// How many words may stand between the auxiliary and its participle.
const REACH: usize = 9;

word_sets! {
    PRESENT_BE = "am is are isn aren isnt arent ain r im youre theyre its thats";
    OTHER_BE = "was were wasn weren wasnt werent be been being";
    GET = "get gets got gotten getting";
    /// After these, `'s` is a verb and no possessive.
    HOSTS = "it he she that what who this everything nothing something everyone everybody nobody someone";
    /// These may stand before a participle without being adverbs.
    FLOATING = "not all both each either neither being getting itself themselves first last best better further once so
        yet likely hard fast early thereby since later long much most more less today yesterday half";
    /// These stand between a subject and "be", as auxiliaries do.
    BETWEEN = "not never always also just really won don didn wouldn shouldn couldn haven hasn";
    /// These may lengthen the subject of a question: `Is the price of the tour included?`.
    SUBJECT_LINKS = "of for under in";
    QUESTION_WORDS = "how why when where what which whom";
    DEGREE_WORDS = "very so too quite pretty extremely rather super fairly somewhat more most less how as overly";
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
    /// `well informed`
    follows_well: bool,
    /// `is being closed`
    is_progressive: bool,
    /// After "be" or "been", a reaction is an event: `will not be disappointed`.
    is_event: bool,
}

/// Each passive clause of `text`, from its auxiliary to its participle.
pub fn clauses(text: &str) -> impl Iterator<Item = Range<usize>> {
    sentences::spans(text).flat_map(move |span| {
        let mut tokens = Tokens(&text[span]);
        let notice = notice::find(tokens.clone());
        let (mut previous, mut subject) = (Token::default(), Token::default());
        let with_auxiliary = std::iter::from_fn(move || {
            loop {
                let token = tokens.next()?;
                let before = std::mem::replace(&mut previous, token);
                if !BETWEEN.has(before.word) && !FINITE_AUXILIARIES.has(before.word) {
                    subject = before;
                }
                if let Some((participle, rest)) = clause_at(subject, before, token, tokens.clone()) {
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
fn clause_at<'a>(
    subject: Token<'a>,
    before: Token<'a>,
    token: Token<'a>,
    mut rest: Tokens<'a>,
) -> Option<(Token<'a>, Tokens<'a>)> {
    let auxiliary = auxiliary(token)?;
    // `there is`, `a human being`, `the letter R`
    let is_noun = (token.is("being") && before.is("human")) || (token.is("r") && !before.is("u"));
    if is_noun || (before.is("there") && !token.is_set_off()) {
        return None;
    }
    // `All you have to do is read`
    if (before.is("do") || before.is("did")) && rest.peek().entry().can_be(Class::Verb) {
        return None;
    }
    let subject = if matches!(token.clitic, "" | "t") { subject } else { token };
    let mut lead = Lead {
        auxiliary,
        subject,
        is_graded: false,
        follows_well: false,
        is_progressive: token.is("being"),
        is_event: token.is("be") || token.is("been"),
    };
    let may_invert = FINITE_AUXILIARIES.has(token.word)
        && (before.word.is_empty()
            || QUESTION_WORDS.has(before.word)
            || before.is("nor")
            || rest.0.ends_with('?') && opens_clause(before, token));
    // In `What are the risks involved?`, `what` is the complement and the participle describes the risks.
    let asks_for_noun = before.is("what") && ["the", "a", "an", "some"].iter().any(|word| rest.peek().is(word));
    let may_invert = may_invert && !asks_for_noun;
    let mut in_subject = false;
    let mut lacks_noun = false;
    let mut last = token;
    for _ in 0..REACH {
        let word = rest.next()?;
        let previous = std::mem::replace(&mut last, word);
        if word.is_set_off() {
            skip_aside(word, &mut rest)?;
        } else if !lacks_noun && participle::is_participle(word, &rest) {
            // `its` is mostly a possessive: `its intended use`, `its run time`.
            let next = rest.peek();
            let is_owned = token.is("its") && next.entry().is_usually(&[Class::Noun, Class::Adjective]);
            lead.follows_well = previous.is("well");
            let is_attribute = is_owned || ((in_subject || token.is("its")) && participle::describes_next(&rest));
            return (!is_attribute && participle::is_passive(&lead, word, &rest)).then_some((word, rest));
        } else if let Some(len) = rest_of_adverbial(word, &rest).filter(|_| !lead.is_graded) {
            rest.nth(len - 1);
        } else if CONJUNCTIONS.has(word.word) && joins_adverbs(previous, rest.peek()) {
            lead.is_graded = false;
        } else if word.is_adverb() || FLOATING.has(word.word) {
            // `more or less` is none.
            lead.is_graded = DEGREE_WORDS.has(word.word) && !previous.is("or");
            lead.is_progressive |= word.is("being");
        } else if may_invert && is_nominal(word) && !(in_subject && starts_phrase(previous, word)) {
            (in_subject, lead.subject) = (true, word);
            lacks_noun = DETERMINERS.has(word.word) && !["this", "that", "these"].iter().any(|alone| word.is(alone));
        } else if in_subject && SUBJECT_LINKS.has(word.word) && !SUBJECT_PRONOUNS.has(lead.subject.word) {
            lacks_noun = true;
        } else {
            return None;
        }
    }
    None
}

/// `quietly and quickly`, `more or less`, `all but`.
fn joins_adverbs(before: Token, after: Token) -> bool {
    before.is("all") || (before.is("more") && after.is("less")) || (before.ends_with("ly") && after.ends_with("ly"))
}

/// Whether `word` cannot go on with the subject of a question: `Is this the place John recommended?`.
fn starts_phrase(before: Token, word: Token) -> bool {
    let is_linked = SUBJECT_LINKS.has(before.word) || before.is("all");
    SUBJECT_PRONOUNS.has(word.word) || (DETERMINERS.has(word.word) && !is_linked)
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

/// How many words after `first` make an adverb with it: `in fact`, `no longer`, `for many years`, `last week`.
fn rest_of_adverbial(first: Token, rest: &Tokens) -> Option<usize> {
    word_sets! {
        NOUNS = "fact turn part course least times all longer last first general now then time";
        SPANS = "point stage time times moment day days week weeks month months year years decades centuries night";
    }
    let second = rest.peek();
    let is_preposition = PREPOSITIONS.has(first.word);
    let is_pair = ((is_preposition || first.is("no")) && NOUNS.has(second.word))
        || ((first.is("kind") || first.is("sort")) && second.is("of"))
        || ((is_preposition || first.is("last") || first.is("this")) && SPANS.has(second.word));
    if is_pair {
        return Some(1);
    }
    let third = rest.clone().nth(1).filter(|third| !third.is_set_off())?;
    (is_preposition && !second.word.is_empty() && SPANS.has(third.word)).then_some(2)
}

/// Passes over a short insertion between commas: `was, of course, rejected`.
fn skip_aside(first: Token, rest: &mut Tokens) -> Option<()> {
    first.gap.contains([',', '(']).then_some(())?;
    for _ in 0..7 {
        if rest.peek().word.is_empty() {
            rest.0 = rest.0.strip_prefix([',', ')'])?;
            return Some(());
        }
        rest.next();
    }
    None
}

/// Whether most letters at the start of `text` are of another script than the Latin one, so that finding no passive
/// would mean nothing.
pub fn is_in_another_script(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).take(10_000);
    letters.map(|letter| if letter < '\u{250}' { -1 } else { 1 }).sum::<i32>() > 0
}
