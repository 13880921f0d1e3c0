//! The beat of a game's poses.

use std::ops::RangeInclusive;

use crate::time::{Time, secs};

/// Rounded timestamps wander by this much.
const ROUNDING: Time = secs(0.002);
/// Poses that are this far apart are a stream of ticks.
const TICKS: RangeInclusive<Time> = secs(0.004)..=secs(0.26);

/// When the last tick was, and whether all of it has come.
#[derive(Default)]
pub struct Pulse {
    at: Time,
    period: Time,
    /// The period before that one.
    former: Time,
    /// Poses in the last tick, and in the one before.
    counts: [u32; 2],
}

impl Pulse {
    /// Moves are at least this far apart, which lets 30 Hz poses through despite rounding.
    pub const MOVE_GAP: Time = secs(0.03);
    /// Moves keep step with ticks that come at least this often.
    pub const SLOWEST: Time = secs(0.11);

    /// Counts a pose.
    pub fn note(&mut self, at: Time) {
        if at != self.at {
            *self = Self { at, period: at - self.at, former: self.period, counts: [0, self.counts[0]] };
        }
        self.counts[0] = self.counts[0].saturating_add(1);
    }

    /// Whether another tick can be expected soon enough to wait for.
    pub fn is_brisk(&self, now: Time) -> bool {
        self.counts[0] > 0 && self.period <= Self::SLOWEST && now - self.at <= self.period
    }

    /// Whether ticks come faster than moves are sent. Two poses close together may be chance.
    pub(super) fn is_rapid(&self) -> bool {
        self.period.max(self.former) < Self::MOVE_GAP
    }

    /// Whether the next tick is expected within a span from a time.
    pub fn is_due(&self, from: Time, span: Time) -> bool {
        TICKS.contains(&self.period) && (from - ROUNDING..from + span).contains(&(self.at + self.period))
    }

    /// Whether more poses with this very time are to be expected.
    pub fn expects_more(&self, now: Time) -> bool {
        let due = self.at + self.period;
        let unfinished = match now == self.at {
            true => self.counts[0] < self.counts[1],
            false => (due - ROUNDING..=due + ROUNDING).contains(&now),
        };
        unfinished && TICKS.contains(&self.period)
    }
}
