//! Messages from the broker that wait for their shard. Core NATS cannot slow a publisher down, so under overload
//! this sheds the poses that later ones replace. Nothing else is dropped, and nothing is reordered.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use foldhash::HashSet;
use foldhash::quality::FixedState;
use futures_util::stream::{FuturesUnordered, Stream, StreamExt};
use tonic::Status;

use super::nats::Delivery;
use super::scenes::Scenes;
use crate::wire::{Pose, event::Kind};

/// Messages handed to a shard at once, when that many are waiting.
const BATCH: usize = 512;
/// About how many bytes may wait for one shard before no more are taken from the client. Half of it is overload.
const FULL: usize = 256 << 20;

struct Waiting {
    message: Delivery,
    received: Instant,
    /// Once it has been looked at: for poses, a hash of whom they move and what they state.
    key: Option<Option<u64>>,
}

#[derive(Default)]
pub struct Backlog {
    queue: VecDeque<Waiting>,
    bytes: usize,
    /// How many have come since poses were last shed.
    fresh: usize,
    /// Whether a batch is on its way to the shard.
    sending: bool,
}

impl Backlog {
    /// Hands messages to their shards until there are no more. A busy shard holds up no other.
    pub async fn forward(chunks: impl Stream<Item = Vec<Delivery>>, scenes: &Scenes) -> Result<(), Status> {
        let overload = Duration::from_secs_f64(scenes.config.daemon.overload_seconds);
        let mut backlogs: Vec<_> = (0..scenes.shards()).map(|_| Self::default()).collect();
        let (mut chunks, mut sending) = (std::pin::pin!(chunks.fuse()), FuturesUnordered::new());
        loop {
            tokio::select! {
                biased;
                Some(sent) = sending.next() => {
                    let shard: Result<usize, Status> = sent;
                    backlogs[shard?].sending = false;
                }
                Some(chunk) = chunks.next(), if backlogs.iter().all(|backlog| backlog.bytes < FULL) => {
                    let received = Instant::now();
                    for message in chunk {
                        backlogs[scenes.shard_of(message.scene())].push(Waiting { message, received, key: None });
                    }
                    for backlog in backlogs.iter_mut().filter(|backlog| backlog.should_shed(received, overload)) {
                        scenes.telemetry.poses_coalesced.increment(backlog.shed() as u64);
                    }
                }
                else => return Ok(()),
            }
            for (shard, backlog) in backlogs.iter_mut().enumerate() {
                if let Some((batch, received)) = backlog.next_batch() {
                    sending.push(async move { scenes.deliver(shard, batch, received).await.map(|()| shard) });
                }
            }
        }
    }

    fn push(&mut self, waiting: Waiting) {
        (self.bytes, self.fresh) = (self.bytes + waiting.bytes(), self.fresh + 1);
        self.queue.push_back(waiting);
    }

    fn next_batch(&mut self) -> Option<(Vec<Delivery>, Instant)> {
        let received = self.queue.front().filter(|_| !self.sending)?.received;
        self.sending = true;
        let batch = self.queue.drain(..self.queue.len().min(BATCH)).inspect(|waiting| self.bytes -= waiting.bytes());
        Some((batch.map(|waiting| waiting.message).collect(), received))
    }

    /// Not until a good share of the queue is new, so that the cost for each message stays constant.
    fn should_shed(&self, now: Instant, overload: Duration) -> bool {
        let overloaded = self.queue.front().is_some_and(|first| now - first.received >= overload);
        (overloaded || self.bytes > FULL / 2) && self.fresh * 4 >= self.queue.len()
    }

    /// Drops every pose that a later one replaces, and returns how many.
    fn shed(&mut self) -> usize {
        let (before, mut seen) = (self.queue.len(), HashSet::default());
        for mut waiting in std::mem::take(&mut self.queue).into_iter().rev() {
            if waiting.key.get_or_insert_with(|| pose_key(&waiting.message)).is_none_or(|key| seen.insert(key)) {
                self.queue.push_front(waiting);
            } else {
                self.bytes -= waiting.bytes();
            }
        }
        self.fresh = 0;
        before - self.queue.len()
    }
}

impl Waiting {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.message.bytes()
    }
}

/// What a pose leaves out stays as it was, so it replaces only one that states the same things of the same people.
fn pose_key(message: &Delivery) -> Option<u64> {
    let poses = match message.parse().ok()?.kind? {
        Kind::Pose(pose) => vec![pose],
        Kind::Tick(tick) => tick.poses,
        _ => return None,
    };
    let hasher = FixedState::default();
    let hash = |pose: &Pose| {
        hasher.hash_one((&pose.actor, pose.position.is_some(), pose.facing.is_some(), pose.height.is_some()))
    };
    Some(hasher.hash_one((message.scene(), poses.iter().map(hash).fold(0, u64::wrapping_add))))
}
