//! Numbers written in digits, with a decimal point and commas between thousands.

use std::ops::Range;

use crate::kind::Kind;
use crate::words::marker::is_marker;

const CURRENCIES: [char; 6] = ['$', '€', '£', '¥', '₹', '₩'];

/// Each number, with its sign and less its unit. A list marker is none, nor are the digits of `p95` or `1.2.3`.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let digits = at + text.as_bytes()[at..].iter().position(u8::is_ascii_digit)?;
            at = digits + unsigned_length(&text[digits..]);
            let follows_word = |before: &str| before.ends_with(|c| Kind::of(c) == Kind::Letter || c == '.');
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
            let sign = less(&text[..currency], &['-', '−']);
            return Some(if sign < currency { sign } else { point }..at);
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
        "-" | "−" => -1.0,
        _ => return None,
    };
    let digits = Some(digits).filter(|digits| unsigned_length(digits) == digits.len())?;
    digits.replace(',', "").parse().ok().filter(|number: &f64| number.is_finite()).map(|number| sign * number)
}

fn starts_with_fraction(text: &str) -> bool {
    matches!(text.as_bytes(), [b'.', b'0'..=b'9', ..])
}

fn unsigned_length(text: &str) -> usize {
    let digits = |from: usize| text.as_bytes()[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digits(0);
    if (1..=3).contains(&end) && !text.starts_with('0') {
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
