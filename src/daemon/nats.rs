//! Events from core NATS, and refusals back to it.

use std::sync::Arc;
use std::time::Duration;

use async_nats::{Client, Message, Subject, Subscriber};
use bytes::Bytes;
use futures_util::stream::{self, ReadyChunks, Stream, StreamExt};
use tokio::sync::{mpsc, watch};
use tokio::task::coop;
use tokio_util::sync::CancellationToken;

use super::backlog::Backlog;
use super::credentials::connect_options;
use super::readiness::Readiness;
use super::scenes::Scenes;
use super::telemetry::{Telemetry, Throttle};
use crate::config::Config;
use crate::story::{Cause, Refused, check::count};
use crate::wire::{Event, Refusal};

/// The `Content-Type` of a protobuf body. Any other body is JSON.
pub const PROTOBUF: &str = "application/protobuf";
/// Messages that may wait in the client. Core NATS cannot slow a publisher down, so past this they are lost.
const BURST: usize = 1 << 20;
/// Messages taken from the client at once, when that many are waiting.
const BATCH: usize = 512;

/// A message whose body has not been looked at yet.
pub struct Delivery {
    subject: Subject,
    scene_from: usize,
    body: Bytes,
    protobuf: bool,
    control: bool,
}

impl Delivery {
    fn all(messages: Vec<Message>, prefix: &str, control: bool) -> Vec<Self> {
        messages.into_iter().map(|message| Self::new(message, prefix, control)).collect()
    }

    pub fn new(message: Message, prefix: &str, control: bool) -> Self {
        let is_protobuf = |value: &str| {
            let kind = value.split(';').next().unwrap_or_default().trim();
            kind.eq_ignore_ascii_case(PROTOBUF) || kind.eq_ignore_ascii_case("application/x-protobuf")
        };
        let protobuf = message.headers.iter().flat_map(|headers| headers.iter()).any(|(name, values)| {
            AsRef::<str>::as_ref(name).eq_ignore_ascii_case("content-type")
                && values.iter().any(|v| is_protobuf(v.as_str()))
        });
        Self { subject: message.subject, scene_from: prefix.len() + 1, body: message.payload, protobuf, control }
    }

    pub fn scene(&self) -> &str {
        &self.subject[self.scene_from..]
    }

    pub fn bytes(&self) -> usize {
        self.body.len()
    }

    /// Brings it into this core's cache. Done for many in a row, their waits overlap.
    pub fn prefetch(&self) {
        std::hint::black_box([
            self.subject.as_bytes().last().copied(),
            self.body.first().copied(),
            self.body.last().copied(),
        ]);
    }

    pub fn decode(&self, config: &Config) -> Result<Event, Refused> {
        count("bytes in the event", self.body.len(), config.daemon.event_bytes)?;
        let event = self.parse()?;
        let control = &config.nats.control;
        match (self.control, event.is_control()) {
            (true, false) => Err(Cause::Denied.because(format!("only take and release are accepted on {control}"))),
            (false, true) if config.nats.takes_only_on_control => {
                Err(Cause::Denied.because(format!("take and release are accepted only on {control}")))
            }
            _ => Ok(event),
        }
    }

    /// The event's id, for a refusal. Parsing again is cheaper than keeping it for every event.
    pub fn id(&self) -> String {
        self.parse().map(|event| event.id).unwrap_or_default()
    }

    pub fn parse(&self) -> Result<Event, Refused> {
        if self.protobuf {
            prost::Message::decode(&self.body[..]).map_err(|error| Cause::Malformed.because(error))
        } else {
            serde_json::from_slice(&self.body).map_err(|error| Cause::Malformed.because(format!("bad JSON: {error}")))
        }
    }
}

pub struct Broker {
    client: Client,
    config: Arc<Config>,
    connected: watch::Receiver<bool>,
}

impl Broker {
    /// Starts a client that keeps trying until it is connected, and again whenever it is not.
    pub async fn connect(config: &Arc<Config>, telemetry: Arc<Telemetry>) -> anyhow::Result<Self> {
        let (options, servers) = connect_options(&config.nats)?;
        let (connection, connected) = watch::channel(false);
        let shared = Arc::new((telemetry, connection, Throttle::default()));
        let options = options
            .name("shotcaller")
            // Games may listen on `_INBOX.>` for their acknowledgements, and must not overhear the streams.
            .custom_inbox_prefix("_SHOTCALLER")
            .retry_on_initial_connect()
            .subscription_capacity(BURST)
            .ping_interval(Duration::from_secs(if config.nats.durable { 1 } else { 5 }))
            .reconnect_delay_callback(|attempts| Duration::from_millis(50 * attempts.min(20) as u64))
            .event_callback(move |event| report(event, shared.clone()));
        Ok(Self { client: options.connect(servers).await?, config: config.clone(), connected })
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// Passes messages to their shards until `stop`, and then those that had already arrived.
    pub async fn listen(self, scenes: Scenes, readiness: Readiness, stop: CancellationToken) -> anyhow::Result<()> {
        let nats = &self.config.nats;
        // `>` rather than `*`, so that a scene id with a dot in it is refused instead of going unheard.
        let events = self.client.subscribe(format!("{}.>", nats.events)).await?;
        let control = self.client.subscribe(format!("{}.>", nats.control)).await?;
        let control = until(control, stop.clone()).map(|chunk| Delivery::all(chunk, &nats.control, true));
        let events = until(events, stop).map(|chunk| Delivery::all(chunk, &nats.events, false));
        let messages = stream::select_with_strategy(control, events, |_: &mut ()| stream::PollNext::Left);
        tokio::select! {
            biased;
            result = Backlog::forward(messages, &scenes) => Ok(result?),
            result = self.report_readiness(readiness) => result,
        }
    }

    /// A new connection is ready once the subscriptions have gone down it.
    async fn report_readiness(&self, readiness: Readiness) -> anyhow::Result<()> {
        let mut connected = self.connected.clone();
        loop {
            let up = *connected.borrow_and_update();
            readiness.set_connected(up && self.client.flush().await.is_ok()).await;
            connected.changed().await?;
        }
    }

    pub fn publish_refusals(
        &self,
        mut refusals: mpsc::Receiver<Refusal>,
        stop: CancellationToken,
    ) -> impl Future<Output = anyhow::Result<()>> + use<> {
        let (client, prefix) = (self.client.clone(), self.config.nats.refused.clone());
        async move {
            while let Some(refusal) = refusals.recv().await {
                // The id may be the very thing that was wrong, and must not turn into wildcards.
                let fit = |word: &str| !matches!(word, "" | "*" | ">") && !word.contains(char::is_whitespace);
                let scene = if refusal.scene.split('.').all(fit) { &refusal.scene } else { "_" };
                let sending = client.publish(format!("{prefix}.{scene}"), serde_json::to_vec(&refusal)?.into());
                tokio::select! {
                    biased;
                    sent = sending => sent.unwrap_or_else(|error| tracing::debug!(%error, "could not publish a refusal")),
                    () = stop.cancelled() => break,
                }
            }
            tokio::time::timeout(Duration::from_millis(250), client.flush()).await.ok();
            Ok(())
        }
    }
}

/// As many messages at a time as are waiting. Tokio would stop a task after 128, and so leave a backlog in the client,
/// where nothing can be done about it.
pub async fn next_chunk(chunks: &mut ReadyChunks<Subscriber>) -> Option<Vec<Message>> {
    coop::consume_budget().await;
    coop::unconstrained(chunks.next()).await
}

/// A subscription's messages until `stop`, and then those that had already arrived.
fn until(subscriber: Subscriber, stop: CancellationToken) -> impl Stream<Item = Vec<Message>> {
    stream::unfold((subscriber.ready_chunks(BATCH), Some(stop)), async |(mut chunks, stop)| {
        if let Some(token) = &stop {
            if let Some(chunk) = token.run_until_cancelled(next_chunk(&mut chunks)).await {
                return Some((chunk?, (chunks, stop)));
            }
            chunks.get_mut().unsubscribe().await.ok();
        }
        Some((chunks.next().await?, (chunks, None)))
    })
}

async fn report(event: async_nats::Event, shared: Arc<(Arc<Telemetry>, watch::Sender<bool>, Throttle)>) {
    let (telemetry, connection, throttle) = &*shared;
    match event {
        async_nats::Event::Connected | async_nats::Event::Disconnected => {
            let connected = event == async_nats::Event::Connected;
            tracing::info!(connected, "NATS connection changed");
            telemetry.nats_connected.set(f64::from(connected));
            connection.send_replace(connected);
        }
        async_nats::Event::SlowConsumer(_) => {
            telemetry.nats_dropped.increment(1);
            throttle.then(|| tracing::warn!("events are arriving faster than they can be directed; some are lost"));
        }
        event => throttle.then(|| tracing::warn!(%event, "NATS")),
    }
}
