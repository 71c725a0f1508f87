//! Says a run of letters: as a word, letter by letter, or as what it abbreviates.

use super::{Listener, Said, numbers};
use crate::english::dictionary::pronunciations;
use crate::english::lexicon::Entry;
use crate::english::table::word_sets;

word_sets! {
    /// In capitals these are more often initials than the words that they spell.
    INITIALS = "us it who id ai am pm la os un eu uk ip ui ux io ad ed er pa ma ba ok led ira eta ide sos ceo cia usa
        ios api url seo roi";
    /// Initials that are often written in lower case.
    ALWAYS_SPELLED = "api url ui ux cli cpu gpu usb ios pm tv ok";
}

const ROMAN: [&str; 19] = [
    "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV", "XVI", "XVII", "XVIII",
    "XIX", "XX",
];

/// Says the letters that open `text`, and returns the rest.
pub(super) fn say<'a>(before: &str, text: &'a str, hear: &mut Listener) -> &'a str {
    if let Some(rest) = say_dotted(text, hear) {
        return rest;
    }
    let len = text.bytes().position(|byte| !byte.is_ascii_alphabetic() && byte != b'\'').unwrap_or(text.len());
    let word = text[..len].trim_end_matches('\'');
    let follows_number = before.ends_with(|c: char| c.is_ascii_digit());
    if let Some(words) = expansion(word, follows_number, before.ends_with('°')) {
        words.split(' ').for_each(|word| hear(Said::Word(word)));
    } else if follows_number && word.len() <= 2 {
        hear(Said::Spelled(word));
    } else if word.bytes().skip(1).any(|byte| byte.is_ascii_uppercase()) {
        say_with_capitals(word, hear);
    } else {
        hear(if ALWAYS_SPELLED.has(word) { Said::Spelled(word) } else { Said::Word(word) });
    }
    &text[len..]
}

/// `U.S.`, `e.g.`, `a.m`.
fn say_dotted<'a>(text: &'a str, hear: &mut Listener) -> Option<&'a str> {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let mut len = 1;
    while bytes.get(len) == Some(&b'.') && is_letter(len + 1) && !is_letter(len + 2) {
        len += 2;
    }
    (len > 1).then(|| {
        text[..len].split('.').for_each(|letter| hear(Said::Spelled(letter)));
        text[len..].strip_prefix(".'s").unwrap_or(&text[len..])
    })
}

fn expansion(word: &str, follows_number: bool, follows_degrees: bool) -> Option<&'static str> {
    Some(match word {
        "km" => "kilometers",
        "cm" => "centimeters",
        "kg" => "kilograms",
        "mg" => "milligrams",
        "ml" => "milliliters",
        "lb" | "lbs" => "pounds",
        "oz" => "ounces",
        "ft" => "feet",
        "mph" => "miles per hour",
        "vs" => "versus",
        "Dr" => "doctor",
        "JSON" | "json" => "jay son",
        "YAML" | "yaml" => "yam el",
        "mm" if follows_number => "millimeters",
        "ms" if follows_number => "milliseconds",
        "KB" | "kB" if follows_number => "kilobytes",
        "MB" if follows_number => "megabytes",
        "GB" if follows_number => "gigabytes",
        "C" if follows_degrees => "celsius",
        "F" if follows_degrees => "fahrenheit",
        _ => return None,
    })
}

/// A word with a capital inside it: `NASA`, `CPUs`, `GitHub`, `parseHTML`.
fn say_with_capitals(word: &str, hear: &mut Listener) {
    let singular = word.strip_suffix("'s").or(word.strip_suffix('s')).unwrap_or(word);
    if !singular.contains(|c: char| c.is_ascii_lowercase()) {
        return say_capitals(singular, hear);
    }
    if pronunciations(word).next().is_some() && !ALWAYS_SPELLED.has(word) {
        return hear(Said::Word(word));
    }
    let bytes = word.as_bytes();
    let is_hump = |at: usize| {
        let opens_word = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase) && &bytes[at + 1..] != b"s";
        bytes[at].is_ascii_uppercase() && (bytes[at - 1].is_ascii_lowercase() || opens_word)
    };
    let mut start = 0;
    for end in (1..word.len()).filter(|&at| is_hump(at)).chain([word.len()]) {
        let part = &word[start..end];
        if part.contains(|c: char| c.is_ascii_lowercase()) {
            hear(Said::Word(part))
        } else {
            say_capitals(part, hear)
        }
        start = end;
    }
}

fn say_capitals(word: &str, hear: &mut Listener) {
    let is_listed = pronunciations(word).next().is_some();
    match ROMAN.iter().position(|&numeral| numeral == word) {
        Some(at) if word.len() > 1 => numbers::say_cardinal(at as u64 + 2, hear),
        _ if ALWAYS_SPELLED.has(word) => hear(Said::Spelled(word)),
        _ if INITIALS.has(word) && Entry::of(word).is_known() => hear(Said::Either(word)),
        _ if INITIALS.has(word) => hear(Said::Spelled(word)),
        _ if is_listed || word.len() > 5 || word.contains('\'') => hear(Said::Word(word)),
        _ if word.len() > 3 && is_sayable(word) => hear(Said::Word(word)),
        _ => hear(Said::Spelled(word)),
    }
}

/// `JSON` and `YAML` can be said; `HTML` and `UCSD` cannot.
fn is_sayable(capitals: &str) -> bool {
    let mut clusters = capitals.split(['A', 'E', 'I', 'O', 'U']);
    clusters.clone().count() > 1 && clusters.all(|cluster| cluster.len() < 3)
}
