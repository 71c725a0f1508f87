//! Which words can open a command, and how readily.

use crate::english::lexicon::{Class, Entry};
use crate::english::table::word_sets;

word_sets! {
    /// Verbs that give commands although they are more often nouns or adjectives, or are too new for the lexicon.
    COMMANDS = "access account address adjust aim alert alias align anchor annotate answer archive audit automate
        backfill backport bake balance base batch benchmark bind blend block boil book bookmark boost bootstrap brainstorm
        branch broadcast brush buffer bump bundle cache call cap capture cast center change chart check checkout
        cherry-pick chill chop chunk clamp clarify clean cleanup clear click clip clone close coat collapse color comment
        commit compact complete compress compute contact control cook copy correct count cover craft crop cross cut
        debounce debug dedent dedup dedupe deduplicate default delay delegate demo deprecate design dial dice dispatch display document dot double download draft drag drain dress drink drive drizzle drop dry dump duplicate
        echo email embed empty end escape estimate exercise exit experiment export face factor fax feature file fill
        filter finish fire fix flag flip flush focus fold force fork format forward free fry fuzz garnish gate google
        grab grant grate grease grep grill group guard guess guide halt hand handle hardcode hash head heat help
        highlight hook host hurry import increase increment decrement indent index init inline input install issue join
        jump key kick label land launch layer lift limit link lint list load lock log login logout look loop lower mail
        map mark mask match measure memoize merge message microwave mind mirror mix mock model monitor mount move mute
        name narrow nest note notice offer open order outline output override pack package pad page paint pair park parse
        pass paste patch pause peel phone pick picture pin ping pipe place plan plant play plot plug point polish poll pop
        port position post practice preheat prefetch prefix press preview print process profile prompt prototype proxy
        prune pull purchase purge push query queue quote raise rank rate reach rebase record redirect refactor reference
        refresh register release reply report request research reserve reset rest restart resume retry return reuse
        reverse review rework ride ring rinse roast roll rollback round route rub run sample sandbox saute scaffold
        scale scan schedule scope scroll search season secure seed select separate set setup shape share shift ship shop
        show shuffle sign silence sketch skip sleep slice smile snapshot sort speed spin split spray spread
        sprinkle squash stage stamp start stash state stay steam step stick stir stop store stream stress stretch strip
        structure stub study style subscribe supply support surface swap switch sync tag talk tap target taste test text
        thread throttle tick tidy time toast toggle toss touch trace track trade train transfer travel trigger trim
        trust tune turn tweak tweet type update upgrade upload upsert use vendor verify view visit vote wait walk warn wash watch water whip whisk whitelist allowlist wire work wrap yield zip zoom beware
        put read hit quit dive ease embrace crush curl dance dip dust fetch fish float glaze grind halve hike hug jog knead
        kneel lean lie marinate mash mince mop nap pat peek pinch pitch polish pour pray pump puree race relax rent rescue
        respect rock rush sail salt scoop scrape scrub seal shake shave shred sift simmer sip slide soak spoon squat squeeze
        stack stand strain stuff swim swipe swing tape tie tilt tour tuck twist wake wave wipe hop bounce cheer climb crack crash dash
        dig drill escort fight gather hunt knock laugh leap march pick pile plunge pound protest reboot rant relay review
        roam scratch shoot shout slip snap spare spot steer stroll sweep tackle tip trek trick venture wander whisper";
    /// Verbs that open a sentence whose subject was left out (`Hope so`), or that are seldom verbs at all.
    SELDOM = "thank hope wish want need seem sound appreciate hate like love miss bet can will may must well up down
        out off back even still please welcome best better long last till near except sure okay ok people man
        while wow bill bob sue rob jack don frank carol chuck";
    PREFIXES = "re un de pre co auto over under mis dis sub up down";
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readiness {
    /// It can be nothing but a verb.
    Certain,
    Likely,
    /// It is a verb only where an object plainly follows.
    Possible,
}

/// How readily `word` is the base form of a verb.
pub(super) fn readiness(word: &str) -> Option<Readiness> {
    let entry = Entry::of(word);
    if SELDOM.has(word) || ["am", "are"].iter().any(|be| word.eq_ignore_ascii_case(be)) {
        None
    } else if entry.is_usually(&[Class::Verb]) && !entry.can_be(Class::Noun) && !entry.can_be(Class::Adjective) {
        Some(Readiness::Certain)
    } else if COMMANDS.has(word) || entry.is_usually(&[Class::Verb]) {
        Some(Readiness::Likely)
    } else if entry.can_be(Class::Verb) {
        let is_other = entry.can_be(Class::Noun) || entry.can_be(Class::Adjective) || entry.can_be(Class::Past);
        Some(if is_other { Readiness::Possible } else { Readiness::Likely })
    } else {
        let lower = word.to_ascii_lowercase();
        let is_coined = ["ize", "ise", "ify"].iter().any(|ending| lower.len() > 5 && lower.ends_with(ending))
            || stems(&lower).any(|stem| COMMANDS.has(stem) || Entry::of(stem).is_usually(&[Class::Verb]));
        (is_coined && !entry.is_known()).then_some(Readiness::Likely)
    }
}

/// Whether `word` is a verb's past tense.
pub(super) fn is_past(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    let is_listed = |word: &str| Entry::of(word).can_be(Class::Past);
    let entry = Entry::of(word);
    let is_regular = lower.len() > 4 && lower.ends_with("ed") && !lower.contains('-');
    is_listed(word)
        || (is_regular && entry.is_usually(&[Class::Participle]))
        || (!entry.is_known() && (is_regular || stems(&lower).any(is_listed)))
}

/// What is left of `word` without a prefix: `run` of `re-run`, `check` of `double-check`.
fn stems(word: &str) -> impl Iterator<Item = &str> {
    let unprefixed = (2..6).filter_map(|cut| word.split_at_checked(cut)).filter(|(prefix, _)| PREFIXES.has(prefix));
    let hyphenated = word.rsplit_once('-').filter(|(first, _)| !matches!(*first, "well" | "self" | "ill" | "non"));
    unprefixed.chain(hyphenated).map(|(_, stem)| stem).filter(|stem| stem.len() > 2)
}
