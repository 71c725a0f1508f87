//! Tells a period that ends a sentence from one that ends an abbreviation, an initial or a label.

use super::blocks::is_outline_label;
use super::ends::{first_word, last_word};
use crate::english::lexicon::{
    CONJUNCTIONS, Class, DETERMINERS, Entry, FINITE_AUXILIARIES, OBJECT_PRONOUNS, PREPOSITIONS, SUBJECT_PRONOUNS,
};
use crate::english::table::word_sets;

word_sets! {
    /// Something always follows these.
    LEADING = "mr mrs messrs mme mlle mx e.g eg i.e ie vs cf viz p.s p.p.s ps pps n.b a.k.a aka incl excl esp approx
        attn w.r.t";
    /// These stand before a name when they have a capital.
    TITLES = "ms dr drs prof st ste mt ft rev fr gen col maj capt cpt lt sgt cpl pvt adm cmdr brig gov sen sens rep reps
        pres hon supt det insp amb atty msgr";
    /// These may stand anywhere in a sentence, its end included.
    FREE = "etc inc ltd co corp bros jr sr esq al dept univ assn assoc ave blvd rd hwy ln apt bldg govt intl natl misc
        mfg mgmt asst ph.d phd jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri calif fla ariz
        colo conn mich minn okla tenn wis ala lb lbs oz tsp tbsp qt pt gal sq ft yd hr hrs mins secs yr yrs mos wk wks
        avg est ibid eds resp orig abbr appt acct dist pkg qty st dr mt prof v ca";
    /// Ordinary words, unless a number follows.
    BEFORE_NUMBER = "no nos n° nr p pp fig figs vol vols ch chap sec sect art para eq eqs ref ext tel ph op ver rev ed
        min max mar mon wed sat sun rs ex tab pg rm ste fl";
    /// A number or a letter after one of these is its name.
    LABELLED = "step page section chapter figure table part phase stage level option plan vitamin type grade class
        group appendix exhibit series model version day week point hepatitis gen size is equals";
    OPENING_WORDS = "however then now also thus therefore meanwhile still later today here please thanks thank yes not
        many most much more other others one let just only even instead finally next don didn doesn isn wasn";
}

pub(super) fn takes_number(word: &str) -> bool {
    LABELLED.has(word) || PREPOSITIONS.has(word)
}

/// A word that has a capital only because it is first.
pub(super) fn is_grammatical_opener(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        && (SUBJECT_PRONOUNS.has(word)
            || OBJECT_PRONOUNS.has(word)
            || DETERMINERS.has(word)
            || PREPOSITIONS.has(word)
            || CONJUNCTIONS.has(word)
            || OPENING_WORDS.has(word)
            || (FINITE_AUXILIARIES.has(word) && !matches!(word, "May" | "Will")))
}

/// Whether `word`, with `beyond` after it, more likely opens a sentence than continues a name.
pub(super) fn opens_sentence(word: &str, beyond: &str) -> bool {
    if !word.starts_with(char::is_uppercase) || (word.len() == 1 && beyond.starts_with('.')) {
        return false;
    }
    let continues_lower = first_word(beyond).0.starts_with(char::is_lowercase);
    let verbal = [Class::Adverb, Class::Verb, Class::Gerund, Class::Function];
    is_grammatical_opener(word) || (continues_lower && Entry::of(word).is_usually(&verbal))
}

/// Whether a period between `before` (the sentence so far) and the word `next` ends the sentence.
pub(super) fn period_ends_sentence(before: &str, next: &str, beyond: &str) -> bool {
    let word = last_word(before);
    let lead = &before[..before.len() - word.len()];
    let is_capital = word.starts_with(char::is_uppercase);
    let previous = || last_word(lead.trim_end());
    if word.starts_with(|c: char| c.is_ascii_digit()) && !word.ends_with(".m") {
        return !is_item_number(lead, word);
    }
    if LEADING.has(word) || (lead.is_empty() && is_outline_label(word)) {
        return false;
    }
    if next.starts_with(|c: char| c.is_ascii_digit()) && BEFORE_NUMBER.has(word) {
        return false;
    }
    if is_capital && TITLES.has(word) {
        // `Main St. The shop`
        return !lead.is_empty() && is_grammatical_opener(next) && opens_sentence(next, beyond);
    }
    if word.len() == 1 && word != "v" {
        let is_name = is_capital && !LABELLED.has(previous()) && !lead.ends_with(['°', '-', '/']);
        let opens = if is_name {
            is_grammatical_opener(next) && opens_sentence(next, beyond)
        } else {
            next.starts_with(char::is_uppercase) || matches!(word, "u" | "i")
        };
        return opens && lead.contains(char::is_alphanumeric);
    }
    let is_dotted = word.contains('.') && word.split('.').all(|part| part.len() <= 2);
    if is_dotted || FREE.has(word) {
        return abbreviation_ends_sentence(before, word, next, beyond);
    }
    !(next.starts_with(char::is_lowercase) && looks_abbreviated(word))
}

fn abbreviation_ends_sentence(before: &str, word: &str, next: &str, beyond: &str) -> bool {
    // `At 5 a.m. Mr. Smith left`: an opening phrase is no sentence yet.
    let is_opening_phrase =
        PREPOSITIONS.has(first_word(before).0) && before.len() < 24 && before.split(' ').count() < 5;
    if is_opening_phrase || before.len() == word.len() || word == "v" {
        return false;
    }
    let is_time = word.ends_with(".m") || word.ends_with(".M");
    let closes_phrase = is_time || word.starts_with(char::is_lowercase);
    let is_zone_or_day = next.ends_with("day") || !next.contains(char::is_lowercase) || is_zone(next);
    opens_sentence(next, beyond)
        || (closes_phrase && next.starts_with(char::is_uppercase) && !(is_time && is_zone_or_day))
        || (word == "etc" && next == "i")
}

fn is_zone(word: &str) -> bool {
    matches!(word, "Eastern" | "Central" | "Mountain" | "Pacific")
}

/// `1.` at the start of a sentence or after a colon opens an item.
fn is_item_number(lead: &str, number: &str) -> bool {
    let is_first = lead.len() < 8 && !lead.contains(|c: char| c.is_alphanumeric() || c == '$');
    (is_first && number.len() <= 2) || (number == "1" && lead.ends_with(": "))
}

/// A short word that no list has: `approx`, `mgr`.
fn looks_abbreviated(word: &str) -> bool {
    let has_vowel = word.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    (1..=4).contains(&word.len())
        && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
        && (!has_vowel || (BEFORE_NUMBER.has(word) && !Entry::of(word).is_known()) || matches!(word, "min" | "max"))
}
