//! English word forms.

/// Each line is a word and its irregular forms.
const IRREGULAR: &str = include_str!("../../data/terms/irregular.txt");

/// The term with its plural and verb forms. A phrase changes its first word (`circled back`) or its last
/// (`game changers`).
pub fn inflections(term: &str) -> Vec<String> {
    let term = term.trim();
    let mut all = vec![term.to_owned()];
    let last = term.trim_end_matches(char::is_alphabetic).len();
    all.extend(forms(&term[last..]).map(|form| format!("{}{form}", &term[..last])));
    if let Some(first) = term.find([' ', '-']) {
        all.extend(forms(&term[..first]).map(|form| format!("{form}{}", &term[first..])));
    }
    all
}

/// The other forms of one word.
fn forms(word: &str) -> impl Iterator<Item = String> {
    let lower = word.to_ascii_lowercase();
    let row = IRREGULAR.lines().find_map(|row| row.strip_prefix(&lower)?.strip_prefix(' '));
    let is_capitalized = word.starts_with(char::is_uppercase);
    let irregular = row
        .into_iter()
        .flat_map(|row| row.split(' '))
        .map(move |form| if is_capitalized { form[..1].to_uppercase() + &form[1..] } else { form.to_owned() });
    let is_english = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    // "be" and "do" would give "bed" and "dos".
    let is_regular = is_english && !(row.is_some() && word.len() == 2);
    let regular = if is_regular { regular_forms(word, lower.as_bytes()) } else { Vec::new() };
    // "see" has no "seed", nor "sing" a "singed".
    regular.into_iter().filter(move |form| row.is_none() || !form.ends_with("ed")).chain(irregular)
}

fn regular_forms(word: &str, lower: &[u8]) -> Vec<String> {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let with = |cut: usize, endings: &[&str]| -> Vec<String> {
        endings.iter().map(|ending| [&word[..word.len() - cut], ending].concat()).collect()
    };
    match lower {
        [.., before, b'y'] if !is_vowel(before) => with(1, &["ies", "ied", "ying"]),
        [.., b'i', b'e'] => with(2, &["ies", "ied", "ying"]),
        [.., b'e' | b'o' | b'y', b'e'] => with(0, &["s", "d", "ing"]),
        [.., b'e'] => with(1, &["es", "ed", "ing"]),
        [.., b'o'] => with(0, &["s", "es", "ed", "ing"]),
        [.., b's' | b'x' | b'z'] | [.., b'c' | b's', b'h'] => with(0, &["es", "ed", "ing"]),
        [onset @ .., vowel, last]
            if is_vowel(vowel) && !b"aeiuwy".contains(last) && !onset.last().is_some_and(is_vowel) =>
        {
            let doubled = if *last == b'c' { 'k' } else { char::from(*last) };
            let mut forms = with(0, &["s", &format!("{doubled}ed"), &format!("{doubled}ing")]);
            // One syllable always doubles: "hoped" is no form of "hop".
            if onset.iter().any(is_vowel) {
                forms.extend(with(0, &["ed", "ing"]));
            }
            forms
        }
        _ => with(0, &["s", "ed", "ing"]),
    }
}
