//! What waiting events do when their time comes.

use std::sync::Arc;

use glam::DVec3;

use super::plan::{Cut, Plan};
use super::reason::Why;
use super::scene::Scene;
use super::waiting::{Change, Posed, Take};
use crate::story::{ActorId, Pair, Subject, Sweep};
use crate::style::{Role, Scorer, State, Style};
use crate::time::{Time, secs};
use crate::wire::{self, Command, Framing};

/// A jump of more than this many metres is a teleport: no camera could fly it, so it is a cut.
const TELEPORT: f64 = 20.0;
/// A shorter jump than that, down to this, is a cut too, but one that waits for the minimum length.
const HOP: f64 = 2.5;
/// How long a shot that a renderer reported as blocked is left alone.
const BLOCKED_FOR: Time = secs(10.0);
/// The work of compiling a style, as the decoder counts it.
const RESTYLING: u64 = 10_000;

impl Scene {
    pub fn pose(&mut self, now: Time, Posed { actor: id, position, facing, height }: Posed) {
        let actor = &mut self.story.stage.cast[id];
        // A first real position takes someone off their mark, wherever that was.
        let furthest = if actor.positioned { TELEPORT } else { 1.0 };
        let stirred = actor.pose(now, position, facing, height);
        self.crew.pulse.note(now);
        if let Some(surprise) = stirred {
            self.doubts.stage_moved(now);
            if surprise > furthest.min(HOP) {
                self.doubts.clear();
                match self.crew.holds(id) {
                    true if surprise > furthest => {
                        self.crew.reset();
                        self.abandon_shot(now, Why::Teleport(id));
                    }
                    true => self.spoil_shot(now),
                    false => {}
                }
            }
        }
        if stirred.is_some() || self.crew.is_moving() || self.is_setting_off(id, now) {
            self.follow_soon(now);
        }
        if self.follow_at > now && self.crew.cannot_wait(now, id, &self.story.stage.cast[id].body) {
            self.follow_at = now;
        }
    }

    pub fn change(&mut self, now: Time, change: Change, out: &mut Vec<Command>) {
        match change {
            Change::Enter(id) => self.story.stage.cast[id].reach(now),
            Change::Leave(id) => {
                self.story.stage.cast[id].reach(now);
                if self.on_air.as_ref().is_some_and(|shot| shot.cut.setup().needs(id)) {
                    self.abandon_shot(now, Why::Left(id));
                }
            }
            Change::Take(take) => return self.obey(now, take, out),
            Change::Release => {
                if let Some(shot) = self.on_air.as_mut().filter(|shot| shot.taken) {
                    (shot.taken, shot.since) = (false, now);
                    self.rethink_from(now);
                }
                return;
            }
            Change::Blocked(seq) => {
                if let Some(shot) = self.on_air.as_ref().filter(|shot| seq == self.seq && !shot.taken) {
                    self.doubts.ban(shot.cut.setup(), now + BLOCKED_FOR);
                    self.abandon_shot(now, Why::Blocked);
                }
                return;
            }
            Change::Update(update) => self.update(now, &update),
            Change::Style { name, to, share } => {
                let mixed = || Style::blend(&[(1.0 - share, &self.settings.scorer.style), (share, &to.style)]);
                let scorer = if share < 1.0 { Arc::new(Scorer::new(mixed())) } else { to };
                self.slice.spend(RESTYLING);
                self.settings.style = name;
                self.settings.restyle(scorer);
                self.rethink_from(now);
            }
        }
        self.doubts.stage_moved(now);
        self.follow_soon(now);
    }

    fn update(&mut self, now: Time, update: &wire::Update) {
        self.settings.state_lengths(update.min_shot, update.max_shot);
        if update.clear_quotas || !update.quotas.is_empty() {
            self.quotas.replace(&update.quotas, now);
        }
        let stage = &mut self.story.stage;
        if update.clear_obstacles || !update.obstacles.is_empty() {
            stage.solids.set_boxes(&update.obstacles);
        }
        let shown = self.on_air.as_ref().and_then(|shot| shot.cut.setup().subject?.prop());
        let before = shown.map(|prop| (stage.props[prop].position, stage.props[prop].size));
        update.remove_props.iter().for_each(|name| stage.props.remove(name));
        update.props.iter().for_each(|prop| stage.props.place(prop));
        if let Some((prop, (was_at, size))) = shown.map(|prop| &stage.props[prop]).zip(before) {
            let moved = prop.position.distance(was_at);
            if !prop.on_stage || moved > TELEPORT {
                self.abandon_shot(now, Why::PropGone);
            } else if moved > HOP || !(0.5..1.5).contains(&(prop.size / size)) {
                self.spoil_shot(now);
            }
        }
        self.doubts.clear();
        self.rethink_from(now);
    }

    /// Puts the operator's shot on air, filling in what they left unsaid from who has the floor.
    fn obey(&mut self, now: Time, take: Take, out: &mut Vec<Command>) {
        let on_air = self.on_air.as_ref().map(|shot| shot.cut);
        let cut = match on_air.filter(|_| take.framing == Framing::Unspecified && take.subject.is_none()) {
            Some(held) => held,
            None => self.cut_for(now, take, on_air),
        };
        match &mut self.on_air {
            Some(shot) if shot.cut.setup() == cut.setup() && shot.abandoned.is_none() => shot.taken = true,
            _ => self.force(Cut { at: now, ..cut }, true, out),
        }
        self.plan = Plan::due(Time::NEVER);
    }

    fn cut_for(&self, at: Time, take: Take, on_air: Option<Cut>) -> Cut {
        let (story, cast) = (&self.story, &self.story.stage.cast);
        let mut sweep = Sweep::new(&story.talk);
        let moment = sweep.at(at, Time::NEVER);
        let usual = story.pair_at(moment, story.last_pair(at).or(on_air.map(|cut| cut.pair)).unwrap_or_default());
        let there = |id: &ActorId| cast[*id].present_at(at);

        let near = usual.lead.map_or(DVec3::ZERO, |lead| cast[lead].body.feet);
        let prop = take.subject.and_then(Subject::prop).or(usual.prop).or_else(|| story.stage.props.nearest(near));
        let speaking = moment.speaking().map(|line| line.speaker);
        let wishes =
            take.subject.and_then(Subject::actor).into_iter().chain(speaking).chain(usual.lead).chain(usual.support);
        match (take.framing, wishes.filter(there).find(|&id| Some(id) != take.other)) {
            (Framing::Symbolic, _) if prop.is_some() => {
                Cut { at, pair: Pair { prop, ..usual }, state: State::SYMBOLIC }
            }
            (Framing::Symbolic | Framing::Overall, _) | (_, None) => Cut { at, pair: usual, state: State::OVERALL },
            (framing, Some(subject)) => {
                let others = [take.other, usual.lead, usual.support].into_iter().flatten();
                let pair = Pair::of(cast, Some(subject), others.filter(there).find(|&id| id != subject));
                let framing = match framing {
                    Framing::Unspecified => Framing::Medium,
                    // Two people were asked for, and there is only one.
                    framing if framing.needs_other() && pair.support.is_none() => Framing::Medium,
                    framing => framing,
                };
                Cut { at, pair, state: State::new(framing, Role::played_by(subject, &pair).unwrap_or(Role::Lead)) }
            }
        }
    }
}
