//! The people of a scene: who they are, when they are on stage, and where.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use compact_str::CompactString;
use foldhash::HashMap;
use glam::DVec3;

use super::Refused;
use super::check::count;
use crate::geometry::{Body, Track};
use crate::time::Time;
use crate::wire::Vec3;

/// A place in the cast. It passes to someone else only long after its actor was last mentioned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActorId(pub u16);

/// One person.
#[derive(Clone, Debug)]
pub struct Actor {
    /// The id that events use.
    pub name: CompactString,
    /// Where they are at the time being decided.
    pub body: Body,
    /// A unit vector, if it is known.
    pub facing: Option<DVec3>,
    /// How they are moving.
    pub track: Track,
    /// Whether events gave them a position; if not, the director stages them.
    pub positioned: bool,
    /// Where the latest event put them, and facing which way. With lookahead this is ahead of `body`.
    pub last_known: (Option<DVec3>, Option<DVec3>),
    /// What the sender said of their importance.
    pub importance: Option<f64>,
    /// Seconds of speech when their rank was last settled.
    standing: f32,
    spoken: f32,
    /// Whether they have yet spoken or been spoken to.
    pub introduced: bool,
    /// The latest time at which anything involves them.
    pub mentioned: Time,
    on_stage: bool,
    /// Entrances (true) and exits that are known but not yet reached, in order.
    comings: VecDeque<(Time, bool)>,
}

impl Actor {
    /// The slowest walk, in metres a second.
    pub const STROLL: f64 = 0.3;

    /// Whether they are on stage at a time not yet decided.
    #[inline(always)]
    pub fn present_at(&self, time: Time) -> bool {
        if self.comings.is_empty() { self.on_stage } else { self.will_be_present_at(time) }
    }

    fn will_be_present_at(&self, time: Time) -> bool {
        let passed = self.comings.partition_point(|&(at, _)| at <= time);
        passed.checked_sub(1).map_or(self.on_stage, |last| self.comings[last].1)
    }

    /// The first exit after a time.
    #[inline]
    pub fn leaves_after(&self, time: Time) -> Time {
        if self.comings.is_empty() {
            return Time::NEVER;
        }
        let passed = self.comings.partition_point(|&(at, _)| at <= time);
        self.comings.range(passed..).find(|(_, enters)| !enters).map_or(Time::NEVER, |&(at, _)| at)
    }

    /// Notes an entrance or an exit.
    pub fn expect(&mut self, at: Time, enters: bool) {
        self.comings.insert(self.comings.partition_point(|&(other, _)| other <= at), (at, enters));
    }

    /// Forgets the entrances and exits that are now past.
    pub fn reach(&mut self, time: Time) {
        while let Some((_, enters)) = self.comings.pop_front_if(|(at, _)| *at <= time) {
            self.on_stage = enters;
        }
    }

    /// The velocity of their eyes, or zero if it is no more than tracking noise could give.
    #[inline]
    pub fn walk(&self, now: Time) -> DVec3 {
        let velocity = self.track.velocity(now);
        if velocity.length_squared() > Self::STROLL * Self::STROLL { velocity } else { DVec3::ZERO }
    }

    /// Moves them. Returns how much further they went than their speed explains, if they have stirred at all.
    pub fn pose(&mut self, at: Time, position: Option<Vec3>, facing: Option<Vec3>, height: Option<f64>) -> Option<f64> {
        // The tip of a long nose shows a step, a crouch and a turn alike.
        let nose = |actor: &Self| actor.body.eyes() + actor.facing.unwrap_or_default() * 0.2;
        let (before, eyes, mut surprise) = (nose(self), self.body.eyes(), 0.0);
        if let Some(facing) = facing {
            self.facing = DVec3::from(facing).try_normalize();
        }
        self.body.height = height.unwrap_or(self.body.height);
        if let Some(feet) = position.map(DVec3::from) {
            (self.body.feet, self.positioned) = (feet, true);
            surprise = self.track.step(at, self.body.eyes() - eyes);
        }
        self.track.stirs(nose(self) - before).then_some(surprise)
    }

    /// Counts speech towards their rank. The rank moves in steps, so two who talk about equally do not keep swapping.
    pub fn credit(&mut self, seconds: f64) {
        self.spoken += seconds as f32;
        if self.spoken > 2.0 * self.standing + 10.0 {
            self.standing = self.spoken;
        }
    }
}

/// Everyone who is, or lately was, in the scene.
#[derive(Default)]
pub struct Cast {
    actors: Vec<Actor>,
    ids: HashMap<CompactString, ActorId>,
    /// Whether `open` listed anyone.
    pub stated: bool,
}

impl Cast {
    /// The default height, in metres.
    pub(crate) const HEIGHT: f64 = 1.75;
    /// Up to this many, comparing names beats hashing one.
    const SHORT: usize = 8;

    /// The actor with this id.
    pub fn find(&self, name: &str) -> Option<ActorId> {
        if self.actors.len() > Self::SHORT {
            return self.ids.get(name).copied();
        }
        self.iter().find(|(_, actor)| actor.name == name).map(|(id, _)| id)
    }

    /// Everyone, in order of joining.
    pub fn iter(&self) -> impl Iterator<Item = (ActorId, &Actor)> + Clone {
        (0..).map(ActorId).zip(&self.actors)
    }

    /// Everyone on stage at a time.
    pub fn present_at(&self, time: Time) -> impl Iterator<Item = (ActorId, &Actor)> + Clone {
        self.iter().filter(move |(_, actor)| actor.present_at(time))
    }

    /// Whether `a` is the more important: by what the sender said, then by who talks more, then by who came first.
    #[inline]
    pub fn outranks(&self, a: ActorId, b: ActorId) -> bool {
        let rank = |id: ActorId| (self[id].importance.unwrap_or(0.0), self[id].standing);
        if rank(a) == rank(b) { a < b } else { rank(a) > rank(b) }
    }

    /// The most important person on stage, leaving one out.
    pub fn foremost(&self, time: Time, except: Option<ActorId>) -> Option<ActorId> {
        let others = self.present_at(time).map(|(id, _)| id).filter(|&id| Some(id) != except);
        others.reduce(|best, id| if self.outranks(id, best) { id } else { best })
    }

    /// Makes sure that all these can join, or refuses. A full cast drops those who left, or never had a position,
    /// and were last mentioned before `stale`; so an endless scene can see any number of people pass through.
    pub fn check_room<'a>(
        &self,
        names: impl Iterator<Item = &'a String> + Clone,
        limit: u16,
        stale: Time,
    ) -> Result<(), Refused> {
        let fits = |joining: usize| self.actors.len() + joining <= limit.into();
        if fits(names.clone().count()) || fits(names.clone().filter(|name| self.find(name).is_none()).count()) {
            return Ok(());
        }
        let names: foldhash::HashSet<&str> = names.map(String::as_str).collect();
        let staying = self.actors.iter().filter(|a| !is_spare(a, stale) && !names.contains(a.name.as_str()));
        count("actors", staying.count() + names.len(), limit.into())
    }

    /// The actor with this id, who joins if new, and is on stage from the start if `on_stage`.
    /// [`Self::check_room`] comes first.
    pub fn join(&mut self, name: &str, at: Time, on_stage: bool, limit: u16, stale: Time) -> (ActorId, bool) {
        if let Some(id) = self.find(name) {
            self[id].mentioned = self[id].mentioned.max(at);
            return (id, false);
        }
        let actor = Actor {
            name: name.into(),
            body: Body { feet: DVec3::ZERO, height: Self::HEIGHT },
            facing: None,
            track: Track::default(),
            positioned: false,
            last_known: (None, None),
            importance: None,
            standing: 0.0,
            spoken: 0.0,
            introduced: false,
            mentioned: at,
            on_stage,
            comings: VecDeque::new(),
        };
        let full = self.actors.len() >= limit.into();
        let spare = self.iter().filter(|(_, actor)| is_spare(actor, stale));
        let id = match full.then(|| spare.min_by_key(|(_, actor)| actor.mentioned)).flatten().map(|(id, _)| id) {
            Some(id) => {
                let gone = std::mem::replace(&mut self[id], actor);
                self.ids.remove(&gone.name);
                id
            }
            None => {
                self.actors.push(actor);
                ActorId(self.actors.len() as u16 - 1)
            }
        };
        self.ids.insert(name.into(), id);
        (id, true)
    }
}

fn is_spare(actor: &Actor, stale: Time) -> bool {
    actor.mentioned < stale && actor.comings.is_empty() && !(actor.on_stage && actor.positioned)
}

impl Index<ActorId> for Cast {
    type Output = Actor;
    #[inline]
    fn index(&self, id: ActorId) -> &Actor {
        &self.actors[usize::from(id.0)]
    }
}

impl IndexMut<ActorId> for Cast {
    fn index_mut(&mut self, id: ActorId) -> &mut Actor {
        &mut self.actors[usize::from(id.0)]
    }
}
