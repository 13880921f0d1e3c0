//! Steadied stand-ins, which the camera frames in place of the actors themselves.
//!
//! A stand-in ignores small movements, eases after larger ones by elapsed time, and is never left so far behind that
//! its actor could leave the frame.

use glam::{DVec2, DVec3};
use smallvec::SmallVec;

use super::aim::Aim;
use super::ease::Ease;
use super::{People, Set, Setup};
use crate::geometry::{plan, raise};
use crate::story::{ActorId, Subject};
use crate::time::{Time, secs};

/// Metres that someone can drift before the camera stirs; more in a wide shot.
const DEAD_ZONE: f64 = 0.042;
/// With lookahead, the camera takes its pace from this much of the coming path, and so starts and stops early.
pub const ANTICIPATION: Time = secs(0.25);
/// Seconds for which a move may stand while poses keep coming.
const UNTIL_NEXT_MOVE: f64 = 0.04;
/// A partner who is out of frame is no longer followed once they have jumped this many metres.
const GONE: f64 = 10.0;

/// Moves the bodies of an [`Aim`], or its prop, after the real ones.
pub struct Steadier {
    /// In the order of the aim's bodies.
    people: SmallVec<[(ActorId, Ease); 2]>,
    prop: Ease,
}

impl Steadier {
    /// Stand-ins that already keep pace with their people.
    pub fn new(set: &Set, people: &People) -> Self {
        let mut steadier = Self { people: SmallVec::new(), prop: Ease::default() };
        people.iter().for_each(|&id| steadier.people.push((id, Ease::at_pace(set.stage.cast[id].walk(set.now)))));
        steadier
    }

    /// Who has a stand-in.
    pub fn people(&self) -> impl Iterator<Item = ActorId> {
        self.people.iter().map(|&(id, _)| id)
    }

    /// Whether any has yet to come to rest.
    pub fn is_moving(&self) -> bool {
        self.people.iter().any(|(_, ease)| ease.is_moving()) || self.prop.is_moving()
    }

    /// Moves each stand-in on by some seconds, and the target with them. Returns the pace of the first.
    #[inline]
    pub fn step(&mut self, set: &Set, setup: Setup, aim: &mut Aim, elapsed: f64) -> DVec3 {
        let half_frame = DVec2::new(aim.aspect, 1.0) * aim.half_height;
        let room = if aim.others_held().is_empty() { (0.85 - aim.screen.abs()) * 0.8 } else { DVec2::splat(0.08) };
        let slack = room * half_frame;
        if let Some(Subject::Prop(prop)) = setup.subject {
            let goal = set.stage.props[prop].position;
            let eased = self.prop.step(aim.target, goal, DVec3::ZERO, 0.03 * aim.half_height, elapsed);
            aim.target = leashed(eased, goal, slack);
            return DVec3::ZERO;
        }

        let (dead_zone, mut first_pace) = (DEAD_ZONE.max(0.06 * half_frame.min_element()), DVec3::ZERO);
        for (index, ((id, ease), stand_in)) in self.people.iter_mut().zip(&mut aim.bodies[..]).enumerate() {
            let actor = &set.stage.cast[*id];
            let framed = index == 0 || !setup.framing.is_single();
            if !actor.present_at(set.now) || (!framed && actor.body.feet.distance_squared(stand_in.feet) > GONE * GONE)
            {
                *ease = Ease::default();
                continue;
            }
            // It is the eyes that are followed, so that sitting down is eased like any other movement.
            let (pace, walk) = (set.pace(*id, ANTICIPATION), actor.walk(set.now));
            let goal = actor.body.eyes() + if pace == DVec3::ZERO { pace } else { walk * actor.track.age(set.now) };
            let mut eyes = ease.step(stand_in.eyes(), goal, pace, dead_zone, elapsed);
            if !ease.is_moving() {
                continue;
            }
            if framed {
                let slack = if index > 0 && setup.framing.is_over_shoulder() { slack.with_x(0.06) } else { slack };
                // They must still be in frame when the next move is sent.
                eyes = leashed(leashed(eyes, goal + walk * UNTIL_NEXT_MOVE, slack), goal, slack);
            }
            stand_in.height += (actor.body.height - stand_in.height) * (5.0 * elapsed).min(1.0);
            stand_in.feet += eyes - stand_in.eyes();
            first_pace = if index == 0 { pace } else { first_pace };
        }
        aim.retarget();
        first_pace
    }
}

/// The point nearest to `point` that is within `slack` of `goal`, across and up.
#[inline]
fn leashed(point: DVec3, goal: DVec3, slack: DVec2) -> DVec3 {
    let lag = point - goal;
    if plan(lag).length_squared() <= slack.x * slack.x && lag.y.abs() <= slack.y {
        return point;
    }
    goal + raise(plan(lag).clamp_length_max(slack.x), lag.y.clamp(-slack.y, slack.y))
}
