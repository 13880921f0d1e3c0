//! Numbers that check themselves as they are read, so that a bad one is reported with its line.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::story::check::number;

/// Four decimals: what a style file keeps.
pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// Reads a number from `LOW` to `HIGH` hundredths.
pub fn hundredths<'de, const LOW: i64, const HIGH: i64, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    let value = f64::deserialize(from)?;
    number("the number", Some(value), LOW as f64 / 100.0..=HIGH as f64 / 100.0).map_err(D::Error::custom)?;
    Ok(value)
}

/// A weight: not negative.
#[derive(Clone, Copy, Deserialize)]
pub struct Count(#[serde(deserialize_with = "hundredths::<0, 100_000_000_000_000, _>")] pub f64);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = rounded(self.0);
        if value.fract() == 0.0 { serializer.serialize_i64(value as i64) } else { serializer.serialize_f64(value) }
    }
}

/// A score that is added to others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Bias(#[serde(deserialize_with = "hundredths::<-100_000, 100_000, _>")] pub f64);

impl Serialize for Bias {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(rounded(self.0))
    }
}

/// Exactly `N` weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts<const N: usize>(pub [f64; N]);

impl<const N: usize> Counts<N> {
    /// Their sum.
    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    /// Whether nothing has been counted.
    pub fn is_empty(&self) -> bool {
        self.total() == 0.0
    }

    /// Each one's share of the sum.
    pub fn shares(&self) -> [f64; N] {
        let total = self.total().max(f64::MIN_POSITIVE);
        self.0.map(|count| count / total)
    }
}

impl<const N: usize> Default for Counts<N> {
    fn default() -> Self {
        Self([0.0; N])
    }
}

impl<const N: usize> Deref for Counts<N> {
    type Target = [f64; N];
    fn deref(&self) -> &[f64; N] {
        &self.0
    }
}

impl<const N: usize> DerefMut for Counts<N> {
    fn deref_mut(&mut self) -> &mut [f64; N] {
        &mut self.0
    }
}

impl<'de, const N: usize> Deserialize<'de> for Counts<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let counts: Vec<f64> = Vec::<Count>::deserialize(deserializer)?.iter().map(|count| count.0).collect();
        let wrong = |counts: Vec<f64>| D::Error::custom(format!("expected {N} numbers, found {}", counts.len()));
        counts.try_into().map(Self).map_err(wrong)
    }
}

impl<const N: usize> Serialize for Counts<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.map(Count))
    }
}

/// How often something happened in each of `N` situations.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Rates<const N: usize> {
    /// The times it did.
    pub hits: Counts<N>,
    /// The times it could have.
    pub chances: Counts<N>,
}

impl<const N: usize> Rates<N> {
    /// A rare situation is treated as if it had been seen this many more times, at the overall rate.
    const PRIOR: f64 = 40.0;

    /// Counts one chance.
    pub fn count(&mut self, cell: usize, hit: f64) {
        self.hits[cell] += hit;
        self.chances[cell] += 1.0;
    }

    pub(super) fn both(&mut self) -> [&mut [f64]; 2] {
        [&mut self.hits.0, &mut self.chances.0]
    }

    /// The rate over all situations, drawn towards a half while there are few.
    pub fn overall(&self) -> f64 {
        (self.hits.total() + 0.5) / (self.chances.total() + 1.0)
    }

    /// How far the rate in each situation is above that of its group, each group being this many in a row.
    pub fn departures(&self, group: usize) -> [f64; N] {
        std::array::from_fn(|cell| {
            let sum = |counts: &Counts<N>| counts[cell - cell % group..][..group].iter().sum::<f64>();
            let usual = sum(&self.hits) / sum(&self.chances).max(f64::MIN_POSITIVE);
            (self.hits[cell] - usual * self.chances[cell]) / (self.chances[cell] + 4.0 * Self::PRIOR)
        })
    }

    /// The rate in each situation.
    pub fn each(&self) -> [f64; N] {
        let overall = self.overall();
        std::array::from_fn(|cell| (self.hits[cell] + Self::PRIOR * overall) / (self.chances[cell] + Self::PRIOR))
    }
}
