//! How someone is moving, judged from the times and places of their poses.

use glam::{DVec3, Vec3};

use crate::time::{Time, secs};

/// Velocity is averaged over about this many seconds, whatever the tick rate.
const SMOOTHING: f32 = 0.08;
/// Poses further apart than this, in seconds, are separate placings and not a movement.
const LONGEST_PERIOD: f32 = 0.55;
/// Metres a second that nobody gains from one pose to the next.
const LURCH: f32 = 10.0;
/// Metres of movement that are not tracking noise.
const STIR: f32 = 0.03;

/// The recent past of one figure.
#[derive(Clone, Copy, Debug)]
pub struct Track {
    posed_at: Time,
    /// When, with no further pose, they are taken to have stopped.
    lapses_at: Time,
    velocity: Vec3,
    /// Between the last two poses.
    last_speed: f32,
    /// Seconds between poses, erring long.
    period: f32,
    /// The movement since the figure last stirred.
    drift: Vec3,
}

impl Default for Track {
    fn default() -> Self {
        let never = Time::LONG_AGO;
        Self {
            posed_at: never,
            lapses_at: never,
            velocity: Vec3::ZERO,
            last_speed: 0.0,
            period: 0.0,
            drift: Vec3::ZERO,
        }
    }
}

impl Track {
    /// Notes a step of the eyes, and returns how much further they went than their speed explains.
    pub fn step(&mut self, at: Time, step: DVec3) -> f64 {
        let (elapsed, distance) = (self.age(at) as f32, step.length() as f32);
        self.posed_at = at;
        if elapsed > LONGEST_PERIOD {
            (self.velocity, self.last_speed, self.period) = (Vec3::ZERO, 0.0, 0.0);
        }
        let surprise = distance - self.velocity.length() * elapsed;
        if elapsed > 1e-3 && elapsed <= LONGEST_PERIOD {
            let speed = distance / elapsed;
            if speed < 2.0 * self.last_speed + LURCH {
                self.velocity += (step.as_vec3() - self.velocity * elapsed) / elapsed.max(SMOOTHING + elapsed / 2.0);
            }
            (self.last_speed, self.period) = (speed, elapsed.max(0.8 * self.period));
        }
        self.lapses_at = at + secs(self.longest_gap());
        surprise.into()
    }

    /// Adds up small changes, and says when they have come to more than noise.
    pub fn stirs(&mut self, change: DVec3) -> bool {
        self.drift += change.as_vec3();
        let stirred = self.drift.length_squared() > STIR * STIR;
        self.drift = if stirred { Vec3::ZERO } else { self.drift };
        stirred
    }

    /// Seconds since the last pose.
    pub fn age(&self, now: Time) -> f64 {
        (now - self.posed_at).0 as f64 * 1e-6
    }

    /// The longest gap between poses that does not mean that they have stopped, in seconds.
    pub fn longest_gap(&self) -> f64 {
        1.5 * f64::from(self.period) + 0.05
    }

    /// Whether poses are still coming at their usual rate.
    pub fn is_live(&self, now: Time) -> bool {
        now < self.lapses_at
    }

    /// Metres a second. It lapses when poses stop.
    pub fn velocity(&self, now: Time) -> DVec3 {
        if self.is_live(now) { self.velocity.as_dvec3() } else { DVec3::ZERO }
    }
}
