//! Writes events into a scene. Everything that can refuse an event comes before anything that it changes.

use std::sync::Arc;

use compact_str::CompactString;

use super::Accepted;
use super::clock::SceneClock;
use super::plan::Plan;
use super::scene::Scene;
use super::settings::{Settings, Studio};
use super::slice::Slice;
use super::waiting::{Change, Posed, Take};
use crate::cinematographer::staging;
use crate::story::addressee::is_everyone;
use crate::story::{ActorId, Meaning, Refused, Subject};
use crate::time::{Time, secs};
use crate::wire::{self, Command, Framing, Open, event::Kind};

/// A change of style over time is made in this many steps.
const STYLE_STEPS: i64 = 4;

impl Scene {
    pub fn open(
        name: CompactString,
        seq: u32,
        studio: &Arc<Studio>,
        open: &Open,
        at: Time,
        wall: Time,
        live: bool,
    ) -> Result<Self, Refused> {
        let mut scene = Self {
            name,
            seq,
            settings: Settings::new(studio, open)?,
            clock: SceneClock::new(open.clock(), secs(studio.defaults.grace), at, wall),
            story: Default::default(),
            changes: Default::default(),
            poses: Default::default(),
            quotas: Default::default(),
            doubts: Default::default(),
            crew: Default::default(),
            on_air: None,
            plan: Plan::due(at),
            newly_staged: Default::default(),
            follow_at: Time::NEVER,
            sent: at,
            decided: at - Time::TICK,
            closes_at: Time::NEVER,
            lapsed: false,
            over: false,
            slice: Slice::new(live),
        };
        scene.slice.begin(wall);
        let stage = &mut scene.story.stage;
        let level = if open.level.is_empty() { studio.defaults.level.as_ref() } else { Some(&open.level) };
        stage.solids.level = level.map(|name| studio.level(name)).transpose()?;
        stage.solids.set_boxes(&open.obstacles);
        stage.props.expect(&open.props, studio.limits.props)?;
        open.props.iter().for_each(|prop| stage.props.place(prop));
        stage.cast.stated = !open.cast.is_empty();
        scene.quotas.replace(&open.quotas, at);

        // Those with positions come first, so that the others can be staged around them.
        let cast: Vec<_> = open.cast.iter().map(|actor| (scene.enlist(&actor.id, at, true).0, actor)).collect();
        for &(id, actor) in &cast {
            let member = &mut scene.story.stage.cast[id];
            member.importance = actor.importance;
            member.pose(at, actor.position, actor.facing, actor.height);
            member.last_known = (actor.position.map(Into::into), member.facing);
        }
        cast.iter().filter(|(_, actor)| actor.position.is_none()).for_each(|&(id, _)| scene.give_mark(id));
        scene.story.bill();
        Ok(scene)
    }

    pub fn take_in(
        &mut self,
        stated: Option<Time>,
        kind: Kind,
        wall: Time,
        out: &mut Vec<Command>,
    ) -> Result<Accepted, Refused> {
        let at = stated.unwrap_or_else(|| self.clock.now(wall));
        self.admit(at, &kind, wall)?;

        // The decisions that were due before this event are made without it, as they would have been live.
        self.clock.observe(at, wall);
        self.slice.begin(wall);
        let due = self.clock.reached(None) - self.settings.lookahead;
        self.decide_through(due.min(at - self.settings.lookahead) - Time::TICK, out);

        let at_once = stated.is_none() && self.on_air.is_some();
        let at_once = at_once && matches!(kind, Kind::Take(_) | Kind::Release(_) | Kind::Blocked(_));
        let effective = if at_once { due } else { at }.max(self.floor());
        let accepted = self.write(at, effective, kind);
        self.catch_up(None, out);
        Ok(if accepted == Accepted::Applied && effective > at && stated.is_some() { Accepted::Late } else { accepted })
    }

    fn write(&mut self, began: Time, at: Time, kind: Kind) -> Accepted {
        let mut accepted = Accepted::Applied;
        match kind {
            Kind::Pose(pose) => return self.write_poses(at, &[pose]),
            Kind::Tick(tick) => return self.write_poses(at, &tick.poses),
            Kind::Line(line) => self.write_line(began, at, &line),
            Kind::Silence(silence) => {
                self.story.stage.cast.find(&silence.speaker).inspect(|&speaker| self.story.silence(at, speaker));
            }
            Kind::Action(action) => {
                let meaning = self.settings.studio.actions.get(&action.kind);
                accepted = if meaning.is_some() { accepted } else { Accepted::UnknownAction };
                let actor = self.mention(&action.actor, at);
                self.story.witness(at, actor, &action, meaning.unwrap_or_else(Meaning::neutral));
            }
            Kind::Enter(actor) => self.write_entrance(at, &actor),
            Kind::Leave(leave) => {
                if let Some(id) = self.story.stage.cast.find(&leave.actor) {
                    let actor = &mut self.story.stage.cast[id];
                    actor.expect(at, false);
                    actor.mentioned = actor.mentioned.max(at);
                    self.story.silence(at, id);
                    self.changes.push(at, Change::Leave(id));
                }
            }
            Kind::Take(take) => {
                let take = self.resolve(at, &take);
                self.changes.push(at, Change::Take(take));
            }
            Kind::Release(_) => self.changes.push(at, Change::Release),
            Kind::Blocked(blocked) => self.changes.push(at, Change::Blocked(blocked.shot_seq)),
            Kind::Update(update) => self.write_update(at, update),
            Kind::Close(_) => self.close(at),
            Kind::Open(_) => unreachable!("the director opens scenes"),
        }
        self.rethink_for(at);
        accepted
    }

    fn write_line(&mut self, began: Time, at: Time, line: &wire::Line) {
        // Everyone named is marked first, so that none of them loses their place to another.
        for name in &line.to {
            let cast = &mut self.story.stage.cast;
            cast.find(name).inspect(|&id| cast[id].mentioned = cast[id].mentioned.max(at));
        }
        let speaker = self.mention(&line.speaker, at);
        for name in line.to.iter().filter(|name| !is_everyone(name)) {
            // On a real set, an addressee who has no position is not there to be shot.
            let cast = &self.story.stage.cast;
            if cast.find(name).is_none() && cast[speaker].last_known.0.is_none() {
                self.mention(name, at);
            }
        }
        self.story.hear(began, at, speaker, line);
    }

    fn write_poses(&mut self, at: Time, poses: &[wire::Pose]) -> Accepted {
        for pose in poses {
            let (id, new) = self.enlist(&pose.actor, at, false);
            let posed = Posed { actor: id, position: pose.position, facing: pose.facing, height: pose.height };
            self.expect_pose(at, posed);
            if new {
                self.bring_on(at, id);
                self.rethink_for(at);
            }
        }
        Accepted::Applied
    }

    fn write_entrance(&mut self, at: Time, actor: &wire::Actor) {
        let (id, _) = self.enlist(&actor.id, at, false);
        let member = &mut self.story.stage.cast[id];
        member.importance = actor.importance.or(member.importance);
        self.story.bill();
        self.expect_pose(at, Posed { actor: id, position: actor.position, facing: actor.facing, height: actor.height });
        self.bring_on(at, id);
    }

    fn bring_on(&mut self, at: Time, id: ActorId) {
        if self.story.stage.cast[id].last_known.0.is_none() {
            self.give_mark(id);
        }
        self.story.stage.cast[id].expect(at, true);
        self.changes.push(at, Change::Enter(id));
    }

    fn expect_pose(&mut self, at: Time, posed: Posed) {
        let (position, facing) = &mut self.story.stage.cast[posed.actor].last_known;
        *position = posed.position.map(Into::into).or(*position);
        *facing = posed.facing.map_or(*facing, |facing| glam::DVec3::from(facing).try_normalize());
        self.poses.push(at, posed);
    }

    fn write_update(&mut self, at: Time, update: Box<wire::Update>) {
        if let Ok(to) = self.settings.studio.styles.get(&update.style) {
            let over = secs(update.over.unwrap_or(0.0));
            let steps = if over > Time::ZERO { STYLE_STEPS } else { 0 };
            self.changes.drop_after(at, |change| matches!(change, Change::Style { .. }));
            for step in 0..=steps {
                // Each step covers an equal part of the way that is left.
                let share = 1.0 / (steps - step + 1) as f64;
                let change = Change::Style { name: update.style.as_str().into(), to: to.clone(), share };
                self.changes.push(at + over * step / steps.max(1), change);
            }
        }
        self.changes.push(at, Change::Update(update));
    }

    fn resolve(&mut self, at: Time, take: &wire::Take) -> Take {
        let framing = take.framing();
        let prop = self.story.stage.props.find(&take.subject).filter(|_| match framing {
            Framing::Unspecified => self.story.stage.cast.find(&take.subject).is_none(),
            framing => framing == Framing::Symbolic,
        });
        if prop.is_some() || matches!(framing, Framing::Symbolic | Framing::Overall) {
            let framing = if prop.is_some() { Framing::Symbolic } else { framing };
            return Take { framing, subject: prop.map(Subject::Prop), other: None };
        }
        let [subject, other] =
            [&take.subject, &take.other].map(|name| (!name.is_empty()).then(|| self.mention(name, at)));
        Take { framing, subject: subject.map(Subject::Actor), other }
    }

    /// The actor of this name. A stranger is staged, and counts as having been there all along.
    fn mention(&mut self, name: &str, at: Time) -> ActorId {
        let (id, new) = self.enlist(name, at, true);
        if new {
            self.give_mark(id);
        }
        id
    }

    fn enlist(&mut self, name: &str, at: Time, on_stage: bool) -> (ActorId, bool) {
        let (limit, stale) = (self.settings.studio.limits.cast, self.stale());
        self.story.stage.cast.join(name, at, on_stage, limit, stale)
    }

    fn give_mark(&mut self, id: ActorId) {
        self.story.stage.cast[id].body.feet = staging::mark(&self.story.stage, id);
        if !self.newly_staged.contains(&id) {
            self.newly_staged.push_back(id);
        }
    }
}
