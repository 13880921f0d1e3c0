//! The way in to the scenes, for every transport: finds a scene's shard and hands it the work.

use std::hash::BuildHasher;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use futures_util::{Stream, StreamExt, future};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::task::JoinSet;
use tonic::{Code, Status};

use super::durable::Cell;
use super::item::Item;
use super::nats::Delivery;
use super::recorder::Recorder;
use super::shard::{Errand, Job, Workshop};
use super::telemetry::{Telemetry, Transport};
use crate::config::Config;
use crate::director::Studio;
use crate::wire::{Event, Receipt, Refusal};

/// Jobs that may wait for one shard.
const BACKLOG: usize = 32;
/// Refusals that may wait for the broker.
const REFUSALS: usize = 4096;

/// The most scenes in a listing.
const MOST_LISTED: usize = 500;

/// Some of the open scenes, and the styles that they can use.
#[derive(Default, serde::Serialize)]
pub struct Listing {
    pub scenes: Vec<Listed>,
    pub styles: Vec<String>,
    pub more: bool,
}

impl Listing {
    pub fn of(scenes: Vec<Listed>, studio: &Studio) -> Self {
        Self { scenes, styles: studio.styles.names().into_iter().map(String::from).collect(), more: false }
    }
}

#[derive(serde::Serialize)]
pub struct Listed {
    pub scene: String,
    pub style: String,
    pub actors: usize,
    pub seq: u32,
}

/// A watcher's place under the limit, and in the gauge, for as long as its stream lives.
struct Seat {
    _permit: OwnedSemaphorePermit,
    watchers: metrics::Gauge,
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.watchers.decrement(1);
    }
}

#[derive(Clone)]
pub struct Scenes {
    seats: Arc<Semaphore>,
    shards: Arc<[mpsc::Sender<Job>]>,
    hasher: foldhash::fast::RandomState,
    /// In durable mode. Each of its partitions then stands in for a shard.
    cell: Option<Arc<Cell>>,
    pub config: Arc<Config>,
    pub telemetry: Arc<Telemetry>,
}

fn stopping<E>(_: E) -> Status {
    Status::unavailable("the daemon is stopping")
}

async fn ask<T>(shard: &mpsc::Sender<Job>, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Result<T, Status> {
    let (reply, answer) = oneshot::channel();
    shard.send(job(reply)).await.map_err(stopping)?;
    answer.await.map_err(stopping)
}

impl Scenes {
    /// Starts the shards. Refusals of what came over NATS come out of the receiver.
    pub fn start(
        config: &Arc<Config>,
        studio: &Arc<Studio>,
        telemetry: &Arc<Telemetry>,
        cell: Option<Arc<Cell>>,
        tasks: &mut JoinSet<anyhow::Result<()>>,
    ) -> anyhow::Result<(Self, mpsc::Receiver<Refusal>)> {
        let recorder = config.record.as_deref().map(|folder| Recorder::start(folder, telemetry, tasks)).transpose()?;
        let count = config.daemon.shards.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let count = if cell.is_some() { config.nats.partitions.into() } else { count };
        let (refuse, refusals) = mpsc::channel(REFUSALS);
        let room = Arc::new(Semaphore::new(config.daemon.scenes as usize));
        let workshop =
            Workshop { config: config.clone(), telemetry: telemetry.clone(), recorder, room, refusals: refuse };
        let shards = (0..count).map(|index| {
            let (sender, inbox) = mpsc::channel(BACKLOG);
            match &cell {
                Some(cell) => tasks.spawn(cell.partition(index, workshop.clone(), studio, inbox)),
                None => tasks.spawn(workshop.shard(studio).run(inbox)),
            };
            sender
        });
        let (shards, hasher) = (shards.collect(), Default::default());
        let seats = Arc::new(Semaphore::new(config.daemon.watchers as usize));
        Ok((Self { seats, shards, hasher, cell, config: config.clone(), telemetry: telemetry.clone() }, refusals))
    }

    pub fn shards(&self) -> usize {
        self.shards.len()
    }

    pub fn shard_of(&self, scene: &str) -> usize {
        match &self.cell {
            Some(cell) => cell.partition_of(scene),
            None => (((self.hasher.hash_one(scene) >> 32) * self.shards.len() as u64) >> 32) as usize,
        }
    }

    /// Hands over messages from the broker, still encoded, so that decoding too is spread over the cores.
    pub async fn deliver(&self, shard: usize, messages: Vec<Delivery>, received: Instant) -> Result<(), Status> {
        self.shards[shard].send(Job::Deliver { messages, received }).await.map_err(stopping)
    }

    /// Directs events, each scene's in order, and answers for each.
    pub async fn publish(&self, events: Vec<Event>, via: Transport) -> Result<Vec<Receipt>, Status> {
        let (received, _admitted) = (Instant::now(), self.cell.as_deref().map(Cell::admit).transpose()?);
        let route: Vec<usize> = events.iter().map(|event| self.shard_of(&event.scene)).collect();
        let mut batches = vec![Vec::new(); self.shards.len()];
        route.iter().zip(events).for_each(|(&shard, event)| batches[shard].push(event));

        let answers = batches.into_iter().enumerate().map(async |(index, events)| {
            let receipts = match &self.cell {
                _ if events.is_empty() => Ok(Vec::new()),
                Some(cell) => cell.publish(index, events, via).await,
                None => self.publish_to(index, events, via, received).await,
            };
            receipts.map(Vec::into_iter)
        });
        let mut answers = future::try_join_all(answers).await?;
        Ok(route.into_iter().filter_map(|shard| answers[shard].next()).collect())
    }

    /// A long request takes several turns, so that the shard's other scenes get theirs in between.
    async fn publish_to(
        &self,
        shard: usize,
        events: Vec<Event>,
        via: Transport,
        received: Instant,
    ) -> Result<Vec<Receipt>, Status> {
        let mut errand = Errand { receipts: Vec::with_capacity(events.len()), events: events.into_iter(), via };
        while errand.events.len() > 0 {
            errand = ask(&self.shards[shard], |reply| Job::Publish { errand, received, reply }).await?;
        }
        Ok(errand.receipts)
    }

    /// A scene's commands after a number, or from the shot on air; with `story`, its events too.
    pub async fn watch(
        &self,
        scene: String,
        after: Option<u32>,
        story: bool,
    ) -> Result<impl Stream<Item = Result<Item, Status>> + Unpin + use<>, Status> {
        let _permit = self.seats.clone().try_acquire_owned().map_err(|_| {
            Status::resource_exhausted(format!("there are {} watchers already", self.config.daemon.watchers))
        })?;
        self.until_loaded().await?;
        let index = self.shard_of(&scene);
        let attach = || ask(&self.shards[index], |reply| Job::Watch { scene: scene.clone(), after, story, reply });
        let watcher = match (attach().await?, &self.cell) {
            // It may have come from a daemon that had read further.
            (Err(status), Some(cell)) if status.code() == Code::OutOfRange => {
                cell.catch_up(index).await?;
                attach().await??
            }
            (watcher, _) => watcher?,
        };
        let seat = Seat { _permit, watchers: self.telemetry.watchers.clone() };
        seat.watchers.increment(1);
        Ok(watcher.inspect(move |_| {
            let _held = &seat;
        }))
    }

    /// The open scenes whose ids begin with a prefix, in order of id. If there are too many, any of them.
    pub async fn list(&self, prefix: &str) -> Result<Listing, Status> {
        self.until_loaded().await?;
        let mut all = Listing::default();
        for shard in self.shards.iter() {
            let part = ask(shard, |reply| Job::List { prefix: prefix.into(), most: MOST_LISTED + 1, reply }).await?;
            all.scenes.extend(part.scenes);
            all.styles = part.styles;
        }
        all.scenes.sort_unstable_by(|a, b| a.scene.cmp(&b.scene));
        all.more = all.scenes.len() > MOST_LISTED;
        all.scenes.truncate(MOST_LISTED);
        Ok(all)
    }

    async fn until_loaded(&self) -> Result<(), Status> {
        future::OptionFuture::from(self.cell.as_deref().map(Cell::until_loaded)).await.unwrap_or(Ok(()))
    }

    pub async fn set_studio(&self, studio: Arc<Studio>) {
        for shard in self.shards.iter() {
            shard.send(Job::Studio(studio.clone())).await.ok();
        }
    }

    /// Ends every scene (or hands it on, if durable), after the work that is already queued, and waits for the shards to stop.
    pub async fn end_all(&self) {
        for shard in self.shards.iter() {
            shard.send(Job::Stop).await.ok();
        }
        future::join_all(self.shards.iter().map(mpsc::Sender::closed)).await;
    }
}
