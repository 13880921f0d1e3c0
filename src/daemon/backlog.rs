//! Messages from the broker that wait for their shard. Core NATS cannot slow a publisher down, so under overload
//! this sheds the poses that later ones replace. Nothing else is dropped, and each scene keeps its order.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hash};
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
/// This many of the oldest are put in order of scene. A scene is then in the cache for all its events but the first,
/// and its watchers get several commands in one write, so a daemon that falls behind gets faster.
const ROUND: usize = 32 * BATCH;
/// About how many bytes may wait for one shard before no more are taken from the client. Half of it is overload.
const FULL: usize = 256 << 20;

struct Waiting {
    message: Delivery,
    scene_hash: u64,
    received: Instant,
    /// Once it has been looked at: for poses, a hash of whom they move and what they state.
    key: Option<Option<u64>>,
}

#[derive(Default)]
pub struct Backlog {
    queue: VecDeque<Waiting>,
    /// What is left of the round under way, and when its oldest message came.
    round: Option<(std::vec::IntoIter<Delivery>, Instant)>,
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
                        let (shard, scene_hash) = (scenes.shard_of(message.scene()), hash(message.scene()));
                        backlogs[shard].push(Waiting { message, scene_hash, received, key: None });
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
        if self.sending {
            return None;
        }
        let (mut round, received) = self.round.take().or_else(|| self.next_round())?;
        let batch = round.by_ref().take(BATCH).collect();
        (self.sending, self.round) = (true, (round.len() > 0).then_some((round, received)));
        Some((batch, received))
    }

    fn next_round(&mut self) -> Option<(std::vec::IntoIter<Delivery>, Instant)> {
        let received = self.queue.front()?.received;
        let mut round: Vec<_> = self.queue.drain(..self.queue.len().min(ROUND)).collect();
        self.bytes -= round.iter().map(Waiting::bytes).sum::<usize>();
        if round.len() > BATCH {
            round.sort_by_cached_key(|waiting| waiting.scene_hash);
        }
        Some((Vec::from_iter(round.into_iter().map(|waiting| waiting.message)).into_iter(), received))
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
    let stated =
        |pose: &Pose| hash((&pose.actor, pose.position.is_some(), pose.facing.is_some(), pose.height.is_some()));
    Some(hash((message.scene(), poses.iter().map(stated).fold(0, u64::wrapping_add))))
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
