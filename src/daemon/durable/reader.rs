//! Reads the event stream once for all the partitions that this daemon owns.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use tokio::sync::mpsc;

use super::Cell;
use super::record::{self, Parcel, Place};
use super::tail::{News, Stored, tail};
use crate::daemon::nats::Delivery;
use crate::time::Time;

/// How often a partition with no events of its own is told how far the stream has been read.
const PROGRESS: Duration = Duration::from_millis(50);

pub enum Input {
    Delivery(Delivery),
    Parcel(Parcel),
}

/// A partition's share of some messages.
pub struct Share {
    /// Each with when the broker stored it.
    pub inputs: Vec<(Time, Input)>,
    /// The place and the time of the last message read, for any partition.
    pub position: Place,
    pub stamp: Time,
    pub caught_up: bool,
}

/// An owner's wish for its events after a place. It lasts until the receiver is dropped.
pub struct Lane {
    pub partition: usize,
    pub position: Place,
    pub shares: mpsc::Sender<Share>,
}

struct Open {
    lane: Lane,
    inputs: Vec<(Time, Input)>,
    /// When it was last sent a share, and whether that one had caught up.
    told: (Instant, bool),
}

struct Reader {
    cell: Arc<Cell>,
    lanes: Vec<Option<Open>>,
    stream: String,
    parcels: String,
    position: Place,
    stamp: Time,
}

pub async fn read(cell: Arc<Cell>, mut wishes: mpsc::UnboundedReceiver<Lane>) -> anyhow::Result<()> {
    let (stream, parcels) = (cell.streams.events(), cell.streams.parcels());
    let lanes = cell.positions.iter().map(|_| None).collect();
    let mut reader = Reader { cell, lanes, stream, parcels, position: Place::default(), stamp: Time::ZERO };
    let (mut news, mut reading): (BoxStream<News>, _) = (stream::pending().boxed(), false);
    loop {
        tokio::select! {
            biased;
            Some(lane) = wishes.recv() => {
                let partition = lane.partition;
                reader.lanes[partition] = Some(Open { lane, inputs: Vec::new(), told: (Instant::now(), false) });
            }
            Some(news) = news.next() => reader.hand_out(news).await?,
        }
        reader.lanes.iter_mut().for_each(|open| drop(open.take_if(|open| open.lane.shares.is_closed())));
        match reader.lanes.iter().flatten().map(|open| open.lane.position).min_by(Place::order) {
            Some(wanted) if reading && wanted.order(&reader.position).is_eq() => {}
            Some(wanted) => {
                (news, reading) = (tail(&reader.cell.streams, &reader.stream, wanted), true);
                (reader.position, reader.stamp) = (wanted, Time::ZERO);
            }
            None => {
                (news, reading) = (stream::pending().boxed(), false);
                reader.cell.telemetry.consumer_lag.set(0);
            }
        }
    }
}

impl Reader {
    async fn hand_out(&mut self, news: News) -> anyhow::Result<()> {
        let (messages, pending) = news.unzip();
        pending.inspect(|&pending| self.cell.telemetry.consumer_lag.set(pending as f64));
        messages.into_iter().flatten().try_for_each(|stored| self.sort(stored))?;
        let (now, caught_up) = (Instant::now(), pending == Some(0));
        for Open { lane, inputs, told } in self.lanes.iter_mut().flatten() {
            lane.position = std::cmp::max_by(lane.position, self.position, Place::order);
            if !inputs.is_empty() || (caught_up && !told.1) || now - told.0 >= PROGRESS {
                *told = (now, caught_up);
                let (inputs, position) = (std::mem::take(inputs), lane.position);
                lane.shares.send(Share { inputs, position, stamp: self.stamp, caught_up }).await.ok();
            }
        }
        Ok(())
    }

    fn sort(&mut self, Stored { place, stamp, message }: Stored) -> anyhow::Result<()> {
        let (stream, missing) = (&self.stream, place.gap_since(&self.position));
        if missing > 0 {
            tracing::error!(stream, missing, "events were removed from the stream before they were directed");
        }
        (self.position, self.stamp) = (place, stamp);
        let nats = &self.cell.streams.config.nats;
        let under = |prefix: &str| message.subject.strip_prefix(prefix)?.strip_prefix('.');
        let (game, operator) = (under(&nats.events), under(&nats.control));
        let partition = match game.or(operator) {
            Some(scene) => Some(self.cell.partition_of(scene)),
            None => message.subject.strip_prefix(&self.parcels).and_then(|number| number.parse().ok()),
        };
        let open = partition.and_then(|partition| self.lanes.get_mut(partition)?.as_mut());
        let Some(open) = open.filter(|open| place.is_after(&open.lane.position)) else { return Ok(()) };
        let input = match (game.is_some(), operator.is_some()) {
            (true, _) => Some(Input::Delivery(Delivery::new(message, &nats.events, false))),
            (_, true) => Some(Input::Delivery(Delivery::new(message, &nats.control, true))),
            _ => record::open(message.payload, &self.stream)?.map(Input::Parcel),
        };
        open.inputs.extend(input.map(|input| (stamp, input)));
        Ok(())
    }
}
