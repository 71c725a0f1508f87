//! Says numbers: cardinals, ordinals, years, decimals, times, fractions and sums of money.

use super::{Listener, Said};

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES: &str = "thousand million billion trillion";
/// Longer numbers are read digit by digit.
const MOST_DIGITS: usize = 15;

/// Says the number that opens `text`, and returns the rest.
pub(super) fn say<'a>(before: &str, text: &'a str, hear: &mut Listener) -> &'a str {
    let (written, rest) = split_number(text);
    let digits = written.replace(',', "");
    let value = digits.parse::<u64>().ok().filter(|_| digits.len() <= MOST_DIGITS);
    let Some(value) = value.filter(|_| !digits.starts_with('0') || digits.len() == 1 || rest.starts_with(':')) else {
        say_digits(&digits, hear);
        return rest;
    };
    if let Some(unit) = before.chars().next_back().and_then(currency) {
        return say_money(value, unit, rest, hear);
    }
    if written.len() == 4 && (1100..2100).contains(&value) && decimals(rest).is_none() && !rest.starts_with('%') {
        say_year(value, hear);
    } else {
        say_cardinal(value, hear);
    }
    say_what_follows(value, rest, hear)
}

fn say_what_follows<'a>(value: u64, text: &'a str, hear: &mut Listener) -> &'a str {
    let ending = |endings: &[&str]| {
        let rest = endings.iter().find_map(|ending| text.strip_prefix(ending));
        rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    };
    if let Some(rest) = ending(&["st", "nd", "rd", "th", "ST", "ND", "RD", "TH"]) {
        // Only "second" and "twentieth" to "ninetieth" are longer than their cardinals.
        if (value % 10 == 2 && value % 100 != 12) || (value.is_multiple_of(10) && value % 100 >= 20) {
            hear(Said::Word("a"));
        }
        return rest;
    }
    if let Some((digits, rest)) = decimals(text) {
        hear(Said::Word("point"));
        if decimals(rest).is_some() {
            return &text[1..];
        }
        say_digits(digits, hear);
        return rest;
    }
    let (next, rest) = split_digits(text.get(1..).unwrap_or_default());
    match (text.chars().next(), next.parse::<u64>()) {
        (Some(':'), Ok(0)) if next.len() == 2 => hear(Said::Optional(2)),
        (Some(':'), Ok(minutes)) if next.len() == 2 => say_pair(minutes, hear),
        (Some('/'), Ok(parts @ 2..=4)) if value < parts && !rest.starts_with('/') => {
            hear(Said::Word(["half", "third", "quarter"][parts as usize - 2]));
        }
        _ => {
            if let Some(unit) = text.chars().next().and_then(currency) {
                hear(Said::Word(unit));
            } else if text.strip_prefix(['-', '–']).is_some_and(|to| to.starts_with(|c: char| c.is_ascii_digit())) {
                hear(Said::Optional(1));
            }
            return ending(&["s", "'s"]).unwrap_or(text);
        }
    }
    rest
}

fn say_money<'a>(value: u64, unit: &str, text: &'a str, hear: &mut Listener) -> &'a str {
    let (fraction, rest) = decimals(text).unwrap_or(("", text));
    let (letters, beyond) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len()));
    let scale = match letters {
        "k" | "K" => Some("thousand"),
        "m" | "M" => Some("million"),
        "B" | "bn" => Some("billion"),
        "T" => Some("trillion"),
        _ => None,
    };
    let cents = fraction.parse::<u64>().ok().filter(|_| fraction.len() == 2 && scale.is_none());
    if value > 0 || cents.is_none_or(|cents| cents == 0) {
        say_cardinal(value, hear);
        if cents.is_none() && !fraction.is_empty() {
            hear(Said::Word("point"));
            say_digits(fraction, hear);
        }
        scale.into_iter().chain([unit]).for_each(|word| hear(Said::Word(word)));
    }
    if let Some(cents @ 1..) = cents {
        if value > 0 {
            hear(Said::Word("and"));
        }
        say_cardinal(cents, hear);
        hear(Said::Word("cents"));
    }
    if scale.is_some() { beyond } else { rest }
}

fn currency(sign: char) -> Option<&'static str> {
    Some(match sign {
        '$' => "dollars",
        '€' => "euros",
        '£' => "pounds",
        '¥' => "yen",
        '₹' => "rupees",
        '¢' => "cents",
        _ => return None,
    })
}

fn say_year(year: u64, hear: &mut Listener) {
    if (2000..2010).contains(&year) {
        return say_cardinal(year, hear);
    }
    if year > 2000 {
        // "two thousand and" for "twenty"
        hear(Said::Optional(2));
    }
    say_cardinal(year / 100, hear);
    match year % 100 {
        0 => hear(Said::Word("hundred")),
        rest => say_pair(rest, hear),
    }
}

/// The last two digits of a year or a time: "oh five", "thirty".
fn say_pair(value: u64, hear: &mut Listener) {
    if value < 10 {
        hear(Said::Word("oh"));
    }
    say_cardinal(value, hear);
}

pub(super) fn say_cardinal(value: u64, hear: &mut Listener) {
    let (unit, name) = match value {
        0..20 => return hear(nth(SMALL, value)),
        20..100 => (10, nth(TENS, value / 10 - 2)),
        100..1000 => (100, Said::Word("hundred")),
        _ => (1000_u64.pow(value.ilog(1000)), nth(SCALES, u64::from(value.ilog(1000)) - 1)),
    };
    if unit > 10 {
        say_cardinal(value / unit, hear);
    }
    hear(name);
    let rest = value % unit;
    if rest > 0 {
        if unit > 10 && rest < 100 {
            hear(Said::Optional(1));
        }
        say_cardinal(rest, hear);
    }
}

fn say_digits(digits: &str, hear: &mut Listener) {
    digits.bytes().for_each(|digit| hear(nth(SMALL, u64::from(digit - b'0'))));
}

fn nth(names: &'static str, index: u64) -> Said<'static> {
    Said::Word(names.split_ascii_whitespace().nth(index as usize).unwrap_or_default())
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The digits that open `text`, with any commas that group them in threes.
fn split_number(text: &str) -> (&str, &str) {
    let mut rest = split_digits(text).1;
    while let Some((_, after)) = rest.strip_prefix(',').map(split_digits).filter(|(group, _)| group.len() == 3) {
        rest = after;
    }
    text.split_at(text.len() - rest.len())
}

fn decimals(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('.').map(split_digits).filter(|(digits, _)| !digits.is_empty())
}
