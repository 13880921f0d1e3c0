//! Keeps one scene from holding up the others on its thread.

use crate::time::{Time, secs};

/// The work of one call, in decoded beats: some tens of milliseconds.
const WORK: u64 = 100_000;
/// How long the scene then stands back.
const PAUSE: Time = secs(0.001);

/// What is left of one call's work, and what an earlier call left undone.
#[derive(Default)]
pub struct Slice {
    left: u64,
    /// The scene time that it was deciding up to.
    owed: Option<Time>,
    resumes: Time,
}

impl Slice {
    /// Starts a call. With no wall clock there is nobody to keep waiting.
    pub fn begin(&mut self, wall: Time) {
        (self.left, self.resumes) = (if wall == Time::ZERO { u64::MAX } else { WORK }, wall + PAUSE);
    }

    pub fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
    }

    /// How far to decide, counting what is owed.
    pub fn goal(&mut self, through: Time) -> Time {
        self.owed.take().map_or(through, |owed| owed.max(through))
    }

    /// Whether to stop short of a goal, which is then owed.
    pub fn is_spent(&mut self, goal: Time) -> bool {
        self.owed = (self.left == 0).then_some(goal);
        self.owed.is_some()
    }

    /// The wall time at which to go on, if anything is owed.
    pub fn deadline(&self) -> Option<Time> {
        self.owed.map(|_| self.resumes)
    }
}
