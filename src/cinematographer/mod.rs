//! Where a shot's camera goes, and how it follows the actors.
//!
//! Each framing has an ideal viewpoint in closed form. [`Cinematographer::place`] tries it and then the viewpoints
//! around it, and checks each by projection. What it cannot make, or can make only second best, goes back to the
//! decoder, which then chooses again.

mod aim;
mod clearance;
mod continuity;
mod people;
mod rig;
mod search;
pub mod staging;
mod toric;
mod wide;

use glam::{DVec2, DVec3};
use smallvec::SmallVec;

use self::aim::Aim;
use self::continuity::Continuity;
pub use self::rig::Followed;
use self::rig::Rig;
use crate::geometry::View;
use crate::story::{ActorId, Stage, Subject};
use crate::style::Scorer;
use crate::time::Time;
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
    /// Where an actor will be some time from now, if lookahead has shown it.
    pub ahead: &'a dyn Fn(ActorId, Time) -> Option<DVec3>,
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
}

impl Cinematographer {
    /// The best camera for a setup that cuts well from the shot on air. `group` is the conversation, its lead first.
    pub fn place(&self, set: &Set, setup: Setup, group: &People) -> Result<Placement, Unmakeable> {
        let rules = self.continuity.rules(set, setup, self.rig.as_ref());
        let search = |rules: &continuity::CutRules| match setup.framing.is_of_actor() {
            true => people::place(set, setup, rules),
            false => wide::place(set, setup, group, rules),
        };
        search(&rules).ok_or_else(|| match search(&continuity::CutRules::default()) {
            Some(_) => Unmakeable::FromThisShot,
            None => Unmakeable::Here,
        })
    }

    /// A camera for a setup that must go on air anyway, and whether it is a proper view after all.
    pub fn improvise(&self, set: &Set, setup: Setup, group: &People) -> (Placement, bool) {
        match self.place(set, setup, group) {
            Ok(placement) => (placement, true),
            Err(Unmakeable::FromThisShot) => Self::default().improvise(set, setup, group),
            Err(Unmakeable::Here) => {
                let people = if setup.subject.is_some() { People::from_iter(setup.actor()) } else { group.clone() };
                let aim = Aim::new(set, setup, &people);
                let facing = setup.actor().and_then(|actor| set.stage.cast[actor].facing);
                let direction = facing.and_then(|facing| crate::geometry::plan(facing).try_normalize());
                let ideal = aim.target + crate::geometry::raise(direction.unwrap_or(DVec2::Y), 0.1) * aim.distance(set);
                let room = set.stage.solids.hit(aim.target, ideal).filter(|&share| share > 0.05);
                let view = aim.view(aim.target.lerp(ideal, room.map_or(1.0, |share| share * 0.85)), set.aspect);
                (Placement { view, aim, people, cost: 1.0 }, false)
            }
        }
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

    /// Forgets the shot on air and the sides of the lines, after a teleport has made them meaningless.
    pub fn reset(&mut self) {
        *self = Self::default();
    }
}
