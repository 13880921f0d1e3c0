//! Where a shot's camera goes, and how it follows the actors.
//!
//! Each framing has an ideal viewpoint in closed form. [`Cinematographer::place`] tries it and then the viewpoints
//! around it, and checks each by projection. What it cannot make, or can make only second best, goes back to the
//! decoder, which then chooses again.

mod aim;
mod boom;
mod clearance;
mod continuity;
mod ease;
mod people;
mod pulse;
mod rig;
mod search;
pub mod staging;
mod steadier;
mod toric;
mod verdict;
mod wide;

use glam::{DVec2, DVec3};
use smallvec::SmallVec;

use self::aim::Aim;
use self::continuity::{Continuity, CutRules};
pub use self::pulse::Pulse;
pub use self::rig::Followed;
use self::rig::Rig;
pub use self::steadier::ANTICIPATION;
use crate::geometry::{Body, View, plan, raise};
use crate::story::{Actor, ActorId, Stage, Subject};
use crate::style::Scorer;
use crate::time::{Time, secs};
use crate::wire::{Camera, Framing};

/// A real shot: a framing of particular people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What it holds, and how tightly.
    pub framing: Framing,
    /// Whom or what it features. `None` in an overall shot.
    pub subject: Option<Subject>,
    /// The subject's partner.
    pub other: Option<ActorId>,
}

impl Setup {
    /// The subject, if that is a person.
    pub fn actor(&self) -> Option<ActorId> {
        self.subject.and_then(Subject::actor)
    }

    /// Whether the shot is lost without this person.
    pub fn needs(&self, actor: ActorId) -> bool {
        self.actor() == Some(actor) || (self.other == Some(actor) && self.framing.needs_other())
    }
}

/// The scene at the time of a cut or a move.
pub struct Set<'a> {
    /// Who and what is where.
    pub stage: &'a Stage,
    /// The style, for its lenses and moves.
    pub scorer: &'a Scorer,
    /// The time.
    pub now: Time,
    /// Width over height.
    pub aspect: f64,
    /// How far ahead poses are known.
    pub lookahead: Time,
    /// The last that lookahead has shown of an actor by a time, and when that was.
    pub ahead: &'a dyn Fn(ActorId, Time) -> Option<(Time, Body)>,
}

impl Set<'_> {
    /// An actor's velocity over the coming time if lookahead has shown it, or else as it has lately been.
    #[inline]
    pub fn pace(&self, id: ActorId, over: Time) -> DVec3 {
        let (actor, over) = (&self.stage.cast[id], over.min(self.lookahead));
        match over >= secs(0.1) && actor.track.is_live(self.now) {
            true => self.foreseen_pace(id, self.now + over),
            false => actor.walk(self.now),
        }
    }

    fn foreseen_pace(&self, id: ActorId, horizon: Time) -> DVec3 {
        /// Metres a second. So sudden a gain is a teleport, which is no guide to the pace.
        const BURST: f64 = 9.0;
        let (actor, lately) = (&self.stage.cast[id], self.stage.cast[id].walk(self.now));
        let known = (self.ahead)(id, horizon).map(|(at, body)| (actor.track.age(at), body.eyes() - actor.body.eyes()));
        let (seconds, way) = known.unwrap_or_default();
        // Poses that stop short of the horizon mean that the actor does.
        let stops = actor.track.age(horizon) - seconds > actor.track.longest_gap();
        let pace = match stops {
            true => way / actor.track.age(horizon),
            false if seconds < 0.09 => return lately,
            false => way / seconds,
        };
        match pace.length() {
            speed if speed < Actor::STROLL => DVec3::ZERO,
            speed if speed > lately.length() + BURST => lately,
            _ => pace,
        }
    }
}

/// People that a shot holds: the subject and then the partner, or all of an overall shot's group.
pub type People = SmallVec<[ActorId; 8]>;

/// A camera for a setup.
pub struct Placement {
    view: View,
    aim: Aim,
    people: People,
    /// How far it is from the ideal: 0 is ideal, and about 1 is the least that is still a proper shot.
    pub cost: f64,
    /// Whether the shot on air narrowed the choice, so that the cost may be lower after another.
    pub cramped: bool,
}

/// Why a setup has no camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmakeable {
    /// There is no proper view of it.
    Here,
    /// Every proper view would jump, or cross the line, from the shot on air.
    FromThisShot,
}

/// One scene's camera crew.
#[derive(Default)]
pub struct Cinematographer {
    rig: Option<Rig>,
    continuity: Continuity,
    /// The beat of the poses that it follows.
    pub pulse: Pulse,
}

impl Cinematographer {
    /// The best camera for a setup that cuts well from the shot on air. `group` is the conversation, its lead first.
    pub fn place(&self, set: &Set, setup: Setup, group: &People) -> Result<Placement, Unmakeable> {
        if !people::can_keep_up(set, setup) || people::will_part(set, setup) {
            return Err(Unmakeable::Here);
        }
        let rules = self.continuity.rules(set, setup, self.rig.as_ref());
        find(set, setup, group, &rules).ok_or_else(|| match find(set, setup, group, &CutRules::default()) {
            Some(_) => Unmakeable::FromThisShot,
            None => Unmakeable::Here,
        })
    }

    /// A camera for a setup that must go on air anyway, and whether it is a proper view after all. If not, it is the
    /// nearest framing that can be made or, failing any, whatever can be seen from in front of the subject.
    pub fn improvise(&self, set: &Set, setup: Setup, group: &People) -> (Placement, bool) {
        let rules = CutRules { insists: true, ..self.continuity.rules(set, setup, self.rig.as_ref()) };
        let no_rules = CutRules { insists: true, ..CutRules::default() };
        let attempt = |framing| {
            let setup = Setup { framing, ..setup };
            find(set, setup, group, &rules).or_else(|| find(set, setup, group, &no_rules))
        };
        if let Some(placement) = attempt(setup.framing) {
            return (placement, true);
        }
        let stand_ins: &[Framing] = match setup.framing {
            framing if framing.is_two() => &[Framing::MediumTwo, Framing::FullTwo, Framing::Medium, Framing::Close],
            framing if framing.is_of_actor() => &[framing.without_shoulder(), Framing::Medium, Framing::Close],
            _ => &[],
        };
        (stand_ins.iter().copied().find_map(attempt).unwrap_or_else(|| last_resort(set, setup, group)), false)
    }

    /// Puts a placement on air.
    pub fn cut(&mut self, set: &Set, setup: Setup, placement: Placement) -> Camera {
        self.continuity.note(set, setup, placement.view.position);
        self.rig.insert(Rig::new(set, setup, placement)).camera(set)
    }

    /// Brings the camera on air up to the present.
    pub fn follow(&mut self, set: &Set) -> Followed {
        self.rig.as_mut().map(|rig| rig.follow(set)).unwrap_or_default()
    }

    /// Whether the picture on air depends on where this person is.
    pub fn holds(&self, actor: ActorId) -> bool {
        self.rig.as_ref().is_some_and(|rig| rig.holds(actor))
    }

    /// Whether a pose has taken someone to the edge of the picture, so that its move should not wait its turn.
    pub fn cannot_wait(&self, now: Time, actor: ActorId, body: &Body) -> bool {
        let may_move = |rig: &Rig| !self.pulse.is_rapid() || now - rig.updated >= Pulse::MOVE_GAP / 2;
        self.rig.as_ref().is_some_and(|rig| may_move(rig) && rig.is_losing(actor, body))
    }

    /// Whether the camera on air has yet to come to rest.
    pub fn is_moving(&self) -> bool {
        self.rig.as_ref().is_some_and(|rig| rig.moving)
    }

    /// Forgets the shot on air and the sides of the lines, after a teleport has made them meaningless.
    pub fn reset(&mut self) {
        (self.rig, self.continuity) = Default::default();
    }
}

fn find(set: &Set, setup: Setup, group: &People, rules: &CutRules) -> Option<Placement> {
    if setup.framing.is_of_actor() { people::place(set, setup, rules) } else { wide::place(set, setup, group, rules) }
}

fn last_resort(set: &Set, setup: Setup, group: &People) -> Placement {
    let people = if setup.subject.is_some() { People::from_iter(setup.actor()) } else { group.clone() };
    let aim = Aim::new(set, setup, &people);
    let facing = setup.actor().and_then(|actor| plan(set.stage.cast[actor].facing?).try_normalize());
    let ideal = aim.target + raise(facing.unwrap_or(DVec2::Y), 0.1) * aim.distance(set);
    let room = set.stage.solids.hit(aim.target, ideal).filter(|&share| share > 0.05);
    let view = aim.view(aim.target.lerp(ideal, room.map_or(1.0, |share| share * 0.85)));
    Placement { view, aim, people, cost: 1.0, cramped: false }
}
