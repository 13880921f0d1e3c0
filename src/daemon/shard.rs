//! A task that owns some of the scenes: it feeds their directors, keeps their deadlines and expires them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use compact_str::CompactString;
use foldhash::HashMap;
use prost::Message;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tonic::Status;

use super::feed::{Encoded, Feed, Watcher};
use super::nats::Delivery;
use super::telemetry::{Tally, Telemetry, Transport};
use crate::config::Config;
use crate::director::{Accepted, Director, Studio};
use crate::story::{Cause, Refused, check::count};
use crate::time::{Time, secs};
use crate::wire::{Command, Event, Receipt, Refusal};

/// How often a scene that is watched but has never opened is checked for still being wanted.
const PATIENCE: Time = secs(5.0);
/// Deadlines fired before looking at the inbox again.
const TICKS_AT_ONCE: usize = 256;

pub enum Job {
    Deliver { messages: Vec<Delivery>, received: Instant },
    Publish { events: Vec<Event>, received: Instant, reply: oneshot::Sender<Vec<Receipt>> },
    Watch { scene: String, after: Option<u32>, reply: oneshot::Sender<Result<Watcher, Status>> },
    Studio(Arc<Studio>),
    Stop,
}

struct Slot {
    director: Director,
    feed: Feed,
    /// Its place under the limit on scenes, from its first event.
    room: Option<OwnedSemaphorePermit>,
    /// The wall time of its last event, or of its end.
    active: Time,
    was_open: bool,
    /// The time of its one live entry among the alarms.
    alarm: Time,
    /// The scene time of the shot on air.
    last_cut: Option<f64>,
}

/// The parts of a shard that work on a slot.
struct Crew {
    config: Arc<Config>,
    tally: Tally,
    alarms: BinaryHeap<Reverse<(Time, CompactString)>>,
    commands: Vec<Command>,
    scratch: Vec<u8>,
}

pub struct Shard {
    slots: HashMap<CompactString, Slot>,
    crew: Crew,
    studio: Arc<Studio>,
    room: Arc<Semaphore>,
    refusals: mpsc::Sender<Refusal>,
    epoch: Instant,
}

impl Shard {
    pub fn new(
        config: &Arc<Config>,
        studio: &Arc<Studio>,
        telemetry: &Arc<Telemetry>,
        room: Arc<Semaphore>,
        refusals: mpsc::Sender<Refusal>,
    ) -> Self {
        let (config, tally) = (config.clone(), Tally::new(telemetry.clone()));
        let crew = Crew { config, tally, alarms: BinaryHeap::new(), commands: Vec::new(), scratch: Vec::new() };
        Self { slots: HashMap::default(), crew, studio: studio.clone(), room, refusals, epoch: Instant::now() }
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Job>) -> anyhow::Result<()> {
        let mut sleep = std::pin::pin!(tokio::time::sleep(Duration::ZERO));
        let mut sleeping_until = Time::ZERO;
        loop {
            // A deadline never overtakes an event that arrived before it.
            let caught_up = tokio::select! {
                biased;
                job = inbox.recv() => match job {
                    Some(Job::Stop) | None => break,
                    Some(job) => self.work(job),
                },
                () = &mut sleep, if sleeping_until < Time::NEVER => {
                    sleeping_until = Time::NEVER;
                    Some(Instant::now())
                }
            };
            caught_up.into_iter().for_each(|instant| self.ring(self.wall(instant)));
            self.crew.tally.flush();
            if let Some(&Reverse((alarm, _))) = self.crew.alarms.peek().filter(|next| next.0.0 < sleeping_until) {
                sleeping_until = alarm;
                sleep.as_mut().reset((self.epoch + Duration::from_micros(alarm.0.max(0) as u64)).into());
            }
            if !inbox.is_empty() {
                // Let the connections send what that produced.
                tokio::task::yield_now().await;
            }
        }
        let wall = self.wall(Instant::now());
        for (name, slot) in &mut self.slots {
            self.crew.drive(name, slot, wall, |director, out| director.finish(wall, out));
            slot.feed.dismiss(Err(Status::unavailable("the daemon is stopping")));
        }
        Ok(())
    }

    fn wall(&self, instant: Instant) -> Time {
        Time(instant.saturating_duration_since(self.epoch).as_micros() as i64)
    }

    /// Does a job. If it brought events, returns when they arrived.
    fn work(&mut self, job: Job) -> Option<Instant> {
        let wall = self.wall(Instant::now());
        let received = match job {
            Job::Deliver { messages, received } => {
                messages.iter().for_each(|message| self.take_delivery(message, wall));
                received
            }
            Job::Publish { events, received, reply } => {
                reply.send(events.into_iter().map(|event| self.answer(event, wall)).collect()).ok();
                received
            }
            Job::Watch { scene, after, reply } => {
                let slot = slot(&mut self.slots, &self.studio, &scene, wall);
                let watcher = slot.map_err(|refused| Status::invalid_argument(refused.message)).and_then(|slot| {
                    self.crew.set_alarm(&scene, slot);
                    slot.feed.watch(after)
                });
                reply.send(watcher).ok();
                return None;
            }
            Job::Studio(studio) => {
                self.slots.values_mut().for_each(|slot| slot.director.set_studio(studio.clone()));
                self.studio = studio;
                return None;
            }
            Job::Stop => return None,
        };
        self.crew.tally.decided_in(received.elapsed());
        Some(received)
    }

    fn take_delivery(&mut self, message: &Delivery, wall: Time) {
        let outcome = message.decode(&self.crew.config).and_then(|event| self.take(message.scene(), event, wall));
        if let Err(refused) = self.crew.tally.event(Transport::Nats, message.scene(), outcome)
            && self.refusals.try_send(refusal(message.scene(), &message.id(), refused)).is_err()
        {
            self.crew.tally.telemetry.refusals_unsent.increment(1);
        }
    }

    fn answer(&mut self, event: Event, wall: Time) -> Receipt {
        let (scene, id) = (CompactString::from(&event.scene), CompactString::from(&event.id));
        let fits = count("bytes in the event", event.encoded_len(), self.crew.config.daemon.event_bytes);
        let outcome = fits.and_then(|()| self.take(&scene, event, wall));
        match self.crew.tally.event(Transport::Grpc, &scene, outcome) {
            Ok(accepted) => Receipt { accepted: true, duplicate: accepted == Accepted::Duplicate, refusal: None },
            Err(refused) => Receipt { accepted: false, duplicate: false, refusal: Some(refusal(&scene, &id, refused)) },
        }
    }

    fn take(&mut self, scene: &str, event: Event, wall: Time) -> Result<Accepted, Refused> {
        let slot = match self.slots.get_mut(scene) {
            Some(slot) => slot,
            None => slot(&mut self.slots, &self.studio, scene, wall)?,
        };
        let new = slot.room.is_none();
        if new {
            slot.room = self.room.clone().try_acquire_owned().ok();
        }
        let outcome = match slot.room {
            Some(_) => self.crew.drive(scene, slot, wall, |director, out| director.push(event, wall, out)),
            None => {
                Some(Err(Cause::Limit.because(format!("there are {} scenes already", self.crew.config.daemon.scenes))))
            }
        };
        match outcome.unwrap_or_else(|| Err(Cause::Unavailable.because("the scene failed, and was dropped"))) {
            Ok(accepted) => {
                slot.active = wall;
                self.crew.set_alarm(scene, slot);
                Ok(accepted)
            }
            Err(refused) => {
                if new || refused.cause == Cause::Unavailable {
                    slot.room = None;
                    if refused.cause == Cause::Unavailable || !slot.feed.is_watched() {
                        self.slots.remove(scene);
                    }
                }
                Err(refused)
            }
        }
    }

    /// Attends to the scenes whose alarms have gone.
    fn ring(&mut self, wall: Time) {
        for _ in 0..TICKS_AT_ONCE {
            if self.crew.alarms.peek().is_none_or(|next| next.0.0 > wall) {
                break;
            }
            let Some(Reverse((alarm, name))) = self.crew.alarms.pop() else { break };
            let Some(slot) = self.slots.get_mut(&name).filter(|slot| slot.alarm == alarm) else { continue };
            slot.alarm = Time::NEVER;
            if self.crew.attend(&name, slot, wall) {
                self.crew.set_alarm(&name, slot);
            } else {
                slot.feed.dismiss(Ok(()));
                self.slots.remove(&name);
            }
        }
    }
}

impl Crew {
    /// Calls a director and sends on its commands. A bug in one scene ends that scene alone, and gives `None`.
    fn drive<R>(
        &mut self,
        name: &str,
        slot: &mut Slot,
        wall: Time,
        call: impl FnOnce(&mut Director, &mut Vec<Command>) -> R,
    ) -> Option<R> {
        let result = catch_unwind(AssertUnwindSafe(|| call(&mut slot.director, &mut self.commands))).ok();
        for command in self.commands.drain(..) {
            self.tally.command(&command, &mut slot.last_cut);
            self.tally.lagged(slot.feed.push(Encoded::new(&command, &mut self.scratch), &self.config.daemon));
        }
        if result.is_none() {
            tracing::error!(scene = name, "the director failed; dropping the scene");
            slot.feed.dismiss(Err(Status::internal("the scene failed, and was dropped")));
        }
        let open = result.is_some() && slot.director.is_open();
        if std::mem::replace(&mut slot.was_open, open) != open {
            self.tally.telemetry.scenes.increment(if open { 1.0 } else { -1.0 });
            slot.active = wall;
        }
        result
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
    fn set_alarm(&mut self, name: &str, slot: &mut Slot) {
        let due = self.lapses_at(slot).min(slot.director.deadline().unwrap_or(Time::NEVER));
        if due < slot.alarm {
            slot.alarm = due;
            self.alarms.push(Reverse((due, name.into())));
        }
    }

    /// Fires a scene's deadline or lets it lapse. Returns whether its slot is still wanted.
    fn attend(&mut self, name: &str, slot: &mut Slot, wall: Time) -> bool {
        if self.drive(name, slot, wall, |director, out| director.tick(wall, out)).is_none() {
            return false;
        }
        if wall < self.lapses_at(slot) {
            return true;
        }
        slot.active = wall;
        if !slot.was_open {
            return slot.room.is_none() && slot.feed.is_watched();
        }
        slot.director.is_playing_ahead(wall) || {
            self.tally.telemetry.expired.increment(1);
            self.drive(name, slot, wall, |director, out| director.finish(wall, out)).is_some()
        }
    }
}

fn slot<'a>(
    slots: &'a mut HashMap<CompactString, Slot>,
    studio: &Arc<Studio>,
    scene: &str,
    wall: Time,
) -> Result<&'a mut Slot, Refused> {
    let (director, feed) = (Director::new(scene, studio.clone())?, Feed::default());
    let new = Slot { director, feed, room: None, active: wall, was_open: false, alarm: Time::NEVER, last_cut: None };
    Ok(slots.entry(scene.into()).or_insert(new))
}

/// Bad input is quoted only in part, so that a refusal is always small.
fn refusal(scene: &str, id: &str, Refused { cause, message }: Refused) -> Refusal {
    let clip = |text: &str, bytes| text[..text.floor_char_boundary(bytes)].to_owned();
    Refusal {
        scene: clip(scene, 256),
        id: clip(id, 256),
        cause: cause.word().to_owned(),
        message: clip(&message, 1024),
    }
}
