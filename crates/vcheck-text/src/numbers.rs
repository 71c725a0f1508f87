//! Numbers written in digits, with a decimal point and commas or spaces between thousands.

use std::borrow::Cow;
use std::ops::Range;

use crate::kind::Kind;
use crate::words::marker::is_marker;

const CURRENCIES: [char; 6] = ['$', '€', '£', '¥', '₹', '₩'];
const GROUP_SPACES: [char; 4] = [' ', '\u{A0}', '\u{202F}', '\u{2009}'];
const MINUSES: [char; 3] = ['-', '−', '–'];
const MOST_GROUPS: usize = 8;

/// Each number, with its sign and less its unit. A list marker is none, nor are the digits of `p95` or `1.2.3`.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let digits = at + text.as_bytes()[at..].iter().position(u8::is_ascii_digit)?;
            at = digits + unsigned_length(&text[digits..]);
            let follows_word = |before: &str| before.ends_with(|c| Kind::of(c) == Kind::Letter || c == '.');
            if !text[..digits].ends_with([',', '.']) {
                at = at.max(digits + grouped_length(&text[digits..]));
            }
            let is_version = starts_with_fraction(&text[at..]);
            if is_version || text[..digits].ends_with(|c| Kind::of(c) == Kind::Letter) {
                at = text.len() - text[at..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.').len();
                continue;
            }
            if text[at..].starts_with(['.', ')'])
                && is_marker(text, digits - usize::from(text[..digits].ends_with('('))..at + 1)
            {
                continue;
            }
            // In `3-5` and `end.5` the mark belongs to what comes before.
            let less = |before: &'_ str, marks: &[char]| {
                before
                    .strip_suffix(marks)
                    .filter(|rest| !follows_word(rest) && !rest.ends_with(['-', '%']))
                    .map_or(before.len(), str::len)
            };
            let point = less(&text[..digits], &['.']);
            let currency = text[..point].strip_suffix(CURRENCIES).map_or(point, str::len);
            // Only after a space, and outside a range, is a dash a minus.
            let is_apart = |rest: &str| {
                rest.chars().next_back().is_none_or(|c| c.is_whitespace() || "(*|".contains(c))
                    && !rest.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit() || c == '%')
            };
            let dashed = text[..currency].strip_suffix('–').filter(|rest| is_apart(rest));
            let sign = dashed.map_or_else(|| less(&text[..currency], &['-', '−']), str::len);
            let scale = magnitude(&text[at..], currency < point);
            at += scale.map_or(0, |(length, _)| length);
            return Some(if sign < currency || scale.is_some() { sign } else { point }..at);
        }
    })
}

/// The number that the whole text is. A currency sign or `%` may stand with it.
pub fn parse(text: &str) -> Option<f64> {
    let text = text.trim_matches(crate::kind::is_blank);
    let text = text.strip_suffix(|c| c == '%' || CURRENCIES.contains(&c)).unwrap_or(text).trim_end();
    let (prefix, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit() || c == '.')?);
    let sign = match prefix.replacen(CURRENCIES, "", 1).trim_end() {
        "" | "+" => 1.0,
        sign if sign.strip_prefix(MINUSES) == Some("") => -1.0,
        _ => return None,
    };
    let digits = if digits.contains(GROUP_SPACES) { with_commas(digits).into() } else { Cow::from(digits) };
    let (digits, rest) = digits.split_at(unsigned_length(&digits));
    let mut plain = digits.replace(',', "");
    if !rest.is_empty() {
        plain += magnitude(rest, prefix.contains(CURRENCIES)).filter(|&(length, _)| length == rest.len())?.1;
    }
    plain.parse().ok().filter(|number: &f64| number.is_finite()).map(|number| sign * number)
}

/// `1 200 000` as `1,200,000`.
fn with_commas(text: &str) -> String {
    let is_between = |at: usize, c: char| GROUP_SPACES.contains(&c) && digit_count(&text[at + c.len_utf8()..]) > 0;
    text.char_indices().map(|(at, c)| if is_between(at, c) { ',' } else { c }).collect()
}

/// The length and exponent of the `k` or ` million` that `text` starts with. Only in money is `m` no other unit.
fn magnitude(text: &str, is_money: bool) -> Option<(usize, &'static str)> {
    let rest = text.strip_prefix(GROUP_SPACES).unwrap_or(text);
    let length = rest.bytes().take(9).take_while(u8::is_ascii_alphanumeric).count();
    let is_attached = rest.len() == text.len() || is_money;
    let exponent = match &rest[..length] {
        "k" | "K" if is_attached => "e3",
        "M" if is_attached => "e6",
        "m" | "mn" | "MM" if is_money => "e6",
        "b" | "B" if is_money => "e9",
        "T" | "tn" if is_money => "e12",
        "thousand" | "Thousand" => "e3",
        "million" | "Million" => "e6",
        "billion" | "Billion" | "bn" => "e9",
        "trillion" | "Trillion" => "e12",
        _ => return None,
    };
    let is_whole = !rest[length..].starts_with(char::is_alphabetic);
    is_whole.then_some((text.len() - rest.len() + length, exponent))
}

/// The length of a number with spaces or points between its thousands, or with a decimal comma; else 0. It is selected
/// whole, even where `parse` refuses it, so that its pieces are not judged as small numbers.
fn grouped_length(text: &str) -> usize {
    let first = digit_count(text);
    let mut end = first;
    for _ in 0..if first <= 3 { MOST_GROUPS } else { 0 } {
        match text[end..].strip_prefix(|c| c == '.' || GROUP_SPACES.contains(&c)) {
            Some(rest) if digit_count(rest) == 3 => end = text.len() - rest.len() + 3,
            _ => break,
        }
    }
    let groups = &text[first..end];
    let decimals = text[end..].strip_prefix([',', '.']).map_or(0, digit_count);
    let has_comma = decimals > 0 && text[end..].starts_with(',');
    end += if decimals > 0 { 1 + decimals } else { 0 };
    let goes_on = text[end..].strip_prefix([',', '.']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let is_money =
        text[end..].trim_start_matches(GROUP_SPACES).strip_prefix(CURRENCIES).is_some_and(|it| digit_count(it) == 0);
    // `3 100` may be two numbers, and `10.100.200` a version.
    let is_one = is_money || !groups.is_ascii() || groups.contains(" 0") || has_comma && !groups.contains(' ');
    if is_one && !goes_on { end } else { 0 }
}

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn starts_with_fraction(text: &str) -> bool {
    matches!(text.as_bytes(), [b'.', b'0'..=b'9', ..])
}

fn unsigned_length(text: &str) -> usize {
    let digits = |from: usize| digit_count(&text[from..]);
    let mut end = digits(0);
    if (1..=3).contains(&end) && !text.starts_with('0') {
        // In India, pairs come before the last three digits.
        let is_pair =
            |n: &usize| text.get(end + 3 * n..).is_some_and(|it| it.starts_with(',') && digit_count(&it[1..]) == 2);
        let last = end + 3 * (0..MOST_GROUPS).take_while(is_pair).count();
        if end < 3 && text[last..].starts_with(',') && digits(last + 1) == 3 && !text[last + 4..].starts_with(',') {
            end = last;
        }
        while text[end..].starts_with(',') && digits(end + 1) == 3 {
            end += 4;
        }
    }
    if starts_with_fraction(&text[end..]) {
        end += 1 + digits(end + 1);
    }
    match text.as_bytes()[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => end + 1 + digits(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => end + 2 + digits(end + 2),
        _ => end,
    }
}
