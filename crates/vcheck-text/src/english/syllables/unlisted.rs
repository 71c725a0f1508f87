//! The syllables of a word that the dictionary lacks: by its stem and affixes, else by its spelling.

use super::{Count, listed, model, spelled};

/// No English word is longer; anything longer is guessed in pieces, to keep the work linear.
const LONGEST_WORD: usize = 48;

pub(super) fn count(word: &str) -> Count {
    let word = word.to_ascii_lowercase();
    let pieces = (0..word.len()).step_by(LONGEST_WORD).map(|at| &word[at..word.len().min(at + LONGEST_WORD)]);
    Count { guessed: true, ..Count::exactly(pieces.map(guess).sum()) }
}

fn guess(word: &str) -> usize {
    if let Some((stem, clitic)) = word.rsplit_once('\'') {
        return contracted(stem, clitic);
    }
    if !word.contains(['a', 'e', 'i', 'o', 'u', 'y']) {
        let is_noise = word.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]) && word != "www";
        return if is_noise { 1 } else { spelled(word) };
    }
    model::guess(word)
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
