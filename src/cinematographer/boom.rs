//! The arm from a shot's target to its camera. It turns with the line of action, and steps aside from what is in
//! the way.

use glam::{DVec2, DVec3};

use super::Set;
use super::aim::Aim;
use super::clearance::Clearance;
use super::ease::Ease;
use super::search::{self, Effort};
use crate::geometry::{View, plan, raise};
use crate::story::Actor;
use crate::time::{Time, secs};
use crate::wire::Framing;

/// The fastest that the camera swings with the line of action, in radians and in metres a second.
const SWING: (f64, f64) = (1.2, 4.0);
/// Seconds ahead at which trouble is looked for: long enough to ease out of its way.
const WARNING: f64 = 0.7;
/// The most that a step aside may cost while the view is still clear.
const PRECAUTION: f64 = 0.7;

/// Where a camera stands, relative to its target.
pub struct Boom {
    /// The direction from subject to partner that `offset` is relative to.
    line: DVec2,
    /// From the target to the camera, and where that is heading after a step aside.
    offset: DVec3,
    wanted: DVec3,
    ease: Ease,
    /// After a failed search for a clear spot, when to try again.
    retry_at: Time,
}

/// What a camera on the boom must see.
pub struct Sight<'a> {
    /// What could get in the way.
    pub clearance: Clearance<'a>,
    /// What the framing asks.
    pub aim: &'a Aim,
    /// Where the target really is; the aim may trail it.
    pub eyes: DVec3,
    /// The way that the subject faces, if that is known.
    pub facing: Option<DVec3>,
}

impl Sight<'_> {
    /// Whether there is room at a position, and no solid in the way.
    fn is_open(&self, clearance: &Clearance, position: DVec3, margin: f64) -> bool {
        let seen = match &self.aim.bodies[..] {
            group @ [_, ..] if self.aim.framing == Framing::Overall => {
                group.iter().any(|body| clearance.unwalled(position, body.eyes()))
            }
            _ => clearance.unwalled(position, self.eyes),
        };
        seen && clearance.has_room(position, margin)
    }

    fn shows(&self, clearance: &Clearance, position: DVec3, margin: f64) -> bool {
        self.aim.framing == Framing::Overall || clearance.shows(position, self.eyes, margin)
    }

    /// A stride towards a goal. If that would lose the picture, the nearest stride that keeps it.
    #[cold]
    pub fn chase(&self, from: DVec3, goal: DVec3, stride: f64) -> DVec3 {
        let ahead = from.move_towards(goal, stride);
        let aside = raise(plan(self.eyes - from).perp().normalize_or_zero(), 0.0) * stride;
        let keeps = |&position: &DVec3| {
            self.shows(&self.clearance, position, 0.0)
                && self.is_open(&self.clearance, position, 0.0)
                && (self.aim.others_held().is_empty() || self.aim.is_held_by(&self.aim.following(position)))
        };
        let back = from.move_towards(self.eyes, -stride);
        [ahead, from, from + aside, from - aside, back].into_iter().find(keeps).unwrap_or(ahead)
    }
}

fn turned(v: DVec3, by: DVec2) -> DVec3 {
    raise(by.rotate(plan(v)), v.y)
}

impl Boom {
    /// The arm that reaches a position.
    pub fn new(now: Time, aim: &Aim, position: DVec3) -> Self {
        let line = aim.line().unwrap_or(DVec2::X);
        let offset = turned(position - aim.target, line * DVec2::new(1.0, -1.0));
        Self { line, offset, wanted: offset, ease: Ease::default(), retry_at: now }
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.offset.length()
    }

    /// Where it puts the camera.
    #[inline]
    pub fn position(&self, aim: &Aim) -> DVec3 {
        aim.target + turned(self.offset, self.line)
    }

    /// Turns after the line of action. Returns whether that has spun too fast to keep up with.
    #[inline]
    pub fn swing(&mut self, aim: &Aim, elapsed: f64) -> bool {
        let Some(line) = aim.line().filter(|line| line.distance_squared(self.line) > 1e-12) else { return false };
        let turn = SWING.0.min(SWING.1 / self.length()) * elapsed;
        self.line = match self.line.distance_squared(line) <= turn * turn {
            true => line,
            false => self.line.move_towards(line, turn).try_normalize().unwrap_or(line),
        };
        self.line.dot(line) < 0.8
    }

    /// Whether it has no step aside to finish, and plainly none to take.
    #[inline]
    pub fn is_at_ease(&self, set: &Set, subject: &Actor, position: DVec3, pace: DVec3) -> bool {
        self.offset == self.wanted && Clearance::is_plain(set, subject, position, pace, WARNING)
    }

    /// Shortens by a factor and arcs by some radians, unless that would spoil the view. Returns whether it did.
    pub fn creep(&mut self, sight: &Sight, push: f64, arc: f64) -> bool {
        // Away from the line and no further than side-on, so that a drift never crosses it.
        let arc = if sight.aim.line().is_some() && self.offset.x <= 0.0 { 0.0 } else { arc * self.offset.z.signum() };
        let crept = |offset| turned(offset, DVec2::new(1.0, arc).normalize()) * push;
        let (position, clearance) = (sight.aim.target + turned(crept(self.offset), self.line), &sight.clearance);
        let clear = sight.is_open(clearance, position, 0.02) && sight.shows(clearance, position, 0.02);
        if clear {
            (self.offset, self.wanted) = (crept(self.offset), crept(self.wanted));
        }
        clear
    }

    /// Steps aside from what is, or is about to be, in the way. Returns whether it was caught out.
    pub fn keep_clear(&mut self, set: &Set, sight: &Sight, elapsed: f64) -> bool {
        let (now, line) = (&sight.clearance, self.line);
        let later = now.is_changing().then(|| now.after(WARNING));
        let place = |offset| sight.aim.target + turned(offset, line);
        // Someone who is only passing through the picture is let pass.
        let works = |position| {
            let passing = || later.as_ref().is_some_and(|later| sight.shows(later, position, 0.0));
            sight.is_open(now, position, 0.0) && (sight.shows(now, position, 0.0) || passing())
        };
        let blocked = !works(place(self.wanted));
        let doomed = || later.as_ref().is_some_and(|later| !sight.is_open(later, place(self.wanted), 0.0));
        if set.now >= self.retry_at && (blocked || doomed()) {
            match self.find_spot(sight, if blocked { f64::MAX } else { PRECAUTION }) {
                Some(offset) => self.wanted = offset,
                None => self.retry_at = set.now + secs(0.25),
            }
        } else if self.offset == self.wanted {
            return blocked;
        }

        let step = self.ease.step(self.offset, self.wanted, DVec3::ZERO, 0.002, elapsed);
        let caught = !works(place(step));
        // There is no gliding through a wall, or waiting behind someone who will stay: go as fast as a camera may.
        if caught && (later.is_none() || !sight.is_open(now, place(step), -0.08)) && works(place(self.wanted)) {
            (self.offset, self.ease) = (self.wanted, Ease::default());
        } else {
            self.offset = step;
            self.wanted = if self.ease.is_moving() { self.wanted } else { step };
        }
        caught
    }

    /// The nearest offset that is clear now and for as long as can be foreseen.
    #[cold]
    fn find_spot(&self, sight: &Sight, limit: f64) -> Option<DVec3> {
        let (aim, now) = (sight.aim, &sight.clearance);
        let future: Vec<_> = (1..=6).filter(|_| now.is_changing()).map(|step| now.after(0.2 * step as f64)).collect();
        let lengths = 1.2 * aim.half_height / View::MAX_TAN..aim.half_height / View::MIN_TAN;
        let found = search::best(Effort { limit, ..Effort::FULL }, |nudge| {
            let offset = turned(self.offset, nudge.turn) * nudge.reach;
            let offset = offset + DVec3::Y * nudge.rise * offset.length();
            let position = aim.target + turned(offset, self.line);
            let clear = lengths.contains(&offset.length())
                && sight.shows(now, position, 0.04)
                && sight.is_open(now, position, 0.04)
                && (aim.others_held().is_empty() || aim.is_held_by(&aim.view(position)));
            clear.then(|| {
                let crosses = aim.line().is_some() && offset.z * self.offset.z < 0.0;
                let behind = sight.facing.is_some_and(|facing| facing.dot(position - sight.eyes) < 0.0);
                let doomed = future.iter().any(|later| !sight.is_open(later, position, 0.04));
                let flaws = u8::from(crosses) + u8::from(behind) + u8::from(doomed);
                (offset, 0.15 * offset.distance(self.offset) + PRECAUTION * f64::from(flaws))
            })
        });
        found.filter(|&(_, cost)| cost < limit).map(|(offset, _)| offset)
    }
}
