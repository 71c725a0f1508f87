//! The types of plain scalars, by YAML 1.2's core schema: `yes` and `2031-03-09` are strings.

use std::borrow::Cow;

/// What a scalar without quotes stands for.
#[derive(Debug, PartialEq, Eq)]
pub enum Plain<'a> {
    Null,
    Boolean(bool),
    /// Spelled as JSON, with every digit kept.
    Number(Cow<'a, str>),
    /// Infinity, not-a-number, or a hexadecimal or octal number of more than 128 bits.
    BeyondJson,
    String,
}

pub fn resolve(text: &str) -> Plain<'_> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Plain::Null,
        "true" | "True" | "TRUE" => Plain::Boolean(true),
        "false" | "False" | "FALSE" => Plain::Boolean(false),
        ".nan" | ".NaN" | ".NAN" => Plain::BeyondJson,
        _ if matches!(unsigned, ".inf" | ".Inf" | ".INF") => Plain::BeyondJson,
        _ if text.starts_with("0x") => in_radix(&text[2..], 16),
        _ if text.starts_with("0o") => in_radix(&text[2..], 8),
        _ => decimal(text, unsigned).map_or(Plain::String, Plain::Number),
    }
}

fn in_radix(digits: &str, radix: u32) -> Plain<'static> {
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Plain::String;
    }
    u128::from_str_radix(digits, radix).map_or(Plain::BeyondJson, |number| Plain::Number(number.to_string().into()))
}

fn decimal<'a>(text: &'a str, unsigned: &str) -> Option<Cow<'a, str>> {
    let all_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    if all_digits(text) && !text.starts_with('0') {
        return Some(text.into());
    }
    let (mantissa, exponent) = unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let power = exponent.get(1..).map(|power| power.strip_prefix(['+', '-']).unwrap_or(power));
    if mantissa == "."
        || !all_digits(whole)
        || !all_digits(fraction)
        || power.is_some_and(|p| p.is_empty() || !all_digits(p))
    {
        return None;
    }
    let sign = if text.starts_with('-') { "-" } else { "" };
    let or_zero = |digits| if str::is_empty(digits) { "0" } else { digits };
    let point = if mantissa.contains('.') { [".", or_zero(fraction)] } else { ["", ""] };
    Some([sign, or_zero(whole.trim_start_matches('0')), point[0], point[1], exponent].concat().into())
}
