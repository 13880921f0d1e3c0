//! The camera on air, following its people.
//!
//! It frames steadied stand-ins rather than the actors themselves. A stand-in ignores small movements, eases after
//! larger ones by elapsed time, and is never left so far behind that its actor could leave the frame.

use glam::{DQuat, DVec2, DVec3};
use smallvec::SmallVec;

use super::aim::Aim;
use super::boom::{Boom, Sight};
use super::clearance::Clearance;
use super::ease::Ease;
use super::{People, Placement, Set, Setup};
use crate::geometry::{Body, View, plan, raise};
use crate::story::{ActorId, Subject};
use crate::time::{Time, secs};
use crate::wire::{Camera, Framing};

/// Metres that someone can drift before the camera stirs; more in a wide shot.
const DEAD_ZONE: f64 = 0.042;
/// With lookahead, the camera takes its pace from this much of the coming path, and so starts and stops early.
pub const ANTICIPATION: Time = secs(0.25);
/// After a rest, the camera picks up as if this many seconds had passed.
const FIRST_STEP: f64 = 1.0 / 30.0;
/// Seconds for which a move may stand while poses keep coming.
const UNTIL_NEXT_MOVE: f64 = 0.04;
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
    pub setup: Setup,
    pub view: View,
    /// Whether it has yet to come to rest.
    pub moving: bool,
    /// When it last followed.
    pub updated: Time,
    aim: Aim,
    people: People,
    /// One for each stand-in, or for the prop.
    eases: SmallVec<[Ease; 2]>,
    boom: Boom,
    rotation: DQuat,
    /// The lens and the span that it opened with, and how far it has pushed in since.
    opening_tan: f64,
    opening_span: f64,
    pushed: f64,
}

impl Rig {
    pub fn new(set: &Set, setup: Setup, Placement { view, aim, people, .. }: Placement) -> Self {
        let ease = |index| people.get(index).map(|&actor| Ease::at_pace(set.stage.cast[actor].walk(set.now)));
        let eases: SmallVec<[Ease; 2]> = (0..people.len().max(1)).map(|i| ease(i).unwrap_or_default()).collect();
        let moving = eases.iter().any(Ease::is_moving) || set.scorer.style.moves != Default::default();
        let (boom, rotation) = (Boom::new(set.now, &aim, view.position), DQuat::IDENTITY);
        let (updated, opening_tan, opening_span) = (set.now, view.tan, aim.span().unwrap_or(0.0));
        Self {
            setup,
            view,
            moving,
            aim,
            people,
            eases,
            boom,
            rotation,
            updated,
            opening_tan,
            opening_span,
            pushed: 1.0,
        }
    }

    pub fn holds(&self, actor: ActorId) -> bool {
        self.setup.needs(actor) || (self.setup.framing == Framing::Overall && self.people.contains(&actor))
    }

    /// Whether someone whose face belongs in the picture is at its edge, or past it.
    pub fn is_losing(&self, actor: ActorId, body: &Body) -> bool {
        let shoulder = self.setup.framing.is_over_shoulder() && self.setup.other == Some(actor);
        self.holds(actor) && !shoulder && !self.view.project(body.eyes()).within(0.92)
    }

    /// The camera, with its quaternion on the same side as the last one so that renderers can interpolate.
    pub fn camera(&mut self, set: &Set) -> Camera {
        let mut camera = self.view.camera(self.aim.target, set.scorer.lens(self.aim.framing).f_stop);
        let rotation = camera.rotation.map_or(self.rotation, DQuat::from);
        self.rotation = if rotation.dot(self.rotation) < 0.0 { -rotation } else { rotation };
        camera.rotation = Some(self.rotation.into());
        camera
    }

    pub fn follow(&mut self, set: &Set) -> Followed {
        let elapsed = (set.now - self.updated).secs().min(if self.moving { 0.12 } else { FIRST_STEP });
        self.updated = set.now;
        let (target_before, subject) = (self.aim.target, self.setup.actor().map(|actor| &set.stage.cast[actor]));
        let pace = self.steady(set, elapsed);
        let outrun = self.boom.swing(&self.aim, elapsed);

        let eyes = subject.map_or(self.aim.target, |actor| actor.body.eyes());
        let clearance = Clearance::new(set, self.setup, eyes, 2.5 * self.boom.length(), pace);
        let sight = Sight { clearance, aim: &self.aim, eyes, facing: subject.and_then(|actor| actor.facing) };
        let (push, arc) = self.creep(set, elapsed);
        let crept = (push, arc) != (1.0, 0.0) && self.boom.creep(&sight, push, arc);
        let blocked = self.boom.keep_clear(set, &sight, elapsed);
        let (goal, stride) = (self.boom.position(&self.aim), TOP_SPEED.max(1.2 * pace.length()) * elapsed);
        let left_behind = self.view.position.distance_squared(goal) > (LEFT_BEHIND + stride).powi(2);
        let position = match left_behind || self.is_stretched() {
            true => sight.chase(self.view.position, goal, stride),
            false => self.view.position.move_towards(goal, stride),
        };
        drop(sight);
        if crept {
            (self.aim.half_height, self.pushed) = (self.aim.half_height * push, self.pushed * push);
        }

        let view = self.aim.following(position);
        let moved = position.distance_squared(self.view.position) > 1e-12
            || self.aim.target.distance_squared(target_before) > 1e-12
            || (view.tan - self.view.tan).abs() > 1e-6;
        self.view = view;
        self.moving = moved || self.eases.iter().any(Ease::is_moving);
        let spoiled = blocked || outrun || left_behind || self.is_strained(set);
        Followed { camera: moved.then(|| self.camera(set)), spoiled }
    }

    /// Moves each stand-in after its actor, and the target with them. Returns the pace of the first.
    fn steady(&mut self, set: &Set, elapsed: f64) -> DVec3 {
        let (aim, framing) = (&mut self.aim, self.setup.framing);
        let half_frame = DVec2::new(aim.aspect, 1.0) * aim.half_height;
        let dead_zone = DEAD_ZONE.max(0.06 * half_frame.min_element());
        let room = if aim.others_held().is_empty() { (0.85 - aim.screen.abs()) * 0.8 } else { DVec2::splat(0.08) };
        let slack = room * half_frame;
        if let Some(Subject::Prop(prop)) = self.setup.subject {
            let goal = set.stage.props[prop].position;
            let eased = self.eases[0].step(aim.target, goal, DVec3::ZERO, 0.03 * aim.half_height, elapsed);
            aim.target = leashed(eased, goal, slack);
            return DVec3::ZERO;
        }

        let mut first_pace = DVec3::ZERO;
        let stand_ins = self.people.iter().zip(aim.bodies.iter_mut()).zip(self.eases.iter_mut());
        for (index, ((&id, stand_in), ease)) in stand_ins.enumerate() {
            let actor = &set.stage.cast[id];
            let framed = index == 0 || !framing.is_single();
            if !actor.present_at(set.now) || (!framed && actor.body.feet.distance_squared(stand_in.feet) > 100.0) {
                *ease = Ease::default();
                continue;
            }
            // It is the eyes that are followed, so that sitting down is eased like any other movement.
            let pace = set.pace(id, ANTICIPATION);
            let since_pose = if pace == DVec3::ZERO { 0.0 } else { actor.track.age(set.now) };
            let goal = actor.body.eyes() + actor.walk(set.now) * since_pose;
            let eased = ease.step(stand_in.eyes(), goal, pace, dead_zone, elapsed);
            let shoulder = index > 0 && framing.is_over_shoulder();
            let slack = if shoulder { slack.with_x(0.06) } else { slack };
            // They must still be in frame when the next move is sent.
            let soon = goal + actor.walk(set.now) * UNTIL_NEXT_MOVE;
            let leash = framed && ease.is_moving();
            let eyes = if leash { leashed(leashed(eased, soon, slack), goal, slack) } else { eased };
            if ease.is_moving() {
                stand_in.height += (actor.body.height - stand_in.height) * (5.0 * elapsed).min(1.0);
            }
            stand_in.feet += eyes - stand_in.eyes();
            first_pace = if index == 0 { pace } else { first_pace };
        }
        aim.retarget();
        first_pace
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
            && !self.people.iter().any(|&actor| cast[actor].present_at(set.now))
            && cast.present_at(set.now).next().is_some();
        let to_camera = self.view.position - aim.target;
        let facing = self.setup.actor().and_then(|actor| cast[actor].facing);
        let turned_away = facing.is_some_and(|facing| facing.dot(to_camera) < -0.4 * to_camera.length());
        let regrouped = aim.span().is_some_and(|span| !(0.4..2.5).contains(&(span / self.opening_span)));
        deserted || turned_away || regrouped || self.is_stretched() || !aim.is_held_by(&self.view)
    }
}

/// The point nearest to `point` that is within `slack` of `goal`, across and up.
fn leashed(point: DVec3, goal: DVec3, slack: DVec2) -> DVec3 {
    let lag = point - goal;
    let allowed = raise(plan(lag).clamp_length_max(slack.x), lag.y.clamp(-slack.y, slack.y));
    point + (allowed - lag)
}
