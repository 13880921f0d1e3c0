//! What is stored in JetStream, as protobuf. Tags are never reused, and a change of meaning takes a new [`FORMAT`].

use std::cmp::Ordering;

use bytes::Bytes;
use prost::Message;

use crate::wire::{Event, Receipt};

pub const FORMAT: u32 = 1;

/// Every stored message begins with its format, whatever else a later release puts in it.
#[derive(Message)]
struct Versioned {
    #[prost(uint32, tag = "1")]
    format: u32,
}

/// Fails on a later format. What is no record at all gives `None`.
pub fn open<T: Message + Default>(stored: Bytes, stream: &str) -> anyhow::Result<Option<T>> {
    match Versioned::decode(&stored[..]).map_or(0, |record| record.format) {
        0 => Ok(None),
        FORMAT => Ok(T::decode(stored).ok()),
        later => anyhow::bail!("{stream} holds a record of format {later}, and this release reads format {FORMAT}"),
    }
}

/// In the event stream: events of one partition that came through some daemon's port.
#[derive(Message)]
pub struct Parcel {
    #[prost(uint32, tag = "1")]
    pub format: u32,
    /// Names its [`Answer`].
    #[prost(fixed64, tag = "2")]
    pub id: u64,
    #[prost(bool, tag = "3")]
    pub by_websocket: bool,
    #[prost(message, repeated, tag = "4")]
    pub events: Vec<Event>,
}

/// In a journal: a [`Batch`], or as much of one as a message holds.
#[derive(Clone, Message)]
pub struct Record {
    #[prost(uint32, tag = "1")]
    pub format: u32,
    /// The place that its writer meant it for. Anywhere else it is void.
    #[prost(uint64, tag = "2")]
    pub seq: u64,
    #[prost(fixed64, tag = "3")]
    pub owner: u64,
    #[prost(uint64, tag = "4")]
    pub generation: u64,
    /// Whether it is the first of its generation.
    #[prost(bool, tag = "5")]
    pub opens: bool,
    /// Whether it carries on from the record before, and whether the next carries on from it.
    #[prost(bool, tag = "6")]
    pub continues: bool,
    #[prost(bool, tag = "7")]
    pub more: bool,
    #[prost(bytes = "bytes", tag = "8")]
    pub body: Bytes,
    /// A random number, and that of the last record before it that was not void.
    #[prost(fixed64, tag = "9")]
    pub mark: u64,
    #[prost(fixed64, tag = "10")]
    pub follows: u64,
}

/// Where a message is in its stream. The default comes before all others.
#[derive(Clone, Copy, Message)]
pub struct Place {
    #[prost(uint64, tag = "1")]
    pub seq: u64,
    /// When it was stored, in Unix nanoseconds, if replicas may number it differently.
    #[prost(fixed64, optional, tag = "2")]
    pub stamp: Option<u64>,
}

impl Place {
    pub fn at(seq: u64) -> Self {
        Self { seq, stamp: None }
    }

    pub fn order(&self, other: &Self) -> Ordering {
        self.stamp.zip(other.stamp).map_or(self.seq.cmp(&other.seq), |(ours, theirs)| ours.cmp(&theirs))
    }

    pub fn is_after(&self, other: &Self) -> bool {
        self.order(other).is_gt()
    }

    /// How many messages are missing between an earlier place and this one, as far as can be told.
    pub fn gap_since(&self, earlier: &Self) -> u64 {
        if earlier.stamp.is_some() { 0 } else { self.seq.saturating_sub(earlier.seq + 1) }
    }
}

/// What an owner did since its last batch. It takes effect whole or not at all.
#[derive(Message)]
pub struct Batch {
    /// Every event up to this place in the event stream has been directed.
    #[prost(message, required, tag = "1")]
    pub position: Place,
    /// The owner's clock. All wall times are Unix microseconds.
    #[prost(int64, tag = "2")]
    pub wall: i64,
    /// Scenes as they stood before this batch, carried forward so that older generations can go.
    #[prost(message, repeated, tag = "3")]
    pub dossiers: Vec<Dossier>,
    #[prost(message, repeated, tag = "4")]
    pub entries: Vec<Entry>,
    #[prost(message, repeated, tag = "5")]
    pub answers: Vec<Answer>,
    /// Whether every scene has now been carried into this generation.
    #[prost(bool, tag = "6")]
    pub carried: bool,
    /// Whether the owner gives the partition up.
    #[prost(bool, tag = "7")]
    pub released: bool,
}

#[derive(Message)]
pub struct Answer {
    #[prost(fixed64, tag = "1")]
    pub parcel: u64,
    #[prost(message, repeated, tag = "2")]
    pub receipts: Vec<Receipt>,
}

/// One event or deadline of a scene, and what came of it.
#[derive(Message)]
pub struct Entry {
    #[prost(string, tag = "1")]
    pub scene: String,
    #[prost(bool, tag = "2")]
    pub first: bool,
    #[prost(message, optional, tag = "3")]
    pub step: Option<Step>,
    /// The event's id.
    #[prost(string, tag = "4")]
    pub id: String,
    /// Each a `Command`.
    #[prost(bytes = "vec", repeated, tag = "5")]
    pub commands: Vec<Vec<u8>>,
    #[prost(message, optional, tag = "6")]
    pub standing: Option<Standing>,
    /// A `Checkpoint` of the scene after this entry, now and then.
    #[prost(bytes = "vec", tag = "7")]
    pub checkpoint: Vec<u8>,
    /// The scene has lapsed, or has failed, and nothing is kept of it.
    #[prost(bool, tag = "8")]
    pub lapsed: bool,
    #[prost(bool, tag = "9")]
    pub failed: bool,
}

/// An accepted event.
#[derive(Clone, Message)]
pub struct Step {
    #[prost(int64, tag = "1")]
    pub wall: i64,
    /// An `Event`, as it was sent.
    #[prost(bytes = "vec", tag = "2")]
    pub event: Vec<u8>,
}

/// How a scene stands. Each replaces the one before.
#[derive(Clone, Message)]
pub struct Standing {
    /// An `Edit`, while the scene runs.
    #[prost(bytes = "vec", tag = "1")]
    pub edit: Vec<u8>,
    /// The wall time from which it is idle.
    #[prost(int64, tag = "2")]
    pub active: i64,
    #[prost(string, tag = "3")]
    pub style: String,
    #[prost(uint32, tag = "4")]
    pub actors: u32,
    #[prost(uint32, tag = "5")]
    pub seq: u32,
}

/// All that is kept of a scene.
#[derive(Clone, Message)]
pub struct Dossier {
    #[prost(string, tag = "1")]
    pub scene: String,
    /// A `Checkpoint`, and the events since.
    #[prost(bytes = "vec", tag = "2")]
    pub checkpoint: Vec<u8>,
    #[prost(message, repeated, tag = "3")]
    pub steps: Vec<Step>,
    #[prost(message, required, tag = "4")]
    pub standing: Standing,
    /// The ids of its latest events.
    #[prost(string, repeated, tag = "5")]
    pub ids: Vec<String>,
    /// Its latest shots and ends, each a `Command`.
    #[prost(bytes = "vec", repeated, tag = "6")]
    pub shots: Vec<Vec<u8>>,
}
