//! One scene in a shard: its director, and everything that hears of what it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use compact_str::CompactString;
use tokio::sync::OwnedSemaphorePermit;
use tonic::Status;

use super::durable::{Draft, Papers};
use super::feed::{Feed, Watcher};
use super::item::Item;
use super::narrator::Narrator;
use super::recorder::{Recorder, Reel};
use super::telemetry::{Tally, Telemetry};
use crate::config::Config;
use crate::director::checkpoint::Paperwork;
use crate::director::{Accepted, Director};
use crate::story::Refused;
use crate::time::{Time, secs};
use crate::wire::{Command, Event, event::Kind};

/// How often a scene that is watched but has never opened is checked for still being wanted.
const PATIENCE: Time = secs(5.0);

type Ending = fn(&mut Director, Time, &mut Vec<Command>);

pub struct Slot {
    pub director: Director,
    pub feed: Feed,
    pub narrator: Narrator,
    pub papers: Option<Box<Papers>>,
    reel: Option<Reel>,
    /// Its place under the limit on scenes, from its first event.
    pub room: Option<OwnedSemaphorePermit>,
    /// The wall time of its last event, or of its end.
    pub active: Time,
    pub was_open: bool,
    /// The time of its one live entry among the alarms.
    pub alarm: Time,
    /// The scene time of the shot on air.
    last_cut: Option<f64>,
}

impl Slot {
    pub fn new(director: Director, wall: Time) -> Self {
        let (feed, narrator) = Default::default();
        let (papers, reel, room, last_cut, alarm) = (None, None, None, None, Time::NEVER);
        Self { director, feed, narrator, papers, reel, room, active: wall, was_open: false, alarm, last_cut }
    }

    pub fn watch(&mut self, after: Option<u32>, story: bool, wall: Time) -> Result<Watcher, Status> {
        let story = story.then(|| self.narrator.so_far(&self.director, wall).iter().map(Item::story).collect());
        self.feed.watch(after, self.director.is_open(), story)
    }
}

/// The parts of a shard that work on a slot. A bug in one scene's director ends that scene alone, and gives `None`.
pub struct Crew {
    pub config: Arc<Config>,
    pub tally: Tally,
    pub alarms: BinaryHeap<Reverse<(Time, CompactString)>>,
    /// In durable mode, commands go here instead of to the feeds.
    pub draft: Option<Box<Draft>>,
    recorder: Option<Recorder>,
    commands: Vec<Command>,
    scratch: Vec<u8>,
}

impl Crew {
    pub fn new(config: &Arc<Config>, telemetry: &Arc<Telemetry>, recorder: Option<Recorder>) -> Self {
        let (config, tally) = (config.clone(), Tally::new(telemetry.clone()));
        let (alarms, commands, scratch) = Default::default();
        Self { config, tally, alarms, draft: None, recorder, commands, scratch }
    }

    /// Starts work on a scene that another daemon began. Its recording starts afresh, from the scene as it stands.
    pub fn adopt(&mut self, name: &str, slot: &mut Slot, wall: Time) {
        slot.was_open = slot.director.is_open();
        self.tally.telemetry.scenes.increment(f64::from(slot.was_open));
        if let Some(recorder) = &self.recorder {
            for event in slot.narrator.so_far(&slot.director, wall) {
                recorder.record(&mut slot.reel, event, None, &self.config.defaults);
            }
        }
        self.set_alarm(name, slot);
    }

    /// Directs an event. It is copied only if something will want it afterwards.
    pub fn push(&mut self, name: &str, slot: &mut Slot, event: Event, wall: Time) -> Option<Result<Accepted, Refused>> {
        if slot.director.is_winding_up() {
            self.end(name, slot, wall, Director::finish)?;
        }
        let wanted = self.recorder.is_some() || slot.feed.has_story() || Narrator::needs(&event, &slot.director);
        let step = self.draft.is_some().then(|| Draft::step(&event, wall));
        let wanted = wanted || step.is_some() && Paperwork::needs(&event);
        let heard = wanted.then(|| (slot.director.as_heard(&event, wall), slot.director.overtaken_at(&event, wall)));
        let outcome = self.call(slot, |director, out| director.push(event, wall, out));
        let applied = matches!(outcome, Some(Ok(accepted)) if accepted != Accepted::Duplicate);
        if let Some(draft) = self.draft.as_mut().filter(|_| applied) {
            draft.accepted = step;
            heard
                .iter()
                .for_each(|(event, _)| slot.papers.get_or_insert_default().paperwork.note(event, &slot.director));
        }
        if let Some((event, overtaken)) = heard.filter(|_| applied) {
            self.tell(slot, &event, wall);
            if let Some(recorder) = &self.recorder {
                recorder.record(&mut slot.reel, event, overtaken, &self.config.defaults);
            }
        }
        self.send(name, slot, wall, outcome)
    }

    /// Ends a scene that nobody closed, by [`Director::finish`] or [`Director::wind_up`].
    pub fn end(&mut self, name: &str, slot: &mut Slot, wall: Time, ending: Ending) -> Option<()> {
        if slot.reel.is_some() && !slot.director.is_winding_up() {
            // A file has no wall clock, so it is told how far the scene got.
            let mark = Event::new(name, slot.director.reached(wall).secs(), Kind::Tick(Default::default()));
            self.push(name, slot, mark, wall).map(drop)?;
        }
        let outcome = self.call(slot, |director, out| ending(director, wall, out));
        self.send(name, slot, wall, outcome)
    }

    fn call<R>(&mut self, slot: &mut Slot, call: impl FnOnce(&mut Director, &mut Vec<Command>) -> R) -> Option<R> {
        catch_unwind(AssertUnwindSafe(|| call(&mut slot.director, &mut self.commands))).ok()
    }

    /// Passes an accepted event to those who follow the story.
    fn tell(&mut self, slot: &mut Slot, event: &Event, wall: Time) {
        slot.narrator.note(event, &slot.director, wall);
        if slot.feed.has_story() {
            let opening = if slot.was_open { None } else { slot.narrator.opening(&slot.director, wall) };
            let rest = Some(event).filter(|event| !matches!(event.kind, Some(Kind::Open(_))));
            for event in opening.iter().chain(rest) {
                self.tally.lagged(slot.feed.push(Item::story(event), &self.config.daemon));
            }
        }
    }

    /// Sends on the commands from a call to the director.
    fn send<R>(&mut self, name: &str, slot: &mut Slot, wall: Time, outcome: Option<R>) -> Option<R> {
        match &mut self.draft {
            Some(draft) if outcome.is_some() => draft.write(name, slot, &self.commands, wall),
            Some(draft) => draft.forget(name, true),
            None => {}
        }
        for command in self.commands.drain(..) {
            self.tally.command(&command, &mut slot.last_cut);
            if self.draft.is_none() {
                self.tally.lagged(slot.feed.push(Item::command(&command, &mut self.scratch), &self.config.daemon));
            }
        }
        if outcome.is_none() {
            tracing::error!(scene = name, "the director failed; dropping the scene");
            slot.feed.dismiss(Err(Status::internal("the scene failed, and was dropped")));
        }
        let open = outcome.is_some() && slot.director.is_open();
        if std::mem::replace(&mut slot.was_open, open) != open {
            self.tally.telemetry.scenes.increment(if open { 1.0 } else { -1.0 });
            slot.active = wall;
        }
        if !open {
            (slot.narrator, slot.reel) = Default::default();
        }
        outcome
    }

    fn lapses_at(&self, slot: &Slot) -> Time {
        slot.active
            + match slot.room {
                Some(_) if slot.was_open => secs(self.config.daemon.idle_seconds),
                Some(_) => secs(self.config.daemon.keep_seconds),
                None => PATIENCE,
            }
    }

    /// An alarm that is too early is left to ring for nothing, which is cheaper than moving it on every event.
    pub fn set_alarm(&mut self, name: &str, slot: &mut Slot) {
        let due = self.lapses_at(slot).min(slot.director.deadline().unwrap_or(Time::NEVER));
        if due < slot.alarm {
            slot.alarm = due;
            self.alarms.push(Reverse((due, name.into())));
        }
    }

    /// Fires a scene's deadline or lets it lapse. Returns whether its slot is still wanted.
    pub fn attend(&mut self, name: &str, slot: &mut Slot, wall: Time) -> bool {
        let outcome = self.call(slot, |director, out| director.tick(wall, out));
        if self.send(name, slot, wall, outcome).is_none() {
            return false;
        }
        if wall < self.lapses_at(slot) {
            return true;
        }
        slot.active = wall;
        if !slot.was_open {
            return slot.room.is_none() && slot.feed.is_watched();
        }
        slot.director.is_playing_ahead(wall) || slot.director.is_winding_up() || {
            self.tally.telemetry.expired.increment(1);
            self.end(name, slot, wall, Director::wind_up).is_some()
        }
    }
}
