//! Puts planned cuts on air, and keeps the camera on its people between them.

use glam::DVec3;
use smallvec::SmallVec;

use super::plan::Cut;
use super::reason::{Why, reason};
use super::scene::{OnAir, Scene};
use crate::cinematographer::{ANTICIPATION, People, Placement, Pulse, Set, Unmakeable};
use crate::geometry::Body;
use crate::story::{ActorId, Subject};
use crate::style::{Link, Rules, State};
use crate::time::{Time, secs};
use crate::viterbi::NO;
use crate::wire::{Command, Mark, Move, Rule, Shot, command};

/// A placement that costs more than this is put to the decoder as second best, and loses this many points times the
/// square of its cost.
const SECOND_BEST: (f64, f64) = (0.55, 8.0);
/// With no poses to keep step with, a camera that is still moving is sent this often. It is rounded up, so that
/// no move falls a microsecond before a slow tick.
const FRAME: Time = secs(0.033_334);

/// Lends the parts of a scene that the cinematographer reads, leaving `crew` free to be changed.
macro_rules! set {
    ($scene:ident, $now:expr) => {
        &Set {
            stage: &$scene.story.stage,
            scorer: &$scene.settings.scorer,
            now: $now,
            aspect: $scene.settings.aspect,
            lookahead: $scene.settings.lookahead,
            ahead: &|actor, by| {
                let (at, posed) = $scene.poses.last_placing(actor, by)?;
                let height = posed.height.unwrap_or($scene.story.stage.cast[actor].body.height);
                Some((*at, Body { feet: posed.position?.into(), height }))
            },
        }
    };
}

impl Scene {
    /// Makes a planned cut, or learns why not and plans again.
    pub fn attempt(&mut self, cut: Cut, out: &mut Vec<Command>) {
        let taken = self.on_air.as_ref().is_some_and(|shot| shot.taken);
        if taken || self.plan.last_resort {
            self.force(cut, taken, out);
            return self.rethink_from(cut.at);
        }
        let setup = cut.setup();
        let must_cut = self.on_air.as_ref().is_none_or(|shot| shot.abandoned.is_some());
        if !must_cut && self.quotas.forbid(&self.story.stage, setup) {
            return self.rethink_from(cut.at);
        }
        let group = self.conversation(cut);
        match self.crew.place(set!(self, cut.at), setup, &group) {
            Ok(placement) if placement.cost <= SECOND_BEST.0 || self.doubts.has(setup) => {
                return self.put_on_air(cut, placement, false, None, out);
            }
            Ok(placement) => {
                self.doubts.add(setup, (-SECOND_BEST.1 * placement.cost.powi(2)) as f32, placement.cramped)
            }
            Err(why) => self.doubts.add(setup, NO, why == Unmakeable::FromThisShot),
        }
        // What is found of someone under way lapses even if they stop dead.
        if setup.actor().is_some_and(|actor| self.story.stage.cast[actor].track.is_live(cut.at))
            && self.crew.is_moving()
        {
            self.doubts.stage_moved(cut.at);
        }
        self.rethink_from(cut.at);
    }

    /// Makes a cut however it looks.
    pub fn force(&mut self, cut: Cut, taken: bool, out: &mut Vec<Command>) {
        let (placement, proper) = self.crew.improvise(set!(self, cut.at), cut.setup(), &self.conversation(cut));
        self.put_on_air(cut, placement, taken, (!proper).then_some(Rule::ClearView), out);
    }

    /// Ends the shot on air at once. After a teleport an operator's shot is set up again; otherwise the take is over.
    pub fn abandon_shot(&mut self, now: Time, why: Why) {
        if let Some(shot) = &mut self.on_air {
            if shot.taken {
                shot.since = now;
            }
            shot.taken &= matches!(why, Why::Teleport(_));
            (shot.abandoned, shot.ends_by) = (Some(why), now);
            self.rethink_from(now);
        }
    }

    /// Ends the shot on air as soon as its minimum length allows, unless the operator is holding it.
    pub fn spoil_shot(&mut self, now: Time) {
        if let Some(shot) = self.on_air.as_mut().filter(|shot| shot.ends_by == Time::NEVER && !shot.taken) {
            shot.ends_by = now;
            self.rethink_from(now);
        }
    }

    /// Whether a decision at the very time of the latest event should wait for the rest of that tick's poses, so that
    /// nobody is framed where they were a tick ago, and two who teleport together make one cut.
    pub fn awaits_poses(&self, now: Time) -> bool {
        let urgent = |shot: &OnAir| shot.abandoned.is_some_and(|why| !matches!(why, Why::Teleport(_)));
        self.crew.pulse.expects_more(now)
            && self.settings.lookahead == Time::ZERO
            && self.closes_at == Time::NEVER
            && !self.on_air.as_ref().is_none_or(urgent)
    }

    fn put_on_air(&mut self, cut: Cut, placement: Placement, taken: bool, flaw: Option<Rule>, out: &mut Vec<Command>) {
        let (at, setup) = (cut.at, cut.setup());
        let forbidden = self.on_air.as_ref().filter(|_| !taken).is_some_and(|before| {
            let link = Link::between(&before.cut.pair, &cut.pair);
            self.settings.links().table(Rules::Strict, link)[before.cut.state.0][cut.state.0] == NO
        });
        let mut relaxed: SmallVec<[Rule; 4]> = self.overdue_rules(at, at - Time::TICK).chain(flaw).collect();
        relaxed.extend(forbidden.then_some(Rule::ForbiddenCut));
        relaxed.extend(self.quotas.forbid(&self.story.stage, setup).then_some(Rule::AtMost));
        relaxed.sort();
        let (counted, owed) = self.quotas.count(&self.story.stage, setup, at);

        let why = match self.on_air.as_ref().map(|before| before.abandoned) {
            _ if taken => Why::Operator,
            Some(Some(why)) => why,
            _ if owed => Why::Quota,
            Some(None) => Why::Story,
            None => Why::Opening,
        };
        let camera = self.crew.cut(set!(self, at), setup, placement);
        let stage = &self.story.stage;
        let name = |subject: Option<Subject>| subject.map_or("", |subject| stage.name(subject)).to_owned();
        let marks = self.newly_staged.drain(..).map(|id| &stage.cast[id]).filter(|actor| !actor.positioned);
        let shot = Shot {
            framing: setup.framing.into(),
            subject: name(setup.subject),
            other: name(setup.other.map(Subject::Actor)),
            reason: reason(&self.story, setup, at, why, &relaxed),
            camera: Some(camera),
            relaxed: relaxed.into_iter().map(Into::into).collect(),
            staged: marks.map(|a| Mark { actor: a.name.to_string(), position: Some(a.body.feet.into()) }).collect(),
        };
        self.send(at, command::Kind::Shot(shot), out);

        self.on_air = Some(OnAir { cut, taken, since: at, ends_by: Time::NEVER, abandoned: None, followed: at });
        self.doubts.after_cut();
        self.follow_at = self.next_move(at);
        if (counted && self.plan.provisional) || self.doubts.any_expired(at) {
            self.rethink_from(at);
        }
    }

    /// The rules broken by waiting until `at`, counting deadlines up to `through`.
    pub fn overdue_rules(&mut self, at: Time, through: Time) -> impl Iterator<Item = Rule> + use<> {
        let overran = self.on_air.as_ref().is_some_and(|shot| !shot.taken && at - shot.since > self.settings.max);
        self.quotas.newly_missed(through).then_some(Rule::AtLeast).into_iter().chain(overran.then_some(Rule::MaxShot))
    }

    /// The pair, then everyone near them who has lately spoken or been spoken to, then a few who just stand close.
    fn conversation(&self, cut: Cut) -> People {
        const EARSHOT: f64 = 20.0;
        const STANDING_BY: (f64, usize) = (6.0, 8);
        if cut.state.role().is_some() {
            return People::new();
        }
        let cast = &self.story.stage.cast;
        let mut group: People = [cut.pair.lead, cut.pair.support].into_iter().flatten().collect();
        group.retain(|actor| cast[*actor].present_at(cut.at));
        let first = group.first().copied().or_else(|| cast.foremost(cut.at, None));
        let Some(centre) = first.map(|actor| cast[actor].body.feet) else { return group };
        let within =
            |actor: ActorId, range| cast[actor].present_at(cut.at) && cast[actor].body.feet.distance(centre) < range;
        group.retain(|actor| within(*actor, EARSHOT));
        if cut.state == State::OVERALL {
            let lines = self.story.talk.before(cut.at + secs(3.0)).filter(|line| line.end > cut.at - secs(10.0));
            let mut talking: SmallVec<[_; 16]> =
                lines.flat_map(|line| line.addressees.iter().copied().chain([line.speaker])).collect();
            talking.sort_unstable();
            talking.dedup();
            group.extend(talking.into_iter().filter(|&actor| within(actor, EARSHOT) && !cut.pair.has(actor)));
            for (actor, _) in cast.iter() {
                let standing = || within(actor, STANDING_BY.0) && cast[actor].walk(cut.at) == DVec3::ZERO;
                if group.len() < STANDING_BY.1 && !group.contains(&actor) && standing() {
                    group.push(actor);
                }
            }
        }
        group
    }

    /// Schedules a move after a change on stage.
    pub fn follow_soon(&mut self, now: Time) {
        if let Some(shot) = &self.on_air {
            self.follow_at = self.follow_at.min(now.max(shot.followed + Pulse::MOVE_GAP));
        }
    }

    /// Whether lookahead shows that someone in the picture is about to set off.
    pub fn is_setting_off(&self, actor: ActorId, now: Time) -> bool {
        self.settings.lookahead > Time::ZERO
            && self.crew.holds(actor)
            && set!(self, now).pace(actor, ANTICIPATION) != DVec3::ZERO
    }

    /// When a camera that has just been sent is next sent, unless a pose comes first.
    fn next_move(&self, now: Time) -> Time {
        match self.crew.is_moving() {
            true if self.crew.pulse.is_brisk(now) => now + Pulse::SLOWEST,
            // A slow tick's own move must not have to wait for one sent just before it.
            true if self.crew.pulse.is_due(now + FRAME, Pulse::MOVE_GAP) => now + FRAME + Pulse::MOVE_GAP,
            true => now + FRAME,
            false => Time::NEVER,
        }
    }

    pub fn follow(&mut self, now: Time, out: &mut Vec<Command>) {
        self.follow_at = Time::NEVER;
        let Some(shot) = &mut self.on_air else { return };
        shot.followed = now;
        let followed = self.crew.follow(set!(self, now));
        if followed.spoiled {
            self.spoil_shot(now);
        }
        if let Some(camera) = followed.camera {
            self.send(now, command::Kind::Move(Move { shot_seq: self.seq, camera: Some(camera) }), out);
        }
        self.follow_at = self.next_move(now);
    }
}
