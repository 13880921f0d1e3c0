//! Keeps one scene from holding up the others on its thread.

use crate::time::{Time, secs};

/// The work of one call, as the decoder counts it: a few milliseconds.
const WORK: u64 = 40_000;
/// How long the scene then stands back.
const PAUSE: Time = secs(0.001);

/// What is left of one call's work, and what an earlier call left undone.
pub struct Slice {
    /// The work that each call may do.
    whole: u64,
    left: u64,
    /// The scene time that it was deciding up to.
    owed: Option<Time>,
    resumes: Time,
}

impl Slice {
    /// Only a live scene has others to keep waiting, and a later call to leave work to.
    pub fn new(live: bool) -> Self {
        Self { whole: if live { WORK } else { u64::MAX }, left: 0, owed: None, resumes: Time::ZERO }
    }

    /// Starts a call.
    pub fn begin(&mut self, wall: Time) {
        (self.left, self.resumes) = (self.whole, wall + PAUSE);
    }

    /// Starts a call that does all its work.
    pub fn begin_unlimited(&mut self) {
        self.left = u64::MAX;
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
