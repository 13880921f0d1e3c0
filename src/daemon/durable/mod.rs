//! Durable scenes, shared by the daemons of a cell. JetStream holds everything and settles every race.
//!
//! Events land in one stream (`streams`, `forward`). Scenes are split into partitions, each with a `journal`. Its
//! `owner` reads events (`reader`), directs them, and appends a `draft` of what it did on condition that nobody else
//! has written since. Every daemon reads every journal into a `ledger`, from which it serves watchers and can take a
//! `partition` over. The `roster` says who should.

mod draft;
mod forward;
mod journal;
mod ledger;
mod old_cluster;
mod owner;
mod partition;
mod reader;
mod record;
mod roster;
mod streams;
mod tail;
mod trim;

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::{mpsc, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;
use tonic::Status;

pub use self::draft::{Draft, Papers};
use self::journal::Journal;
use self::ledger::Ledger;
use self::partition::Partition;
use self::reader::Lane;
use self::roster::Roster;
use self::streams::Streams;
use super::readiness::Readiness;
use super::shard::{Job, Workshop};
use super::telemetry::Telemetry;
use crate::config::Config;
use crate::director::Studio;
use crate::time::Time;

/// How long a request waits for a daemon that is starting, and a daemon that is stopping for its requests.
const COURTESY: Duration = Duration::from_secs(3);

/// This daemon's part in its cell.
pub struct Cell {
    /// New for each run.
    id: u64,
    streams: Streams,
    telemetry: Arc<Telemetry>,
    roster: watch::Sender<Roster>,
    lanes: mpsc::UnboundedSender<Lane>,
    /// By partition: how far into the event stream its journal goes, and whether that journal can be reached.
    positions: Box<[AtomicU64]>,
    in_touch: Box<[AtomicBool]>,
    /// How many journals have been read to their ends.
    loaded: watch::Sender<usize>,
    awaited: Mutex<forward::Awaited>,
    requests: TaskTracker,
    /// Cancelled once the streams exist, and once the daemon has left the cell.
    prepared: CancellationToken,
    gone: CancellationToken,
}

impl Cell {
    /// The cell, and the task that keeps this daemon in it until `stop`.
    pub fn join(
        client: async_nats::Client,
        config: &Arc<Config>,
        telemetry: &Arc<Telemetry>,
        readiness: Readiness,
        stop: CancellationToken,
    ) -> (Arc<Self>, impl Future<Output = anyhow::Result<()>> + use<>) {
        let (id, partitions) = (std::hash::RandomState::new().hash_one(now()), config.nats.partitions.into());
        let (lanes, wishes) = mpsc::unbounded_channel();
        let cell = Arc::new(Self {
            id,
            streams: Streams { client, config: config.clone() },
            telemetry: telemetry.clone(),
            roster: watch::Sender::new(Roster::new(vec![id], partitions)),
            lanes,
            positions: (0..partitions).map(|_| 0.into()).collect(),
            in_touch: (0..partitions).map(|_| false.into()).collect(),
            loaded: watch::Sender::new(0),
            awaited: Mutex::default(),
            requests: TaskTracker::new(),
            prepared: CancellationToken::new(),
            gone: CancellationToken::new(),
        });
        telemetry.durable.set(1);
        (cell.clone(), async move {
            let working = async {
                cell.streams.prepare().await?;
                cell.prepared.cancel();
                tokio::try_join!(reader::read(cell.clone(), wishes), trim::run(&cell)).map(drop)
            };
            let answered = async {
                stop.cancelled().await;
                cell.requests.close();
                timeout(COURTESY, cell.requests.wait()).await.ok();
            };
            tokio::select! {
                result = working => result?,
                result = roster::keep(&cell, &readiness) => result?,
                () = answered => {}
            }
            cell.gone.cancel();
            timeout(COURTESY, roster::leave(&cell)).await.ok();
            Ok(())
        })
    }

    /// The task that stands in for a shard.
    pub fn partition(
        self: &Arc<Self>,
        partition: usize,
        workshop: Workshop,
        studio: &Arc<Studio>,
        jobs: mpsc::Receiver<Job>,
    ) -> impl Future<Output = anyhow::Result<()>> + use<> {
        let (stream, ledger) =
            (self.streams.journal(partition), Ledger::new(self.streams.config.clone(), studio.clone()));
        let journal = Journal { cell: self.clone(), partition, stream, head: Default::default(), ledger };
        Partition::new(journal, workshop, jobs).run()
    }

    /// It is part of the stored format: every release must agree on it.
    pub fn partition_of(&self, scene: &str) -> usize {
        (fnv(scene.bytes()) % self.positions.len() as u32) as usize
    }

    /// Keeps the daemon from stopping until a request has been answered.
    pub fn admit(&self) -> Result<TaskTrackerToken, Status> {
        let token = self.requests.token();
        if self.requests.is_closed() { Err(Status::unavailable("the daemon is stopping")) } else { Ok(token) }
    }

    pub async fn until_loaded(&self) -> Result<(), Status> {
        let mut loaded = self.loaded.subscribe();
        let waited = timeout(COURTESY, loaded.wait_for(|&count| count == self.positions.len())).await;
        waited.map(drop).map_err(|_| Status::unavailable("this daemon has yet to read the journals"))
    }
}

/// 32-bit FNV-1a.
fn fnv(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Wall time is Unix time here, so that a scene's clock runs on from one daemon to the next.
fn now() -> Time {
    Time(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as i64)
}
