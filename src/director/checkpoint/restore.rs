//! Takes up a scene from its checkpoint, and holds it to the edit that was really sent.

use std::sync::Arc;

use super::paperwork::redresses;
use super::{Checkpoint, Edit, Member, Paperwork, Waiting};
use crate::director::clock::SceneClock;
use crate::director::plan::{Cut, Plan};
use crate::director::scene::Scene;
use crate::director::slice::Slice;
use crate::director::waiting::{Change, Posed, Take};
use crate::director::{Director, Studio};
use crate::story::{Cause, Featured, Meaning, Pair, Refused, Subject, Value};
use crate::style::{Role, State};
use crate::time::{Time, secs};
use crate::wire::{self, Event, Framing, event::Kind};

impl Director {
    /// A style or a level that this studio lacks gives way to the default, so that the scene goes on.
    pub(crate) fn restore(name: &str, studio: &Arc<Studio>, saved: Checkpoint) -> Result<(Self, Paperwork), Refused> {
        if saved.format > Checkpoint::FORMAT {
            let (found, known) = (saved.format, Checkpoint::FORMAT);
            return Err(
                Cause::Invalid.because(format!("its checkpoint has format {found}; the latest known is {known}"))
            );
        }
        let mut director = Self { seq: saved.seq, closed: saved.closed, ..Self::new(name, studio.clone())? };
        let (Some(mut open), Some(edit)) = (saved.open, saved.edit) else { return Ok((director, Default::default())) };
        if studio.styles.get(&open.style).is_err() {
            open.style.clear();
        }
        if !studio.levels.contains_key(&open.level) {
            open.level.clear();
        }

        let (wall, latest) = (Time(saved.wall), secs(saved.latest));
        let mut scene = director.open(&open, Some(secs(edit.sent)), wall)?;
        scene.clock =
            SceneClock::new(open.clock(), secs(studio.defaults.grace), latest, wall - secs(saved.now) + latest);
        scene.clock.observe(latest, wall);
        if (scene.settings.min, scene.settings.max) != (secs(saved.min_shot), secs(saved.max_shot)) {
            scene.settings.state_lengths(Some(saved.min_shot), Some(saved.max_shot));
        }
        (scene.decided, scene.closes_at) = (secs(edit.decided), saved.closes_at.map_or(Time::NEVER, secs));
        scene.lapsed = saved.lapsed;
        scene.story.stage.cast.stated = saved.cast_stated;
        saved.cast.into_iter().for_each(|member| scene.recast(member));
        let mut paperwork = Paperwork { open, updates: Vec::new() };
        for waiting in saved.waiting {
            scene.await_again(waiting, &mut paperwork);
        }
        scene.impose(&edit, &paperwork, wall);
        director.scene = Some(scene);
        Ok((director, paperwork))
    }

    /// After events have been pushed a second time, puts what was decided the first time in place of its own edit.
    pub(crate) fn resume(&mut self, edit: &Edit, paperwork: &mut Paperwork, wall: Time) {
        if let Some(scene) = &mut self.scene {
            scene.slice = Slice::new(self.live);
            scene.slice.begin_unlimited();
            scene.decide_through(secs(edit.decided).min(scene.closes_at - Time::TICK), &mut Vec::new());
            paperwork.settle(scene);
            scene.impose(edit, paperwork, wall);
        }
    }

    /// Drops any later event with this id.
    pub(crate) fn remember(&mut self, id: &str) {
        self.recent.add(id);
    }
}

impl Scene {
    fn recast(&mut self, member: Member) {
        let (told, cast) = (member.actor.unwrap_or_default(), &mut self.story.stage.cast);
        let (id, _) = cast.join(&told.id, secs(member.mentioned), !member.off_stage, u16::MAX, Time::LONG_AGO);
        let (actor, position) = (&mut cast[id], told.position.filter(|_| !member.staged));
        actor.body.feet = told.position.unwrap_or_default().into();
        actor.pose(self.decided, position, told.facing, told.height);
        actor.last_known = (position.map(Into::into), actor.facing);
        (actor.importance, actor.introduced) = (told.importance, member.introduced);
    }

    fn await_again(&mut self, waiting: Waiting, paperwork: &mut Paperwork) -> Option<()> {
        let Event { at, kind, .. } = waiting.event?;
        let (at, cast) = (secs(at?), &mut self.story.stage.cast);
        match kind? {
            Kind::Pose(wire::Pose { actor, position, facing, height }) => {
                let actor = cast.find(&actor)?;
                let known = &mut cast[actor].last_known.0;
                *known = position.map(Into::into).or(*known);
                self.poses.push(at, Posed { actor, position, facing, height });
            }
            Kind::Enter(actor) => {
                let id = cast.find(&actor.id)?;
                cast[id].expect(at, true);
                self.changes.push(at, Change::Enter(id));
            }
            Kind::Leave(leave) => {
                let id = cast.find(&leave.actor)?;
                cast[id].expect(at, false);
                self.changes.push(at, Change::Leave(id));
            }
            Kind::Take(take) => self.changes.push(at, Change::Take(self.look_up(&take))),
            Kind::Release(_) => self.changes.push(at, Change::Release),
            Kind::Blocked(blocked) => self.changes.push(at, Change::Blocked(blocked.shot_seq)),
            Kind::Update(update) => match waiting.share {
                Some(share) => {
                    let to = self.settings.studio.styles.get(&update.style).ok()?;
                    self.changes.push(at, Change::Style { name: update.style.into(), to, share });
                }
                None => {
                    self.story.stage.props.expect(&update.props, u16::MAX).ok()?;
                    paperwork.updates.extend(redresses(&update).then(|| (at, (*update).clone())));
                    self.changes.push(at, Change::Update(update));
                }
            },
            Kind::Line(line) => {
                let speaker = cast.find(&line.speaker)?;
                self.story.hear(at, at, speaker, &line);
            }
            Kind::Action(action) => {
                let meaning = Meaning {
                    show: if waiting.shows_target { Featured::Target } else { Featured::Actor },
                    weight: waiting.weight,
                    value: Value::stated(&waiting.value).ok()??,
                    duration: action.duration(),
                };
                let actor = cast.find(&action.actor)?;
                self.story.witness(at, actor, &action, meaning);
            }
            Kind::Open(_) | Kind::Close(_) | Kind::Silence(_) | Kind::Tick(_) => {}
        }
        Some(())
    }

    fn look_up(&self, take: &wire::Take) -> Take {
        let stage = &self.story.stage;
        let subject = match take.framing() {
            Framing::Symbolic => stage.props.find(&take.subject).map(Subject::Prop),
            _ => stage.cast.find(&take.subject).map(Subject::Actor),
        };
        Take { framing: take.framing(), subject, other: stage.cast.find(&take.other) }
    }

    fn cut_of(&self, Take { framing, subject, other }: Take, at: Time) -> Cut {
        let usual = self.story.last_pair(at).unwrap_or_default();
        let (pair, state) = match subject {
            Some(Subject::Actor(actor)) => {
                let pair = Pair::of(&self.story.stage.cast, Some(actor), other);
                (pair, State::new(framing, Role::played_by(actor, &pair).unwrap_or(Role::Lead)))
            }
            Some(Subject::Prop(prop)) => (Pair { prop: Some(prop), ..usual }, State::SYMBOLIC),
            None => (usual, State::OVERALL),
        };
        Cut { at, pair, state }
    }

    fn impose(&mut self, edit: &Edit, paperwork: &Paperwork, wall: Time) {
        let now = self.decided.max(secs(edit.sent));
        match edit.shot.as_ref().map(|shot| self.cut_of(self.look_up(shot), now)) {
            None => (self.on_air, self.crew, self.follow_at) = (None, Default::default(), Time::NEVER),
            Some(cut) if self.on_air.as_ref().is_some_and(|shot| shot.cut.setup() == cut.setup()) => {}
            // This sets a camera up, to follow with.
            Some(cut) => self.force(cut, edit.taken, &mut Vec::new()),
        }
        if let Some(shot) = &mut self.on_air {
            (shot.cut.at, shot.since, shot.taken) = (secs(edit.began), secs(edit.since), edit.taken);
            (shot.ends_by, shot.abandoned) = (if edit.spoiled && !edit.taken { now } else { Time::NEVER }, None);
        }
        self.quotas.replace(&paperwork.open.quotas, now);
        for (quota, left) in self.quotas.0.iter_mut().zip(&edit.quotas) {
            (quota.owed, quota.allowed, quota.by) = (left.at_least, left.at_most, left.by.map_or(Time::NEVER, secs));
        }
        self.newly_staged = edit.unannounced.iter().filter_map(|name| self.story.stage.cast.find(name)).collect();
        (self.seq, self.sent, self.follow_at) = (edit.seq, secs(edit.sent), self.follow_at.max(now));
        (self.plan, self.doubts) = (Plan::due(now), Default::default());
        if edit.behind {
            self.slice.begin(wall);
            self.slice.spend(u64::MAX);
            self.slice.is_spent(if self.lapsed { self.closes_at } else { self.decided });
        }
    }
}
