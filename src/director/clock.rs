//! A scene's time, from its events and the wall.

use crate::time::Time;
use crate::wire::Clock;

pub struct SceneClock {
    kind: Clock,
    grace: Time,
    /// The latest `at` so far.
    pub latest: Time,
    /// Wall time minus scene time.
    offset: Time,
    /// For a paced scene: the latest wall time seen.
    wall: Time,
}

impl SceneClock {
    pub fn new(kind: Clock, grace: Time, at: Time, wall: Time) -> Self {
        Self { kind, grace, latest: at, offset: wall - at, wall }
    }

    pub fn is_paced(&self) -> bool {
        self.kind == Clock::Paced
    }

    /// What an absent `at` means.
    pub fn now(&self, wall: Time) -> Time {
        if self.kind == Clock::Events { self.latest } else { wall - self.offset }
    }

    /// Notes an event.
    pub fn observe(&mut self, at: Time, wall: Time) {
        if at > self.latest && !self.is_paced() {
            self.offset = wall - at;
        }
        (self.latest, self.wall) = (self.latest.max(at), wall);
    }

    /// How far the scene has got: by its events alone, or by a tick at this wall time as well. An event never brings
    /// wall time into it, so a replay gives the same edit at any speed.
    pub fn reached(&self, tick: Option<Time>) -> Time {
        match (self.kind, tick) {
            (Clock::Paced, _) => self.now(tick.unwrap_or(self.wall)),
            (Clock::Unspecified, Some(wall)) => self.latest.max(self.now(wall) - self.grace),
            _ => self.latest,
        }
    }

    /// The wall time at which the scene will reach a time if no event comes.
    pub fn wall_time_of(&self, time: Time) -> Option<Time> {
        match self.kind {
            Clock::Unspecified => Some(time + self.offset + self.grace),
            Clock::Paced => Some(time + self.offset),
            Clock::Events => None,
        }
    }

    pub fn is_behind_events(&self, wall: Time) -> bool {
        self.is_paced() && self.now(wall) < self.latest
    }
}
