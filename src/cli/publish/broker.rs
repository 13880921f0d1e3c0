//! Publishing to NATS. Each message asks for a reply: a stream acknowledges or refuses it, and core NATS says nothing.

use std::time::Duration;

use anyhow::{Context, bail};
use async_nats::{HeaderMap, StatusCode, Subscriber};
use foldhash::HashSet;
use futures_util::{FutureExt, Stream, StreamExt};
use prost::Message;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};

use crate::config::Nats;
use crate::daemon::{PROTOBUF, connect_options};
use crate::wire::{Event, Refusal};

/// Refusals are listened for this long after the last event.
const LAST_WORD: Duration = Duration::from_millis(300);
/// How long a stream may take to acknowledge an event, which covers a change of its leader.
const PATIENCE: Duration = Duration::from_secs(15);

/// Sends the batches, and returns the refusals that were heard for these scenes.
pub async fn send(
    url: &str,
    nats: &Nats,
    scenes: &HashSet<String>,
    batches: impl Stream<Item = Vec<Event>>,
) -> anyhow::Result<Vec<Refusal>> {
    let (options, servers) = connect_options(&Nats { url: Some(url.to_owned()), ..nats.clone() })?;
    let (complain, mut complaints) = mpsc::channel(1);
    let options = options.event_callback(move |event| {
        if let async_nats::Event::ServerError(error) = event {
            complain.try_send(error).ok();
        }
        async {}
    });
    let client = options.connect(servers).await.context("cannot connect to the broker")?;
    tokio::select! {
        biased;
        Some(error) = complaints.recv() => bail!("the broker refused: {error}"),
        refusals = converse(client, nats, scenes, batches) => refusals,
    }
}

async fn converse(
    client: async_nats::Client,
    nats: &Nats,
    scenes: &HashSet<String>,
    batches: impl Stream<Item = Vec<Event>>,
) -> anyhow::Result<Vec<Refusal>> {
    let (inbox, mut refused) = (client.new_inbox(), client.subscribe(format!("{}.*", nats.refused)).await?);
    let mut acks = Acks { replies: client.subscribe(inbox.clone()).await?, sent: 0, heard: 0 };
    let mut headers = HeaderMap::new();
    headers.insert("Content-Type", PROTOBUF);

    let mut batches = std::pin::pin!(batches);
    while let Some(batch) = batches.next().await {
        acks.sent += batch.len();
        for event in batch {
            let prefix = if event.is_control() && nats.takes_only_on_control { &nats.control } else { &nats.events };
            let (subject, body) = (format!("{prefix}.{}", event.scene), event.encode_to_vec().into());
            client.publish_with_reply_and_headers(subject, inbox.clone(), headers.clone(), body).await?;
        }
        acks.catch_up().await?;
    }
    client.flush().await?;

    let mut refusals = Vec::new();
    loop {
        let (until, heard) = (Instant::now() + LAST_WORD, acks.heard);
        while let Ok(Some(message)) = timeout_at(until, refused.next()).await {
            let refusal = serde_json::from_slice(&message.payload).ok();
            refusals.extend(refusal.filter(|refusal: &Refusal| scenes.contains(&refusal.scene)));
        }
        acks.catch_up().await?;
        // Events that were stored only just now have yet to be directed.
        if acks.heard == heard {
            return Ok(refusals);
        }
    }
}

struct Acks {
    replies: Subscriber,
    sent: usize,
    heard: usize,
}

impl Acks {
    /// Reads the replies that have come. Once there has been one, it waits for them all.
    async fn catch_up(&mut self) -> anyhow::Result<()> {
        while self.heard < self.sent {
            let reply = match self.heard {
                0 => self.replies.next().now_or_never().flatten(),
                _ => timeout(PATIENCE, self.replies.next()).await.context("the stream stopped acknowledging")?,
            };
            let Some(reply) = reply else { break };
            if reply.status == Some(StatusCode::NO_RESPONDERS) {
                bail!("no daemon or stream is listening on the broker, so events were lost");
            }
            let ack: serde_json::Value = serde_json::from_slice(&reply.payload).unwrap_or_default();
            if let Some(why) = ack["error"]["description"].as_str() {
                bail!("the stream refused an event: {why}");
            }
            self.heard += 1;
        }
        Ok(())
    }
}
