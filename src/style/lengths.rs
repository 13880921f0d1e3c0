//! How long shots last.

use serde::{Deserialize, Serialize};

use super::Counts;
use super::numbers::hundredths;

/// A log-normal belief about shot length, plus the lengths that have been seen.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Lengths {
    /// The belief's median, in seconds.
    #[serde(deserialize_with = "hundredths::<10, 30_000, _>")]
    pub typical: f64,
    /// Two shots in three are within this factor of the median.
    #[serde(deserialize_with = "hundredths::<105, 1_000, _>")]
    pub spread: f64,
    /// Shots seen, by quarter second. The last holds all that were longer.
    #[serde(default, skip_serializing_if = "Counts::is_empty")]
    pub seen: Counts<{ Lengths::BINS }>,
}

impl Lengths {
    /// How many bins there are.
    pub const BINS: usize = 80;
    /// The width of one, in seconds.
    pub const BIN: f64 = 0.25;
    /// The belief is worth this many shots.
    const BELIEF: f64 = 20.0;
    /// Each shot seen is smeared by this factor.
    const BLUR: f64 = 1.18;

    /// The bin of a length.
    pub fn bin(seconds: f64) -> usize {
        ((seconds / Self::BIN) as usize).min(Self::BINS - 1)
    }

    /// The probability density of a length, per second.
    pub fn density(&self, seconds: f64) -> f64 {
        let log_normal = |median: f64, spread: f64| {
            let deviations = (seconds / median).ln() / spread.ln();
            (-deviations * deviations / 2.0).exp() / (seconds * spread.ln() * std::f64::consts::TAU.sqrt())
        };
        let seen = self.seen.iter().enumerate().filter(|&(_, &count)| count > 0.0);
        let seen: f64 = seen.map(|(bin, count)| count * log_normal((bin as f64 + 0.5) * Self::BIN, Self::BLUR)).sum();
        (seen + Self::BELIEF * log_normal(self.typical, self.spread)) / (self.seen.total() + Self::BELIEF)
    }

    /// The length that this share of shots is shorter than.
    pub fn quantile(&self, share: f64) -> f64 {
        const STEP: f64 = 0.05;
        let mut below = 0.0;
        let mut lengths = (0..8000).map(|step| (f64::from(step) + 0.5) * STEP);
        let found = lengths.find(|&seconds| {
            below += self.density(seconds) * STEP;
            below >= share
        });
        found.unwrap_or(8000.0 * STEP)
    }
}
