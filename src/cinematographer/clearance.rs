//! Whether a camera has room to stand, and a clear view: now, and as people walk on.

use glam::DVec3;
use smallvec::SmallVec;

use super::{Set, Setup};
use crate::geometry::{Body, Solids, View, plan};
use crate::story::{Actor, Subject};
use crate::time::secs;

/// A camera keeps this far from walls and bodies, in metres, so that its near plane cuts into neither.
const ELBOW_ROOM: f64 = 0.11;
/// The lowest that a camera goes, as a share of someone's height.
const LOWEST: f64 = 0.1;
/// People this close to the subject are one clump with them, and cannot be said to hide them.
pub const CLUMP: f64 = 0.42;

/// What could get in the way of one shot.
#[derive(Clone)]
pub struct Clearance<'a> {
    solids: &'a Solids,
    subject: Option<Body>,
    partner: Option<Body>,
    /// The partner's velocity along the line. The camera turns with the line, so no other movement tells.
    pub parting: DVec3,
    /// Each with a velocity, as seen from the travelling camera.
    bystanders: SmallVec<[(Body, DVec3); 4]>,
    /// The camera's velocity, and how far that has taken it among the solids.
    pace: DVec3,
    travelled: DVec3,
    /// Solids this near the target are what it rests on.
    base: f64,
    floor: f64,
}

impl<'a> Clearance<'a> {
    /// The surroundings of a setup whose camera is within `range` of `target`, and travels with it at `pace`.
    #[inline]
    pub fn new(set: &Set<'a>, setup: Setup, target: DVec3, range: f64, pace: DVec3) -> Self {
        let (mut subject, mut partner, mut bystanders) = (None, None, SmallVec::new());
        let mut parting = DVec3::ZERO;
        let mut floor = target.y - 0.2;
        for (id, actor) in set.stage.cast.present_at(set.now) {
            if Some(id) == setup.actor() {
                subject = Some(actor.body);
            } else if Some(id) == setup.other {
                partner = Some(actor.body);
                let (velocity, line) = (set.pace(id, secs(1.0)) - pace, actor.body.eyes() - target);
                if velocity.dot(line).powi(2) > Actor::STROLL.powi(2) * line.length_squared() {
                    parting = velocity.project_onto(line);
                }
            } else if actor.body.feet.distance_squared(target) < (range + 2.0 * actor.body.height).powi(2) {
                bystanders.push((actor.body, actor.walk(set.now) - pace));
            } else {
                continue;
            }
            floor = floor.min(actor.body.at(LOWEST).y);
        }
        let base = setup.subject.and_then(Subject::prop).map_or(0.0, |prop| set.stage.props[prop].size * 0.6);
        Self {
            solids: &set.stage.solids,
            subject,
            partner,
            parting,
            bystanders,
            pace,
            travelled: DVec3::ZERO,
            base,
            floor,
        }
    }

    /// Whether a camera on a person is so plainly in the clear, now and for some seconds, that it needs no closer look.
    #[inline]
    pub fn is_plain(set: &Set, subject: &Actor, position: DVec3, pace: DVec3, seconds: f64) -> bool {
        let eyes = subject.body.eyes();
        let keeps_off = |actor: &Actor| {
            let (body, closing) = (&actor.body, plan(actor.walk(set.now) - pace).abs().element_sum());
            plan(position - body.feet).length_squared() > (body.radius() + ELBOW_ROOM + closing * seconds).powi(2)
                && (std::ptr::eq(actor, subject) || !body.blocks(position, eyes, 0.0))
        };
        set.stage.solids.is_empty()
            && position.y >= subject.body.at(LOWEST).y
            && set.stage.cast.present_at(set.now).all(|(_, actor)| keeps_off(actor))
    }

    /// Whether anything moves past the camera.
    pub fn is_changing(&self) -> bool {
        (self.pace != DVec3::ZERO && !self.solids.is_empty())
            || self.parting != DVec3::ZERO
            || self.bystanders.iter().any(|(_, velocity)| *velocity != DVec3::ZERO)
    }

    /// Whether nothing is in the way but a few people who stand still.
    pub fn is_open(&self, few: usize) -> bool {
        self.solids.is_empty() && self.bystanders.len() <= few && !self.is_changing()
    }

    /// The same surroundings some seconds on, if everyone keeps going as they are.
    pub fn after(&self, seconds: f64) -> Self {
        let mut later = Self { travelled: self.pace * seconds, ..self.clone() };
        later.bystanders.iter_mut().for_each(|(body, velocity)| body.feet += *velocity * seconds);
        later.partner.iter_mut().for_each(|body| body.feet += self.parting * seconds);
        later
    }

    /// Whether something is true of anyone who could be in the way.
    #[inline]
    fn anyone(&self, is: impl Fn(&Body) -> bool) -> bool {
        self.subject.as_ref().is_some_and(&is)
            || self.partner.as_ref().is_some_and(&is)
            || self.bystanders.iter().any(|(body, _)| is(body))
    }

    /// Whether a camera can stand here.
    pub fn has_room(&self, position: DVec3, margin: f64) -> bool {
        let inside = |body: &Body| body.holds(position, ELBOW_ROOM / 1.75 * body.height.min(1.75) + margin);
        position.y >= self.floor
            && !self.anyone(inside)
            && (self.solids.is_empty() || !self.solids.near(position + self.travelled, ELBOW_ROOM + margin))
    }

    /// Whether no solid lies between a camera and a point.
    pub fn unwalled(&self, position: DVec3, point: DVec3) -> bool {
        let near_end = || point.move_towards(position, self.base) + self.travelled;
        self.solids.is_empty() || self.solids.hit(near_end(), position + self.travelled).is_none()
    }

    /// The place just short of the first solid on the way from a target to a camera, if one is in the way.
    pub fn short_of_wall(&self, position: DVec3, target: DVec3) -> Option<DVec3> {
        let near_end = target.move_towards(position, self.base);
        let wall = near_end.lerp(position, self.solids.hit(near_end, position)?);
        Some(wall.move_towards(near_end, 2.5 * ELBOW_ROOM))
    }

    /// Whether nobody stands between a camera and a point. `owner` is whose eyes it is.
    pub fn uncrowded(&self, position: DVec3, point: DVec3, owner: Option<&Body>, margin: f64) -> bool {
        let hides = |body: &Body| {
            owner.is_none_or(|owner| owner.feet.distance_squared(body.feet) > CLUMP * CLUMP)
                && body.blocks(position, point, margin)
        };
        !self.anyone(hides)
    }

    /// Whether nobody hides the subject, or the prop.
    pub fn shows(&self, position: DVec3, target: DVec3, margin: f64) -> bool {
        self.uncrowded(position, target, self.subject.as_ref(), margin)
    }

    /// Whether a camera can stand here and see the target, with `margin` metres to spare.
    pub fn is_clear(&self, position: DVec3, target: DVec3, margin: f64) -> bool {
        self.shows(position, target, margin) && self.unwalled(position, target) && self.has_room(position, margin)
    }

    /// The cost of bystanders who loom in front of the target, cover part of it, or seem to grow out of its head.
    pub fn clutter(&self, view: &View, target: DVec3) -> f64 {
        let cost = |body: &Body| {
            let (head, seen) = (view.local(body.eyes() - view.position), view.local(target - view.position));
            let half_height = head.z * view.tan;
            if head.z <= 0.0 || head.x.abs() - body.radius() > half_height * view.aspect {
                return 0.0;
            }
            let looms = head.z < 0.7 * seen.z && head.y + body.head_radius() > -0.7 * half_height;
            let apart = (head * (seen.z / head.z) - seen).length_squared();
            let merges = self.subject.is_some_and(|subject| apart < (2.6 * subject.head_radius()).powi(2));
            let covers = || self.subject.is_some_and(|subject| body.blocks(view.position, subject.at(0.7), 0.05));
            let sliced = head.x.abs() + body.head_radius() > half_height * view.aspect;
            let headless = head.y > half_height && head.x.abs() < half_height * view.aspect;
            match head.z < seen.z {
                true if merges || headless || covers() => 0.7,
                true if head.z < 0.85 * seen.z && view.project(body.eyes()).within(1.0) => 0.65,
                true if looms => 0.35,
                true if sliced => 0.15,
                false if merges && head.z < 3.0 * seen.z => 0.2,
                _ => 0.0,
            }
        };
        self.bystanders.iter().map(|(body, _)| cost(body)).fold(0.0, f64::max)
    }
}
