//! Money, in whole billionths of a dollar so that sums are exact.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const PER_DOLLAR: f64 = 1e9;

/// An amount that is never negative. In JSON it is a number of dollars.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Dollars(u64);

impl Dollars {
    pub const ZERO: Self = Self(0);
}

impl TryFrom<f64> for Dollars {
    type Error = &'static str;

    fn try_from(dollars: f64) -> Result<Self, Self::Error> {
        if dollars.is_finite() && dollars >= 0.0 {
            Ok(Self((dollars * PER_DOLLAR).round() as u64))
        } else {
            Err("wanted dollars, such as 5 or 0.25")
        }
    }
}

impl From<Dollars> for f64 {
    fn from(dollars: Dollars) -> Self {
        dollars.0 as f64 / PER_DOLLAR
    }
}

impl FromStr for Dollars {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_start_matches('\u{feff}').trim();
        text.strip_prefix('$').unwrap_or(text).parse().unwrap_or(f64::NAN).try_into()
    }
}

impl Add for Dollars {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Cents, and up to four more digits where they are not zero: one request may cost far less than a cent.
impl fmt::Display for Dollars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{:.6}", f64::from(*self));
        let (cents, rest) = digits.split_at(digits.len() - 4);
        write!(f, "${cents}{}", rest.trim_end_matches('0'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts_as_people_and_programs_write_them() {
        for (text, shown) in [("5", "$5.00"), ("$0.25\r\n", "$0.25"), ("\u{feff} 08", "$8.00"), ("15e-5", "$0.00015")] {
            assert_eq!(text.parse::<Dollars>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn refuses_what_is_no_amount_or_has_two_readings() {
        for text in ["", "null", "NaN", "inf", "-1", "1,234", "1,5", "1\n2", "5 EUR"] {
            assert!(text.parse::<Dollars>().is_err(), "{text}");
        }
    }

    #[test]
    fn ten_dimes_reach_a_dollar() {
        let dime = Dollars::try_from(0.1).unwrap();
        assert_eq!(Ok((0..10).fold(Dollars::ZERO, |sum, _| sum + dime)), "1".parse());
    }
}
