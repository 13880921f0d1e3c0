//! The camera on air, following its people.

use glam::{DQuat, DVec2, DVec3};

use super::aim::Aim;
use super::boom::{Boom, Sight};
use super::clearance::Clearance;
use super::steadier::Steadier;
use super::{Placement, Set, Setup};
use crate::geometry::{Body, View};
use crate::story::ActorId;
use crate::time::Time;
use crate::wire::{Camera, Framing};

/// After a rest, the camera picks up as if this many seconds had passed.
const FIRST_STEP: f64 = 1.0 / 30.0;
/// Metres a second: the fastest that a camera flies, unless its subject is faster.
const TOP_SPEED: f64 = 12.0;
/// A camera that is this many metres short of its place is no longer giving its shot.
const LEFT_BEHIND: f64 = 1.4;
/// A push-in stops at this share of the opening distance, so that the framing keeps its name.
const CLOSEST_PUSH: f64 = 0.75;

/// What came of following.
#[derive(Default)]
pub struct Followed {
    /// The new camera, if it moved.
    pub camera: Option<Camera>,
    /// Whether the shot is no longer what its framing says, and should end.
    pub spoiled: bool,
}

/// A placement that moves with its people.
pub struct Rig {
    /// The shot that it gives.
    pub setup: Setup,
    /// The camera as it now stands.
    pub view: View,
    /// Whether it has yet to come to rest.
    pub moving: bool,
    /// When it last followed.
    pub updated: Time,
    aim: Aim,
    steadier: Steadier,
    boom: Boom,
    /// As last sent: the rotation, and a `tan` with its fields of view.
    rotation: DQuat,
    lens: (f64, DVec2),
    /// The lens and the span that it opened with, and how far it has pushed in since.
    opening_tan: f64,
    opening_span: f64,
    pushed: f64,
}

impl Rig {
    /// A placement at the moment of its cut.
    pub fn new(set: &Set, setup: Setup, Placement { view, aim, people, .. }: Placement) -> Self {
        let steadier = Steadier::new(set, &people);
        Self {
            setup,
            view,
            moving: steadier.is_moving() || set.scorer.style.moves != Default::default(),
            updated: set.now,
            steadier,
            boom: Boom::new(set.now, &aim, view.position),
            rotation: DQuat::IDENTITY,
            lens: (view.tan, view.field_of_view()),
            opening_tan: view.tan,
            opening_span: aim.span().unwrap_or(0.0),
            pushed: 1.0,
            aim,
        }
    }

    /// Whether the picture depends on where this person is.
    pub fn holds(&self, actor: ActorId) -> bool {
        self.setup.needs(actor)
            || (self.setup.framing == Framing::Overall && self.steadier.people().any(|id| id == actor))
    }

    /// Whether someone whose face belongs in the picture is at its edge, or past it.
    pub fn is_losing(&self, actor: ActorId, body: &Body) -> bool {
        let shoulder = self.setup.framing.is_over_shoulder() && self.setup.other == Some(actor);
        self.holds(actor) && !shoulder && !self.view.project(body.eyes()).within(0.92)
    }

    /// The camera, with its quaternion on the same side as the last one so that renderers can interpolate.
    #[inline]
    pub fn camera(&mut self, set: &Set) -> Camera {
        let (view, rotation) = (&self.view, self.view.rotation());
        self.rotation = if rotation.dot(self.rotation) < 0.0 { -rotation } else { rotation };
        // A camera that keeps its distance keeps its lens, and needs no trigonometry.
        if (view.tan - self.lens.0).abs() > 1e-12 {
            self.lens = (view.tan, view.field_of_view());
        }
        Camera {
            position: Some(view.position.into()),
            rotation: Some(self.rotation.into()),
            horizontal_fov_degrees: self.lens.1.x,
            vertical_fov_degrees: self.lens.1.y,
            focal_length_mm: view.millimetres(),
            focus_distance: view.depth(self.aim.target).max(0.1),
            f_stop: set.scorer.lens(self.aim.framing).f_stop,
        }
    }

    /// Brings the camera up to the present.
    pub fn follow(&mut self, set: &Set) -> Followed {
        let elapsed = (set.now - self.updated).secs().min(if self.moving { 0.12 } else { FIRST_STEP });
        self.updated = set.now;
        let (target_before, subject) = (self.aim.target, self.setup.actor().map(|actor| &set.stage.cast[actor]));
        let pace = self.steadier.step(set, self.setup, &mut self.aim, elapsed);
        let outrun = self.boom.swing(&self.aim, elapsed);

        let (goal, stride) = (self.boom.position(&self.aim), TOP_SPEED.max(1.2 * pace.length()) * elapsed);
        // Most moves are in open space, with nothing to do but keep station.
        let plain = self.view.position.distance_squared(goal) <= stride * stride
            && set.scorer.style.moves == Default::default()
            && !self.is_stretched()
            && subject.is_some_and(|subject| self.boom.is_at_ease(set, subject, goal, pace));
        let (position, hindered) = if plain { (goal, false) } else { self.pick_way(set, pace, stride, elapsed) };

        let view = self.aim.following(position);
        let moved = position.distance_squared(self.view.position) > 1e-12
            || self.aim.target.distance_squared(target_before) > 1e-12
            || (view.tan - self.view.tan).abs() > 1e-6;
        self.view = view;
        self.moving = moved || self.steadier.is_moving();
        let spoiled = hindered || outrun || self.is_strained(set);
        Followed { camera: moved.then(|| self.camera(set)), spoiled }
    }

    /// Where the camera gets to within a stride, past whatever is in the way, and whether that has cost it its view.
    #[inline(never)]
    fn pick_way(&mut self, set: &Set, pace: DVec3, stride: f64, elapsed: f64) -> (DVec3, bool) {
        let subject = self.setup.actor().map(|actor| &set.stage.cast[actor]);
        let eyes = subject.map_or(self.aim.target, |actor| actor.body.eyes());
        let clearance = Clearance::new(set, self.setup, eyes, 2.5 * self.boom.length(), pace);
        let sight = Sight { clearance, aim: &self.aim, eyes, facing: subject.and_then(|actor| actor.facing) };
        let (push, arc) = self.creep(set, elapsed);
        let crept = (push, arc) != (1.0, 0.0) && self.boom.creep(&sight, push, arc);
        let blocked = self.boom.keep_clear(set, &sight, elapsed);
        let (from, goal) = (self.view.position, self.boom.position(&self.aim));
        let short_by = from.distance(goal) - stride;
        let position = if short_by > 0.0 || self.is_stretched() { sight.chase(from, goal, stride) } else { goal };
        drop(sight);
        if crept {
            (self.aim.half_height, self.pushed) = (self.aim.half_height * push, self.pushed * push);
        }
        (position, blocked || short_by > LEFT_BEHIND)
    }

    /// The style's own slow moves: a factor on the distance, and an arc in radians.
    fn creep(&self, set: &Set, elapsed: f64) -> (f64, f64) {
        let moves = set.scorer.style.moves;
        let roomy = moves.push_in > 0.0 && self.pushed > CLOSEST_PUSH && self.aim.has_margin(&self.view);
        let drift = if self.aim.framing.needs_other() { 0.0 } else { moves.drift.to_radians() };
        (if roomy { 1.0 - moves.push_in * elapsed } else { 1.0 }, drift * elapsed)
    }

    /// Whether it has had to zoom far out to hold its people.
    fn is_stretched(&self) -> bool {
        self.view.tan > 1.8 * self.opening_tan
    }

    /// Whether its people have gone where this camera cannot properly hold them.
    fn is_strained(&self, set: &Set) -> bool {
        let (aim, cast) = (&self.aim, &set.stage.cast);
        let deserted = aim.framing == Framing::Overall
            && !self.steadier.people().any(|actor| cast[actor].present_at(set.now))
            && cast.present_at(set.now).next().is_some();
        let to_camera = self.view.position - aim.target;
        let facing = self.setup.actor().and_then(|actor| cast[actor].facing);
        let turned_away = facing.is_some_and(|facing| facing.dot(to_camera) < -0.4 * to_camera.length());
        let regrouped = aim.span().is_some_and(|span| !(0.4..2.5).contains(&(span / self.opening_span)));
        deserted || turned_away || regrouped || self.is_stretched() || !aim.is_held_by(&self.view)
    }
}
