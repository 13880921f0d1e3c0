//! A running scene, told as events: for those who join it late, and for recordings. All of it is in glTF's axes.

use super::Director;
use super::scene::Scene;
use super::waiting::{Change, Posed};
use crate::story::{ActorId, Line};
use crate::time::{Time, secs};
use crate::wire::{self, Axes, Clock, Event, Obstacle, Open, event::Kind};

impl Director {
    /// The running scene's style, how many are on stage, and the number of its last shot.
    pub fn outline(&self) -> Option<(&str, usize, u32)> {
        let scene = self.scene.as_ref()?;
        Some((&scene.settings.style, scene.story.stage.cast.present_at(scene.clock.latest).count(), scene.seq))
    }

    /// Whether a scene is running on the paced clock.
    pub fn is_paced(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.clock.is_paced())
    }

    /// How far the scene has got, by its events or by the wall.
    pub fn reached(&self, wall: Time) -> Time {
        self.scene.as_ref().map_or(Time::ZERO, |scene| scene.clock.now(wall).max(scene.ticked_to()))
    }

    /// The time of the picture: the scene's, less its lookahead.
    pub fn on_air_at(&self, wall: Time) -> Time {
        self.scene.as_ref().map_or(Time::ZERO, |scene| scene.clock.now(wall) - scene.settings.lookahead)
    }

    /// An event as [`Self::push`] would take it now, with its scene and time filled in.
    pub fn as_heard(&self, event: &Event, wall: Time) -> Event {
        let at = self.scene.as_ref().map_or(Time::ZERO, |scene| match scene.applies_at_once(event) {
            true => self.on_air_at(wall).max(scene.floor()),
            false => scene.clock.now(wall),
        });
        let mut heard = Event { scene: self.name.to_string(), at: event.at.or(Some(at.secs())), ..event.clone() };
        if let Some(kind) = &mut heard.kind {
            let mut axes = self.scene.as_ref().map_or(Axes::Gltf, |scene| scene.settings.axes);
            if let Kind::Open(open) = kind {
                (axes, open.axes) = (open.axes(), Axes::Unspecified.into());
            }
            axes.import(kind);
        }
        heard
    }

    /// If wall time has carried the scene past an event that is about to be pushed, how far. A file gives the same edit
    /// if it has an empty `tick` at that time, and then the event as heard.
    pub fn overtaken_at(&self, event: &Event, wall: Time) -> Option<Time> {
        let scene = self.scene.as_ref().filter(|scene| !scene.clock.is_paced())?;
        let time = if scene.applies_at_once(event) { self.reached(wall) } else { scene.ticked_to() };
        let behind = scene.applies_at_once(event) || event.at.map_or(scene.clock.now(wall), secs) <= time;
        (behind && time > scene.clock.latest).then_some(time)
    }

    /// An `open` at the scene's time now. The director keeps obstacles only as solids, so the caller gives them.
    pub fn as_it_stands(&self, wall: Time, obstacles: Vec<Obstacle>) -> Option<Event> {
        let scene = self.scene.as_ref()?;
        let present = scene.story.stage.cast.present_at(scene.decided);
        let cast = present.map(|(id, _)| scene.actor_at(id, scene.decided)).collect();
        let open = Open { cast, obstacles, ..scene.set_and_settings() };
        Some(scene.event(scene.clock.now(wall), Kind::Open(Box::new(open))))
    }

    /// Up to `most` of the lines that are under way in the picture or still to come. Their words are not kept.
    pub fn lines_waiting(&self, wall: Time, most: usize) -> Vec<Event> {
        let Some(scene) = &self.scene else { return Vec::new() };
        let now = self.on_air_at(wall);
        let lines = scene.story.talk.before(Time::NEVER).filter(|line| line.spoken && line.end > now);
        lines.take(most).map(|line| scene.event(line.start, Kind::Line(scene.line_told(line)))).collect()
    }

    /// Up to `most` of the entrances, exits and updates that wait for their time, and as many of the poses.
    pub fn changes_waiting(&self, most: usize) -> Vec<Event> {
        let Some(scene) = &self.scene else { return Vec::new() };
        let name = |id: ActorId| scene.story.stage.cast[id].name.to_string();
        let changes = scene.changes.through(Time::NEVER).filter_map(|(at, change)| {
            let kind = match change {
                Change::Enter(id) => Kind::Enter(scene.actor_at(*id, *at)),
                Change::Leave(id) => Kind::Leave(wire::Leave { actor: name(*id) }),
                Change::Update(update) => Kind::Update(update.clone()),
                _ => return None,
            };
            Some(scene.event(*at, kind))
        });
        let poses = scene.poses.through(Time::NEVER).map(|(at, posed)| scene.event(*at, scene.pose_told(posed)));
        changes.take(most).chain(poses.take(most)).collect()
    }
}

impl Scene {
    /// The scene time that its decisions so far stand for.
    fn ticked_to(&self) -> Time {
        if self.settings.is_whole_scene() || self.on_air.is_none() && self.decided < self.sent {
            return Time::LONG_AGO;
        }
        self.decided + self.settings.lookahead
    }

    fn applies_at_once(&self, event: &Event) -> bool {
        let urgent = event.is_control() || matches!(event.kind, Some(Kind::Blocked(_)));
        urgent && event.at.is_none() && self.on_air.is_some()
    }

    fn event(&self, at: Time, kind: Kind) -> Event {
        Event::new(&self.name, at.secs(), kind)
    }

    /// The settings and the props.
    pub fn set_and_settings(&self) -> Open {
        let settings = &self.settings;
        let clock = match self.clock.wall_time_of(Time::ZERO) {
            None => Clock::Events,
            Some(_) if self.clock.is_paced() => Clock::Paced,
            Some(_) => Clock::Unspecified,
        };
        let props = self.story.stage.props.iter().filter(|(_, prop)| prop.on_stage).map(|(_, prop)| wire::Prop {
            id: prop.name.to_string(),
            position: Some(prop.position.into()),
            size: Some(prop.size),
        });
        Open {
            style: settings.style.to_string(),
            lookahead: (!settings.is_whole_scene()).then(|| settings.lookahead.secs()),
            whole_scene: settings.is_whole_scene(),
            clock: clock.into(),
            min_shot: Some(settings.min.secs()),
            max_shot: Some(settings.max.secs()),
            aspect: Some(settings.aspect),
            props: props.collect(),
            ..Open::default()
        }
    }

    pub fn line_told(&self, line: &Line) -> wire::Line {
        let (stage, untimed) = (&self.story.stage, line.believed > line.start);
        wire::Line {
            speaker: stage.cast[line.speaker].name.to_string(),
            to: line.addressees.iter().map(|&id| stage.cast[id].name.to_string()).collect(),
            value: line.value.word().to_owned(),
            duration: (!untimed).then(|| (line.end - line.start).secs()),
            about: line.spotlight.map(|(subject, _)| stage.name(subject).to_owned()).unwrap_or_default(),
            ..wire::Line::default()
        }
    }

    pub fn pose_told(&self, &Posed { actor, position, facing, height }: &Posed) -> Kind {
        Kind::Pose(wire::Pose { actor: self.story.stage.cast[actor].name.to_string(), position, facing, height })
    }

    pub fn actor_at(&self, id: ActorId, time: Time) -> wire::Actor {
        let actor = &self.story.stage.cast[id];
        wire::Actor {
            id: actor.name.to_string(),
            importance: actor.importance,
            position: Some(self.poses.position_at(id, time).unwrap_or(actor.body.feet).into()),
            facing: actor.facing.map(Into::into),
            height: Some(actor.body.height),
        }
    }
}
