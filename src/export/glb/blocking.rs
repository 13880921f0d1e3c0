//! Where everyone and everything is through a scene, from its events and the director's marks.

use foldhash::HashMap;
use glam::{DQuat, DVec3};

use super::track::{Clock, Motion};
use crate::export::timeline::Sequence;
use crate::geometry::plan;
use crate::story::{Cast, Props};
use crate::time::{Time, secs};
use crate::wire::{Actor, Axes, Obstacle, Pose, Prop, Shot, event::Kind};

/// Nobody walks this many metres from one pose to the next.
const LEAP: f64 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    Actor(usize),
    Prop,
    Solid,
}

/// A stand-in, one unit in size and scaled to fit. Off stage its scale is zero.
pub struct Piece {
    pub name: String,
    pub look: Look,
    pub motion: Motion,
    size: DVec3,
    present: bool,
    /// Whether events say which way it faces.
    directed: bool,
}

enum Cue<'a> {
    Event(Kind),
    Cut(&'a Shot),
}

struct Stage {
    clock: Clock,
    origin: DVec3,
    now: Time,
    pieces: Vec<Piece>,
    actors: HashMap<String, usize>,
    props: HashMap<String, usize>,
    solids: std::ops::Range<usize>,
}

/// The stand-ins of a scene, with a floor under the lowest unless it has a level.
pub fn pieces(sequence: &Sequence, clock: Clock, origin: DVec3) -> Vec<Piece> {
    let (actors, props, now) = Default::default();
    let mut stage = Stage { clock, origin, now, pieces: Vec::new(), actors, props, solids: 0..0 };
    let mut pair = None;
    for (now, cue) in cues(sequence) {
        stage.now = now;
        match &cue {
            Cue::Event(kind) => stage.apply(kind),
            Cue::Cut(shot) => {
                for mark in &shot.staged {
                    stage.pose(&Pose { actor: mark.actor.clone(), position: mark.position, ..Default::default() });
                }
                pair = stage.actors.get(&shot.subject).copied().zip(stage.actors.get(&shot.other).copied());
            }
        }
        for (actor, partner) in pair.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            stage.turn_to(actor, partner, matches!(cue, Cue::Cut(_)));
        }
    }
    // Someone who was never given a place is not there to be seen.
    stage.pieces.retain(|piece| !piece.motion.translation.keys.is_empty());
    if sequence.level.is_none() {
        stage.lay_floor();
    }
    stage.pieces
}

/// Events in glTF's axes, and cuts, in order of time.
fn cues<'a>(sequence: &Sequence<'a>) -> Vec<(Time, Cue<'a>)> {
    let (mut cues, mut axes, mut latest) = (Vec::new(), Axes::Gltf, None);
    for event in sequence.events {
        let Some(mut kind) = event.kind.clone() else { continue };
        if let Kind::Open(open) = &kind {
            axes = open.axes();
        }
        axes.import(&mut kind);
        let at = event.at.map(secs).or(latest).unwrap_or_default();
        latest = latest.max(Some(at));
        cues.push((at, Cue::Event(kind)));
    }
    cues.extend(sequence.clips.iter().map(|clip| (clip.start, Cue::Cut(clip.shot))));
    cues.sort_by_key(|&(at, _)| at);
    cues
}

impl Stage {
    fn apply(&mut self, kind: &Kind) {
        match kind {
            Kind::Open(open) => {
                open.cast.iter().for_each(|actor| self.enter(actor));
                open.props.iter().for_each(|prop| self.place(prop));
                self.build(&open.obstacles);
            }
            Kind::Update(update) => {
                for name in &update.remove_props {
                    self.props.get(name).copied().inspect(|&prop| self.show(prop, false));
                }
                update.props.iter().for_each(|prop| self.place(prop));
                if update.clear_obstacles || !update.obstacles.is_empty() {
                    self.build(&update.obstacles);
                }
            }
            Kind::Enter(actor) => self.enter(actor),
            Kind::Leave(leave) => {
                self.actors.get(&leave.actor).copied().into_iter().for_each(|id| self.show(id, false))
            }
            Kind::Pose(pose) => self.pose(pose),
            Kind::Tick(tick) => tick.poses.iter().for_each(|pose| self.pose(pose)),
            _ => {}
        }
    }

    fn add(&mut self, name: &str, look: Look, size: DVec3) -> usize {
        let mut motion = Motion::default();
        motion.scale.jump(self.clock, 0, DVec3::ZERO);
        self.pieces.push(Piece { name: name.to_owned(), look, motion, size, present: true, directed: false });
        self.pieces.len() - 1
    }

    fn show(&mut self, id: usize, present: bool) {
        let piece = &mut self.pieces[id];
        piece.present = present;
        let scale = if present && piece.motion.translation.last().is_some() { piece.size } else { DVec3::ZERO };
        piece.motion.scale.jump(self.clock, self.clock.frame(self.now), scale);
    }

    fn move_to(&mut self, id: usize, position: DVec3) {
        let (track, position) = (&mut self.pieces[id].motion.translation, position - self.origin);
        if track.last().is_some_and(|last| last.distance(position) > LEAP) {
            track.jump(self.clock, self.clock.frame(self.now), position);
        } else {
            track.follow(self.clock, self.now, position);
        }
    }

    fn enter(&mut self, Actor { id, position, facing, height, .. }: &Actor) {
        self.pose(&Pose { actor: id.clone(), position: *position, facing: *facing, height: *height });
        self.show(self.actors[id], true);
    }

    fn pose(&mut self, pose: &Pose) {
        let id = self.actors.get(&pose.actor).copied().unwrap_or_else(|| {
            let id = self.add(&pose.actor, Look::Actor(self.actors.len()), DVec3::splat(Cast::HEIGHT));
            self.actors.insert(pose.actor.clone(), id);
            id
        });
        pose.position.inspect(|&position| self.move_to(id, position.into()));
        let piece = &mut self.pieces[id];
        piece.size = pose.height.map_or(piece.size, DVec3::splat);
        piece.directed |= pose.facing.is_some();
        pose.facing.inspect(|&facing| self.face(id, facing.into(), false));
        self.show(id, self.pieces[id].present);
    }

    /// The director takes two people in a shot to face each other, unless it is told otherwise.
    fn turn_to(&mut self, actor: usize, partner: usize, at_cut: bool) {
        let [from, to] = [actor, partner].map(|id| self.pieces[id].motion.translation.last());
        if let Some((from, to)) = from.zip(to).filter(|_| !self.pieces[actor].directed) {
            self.face(actor, to - from, at_cut);
        }
    }

    fn face(&mut self, id: usize, direction: DVec3, at_once: bool) {
        let Some(heading) = plan(direction).try_normalize() else { return };
        let (track, turn) = (&mut self.pieces[id].motion.rotation, DQuat::from_rotation_y(heading.x.atan2(heading.y)));
        // Some readers interpolate each component, and would go the long way round.
        let turn = if track.last().is_some_and(|last| last.dot(turn) < 0.0) { -turn } else { turn };
        if at_once {
            track.jump(self.clock, self.clock.frame(self.now), turn);
        } else {
            track.follow(self.clock, self.now, turn);
        }
    }

    fn place(&mut self, prop: &Prop) {
        let id = self.props.get(&prop.id).copied().unwrap_or_else(|| {
            let id = self.add(&prop.id, Look::Prop, DVec3::splat(Props::SIZE));
            self.props.insert(prop.id.clone(), id);
            id
        });
        let unplaced = self.pieces[id].motion.translation.last().is_none();
        prop.position
            .map(Into::into)
            .or(unplaced.then_some(Props::TABLE))
            .inspect(|&position| self.move_to(id, position));
        self.pieces[id].size = prop.size.map_or(self.pieces[id].size, DVec3::splat);
        self.show(id, true);
    }

    fn build(&mut self, obstacles: &[Obstacle]) {
        self.solids.clone().for_each(|id| self.show(id, false));
        self.solids = self.pieces.len()..self.pieces.len() + obstacles.len();
        for obstacle in obstacles {
            let [a, b] = [obstacle.min, obstacle.max].map(|corner| DVec3::from(corner.unwrap_or_default()));
            let id = self.add("obstacle", Look::Solid, (b - a).abs());
            self.move_to(id, (a + b) / 2.0);
            let rotation = obstacle.rotation.map_or(DQuat::IDENTITY, |rotation| DQuat::from(rotation).normalize());
            self.pieces[id].motion.rotation.jump(self.clock, 0, rotation);
            self.show(id, true);
        }
    }

    fn lay_floor(&mut self) {
        const MARGIN: DVec3 = DVec3::new(30.0, 0.01, 30.0);
        let actors = self.pieces.iter().filter(|piece| matches!(piece.look, Look::Actor(_)));
        let feet = actors.flat_map(|piece| &piece.motion.translation.keys).map(|&(_, feet)| (feet, feet));
        let Some((low, high)) = feet.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return };
        let id = self.add("floor", Look::Solid, DVec3::ZERO);
        let Motion { translation, scale, .. } = &mut self.pieces[id].motion;
        translation.jump(self.clock, 0, ((low + high) / 2.0).with_y(low.y - MARGIN.y));
        scale.jump(self.clock, self.clock.record.0, (high - low).with_y(0.0) + 2.0 * MARGIN);
    }
}
