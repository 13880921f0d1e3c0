//! The camera on air, following its people.
//!
//! It frames steadied stand-ins rather than the actors themselves. A stand-in ignores small movements, eases after
//! larger ones by elapsed time, and is never left so far behind that its actor could leave the frame.

use glam::{DQuat, DVec2, DVec3};
use smallvec::SmallVec;

use super::aim::{Aim, proportions};
use super::clearance::Clearance;
use super::{People, Placement, Set, Setup, search};
use crate::geometry::{View, plan, raise};
use crate::story::ActorId;
use crate::time::{Time, secs};
use crate::wire::{Camera, Framing};

/// Metres that someone can drift before the camera stirs; more in a wide shot.
const DEAD_ZONE: f64 = 0.042;
/// The time constant of the easing, in seconds.
const EASE: f64 = 0.2;
/// After a rest, the camera picks up as if no more than this had passed.
const LONGEST_STEP: f64 = 0.12;
/// Radians a second at which the camera swings with the line of action.
const SWING: f64 = 1.2;
/// Metres a second: the fastest that a camera flies unless its subject is faster, and its pace in stepping aside.
const TOP_SPEED: f64 = 12.0;
const SIDESTEP: f64 = 1.5;
/// The camera steps aside when a bystander or a wall comes within this of spoiling the shot.
const WARNING: f64 = 0.15;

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
    aim: Aim,
    people: People,
    /// For each stand-in, whether it is on its way to its actor.
    easing: SmallVec<[bool; 8]>,
    /// The direction from subject to partner that `offset` is relative to.
    line: DVec2,
    /// From the target to the camera, and where that is heading after a step aside.
    offset: DVec3,
    wanted: DVec3,
    rotation: DQuat,
    updated: Time,
    /// After a failed search for a clear spot, when to try again.
    retry_at: Time,
}

fn turned(v: DVec3, by: DVec2) -> DVec3 {
    raise(by.rotate(plan(v)), v.y)
}

impl Rig {
    pub fn new(set: &Set, setup: Setup, Placement { view, aim, people, .. }: Placement) -> Self {
        let line = line_of(&aim).unwrap_or(DVec2::X);
        let offset = turned(view.position - aim.target, line * DVec2::new(1.0, -1.0));
        let (easing, rotation) = (SmallVec::from_elem(false, people.len()), view.rotation());
        let (updated, retry_at) = (set.now, set.now);
        Self { setup, view, aim, people, easing, line, offset, wanted: offset, rotation, updated, retry_at }
    }

    pub fn holds(&self, actor: ActorId) -> bool {
        self.setup.needs(actor) || (self.setup.framing == Framing::Overall && self.people.contains(&actor))
    }

    /// The camera, with its quaternion on the same side as the last one so that renderers can interpolate.
    pub fn camera(&mut self, set: &Set) -> Camera {
        let mut camera = self.view.camera(self.aim.target, set.scorer.lens(self.setup.framing).f_stop);
        let rotation = camera.rotation.map_or(self.rotation, DQuat::from);
        self.rotation = if rotation.dot(self.rotation) < 0.0 { -rotation } else { rotation };
        camera.rotation = Some(self.rotation.into());
        camera
    }

    pub fn follow(&mut self, set: &Set) -> Followed {
        let elapsed = (set.now - self.updated).secs().min(LONGEST_STEP);
        self.updated = set.now;
        self.steady(set, elapsed);
        self.aim.retarget(set, self.setup);
        if let Some(line) = line_of(&self.aim).filter(|line| line.perp_dot(self.line).abs() > 1e-6) {
            self.line = self.line.move_towards(line, SWING * elapsed).try_normalize().unwrap_or(line);
        }
        let push = self.creep(set, elapsed);
        let blocked = self.keep_clear(set, elapsed);

        let speed = self.people.first().map_or(0.0, |&actor| set.stage.cast[actor].speed(set.now));
        let goal = self.aim.target + turned(self.offset, self.line);
        let position = self.view.position.move_towards(goal, TOP_SPEED.max(1.1 * speed) * elapsed);
        self.aim.half_height *= push;
        let view = self.aim.view(position, set.aspect);
        let moved = position.distance_squared(self.view.position) > 1e-8
            || (view.tan - self.view.tan).abs() > 1e-5
            || self.view.project(self.aim.target).screen.distance_squared(view.project(self.aim.target).screen) > 1e-6;
        if moved {
            self.view = view;
        }
        let spoiled = blocked || position.distance_squared(goal) > 4.0 || self.is_strained(set);
        Followed { camera: moved.then(|| self.camera(set)), spoiled }
    }

    /// Moves each stand-in after its actor.
    fn steady(&mut self, set: &Set, elapsed: f64) {
        let half_frame = self.aim.half_height * set.aspect.min(1.0);
        let slack = 0.45 * half_frame;
        let dead_zone = DEAD_ZONE.max(0.06 * half_frame);
        // Close enough to the exponential, and the same on every machine.
        let share = 1.0 - 1.0 / (1.0 + elapsed / EASE + (elapsed / EASE).powi(2) / 2.0);
        for (index, &id) in self.people.iter().enumerate() {
            let (actor, stand_in) = (&set.stage.cast[id], &mut self.aim.bodies[index]);
            let framed = index == 0 || self.setup.framing == Framing::Overall || self.setup.framing.needs_other();
            if !actor.present_at(set.now) || (!framed && actor.body.feet.distance(stand_in.feet) > 10.0) {
                continue;
            }
            // Aiming one time constant ahead cancels the easing's lag.
            let goal = (set.ahead)(id, secs(EASE)).filter(|goal| goal.distance(actor.body.feet) < 3.0);
            let goal = goal.unwrap_or(actor.body.feet);
            let error = goal.distance(stand_in.feet) + (actor.body.height - stand_in.height).abs();
            self.easing[index] = error > if self.easing[index] { dead_zone / 3.0 } else { dead_zone };
            if self.easing[index] {
                stand_in.feet = stand_in.feet.lerp(goal, share);
                stand_in.height += (actor.body.height - stand_in.height) * share;
            }
            let lag = stand_in.eyes() - actor.body.eyes();
            if framed && lag.length() > slack {
                stand_in.feet -= lag - lag.clamp_length_max(slack);
            }
        }
    }

    /// The style's own slow moves. Returns the factor by which the frame tightens.
    fn creep(&mut self, set: &Set, elapsed: f64) -> f64 {
        let (moves, framing) = (set.scorer.style.moves, self.setup.framing);
        let roomy = match self.aim.bodies.first().filter(|_| framing.is_single()) {
            Some(body) => 2.0 * self.aim.half_height / body.height > 0.85 * proportions(framing).0,
            None => framing == Framing::Overall && self.offset.length() > 2.0 * self.aim.half_height,
        };
        let push = if roomy { 1.0 - moves.push_in * elapsed } else { 1.0 };
        // Away from the line and no further than side-on, so that a drift never crosses it.
        let drifts = moves.drift > 0.0 && !framing.needs_other() && self.offset.x > 0.0;
        let arc = DVec2::new(1.0, moves.drift.to_radians() * elapsed * self.offset.z.signum()).normalize();
        for offset in [&mut self.offset, &mut self.wanted] {
            *offset = if drifts { turned(*offset, arc) } else { *offset } * push;
        }
        push
    }

    /// Steps aside from what is, or is about to be, in the way. Returns whether the view is blocked all the same.
    fn keep_clear(&mut self, set: &Set, elapsed: f64) -> bool {
        let eyes = self.setup.actor().map_or(self.aim.target, |actor| set.stage.cast[actor].body.eyes());
        let clearance = Clearance::new(set, self.setup, eyes, 2.5 * self.offset.length());
        let (target, line, aim) = (self.aim.target, self.line, &self.aim);
        let is_clear = |offset: DVec3, margin: f64| {
            let position = target + turned(offset, line);
            if aim.framing != Framing::Overall {
                return clearance.is_clear(position, eyes, margin);
            }
            let seen = |body: &crate::geometry::Body| clearance.unwalled(position, body.eyes());
            clearance.has_room(position, margin) && (aim.bodies.is_empty() || aim.bodies.iter().any(seen))
        };
        if self.offset == self.wanted && is_clear(self.offset, WARNING) {
            return false;
        }

        let blocked = !is_clear(self.offset, 0.01);
        let stirring = blocked || self.easing.contains(&true) || someone_walks(set);
        if stirring && set.now >= self.retry_at && !is_clear(self.wanted, if blocked { 0.01 } else { WARNING }) {
            let margin = if blocked { 0.05 } else { WARNING + 0.05 };
            let least = 1.2 * aim.half_height / View::MAX_TAN;
            let found = search::best(|nudge| {
                let offset = turned(self.offset, nudge.turn) * nudge.reach;
                let offset = offset + DVec3::Y * nudge.rise * offset.length();
                let (step, distance) = (offset.distance(self.offset), offset.length());
                let near =
                    (blocked || nudge.cost < 0.3) && (least..aim.half_height / View::MIN_TAN).contains(&distance);
                (near && is_clear(offset, margin)).then_some((offset, 0.25 * step))
            });
            match found {
                Some((offset, _)) => self.wanted = offset,
                None => self.retry_at = set.now + secs(if blocked { 0.2 } else { 0.04 }),
            }
        }
        let step = self.offset.move_towards(self.wanted, SIDESTEP * elapsed);
        // There is no gliding through a wall: go at once, as fast as a camera may.
        self.offset = if is_clear(step, 0.01) || !is_clear(self.wanted, 0.01) { step } else { self.wanted };
        !is_clear(self.offset, 0.0)
    }

    /// Whether its people have gone where this camera cannot properly hold them.
    fn is_strained(&self, set: &Set) -> bool {
        let lost = self.aim.others_held().iter().any(|body| !self.view.project(body.eyes()).within(0.95));
        let stretched = self.view.frame_height(self.aim.target) > 3.6 * self.aim.half_height;
        let deserted = self.setup.framing == Framing::Overall
            && !self.people.iter().any(|&actor| set.stage.cast[actor].present_at(set.now))
            && set.stage.cast.present_at(set.now).next().is_some();
        let turned_away = self
            .setup
            .actor()
            .and_then(|actor| set.stage.cast[actor].facing)
            .is_some_and(|facing| facing.dot((self.view.position - self.aim.target).normalize_or_zero()) < -0.5);
        lost || (stretched && self.setup.framing.is_two()) || deserted || turned_away
    }
}

/// The direction from a shot's subject to the partner, while they are far enough apart for it to be steady.
fn line_of(aim: &Aim) -> Option<DVec2> {
    let [subject, partner] = aim.bodies[..] else { return None };
    let line = plan(partner.feet - subject.feet);
    (aim.framing.is_of_actor() && line.length() > 0.5).then(|| line.normalize())
}

/// Tracking noise alone must not make a camera that was placed in a tight spot shuffle.
fn someone_walks(set: &Set) -> bool {
    set.stage.cast.present_at(set.now).any(|(_, actor)| actor.speed(set.now) > 0.7)
}
