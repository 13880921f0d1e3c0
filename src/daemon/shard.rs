//! A task that owns some of the scenes: it feeds their directors, keeps their deadlines and expires them.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use compact_str::CompactString;
use foldhash::HashMap;
use prost::Message;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tonic::Status;

use super::feed::Watcher;
use super::nats::Delivery;
use super::recorder::Recorder;
use super::scenes::{Listed, Listing};
use super::slot::{Crew, Slot};
use super::telemetry::{Telemetry, Transport};
use crate::config::Config;
use crate::director::{Accepted, Director, Studio};
use crate::story::{Cause, Refused, check::count};
use crate::time::{Time, secs};
use crate::wire::{Event, Receipt, Refusal};

/// Deadlines fired before looking at the inbox again.
const TICKS_AT_ONCE: usize = 256;
/// After a long stop a scene catches up in steps of this, so that it goes idle when it would have.
const STRIDE: Time = secs(10.0);
/// How long one request may keep the shard before it goes to the back of the queue.
const TURN: Duration = Duration::from_millis(10);

pub enum Job {
    Deliver { messages: Vec<Delivery>, received: Instant },
    Publish { errand: Errand, received: Instant, reply: oneshot::Sender<Errand> },
    Watch { scene: String, after: Option<u32>, story: bool, reply: oneshot::Sender<Result<Watcher, Status>> },
    List { prefix: String, most: usize, reply: oneshot::Sender<Listing> },
    Studio(Arc<Studio>),
    Stop,
}

/// A request's events for one shard, and the answers so far.
pub struct Errand {
    pub events: std::vec::IntoIter<Event>,
    pub receipts: Vec<Receipt>,
    pub via: Transport,
}

/// What all the shards of a daemon share.
#[derive(Clone)]
pub struct Workshop {
    pub config: Arc<Config>,
    pub telemetry: Arc<Telemetry>,
    pub recorder: Option<Recorder>,
    pub room: Arc<Semaphore>,
    pub refusals: mpsc::Sender<Refusal>,
}

impl Workshop {
    pub fn shard(&self, studio: &Arc<Studio>) -> Shard {
        let crew = Crew::new(&self.config, &self.telemetry, self.recorder.clone());
        let (room, refusals) = (self.room.clone(), self.refusals.clone());
        Shard { slots: HashMap::default(), crew, studio: studio.clone(), room, refusals, epoch: Instant::now() }
    }
}

pub struct Shard {
    slots: HashMap<CompactString, Slot>,
    pub crew: Crew,
    studio: Arc<Studio>,
    room: Arc<Semaphore>,
    refusals: mpsc::Sender<Refusal>,
    epoch: Instant,
}

impl Shard {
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
            let alarm = self.next_alarm();
            if alarm < sleeping_until {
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
            self.crew.end(name, slot, wall, Director::finish);
            slot.feed.dismiss(Err(Status::unavailable("the daemon is stopping")));
        }
        Ok(())
    }

    fn wall(&self, instant: Instant) -> Time {
        Time(instant.saturating_duration_since(self.epoch).as_micros() as i64)
    }

    /// Does a job. If it brought events, returns when they arrived.
    fn work(&mut self, job: Job) -> Option<Instant> {
        let began = Instant::now();
        let wall = self.wall(began);
        let received = match job {
            Job::Deliver { messages, received } => {
                messages.iter().for_each(Delivery::prefetch);
                messages.iter().for_each(|message| self.take_delivery(message, wall));
                received
            }
            Job::Publish { mut errand, received, reply } => {
                for event in errand.events.by_ref() {
                    errand.receipts.push(self.answer(event, errand.via, wall));
                    if began.elapsed() > TURN {
                        break;
                    }
                }
                self.crew.tally.flush();
                reply.send(errand).ok();
                received
            }
            Job::Watch { scene, after, story, reply } => {
                let slot = slot(&mut self.slots, &self.studio, &scene, wall);
                let watcher = slot.map_err(|refused| Status::invalid_argument(refused.message)).and_then(|slot| {
                    self.crew.set_alarm(&scene, slot);
                    slot.watch(after, story, wall)
                });
                reply.send(watcher).ok();
                return None;
            }
            Job::List { prefix, most, reply } => {
                reply.send(self.list(&prefix, most)).ok();
                return None;
            }
            Job::Studio(studio) => {
                self.set_studio(studio);
                return None;
            }
            Job::Stop => return None,
        };
        self.crew.tally.decided_in(received.elapsed());
        Some(received)
    }

    fn list(&self, prefix: &str, most: usize) -> Listing {
        let scenes = self.slots.iter().filter(|(name, _)| name.starts_with(prefix)).filter_map(|(name, slot)| {
            let (style, actors, seq) = slot.director.outline()?;
            Some(Listed { scene: name.to_string(), style: style.to_owned(), actors, seq })
        });
        Listing::of(scenes.take(most).collect(), &self.studio)
    }

    pub fn set_studio(&mut self, studio: Arc<Studio>) {
        self.slots.values_mut().for_each(|slot| slot.director.set_studio(studio.clone()));
        self.studio = studio;
    }

    /// Takes in a scene that is already running, even past the limit on scenes.
    pub fn adopt(&mut self, name: &str, mut slot: Slot, wall: Time) {
        slot.room = [1, 0].into_iter().find_map(|places| self.room.clone().try_acquire_many_owned(places).ok());
        self.crew.adopt(name, &mut slot, wall);
        self.slots.insert(name.into(), slot);
    }

    pub fn open_scenes(&self) -> usize {
        self.slots.values().filter(|slot| slot.was_open).count()
    }

    pub fn next_alarm(&self) -> Time {
        self.crew.alarms.peek().map_or(Time::NEVER, |next| next.0.0)
    }

    pub fn take_delivery(&mut self, message: &Delivery, wall: Time) {
        let outcome = message.decode(&self.crew.config).and_then(|event| self.take(message.scene(), event, wall));
        if let Err(refused) = self.crew.tally.event(Transport::Nats, message.scene(), outcome)
            && self.refusals.try_send(refusal(message.scene(), &message.id(), refused)).is_err()
        {
            self.crew.tally.telemetry.refusals_unsent.increment(1);
        }
    }

    pub fn answer(&mut self, event: Event, via: Transport, wall: Time) -> Receipt {
        let (scene, id) = (CompactString::from(&event.scene), CompactString::from(&event.id));
        let fits = count("bytes in the event", event.encoded_len(), self.crew.config.daemon.event_bytes);
        let outcome = fits.and_then(|()| self.take(&scene, event, wall));
        match self.crew.tally.event(via, &scene, outcome) {
            Ok(accepted) => Receipt { accepted: true, duplicate: accepted == Accepted::Duplicate, refusal: None },
            Err(refused) => refusing(&scene, &id, refused),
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
            Some(_) => self.crew.push(scene, slot, event, wall),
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
    pub fn ring(&mut self, wall: Time) {
        for _ in 0..TICKS_AT_ONCE {
            if self.next_alarm() > wall {
                break;
            }
            let Some(Reverse((alarm, name))) = self.crew.alarms.pop() else { break };
            let Some(slot) = self.slots.get_mut(&name).filter(|slot| slot.alarm == alarm) else { continue };
            slot.alarm = Time::NEVER;
            if self.crew.attend(&name, slot, wall.min(alarm + STRIDE)) {
                self.crew.set_alarm(&name, slot);
            } else {
                slot.feed.dismiss(Ok(()));
                self.slots.remove(&name);
                self.crew.draft.iter_mut().for_each(|draft| draft.forget(&name, false));
            }
        }
    }
}

fn slot<'a>(
    slots: &'a mut HashMap<CompactString, Slot>,
    studio: &Arc<Studio>,
    scene: &str,
    wall: Time,
) -> Result<&'a mut Slot, Refused> {
    if !slots.contains_key(scene) {
        slots.insert(scene.into(), Slot::new(Director::new(scene, studio.clone())?, wall));
    }
    Ok(slots.get_mut(scene).expect("it is there"))
}

/// Counts and answers an event that is refused before it reaches a shard.
pub fn turn_away(telemetry: &Telemetry, event: &Event, via: Transport, refused: Refused) -> Receipt {
    telemetry.turned_away(via, &event.scene, &refused);
    refusing(&event.scene, &event.id, refused)
}

fn refusing(scene: &str, id: &str, refused: Refused) -> Receipt {
    Receipt { refusal: Some(refusal(scene, id, refused)), ..Receipt::default() }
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
