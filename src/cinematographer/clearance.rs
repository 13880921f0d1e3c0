//! Whether a camera has room to stand, and a clear view.

use glam::DVec3;
use smallvec::SmallVec;

use super::{Set, Setup};
use crate::geometry::{Body, Solids, View};
use crate::story::Subject;

/// A camera keeps this far from walls and bodies, in metres, so that its near plane cuts into neither.
const ELBOW_ROOM: f64 = 0.11;
/// People this close to the subject are one clump with them, and cannot be said to hide them.
const CLUMP: f64 = 0.42;

/// What could get in the way of one shot.
pub struct Clearance<'a> {
    solids: &'a Solids,
    subject: Option<Body>,
    partner: Option<Body>,
    bystanders: SmallVec<[Body; 8]>,
    /// Solids this near the target are what it rests on.
    base: f64,
    floor: f64,
}

impl<'a> Clearance<'a> {
    /// The surroundings of a setup whose camera is within `range` of `target`.
    pub fn new(set: &Set<'a>, setup: Setup, target: DVec3, range: f64) -> Self {
        let cast = &set.stage.cast;
        let (mut subject, mut partner, mut bystanders) = (None, None, SmallVec::new());
        let mut floor = target.y - 0.2;
        for (id, actor) in cast.present_at(set.now) {
            if Some(id) == setup.actor() {
                subject = Some(actor.body);
            } else if Some(id) == setup.other {
                partner = Some(actor.body);
            } else if actor.body.feet.distance_squared(target) < (range + 2.0 * actor.body.height).powi(2) {
                bystanders.push(actor.body);
            } else {
                continue;
            }
            floor = floor.min(actor.body.feet.y + 0.1 * actor.body.height);
        }
        let base = setup.subject.and_then(Subject::prop).map_or(0.0, |prop| set.stage.props[prop].size * 0.6);
        Self { solids: &set.stage.solids, subject, partner, bystanders, base, floor }
    }

    /// Whether a camera can stand here.
    pub fn has_room(&self, position: DVec3, margin: f64) -> bool {
        let inside = |body: &Body| body.blocks(position, position, ELBOW_ROOM * body.height.min(1.75) / 1.75 + margin);
        position.y >= self.floor
            && !self.bystanders.iter().chain(&self.subject).chain(&self.partner).any(inside)
            && !self.solids.near(position, ELBOW_ROOM + margin)
    }

    /// Whether no solid lies between a camera and a point.
    pub fn unwalled(&self, position: DVec3, point: DVec3) -> bool {
        self.solids.is_empty() || self.solids.hit(point.move_towards(position, self.base), position).is_none()
    }

    /// Whether nobody stands between a camera and a point. `owner` is whose eyes it is.
    pub fn uncrowded(&self, position: DVec3, point: DVec3, owner: Option<&Body>, margin: f64) -> bool {
        let hides = |body: &Body, margin| {
            body.blocks(position, point, margin) && owner.is_none_or(|owner| owner.feet.distance(body.feet) > CLUMP)
        };
        // The partner is meant to be close to the sight line, so no margin applies.
        !self.bystanders.iter().any(|body| hides(body, margin))
            && !self.subject.iter().chain(&self.partner).any(|body| hides(body, 0.0))
    }

    /// Whether a camera can stand here and see the target, with `margin` metres to spare.
    pub fn is_clear(&self, position: DVec3, target: DVec3, margin: f64) -> bool {
        self.uncrowded(position, target, self.subject.as_ref(), margin)
            && self.has_room(position, margin)
            && self.unwalled(position, target)
    }

    /// Whether a bystander looms in the frame, well in front of the target.
    pub fn has_intruder(&self, view: &View, target: DVec3) -> bool {
        let depth = view.project(target).depth;
        self.bystanders.iter().any(|body| {
            let top = view.local(body.at(0.95) - view.position);
            let half_height = top.z * view.tan;
            let across = top.x.abs() - body.radius() < 0.7 * half_height * view.aspect;
            top.z > 0.0 && top.z < 0.7 * depth && across && top.y > -0.6 * half_height
        })
    }
}
