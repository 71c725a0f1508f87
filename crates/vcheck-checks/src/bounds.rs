//! `min`, `max`, `exactly`, `under` and `over`.

use std::fmt::{self, Write};

use crate::plain::counted;
use crate::{CannotJudge, Verdict};

/// Samples are made for counts up to this one.
const LARGEST_SAMPLE: f64 = 1e6;

/// The range in which a number must lie.
#[derive(Debug, Clone, Copy, Default, PartialEq, clap::Args, schemars::JsonSchema)]
#[command(about = None, long_about = None, next_help_heading = "Bounds")]
pub struct Bounds {
    /// At least this.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub min: Option<f64>,
    /// At most this.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub max: Option<f64>,
    /// Exactly this.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub exactly: Option<f64>,
    /// Less than this.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub under: Option<f64>,
    /// More than this.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub over: Option<f64>,
}

impl Bounds {
    pub(crate) const KEYS: &[&str] = &["min", "max", "exactly", "under", "over"];

    pub fn at_least(min: f64) -> Self {
        Self { min: Some(min), ..Self::default() }
    }

    pub fn at_most(max: f64) -> Self {
        Self { max: Some(max), ..Self::default() }
    }

    pub(crate) fn slot(&mut self, key: &str) -> Option<&mut Option<f64>> {
        let slots = [&mut self.min, &mut self.max, &mut self.exactly, &mut self.under, &mut self.over];
        Self::KEYS.iter().zip(slots).find_map(|(name, slot)| (*name == key).then_some(slot))
    }

    /// The limits that were given.
    pub fn limits(&self) -> impl Iterator<Item = f64> + use<> {
        [self.min, self.max, self.exactly, self.under, self.over].into_iter().flatten()
    }

    pub fn hold(&self, actual: f64) -> bool {
        !actual.is_nan() && !self.too_low(actual) && !self.too_high(actual)
    }

    fn too_low(&self, actual: f64) -> bool {
        self.min.iter().chain(&self.exactly).any(|&min| actual < min) || self.over.is_some_and(|over| actual <= over)
    }

    fn too_high(&self, actual: f64) -> bool {
        self.max.iter().chain(&self.exactly).any(|&max| actual > max) || self.under.is_some_and(|limit| actual >= limit)
    }

    /// The verdict on a count of `noun`s (singular): `34, wanted at most 30 (4 over)`.
    pub fn judge_count(&self, count: usize, noun: &str) -> Verdict {
        let actual = count as f64;
        let allowed = self.counts_near_limits().filter(|&count| self.hold(count));
        self.verdict(actual, &count.to_string(), allowed).figure(counted(count, noun))
    }

    /// The verdict on a number that need not be whole.
    pub fn judge_number(&self, actual: f64) -> Verdict {
        let shown = rounded(actual);
        self.verdict(actual, &shown, self.limits()).figure(shown)
    }

    fn verdict(&self, actual: f64, shown: &str, targets: impl Iterator<Item = f64>) -> Verdict {
        let passed = self.hold(actual);
        let gap = if passed { None } else { targets.map(|target| (actual - target).abs()).min_by(f64::total_cmp) };
        let side = if self.too_high(actual) { "over" } else { "short" };
        let gap = gap.filter(|&gap| gap > 0.0).map(|gap| format!(" ({} {side})", rounded(gap))).unwrap_or_default();
        // Sized at once, since this runs for each of what may be millions of parts.
        let mut message = String::with_capacity(64);
        let _ = write!(message, "{shown}, wanted {self}{gap}");
        Verdict::new(passed, message).actual(actual)
    }

    /// Counts on both sides of each limit, largest first: the sizes of near misses and near hits.
    pub fn sample_counts(&self) -> Vec<usize> {
        let mut counts: Vec<_> =
            self.counts_near_limits().filter(|&n| n <= LARGEST_SAMPLE).map(|n| n as usize).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts.dedup();
        counts
    }

    fn counts_near_limits(&self) -> impl Iterator<Item = f64> + use<> {
        self.limits().flat_map(|limit| [-1.0, 0.0, 1.0].map(|step| (limit.round() + step).max(0.0)))
    }

    /// Refuses bounds that no count, or every count, meets.
    pub(crate) fn for_counts(self) -> Result<Self, CannotJudge> {
        self.satisfiable(self.counts_near_limits())?;
        if self.counts_near_limits().all(|count| self.hold(count)) {
            return Err(CannotJudge::spec(format!("no count can break the bound \"{self}\"")));
        }
        Ok(self)
    }

    /// Refuses bounds that no number meets.
    pub(crate) fn for_numbers(self) -> Result<Self, CannotJudge> {
        self.satisfiable(self.limits().flat_map(|limit| [limit.next_down(), limit, limit.next_up()])).map(|()| self)
    }

    fn satisfiable(&self, mut candidates: impl Iterator<Item = f64>) -> Result<(), CannotJudge> {
        if self.limits().next().is_none() {
            Err(CannotJudge::spec("a bound is missing: give min, max, exactly, under or over"))
        } else if !self.limits().all(f64::is_finite) {
            Err(CannotJudge::spec("a bound must be a finite number"))
        } else if !candidates.any(|candidate| self.hold(candidate)) {
            Err(CannotJudge::spec(format!("nothing can meet the bound \"{self}\"")))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = [
            ("exactly", self.exactly),
            ("at least", self.min),
            ("over", self.over),
            ("at most", self.max),
            ("under", self.under),
        ];
        let mut joint = "";
        for (words, limit) in named.into_iter().filter_map(|(words, limit)| Some((words, limit?))) {
            write!(f, "{joint}{words} {limit}")?;
            joint = " and ";
        }
        Ok(())
    }
}

/// The number less the noise that float arithmetic leaves in its last digits.
fn rounded(number: f64) -> String {
    let exact = number.to_string();
    if exact.len() <= 12 || number.fract() == 0.0 {
        return exact;
    }
    format!("{number:.11e}").parse().unwrap_or(number).to_string()
}
