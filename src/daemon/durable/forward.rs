//! Events from the port. They go into the event stream like any others, and their verdicts come back in the journal.

use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

use async_nats::{HeaderMap, header};
use bytes::Bytes;
use foldhash::HashMap;
use prost::Message;
use tokio::sync::oneshot;
use tonic::Status;

use super::Cell;
use super::record::{Answer, FORMAT, Parcel};
use crate::daemon::shard::turn_away;
use crate::daemon::telemetry::Transport;
use crate::story::{Cause, check::count};
use crate::wire::{Event, Receipt};

/// Long enough for the broker to elect a leader and for a partition to change hands.
const PATIENCE: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_millis(100);
/// What an event adds to a parcel beyond its own bytes.
const FRAMING: usize = 8;

pub type Awaited = HashMap<u64, oneshot::Sender<Vec<Receipt>>>;

/// A parcel's place among those awaited, for as long as its sender waits.
struct Ticket<'a>(&'a Cell, u64);

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.0.awaited().remove(&self.1);
    }
}

impl Cell {
    fn awaited(&self) -> MutexGuard<'_, Awaited> {
        self.awaited.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn answer(&self, answer: Answer) {
        self.awaited().remove(&answer.parcel).map(|reply| reply.send(answer.receipts));
    }

    /// Has one partition's events directed in order, by whichever daemon owns it, and answers for each.
    pub async fn publish(&self, partition: usize, events: Vec<Event>, via: Transport) -> Result<Vec<Receipt>, Status> {
        self.until_loaded().await?;
        let (mut events, mut receipts) = (events.into_iter().peekable(), Vec::new());
        let largest = self.streams.largest_body().saturating_sub(FRAMING);
        let limit = largest.min(self.streams.config.daemon.event_bytes);
        while let Some(first) = events.next() {
            if let Err(refused) = count("bytes in the event", first.encoded_len(), limit) {
                receipts.push(turn_away(&self.telemetry, &first, via, refused));
                continue;
            }
            let (mut bytes, mut parcel) = (first.encoded_len(), vec![first]);
            parcel.extend(std::iter::from_fn(|| {
                events.next_if(|event| {
                    bytes += event.encoded_len() + FRAMING;
                    bytes <= largest
                })
            }));
            match self.send(partition, parcel, via).await? {
                Ok(answers) => receipts.extend(answers),
                // The rest are refused too, so that none overtakes these.
                Err(unsent) => {
                    let full = || Cause::Unavailable.because("the event stream is full");
                    let rest = unsent.into_iter().chain(&mut events);
                    receipts.extend(rest.map(|event| turn_away(&self.telemetry, &event, via, full())));
                }
            }
        }
        Ok(receipts)
    }

    /// Waits until this daemon has read everything that any other had when this was called.
    pub async fn catch_up(&self, partition: usize) -> Result<(), Status> {
        let answered = self.send(partition, Vec::new(), Transport::Grpc).await?;
        answered.map(drop).map_err(|_| Status::unavailable("the event stream is full"))
    }

    /// Gives the events back if the stream has no room for them.
    async fn send(
        &self,
        partition: usize,
        events: Vec<Event>,
        via: Transport,
    ) -> Result<Result<Vec<Receipt>, Vec<Event>>, Status> {
        let (ticket, (reply, answer)) = (Ticket(self, fastrand::u64(..) ^ self.id), oneshot::channel());
        self.awaited().insert(ticket.1, reply);
        let parcel = Parcel { format: FORMAT, id: ticket.1, by_websocket: matches!(via, Transport::WebSocket), events };
        let (subject, body) = (format!("{}{partition}", self.streams.parcels()), Bytes::from(parcel.encode_to_vec()));
        let mut headers = HeaderMap::new();
        headers.insert(header::NATS_MESSAGE_ID, format!("{:x}", parcel.id));
        let storing = async {
            // After one attempt in doubt, a refusal no longer shows that it was not stored.
            let mut in_doubt = false;
            while let Err(fault) = self.streams.store(subject.clone(), headers.clone(), body.clone()).await {
                if fault.is_full() && !in_doubt {
                    return;
                }
                in_doubt = true;
                tokio::time::sleep(RETRY).await;
            }
            std::future::pending().await
        };
        tokio::select! {
            biased;
            Ok(receipts) = answer => Ok(Ok(receipts)),
            () = storing => Ok(Err(parcel.events)),
            () = tokio::time::sleep(PATIENCE) => Err(in_doubt()),
            () = self.gone.cancelled() => Err(in_doubt()),
        }
    }
}

fn in_doubt() -> Status {
    Status::unavailable("no verdict came, but the events may yet be directed; those with ids can be sent again")
}
