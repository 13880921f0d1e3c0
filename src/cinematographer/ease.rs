//! Smoothing by elapsed time: a critically damped spring, solved exactly, so the tick rate does not change the path.

use glam::DVec3;

/// Radians a second. A step is nine tenths done after 0.65 s.
const STIFFNESS: f64 = 6.0;
/// Metres a second below which something has come to rest.
const CRAWL: f64 = 0.02;

/// The state of something that follows a goal.
#[derive(Clone, Copy, Default)]
pub struct Ease {
    /// `None` at rest.
    velocity: Option<DVec3>,
}

impl Ease {
    /// Something that is already keeping pace with its goal.
    pub fn at_pace(pace: DVec3) -> Self {
        Self { velocity: (pace != DVec3::ZERO).then_some(pace) }
    }

    /// Whether it has yet to come to rest.
    pub fn is_moving(&self) -> bool {
        self.velocity.is_some()
    }

    /// Where something at `from` is after `elapsed` seconds, in which the goal has come to `goal` at `pace`.
    /// Matching the pace leaves no lag behind a steady walk. At rest, it ignores a goal within `dead_zone`.
    #[inline]
    pub fn step(&mut self, from: DVec3, goal: DVec3, pace: DVec3, dead_zone: f64, elapsed: f64) -> DVec3 {
        let gap_squared = from.distance_squared(goal);
        let settled = |velocity: DVec3| velocity.length_squared() < CRAWL * CRAWL;
        if pace == DVec3::ZERO && gap_squared <= dead_zone * dead_zone && self.velocity.is_none_or(settled) {
            self.velocity = None;
            return from;
        }
        let (error, slip) = (from - goal + pace * elapsed, self.velocity.unwrap_or_default() - pace);
        let change = (slip + error * STIFFNESS) * elapsed;
        // Close enough to the exponential, and the same on every machine.
        let x = STIFFNESS * elapsed;
        let decay = 1.0 / (1.0 + x * (1.0 + x * (0.5 + x * 0.2)));
        self.velocity = Some(pace + (slip - change * STIFFNESS) * decay);
        goal + (error + change) * decay
    }
}
