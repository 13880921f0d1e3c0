//! The way in to the scenes, for every transport: finds a scene's shard and hands it the work.

use std::hash::BuildHasher;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::task::JoinSet;
use tonic::Status;

use super::feed::Watcher;
use super::nats::Delivery;
use super::shard::{Job, Shard};
use super::telemetry::Telemetry;
use crate::config::Config;
use crate::director::Studio;
use crate::wire::{Event, Receipt, Refusal};

/// Jobs that may wait for one shard.
const BACKLOG: usize = 256;
/// Refusals that may wait for the broker.
const REFUSALS: usize = 4096;

#[derive(Clone)]
pub struct Scenes {
    shards: Arc<[mpsc::Sender<Job>]>,
    hasher: foldhash::fast::RandomState,
    pub config: Arc<Config>,
    pub telemetry: Arc<Telemetry>,
}

fn stopping<E>(_: E) -> Status {
    Status::unavailable("the daemon is stopping")
}

impl Scenes {
    /// Starts the shards. Refusals of what came over NATS come out of the receiver.
    pub fn start(
        config: &Arc<Config>,
        studio: &Arc<Studio>,
        telemetry: &Arc<Telemetry>,
        tasks: &mut JoinSet<anyhow::Result<()>>,
    ) -> (Self, mpsc::Receiver<Refusal>) {
        let count = config.daemon.shards.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let (refuse, refusals) = mpsc::channel(REFUSALS);
        let room = Arc::new(Semaphore::new(config.daemon.scenes as usize));
        let shards = (0..count).map(|_| {
            let (sender, inbox) = mpsc::channel(BACKLOG);
            tasks.spawn(Shard::new(config, studio, telemetry, room.clone(), refuse.clone()).run(inbox));
            sender
        });
        let (shards, hasher) = (shards.collect(), Default::default());
        (Self { shards, hasher, config: config.clone(), telemetry: telemetry.clone() }, refusals)
    }

    pub fn shards(&self) -> usize {
        self.shards.len()
    }

    pub fn shard_of(&self, scene: &str) -> usize {
        ((self.hasher.hash_one(scene) >> 32) * self.shards.len() as u64 >> 32) as usize
    }

    /// Hands over messages from the broker, still encoded, so that decoding too is spread over the cores.
    pub async fn deliver(&self, shard: usize, messages: Vec<Delivery>, received: Instant) -> Result<(), Status> {
        self.shards[shard].send(Job::Deliver { messages, received }).await.map_err(stopping)
    }

    /// Directs events, each scene's in order, and answers for each.
    pub async fn publish(&self, events: Vec<Event>) -> Result<Vec<Receipt>, Status> {
        let received = Instant::now();
        let route: Vec<usize> = events.iter().map(|event| self.shard_of(&event.scene)).collect();
        let mut batches = vec![Vec::new(); self.shards.len()];
        route.iter().zip(events).for_each(|(&shard, event)| batches[shard].push(event));

        let answers = self.shards.iter().zip(batches).map(async |(shard, events)| {
            if events.is_empty() {
                return Ok(Vec::new().into_iter());
            }
            let (reply, answer) = oneshot::channel();
            shard.send(Job::Publish { events, received, reply }).await.map_err(stopping)?;
            answer.await.map(Vec::into_iter).map_err(stopping)
        });
        let mut answers = futures_util::future::try_join_all(answers).await?;
        Ok(route.into_iter().filter_map(|shard| answers[shard].next()).collect())
    }

    pub async fn watch(&self, scene: String, after: Option<u32>) -> Result<Watcher, Status> {
        let (reply, answer) = oneshot::channel();
        self.shards[self.shard_of(&scene)].send(Job::Watch { scene, after, reply }).await.map_err(stopping)?;
        answer.await.map_err(stopping)?
    }

    pub async fn set_studio(&self, studio: Arc<Studio>) {
        for shard in self.shards.iter() {
            shard.send(Job::Studio(studio.clone())).await.ok();
        }
    }

    /// Ends every scene, after the work that is already queued, and waits for the shards to stop.
    pub async fn end_all(&self) {
        for shard in self.shards.iter() {
            shard.send(Job::Stop).await.ok();
        }
        futures_util::future::join_all(self.shards.iter().map(mpsc::Sender::closed)).await;
    }
}
