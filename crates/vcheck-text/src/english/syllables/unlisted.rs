//! The syllables of a word that the dictionary lacks: by its stem and affixes, else by its spelling.

use super::{Count, listed, model, spelled};
use crate::english::lexicon::Entry;
use crate::english::table::word_sets;

word_sets! {
    NOISES = "hm hmm hmph shh psst pst pfft brr grr tsk nth";
}

/// No English word is longer; anything longer is guessed in pieces, to keep the work linear.
const LONGEST_WORD: usize = 48;

pub(super) fn count(word: &str) -> Count {
    let pieces = (0..word.len()).step_by(LONGEST_WORD).map(|at| &word[at..word.len().min(at + LONGEST_WORD)]);
    Count { guessed: true, ..Count::exactly(pieces.map(|piece| guess(&piece.to_ascii_lowercase())).sum()) }
}

fn guess(word: &str) -> usize {
    if let Some((stem, clitic)) = word.rsplit_once('\'') {
        return contracted(stem, clitic);
    }
    if !word.contains(['a', 'e', 'i', 'o', 'u', 'y']) {
        let is_noise = word.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]) && word != "www"
            || NOISES.has(word);
        return if is_noise { 1 } else { spelled(word) };
    }
    derived(word).unwrap_or_else(|| model::guess(word))
}

fn of_part(part: &str) -> usize {
    listed::count(part).map_or_else(|| guess(part), |count| count.usual)
}

fn contracted(stem: &str, clitic: &str) -> usize {
    let is_heard = match clitic {
        "s" => ["s", "x", "z", "ch", "sh", "se", "ce", "ge", "ze"].iter().any(|end| stem.ends_with(end)),
        "d" => stem.trim_end_matches('e').ends_with(['t', 'd']),
        "ll" | "ve" | "re" => !stem.ends_with(['a', 'i', 'o', 'u', 'y', 'w']),
        "t" => stem.ends_with("dn") || stem.ends_with("sn") || stem.ends_with("tn"),
        "st" | "n" | "r" | "er" | "en" | "m" => false,
        // An elision, as in `wand'ring`.
        _ => return of_part(&format!("{stem}{clitic}")),
    };
    of_part(stem) + usize::from(is_heard)
}

/// Endings that add their syllables to a whole word and leave it as it was.
const SUFFIXES: &str = "ness less ment ful ly ship hood dom some like wise ward fold proof most man men ism ist ish ing \
    er or able ably ous ize al ic ity ive ary age ance ence ant ent y";
/// Beginnings that do the same.
const PREFIXES: &str = "un re de pre co non mis dis over under out inter intra anti semi multi micro macro mini mega \
    giga hyper hypo super ultra extra contra counter fore bio geo neo auto electro hydro photo radio tele poly pseudo \
    meta para peri epi mono iso proto retro sub tri bi thermo neuro psycho chloro nitro cyclo gastro astro \
    cardio osteo hetero homo hemi omni amphi oxy deoxy";

/// The syllables of a common word, if it is one. Names are no stems.
fn of_stem(stem: &str) -> Option<usize> {
    Entry::of(stem).is_known().then(|| listed::count(stem)).flatten().map(|count| count.usual)
}

fn derived(word: &str) -> Option<usize> {
    suffixed(word).or_else(|| prefixed(word)).or_else(|| compound(word))
}

fn suffixed(word: &str) -> Option<usize> {
    if let Some(stem) = word.strip_suffix("ically") {
        return Some(of_part(&format!("{stem}ic")) + 2);
    }
    if let Some(stem) = word.strip_suffix("iness").filter(|stem| stem.len() > 2) {
        return Some(of_part(&format!("{stem}y")) + 1);
    }

    SUFFIXES.split_ascii_whitespace().find_map(|suffix| {
        let stem = word.strip_suffix(suffix).filter(|stem| stem.len() > 3)?;
        let is_loose = !suffix.starts_with(['a', 'e', 'i', 'o', 'y']);
        // `tabler`, `simply` and `markedly` do not keep their stem's count.
        if (!is_loose && suffix != "able" && stem.ends_with(['e', 'm', 'i'])) || stem.ends_with("ed") {
            return None;
        }
        let is_certain = matches!(suffix, "ness" | "less" | "ful" | "like" | "ship" | "hood");
        let of_suffix = if matches!(suffix, "ism" | "able" | "ably" | "ity" | "ary") { 2 } else { 1 };
        Some(of_stem(stem).or_else(|| is_certain.then(|| guess(stem)))? + of_suffix)
    })
}

fn prefixed(word: &str) -> Option<usize> {
    PREFIXES.split_ascii_whitespace().find_map(|prefix| {
        let stem = word.strip_prefix(prefix).filter(|stem| stem.len() > 3)?;
        // After a combining form, a vowel starts a new syllable even where the stem is unknown.
        let is_hiatus = prefix.len() > 3 && prefix.ends_with(['o', 'y', 'i']) && stem.starts_with(['a', 'e', 'o']);
        let of_prefix = prefix.replace("au", "u").replace("eu", "u").replace("ou", "u").replace("ore", "or");
        Some(
            of_stem(stem).or_else(|| suffixed(stem)).or_else(|| is_hiatus.then(|| model::guess(stem)))?
                + of_prefix.matches(['a', 'e', 'i', 'o', 'u', 'y']).count(),
        )
    })
}

fn compound(word: &str) -> Option<usize> {
    (4..word.len().saturating_sub(3)).find_map(|cut| Some(of_stem(&word[..cut])? + of_stem(&word[cut..])?))
}
