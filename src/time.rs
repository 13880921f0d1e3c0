//! Time in whole microseconds, so that lengths compare exactly however long a scene runs.

use std::ops::{Add, Div, Mul, Sub};

/// An instant on a scene's clock, or the span between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub i64);

impl Time {
    /// The start of a clock, or no time at all.
    pub const ZERO: Self = Self(0);
    /// The smallest step.
    pub const TICK: Self = Self(1);
    /// Later than any event, with room left to add to it.
    pub const NEVER: Self = Self(i64::MAX / 8);
    /// Earlier than any event.
    pub const LONG_AGO: Self = Self(i64::MIN / 8);

    /// The nearest time to a number of seconds.
    pub const fn from_secs(seconds: f64) -> Self {
        Self((seconds * 1e6 + 0.5f64.copysign(seconds)) as i64)
    }

    /// This time in seconds.
    pub fn secs(self) -> f64 {
        self.0 as f64 / 1e6
    }
}

/// Shorthand for [`Time::from_secs`].
pub const fn secs(seconds: f64) -> Time {
    Time::from_secs(seconds)
}

impl Add for Time {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Time {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i64> for Time {
    type Output = Self;
    fn mul(self, factor: i64) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i64> for Time {
    type Output = Self;
    fn div(self, divisor: i64) -> Self {
        Self(self.0 / divisor)
    }
}
