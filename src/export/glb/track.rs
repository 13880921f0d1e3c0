//! Values over time, as keys that are interpolated linearly.

use glam::{DQuat, DVec3};

use crate::time::{Time, secs};
use crate::timecode::Rate;

/// Values that come closer together than this are one movement. After a longer rest the next is a jump.
const REST: Time = secs(0.3);

/// Takes a scene's time to the timeline's.
#[derive(Clone, Copy)]
pub struct Clock {
    pub rate: Rate,
    pub shift: i64,
    /// The scene's first frame, and the frame after its last.
    pub record: (i64, i64),
}

impl Clock {
    pub fn frame(self, at: Time) -> i64 {
        (self.rate.frame(at) + self.shift).clamp(self.record.0, self.record.1)
    }

    fn seconds(self, frame: f64) -> f32 {
        (frame / self.rate.fps()).max(0.0) as f32
    }
}

pub struct Track<T> {
    /// Seconds on the timeline, strictly rising, as glTF demands.
    pub keys: Vec<(f32, T)>,
    last_seen: Time,
}

impl<T> Default for Track<T> {
    fn default() -> Self {
        Self { keys: Vec::new(), last_seen: Time::LONG_AGO }
    }
}

impl<T: Copy + PartialEq> Track<T> {
    pub fn last(&self) -> Option<T> {
        self.keys.last().map(|&(_, value)| value)
    }

    /// Glides to a value if it is part of a movement, and jumps to it otherwise.
    pub fn follow(&mut self, clock: Clock, at: Time, value: T) {
        if at - std::mem::replace(&mut self.last_seen, at) > REST {
            return self.jump(clock, clock.frame(at), value);
        }
        if matches!(self.keys[..], [.., (_, before), (_, last)] if before == value && last == value) {
            self.keys.pop();
        }
        self.push(clock.seconds(at.secs() * clock.rate.fps() + clock.shift as f64), value);
    }

    /// Changes between a frame and the one before, so that no frame shows it half done.
    pub fn jump(&mut self, clock: Clock, frame: i64, value: T) {
        let Some(held) = self.last() else { return self.push(clock.seconds(frame as f64), value) };
        if held != value {
            self.push(clock.seconds(frame as f64 - 0.6), held);
            self.push(clock.seconds(frame as f64 - 0.4), value);
        }
    }

    pub fn changes(&self) -> bool {
        self.keys.iter().any(|&(_, value)| value != self.keys[0].1)
    }

    fn push(&mut self, time: f32, value: T) {
        while self.keys.pop_if(|(last, _)| *last >= time).is_some() {}
        self.keys.push((time, value));
    }
}

/// A node's transform over time.
#[derive(Default)]
pub struct Motion {
    pub translation: Track<DVec3>,
    pub rotation: Track<DQuat>,
    pub scale: Track<DVec3>,
}
