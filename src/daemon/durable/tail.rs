//! Reads a stream in order from some place on, for ever.
//!
//! It uses a plain consumer with no acknowledgements, and makes another after any silence or gap. Redelivery would
//! reorder, and the client's ordered consumer can stall for a minute when a leader is lost.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use async_nats::{Message, StatusCode, Subscriber};
use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream, ReadyChunks};
use serde_json::json;

use super::record::Place;
use super::streams::Streams;
use crate::daemon::nats::next_chunk;
use crate::time::Time;

const HEARTBEAT: Duration = Duration::from_millis(400);
const SILENCE: Duration = Duration::from_millis(1500);
const PAUSE: Duration = Duration::from_millis(50);
/// The most messages handed over at once.
const CHUNK: usize = 1024;
/// A gap may be one consumer's or one replica's. It is believed once this many consumers in a row have shown it.
const GAP_WITNESSES: u32 = 24;
/// How far back to look for a place that is known by its stamp.
const MOST_DRIFT: u64 = 4096;

pub struct Stored {
    pub place: Place,
    /// When the broker stored it.
    pub stamp: Time,
    pub message: Message,
}

/// The next messages, if any, and how many are known to follow. `None` is for a consumer that was lost.
pub type News = Option<(Vec<Stored>, u64)>;

struct Tail {
    streams: Streams,
    stream: String,
    last: Place,
    gaps: u32,
}

struct Consumer {
    messages: ReadyChunks<Subscriber>,
    /// The server that it is on, if no other may be read.
    replica: Option<String>,
    delivered: u64,
    pending: u64,
    /// Why nothing more from it can be trusted.
    broken: Option<anyhow::Error>,
}

pub fn tail(streams: &Streams, stream: &str, after: Place) -> BoxStream<'static, News> {
    let tail = Tail { streams: streams.clone(), stream: stream.to_owned(), last: after, gaps: 0 };
    let news = stream::unfold((tail, None), async |(mut tail, mut consumer)| match tail.next(&mut consumer).await {
        Ok(news) => Some((Some(news), (tail, consumer))),
        Err(error) => {
            tracing::debug!(stream = tail.stream, %error, "lost a consumer");
            drop(consumer);
            tokio::time::sleep(PAUSE).await;
            Some((None, (tail, None)))
        }
    });
    news.boxed()
}

impl Tail {
    async fn next(&mut self, consumer: &mut Option<Consumer>) -> anyhow::Result<(Vec<Stored>, u64)> {
        let Some(consumer) = consumer else { return Ok((Vec::new(), consumer.insert(self.consume().await?).pending)) };
        consumer.broken.take().map_or(Ok(()), Err)?;
        let chunk = tokio::time::timeout(SILENCE, next_chunk(&mut consumer.messages)).await?.context("unsubscribed")?;
        ensure!(self.streams.trusted_replica(&self.stream).await? == consumer.replica, "another server leads");
        let mut stored = Vec::with_capacity(chunk.len());
        for message in chunk {
            let checked = match message.status {
                Some(_) => self.answer(consumer, message).await,
                None => self.check(consumer, message).map(|message| stored.extend(message)),
            };
            if let Err(error) = checked {
                consumer.broken = Some(error);
                return Ok((stored, consumer.pending.max(1)));
            }
        }
        Ok((stored, consumer.pending))
    }

    async fn consume(&self) -> anyhow::Result<Consumer> {
        let (replica, inbox) = (self.streams.trusted_replica(&self.stream).await?, self.streams.client.new_inbox());
        let messages = self.streams.client.subscribe(inbox.clone()).await?.ready_chunks(CHUNK);
        let mut config = json!({
            "deliver_subject": inbox,
            "deliver_policy": "by_start_sequence",
            "opt_start_seq": self.last.seq.saturating_sub(self.last.stamp.map_or(0, |_| MOST_DRIFT)) + 1,
            "ack_policy": "none",
            "flow_control": true,
            "idle_heartbeat": HEARTBEAT.as_nanos() as u64,
            "mem_storage": true,
            "num_replicas": 1,
        });
        if replica.is_some() {
            // The leader makes this kind itself.
            config["direct"] = true.into();
        }
        let request = json!({ "stream_name": self.stream, "config": config });
        let info = self.streams.call("CONSUMER.CREATE", &self.stream, request).await?;
        // Some may have been sent already, and so no longer count as pending.
        let [pending, sent] =
            [&info["num_pending"], &info["delivered"]["consumer_seq"]].map(|n| n.as_u64().unwrap_or(0));
        Ok(Consumer { messages, replica, delivered: 0, pending: pending + sent, broken: None })
    }

    /// Heartbeats and flow control.
    async fn answer(&self, consumer: &mut Consumer, message: Message) -> anyhow::Result<()> {
        ensure!(message.status == Some(StatusCode::IDLE_HEARTBEAT), "{:?}", message.description);
        let value = |name: &str| Some(message.headers.as_ref()?.get(name)?.as_str());
        let sent = value("Nats-Last-Consumer").and_then(|seq| seq.parse().ok());
        ensure!(sent.is_none_or(|sent: u64| sent == consumer.delivered), "the last messages were lost");
        match message.reply.as_deref().or(value("Nats-Consumer-Stalled")) {
            Some(subject) => self.streams.client.publish(subject.to_owned(), Bytes::new()).await?,
            None => consumer.pending = 0,
        }
        Ok(())
    }

    fn check(&mut self, consumer: &mut Consumer, message: Message) -> anyhow::Result<Option<Stored>> {
        let [seq, delivered, stamp, pending] = message.reply.as_deref().and_then(numbers).context("not a stream's")?;
        ensure!(delivered == consumer.delivered + 1, "a message was lost on the way");
        (consumer.delivered, consumer.pending) = (delivered, pending);
        let place = Place { seq, stamp: consumer.replica.as_ref().map(|_| stamp) };
        if !place.is_after(&self.last) {
            return Ok(None);
        }
        if place.gap_since(&self.last) > 0 && self.last.seq > 0 && self.gaps < GAP_WITNESSES {
            self.gaps += 1;
            bail!("{seq} came after {}", self.last.seq);
        }
        (self.last, self.gaps) = (place, 0);
        Ok(Some(Stored { place, stamp: Time((stamp / 1000) as i64), message }))
    }
}

/// From `$JS.ACK.[domain.account.]stream.consumer.attempt.seq.delivered.stamp.pending[.more]`, the last four numbers.
fn numbers(reply: &str) -> Option<[u64; 4]> {
    let short = reply.bytes().filter(|&byte| byte == b'.').count() == 8;
    let mut words = reply.split('.').skip(if short { 5 } else { 7 });
    let mut next = || words.next()?.parse().ok();
    Some([next()?, next()?, next()?, next()?])
}
