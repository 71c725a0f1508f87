//! Tells a passive participle from an adjective or a perfect that looks like one.

use super::{Auxiliary, Lead};
use crate::english::lexicon::{Class, DETERMINERS, Entry, OBJECT_PRONOUNS, PREPOSITIONS, SUBJECT_PRONOUNS};
use crate::english::table::word_sets;
use crate::english::tokens::{Token, Tokens};

word_sets! {
    /// Verbs with no passive, and forms that are nearly always another word.
    NEVER = "been gone come become arrived died happened occurred existed appeared disappeared vanished fallen risen
        remained seemed belonged consisted emerged elapsed expired retired graduated deceased departed got had ran rid
        wet fit bet cost bit slit wed dove lay bid quit slid burst sped slept stood sat knit drunk swollen rotten sunken
        naked wicked rugged ragged crooked beloved sacred shed spit sweat dived lived";
    /// Participles that the lexicon lists only as other forms.
    PLAIN_PARTICIPLES = "run beat broadcast forecast";
    /// Participles only before an agent: `got bit by a dog`.
    CASUAL = "bit ran had lead wrote stole took ate drunk";
    /// Feelings and qualities: adjectives, unless an agent follows.
    QUALITIES = "interested excited pleased tired bored worried concerned satisfied dissatisfied surprised amazed
        astonished shocked thrilled delighted scared frightened terrified afraid ashamed embarrassed annoyed irritated
        frustrated confused puzzled depressed stressed relieved relaxed exhausted overwhelmed upset disappointed
        impressed convinced determined committed dedicated devoted motivated inclined accustomed experienced skilled
        talented gifted qualified sophisticated complicated advanced detailed outdated dated crowded overpriced
        overrated underrated biased opposed related involved engaged divorced acquainted honored honoured humbled
        flattered obsessed addicted disgusted appalled stunned fascinated intrigued amused pissed stuck lost mistaken
        mixed focused organized organised disorganized spirited aged minded cluttered cramped suited swamped torn hooked
        stoked psyched tempted distressed troubled disturbed baffled outraged saddened alarmed worn seasoned varied
        pronounced renowned refined polished rested endangered indebted dressed prepared misguided privileged perverted
        twisted prejudiced reserved spoiled spoilt jaded conceited deranged opinionated educated uninterested
        unqualified bummed floored freaked hyped energized energised enthused elated horrified mortified petrified
        infuriated enraged agitated aggravated exasperated bewildered perplexed dismayed disheartened disillusioned
        devastated heartbroken fatigued versed congested dehydrated constipated bloated bearded curved striped
        overcooked undercooked understaffed preoccupied accomplished distinguished shaken discouraged destined oversized
        undersized padded huddled";
    /// Of a thing, these name an action all the same: `The price is determined later`.
    OF_PEOPLE_ONLY = "reserved twisted spoiled determined committed prepared lost mixed organized organised pronounced
        refined polished torn worn seasoned advanced honored honoured disturbed satisfied stressed experienced engaged
        devastated aggravated accomplished distinguished energized energised";
    REACTIONS = "disappointed tempted disturbed torn lost";
    /// In the simple present these name a state, unless an agent follows.
    STATES = "closed broken finished married packed booked damaged frozen shut hurt injured disabled isolated limited
        balanced armed bent cracked settled clogged drained";
    /// In the simple past too, unless a place, time or manner follows.
    PAST_STATES = "packed cracked limited balanced armed";
    /// A person who is one of these has had nothing done to them.
    OF_ONESELF = "done finished set headed bound parked stuffed soaked starved drained attached";
    /// After "well", these are qualities.
    AFTER_WELL = "informed trained behaved mannered equipped appointed established educated rounded connected read
        stocked lit spoken balanced";
    /// After `by`, these name a time or a degree, not a doer.
    NOT_DOERS = "now then far noon midnight tomorrow tonight today";
    PEOPLE = "i you he she we they im youre theyre everyone everybody people who";
    /// With "get" these are things that one does oneself.
    AFTER_GET = "started married done settled set carried acquainted finished lost dressed";
    /// In the passive these keep an object or a complement: `was given a prize`, `is called home`.
    KEEP_OBJECT = "given offered sent told asked shown paid granted awarded denied charged taught sold called named
        considered deemed elected appointed labeled labelled declared promised assigned handed allowed issued dubbed
        termed titled entitled rated ranked voted served refused made left kept found owed fined billed quoted";
    NAMING = "called named considered deemed titled labeled labelled dubbed termed rated";
    /// After `it's` these are mostly perfects.
    PERFECTS = "changed grown started stopped worked improved moved decided tried learned managed helped failed turned
        agreed begun ended evolved increased proven proved wanted felt looked rained snowed dropped gained";
    /// After `he's` or `she's` only these are mostly passives.
    DONE_TO_PEOPLE = "called named considered known born based supposed expected allowed paid required scheduled wanted
        employed accused charged invited loved liked fed spayed neutered vaccinated adopted fired banned forced meant
        treated listed registered buried trapped";
    /// Nouns that may follow a passive: `is taken care of`.
    ADVERBIAL_NOUNS = "care advantage part way upstream downstream today yesterday tomorrow tonight overnight home back
        online offline everyday time inside outside right year month week city world nation state";
    /// Before a noun these are parts of its name: `fried chicken`.
    ATTRIBUTES = "fried grilled smoked baked roasted steamed boiled mashed scrambled iced canned frozen dried used mixed
        increased reduced limited improved stolen trained organized organised lost broken";
    VERB_PREFIXES = "re co pre de un auto cross double over under hand e x fast red black white green force spot fine
        mass air";
}

/// With the next word, these qualities and states are actions.
const ACTIONS: &str = "educated+at educated+in detailed+below detailed+above detailed+in torn+down torn+apart torn+off
    broken+out broken+into broken+up closed+down shut+down shut+off";
/// With the next word, these actions are qualities.
const IDIOMS: &str = "fed+up laid+back hit+or hit+and burnt+out burned+out left+handed curled+up
    passed+out grown+up sold+out pressed+for";

pub(super) fn is_participle(token: Token, rest: &Tokens) -> bool {
    let word = match token.word.rsplit_once('-') {
        Some((prefix, last)) if VERB_PREFIXES.has(prefix) || rest.peek().is("by") => last,
        Some(_) => return false,
        None => token.word,
    };
    // `cc'd`, `OK'd`
    if token.clitic == "d" {
        return word.len() <= 3 && !SUBJECT_PRONOUNS.has(word);
    }
    let entry = Entry::of(word);
    if CASUAL.has(word) && has_agent(rest.clone()) {
        return true;
    }
    let is_negated = word.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("un"));
    let is_name = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    if entry.is_known() {
        let is_regular_past = entry.can_be(Class::Past) && token.ends_with("ed");
        (entry.can_be(Class::Participle) || is_regular_past || PLAIN_PARTICIPLES.has(word)) && !NEVER.has(word)
    } else {
        token.ends_with("ed") && !is_negated && !is_name
    }
}

/// Whether a noun comes next, as in `used cars`.
pub(super) fn describes_next(rest: &Tokens) -> bool {
    let next = rest.peek();
    next.entry().is_usually(&[Class::Noun, Class::Plural]) && !ADVERBIAL_NOUNS.has(next.word) && !next.ends_with("day")
}

pub(super) fn is_passive(lead: &Lead, participle: Token, rest: &Tokens) -> bool {
    let word = participle.word;
    let next = rest.peek();
    let is_action = !lead.is_graded && is_pair(ACTIONS, participle, next);
    if is_action || has_agent(rest.clone()) || (lead.is_progressive && !QUALITIES.has(word)) {
        return true;
    }
    let is_person = PEOPLE.has(lead.subject.word);
    let is_present = matches!(lead.auxiliary, Auxiliary::Present | Auxiliary::Contracted);
    let takes_object = OBJECT_PRONOUNS.has(next.word)
        || ["a", "an", "the", "my", "your", "our", "his", "their"].iter().any(|word| next.is(word));
    let is_quality = QUALITIES.has(word)
        && !(lead.is_event && REACTIONS.has(word))
        && (is_person || next.is("to") || !OF_PEOPLE_ONLY.has(word));
    let is_accustomed = participle.is("used")
        && next.is("to")
        && (is_person || lead.auxiliary == Auxiliary::Get)
        // `They are used to make bread`
        && !rest.clone().nth(1).is_some_and(|after| after.entry().is_usually(&[Class::Verb]));
    let is_past_state = !lead.is_event && PAST_STATES.has(word) && (next.is("with") || !PREPOSITIONS.has(next.word));
    let is_married = participle.is("married") && (next.is("for") || next.is("with") || next.is("and"));
    let is_state = lead.is_graded
        || is_quality
        || is_accustomed
        || is_past_state
        || is_married
        || (lead.follows_well && AFTER_WELL.has(word))
        || (!lead.is_event && is_pair(IDIOMS, participle, next))
        || (ATTRIBUTES.has(word) && describes_next(rest))
        || (is_present && STATES.has(word))
        || (is_person && OF_ONESELF.has(word) && !next.is("up"))
        || (is_present && describes_next(rest) && !KEEP_OBJECT.has(word))
        // `All I did was put it down`
        || (takes_object && participle.entry().can_be(Class::Verb) && !is_person);
    !is_state
        && match lead.auxiliary {
            Auxiliary::Contracted => {
                let has_object =
                    takes_object || (DETERMINERS.has(next.word) && !next.is("every")) || describes_next(rest);
                let is_perfect = if is_person { !DONE_TO_PEOPLE.has(word) } else { PERFECTS.has(word) };
                !is_perfect && (!has_object || NAMING.has(word))
            }
            Auxiliary::Get => {
                let is_own_doing = AFTER_GET.has(word) && (is_person || !participle.is("done"));
                !is_own_doing && (!describes_next(rest) || KEEP_OBJECT.has(word))
            }
            Auxiliary::Present | Auxiliary::Other => true,
        }
}

/// Whether `by` and a doer follow, perhaps after an adverb.
fn has_agent(mut rest: Tokens) -> bool {
    if rest.peek().is_adverb() {
        rest.next();
    }
    rest.peek().is("by") && rest.nth(1).is_some_and(|doer| !is_time(doer))
}

fn is_time(token: Token) -> bool {
    let is_hour = token.word.len() <= 2 && token.word.bytes().all(|byte| byte.is_ascii_digit());
    is_hour || NOT_DOERS.has(token.word) || token.ends_with("day")
}

/// Whether `pairs` lists the two words as `first+second`.
fn is_pair(pairs: &str, first: Token, second: Token) -> bool {
    let mut pairs = pairs.split_ascii_whitespace().filter_map(|pair| pair.split_once('+'));
    pairs.any(|pair| first.is(pair.0) && second.is(pair.1))
}
