//! The JetStream streams: their names, their making, and requests about them.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};
use async_nats::{Client, HeaderMap, Request};
use bytes::Bytes;
use futures_util::future::try_join_all;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::record::FORMAT;
use crate::config::Config;
use crate::daemon::telemetry::Throttle;

const TIMEOUT: Duration = Duration::from_secs(2);
/// Room in a message for its headers and a record's own fields.
const OVERHEAD: usize = 512;

// JetStream's error codes.
const NO_SUCH_STREAM: u32 = 10059;
const WRONG_LAST_SEQUENCE: u32 = 10071;
const NOT_STORED: u32 = 10077;
/// The account or the server has no room, or the stream none for so large a message.
const NO_ROOM: [u32; 3] = [10002, 10023, 10054];
/// No stream can be made as asked: the subjects are taken, storage is short, or so on.
const IMPOSSIBLE: [u32; 8] = [10065, 10047, 10074, 10052, 10058, 10027, 10039, 10002];

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// It may or may not have been done.
    #[error("JetStream did not answer: {0}")]
    Silent(String),
    /// With the place that the stream has reached, if the server said.
    #[error("another daemon wrote first")]
    Overtaken(Option<u64>),
    #[error("JetStream refused: {description}")]
    Refused { code: u32, description: String },
}

impl Fault {
    pub fn is_full(&self) -> bool {
        self.is(&NO_ROOM) || self.is(&[NOT_STORED]) && self.to_string().contains("maximum")
    }

    fn is(&self, codes: &[u32]) -> bool {
        matches!(self, Self::Refused { code, .. } if codes.contains(code))
    }
}

#[derive(Deserialize)]
struct Verdict {
    error: Option<ApiError>,
}

#[derive(Deserialize)]
struct ApiError {
    #[serde(default)]
    err_code: u32,
    #[serde(default)]
    description: String,
}

#[derive(Clone)]
pub struct Streams {
    pub client: Client,
    pub config: Arc<Config>,
}

impl Streams {
    pub fn events(&self) -> String {
        format!("{}-events", self.config.nats.cell)
    }

    pub fn journal(&self, partition: usize) -> String {
        format!("{}-journal-{partition}", self.config.nats.cell)
    }

    pub fn journal_subject(&self, partition: usize) -> String {
        format!("{}.journal.{partition}", self.config.nats.cell)
    }

    /// The prefix of parcels' subjects. The partition follows.
    pub fn parcels(&self) -> String {
        format!("{}.parcel.", self.config.nats.cell)
    }

    pub fn largest_body(&self) -> usize {
        self.client.max_payload().saturating_sub(OVERHEAD).max(1)
    }

    /// Stores a message, and returns its place.
    pub async fn store(&self, subject: String, headers: HeaderMap, body: impl Into<Bytes>) -> Result<u64, Fault> {
        #[derive(Deserialize)]
        struct Ack {
            seq: u64,
        }
        self.ask(subject, Request::new().headers(headers).payload(body.into())).await.map(|ack: Ack| ack.seq)
    }

    /// Removes the messages before a place.
    pub async fn purge(&self, stream: &str, kept_from: u64) -> Result<(), Fault> {
        // To the server, a purge up to 1 means everything.
        if kept_from > 1 {
            self.call("STREAM.PURGE", stream, json!({ "seq": kept_from })).await?;
        }
        Ok(())
    }

    pub async fn call(&self, api: &str, stream: &str, body: Value) -> Result<Value, Fault> {
        self.ask(format!("$JS.API.{api}.{stream}"), Request::new().payload(body.to_string().into())).await
    }

    async fn ask<T: DeserializeOwned>(&self, subject: String, request: Request) -> Result<T, Fault> {
        let silent = |error: &dyn std::fmt::Display| Fault::Silent(error.to_string());
        // The client's own timeout leaves out the wait for room in its queue.
        let reply = tokio::time::timeout(TIMEOUT, self.client.send_request(subject, request)).await;
        let reply = reply.map_err(|e| silent(&e))?.map_err(|e| silent(&e))?.payload;
        match serde_json::from_slice::<Verdict>(&reply).map_err(|e| silent(&e))?.error {
            None => serde_json::from_slice(&reply).map_err(|e| silent(&e)),
            Some(ApiError { err_code: WRONG_LAST_SEQUENCE, description }) => {
                Err(Fault::Overtaken(description.rsplit(' ').next().and_then(|seq| seq.parse().ok())))
            }
            Some(ApiError { err_code: code, description }) => Err(Fault::Refused { code, description }),
        }
    }

    /// Makes the streams that are missing, waiting for as long as JetStream is away.
    pub async fn prepare(&self) -> anyhow::Result<()> {
        let log = Throttle::default();
        loop {
            let Err(error) = self.try_to_prepare().await else { break };
            if error.downcast_ref::<Fault>().is_none_or(|fault| fault.is(&IMPOSSIBLE)) {
                return Err(error.context("cannot set up the streams for --durable"));
            }
            log.then(|| tracing::warn!(%error, "waiting for JetStream; is it enabled on the broker?"));
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        if self.is_old_cluster() {
            tracing::warn!("a nats-server 2.9 cluster can lose what it acknowledged when a leader is lost; upgrade it");
        }
        Ok(())
    }

    async fn try_to_prepare(&self) -> anyhow::Result<()> {
        let (nats, name) = (&self.config.nats, self.events());
        let wanted = json!({
            "description": format!("Shotcaller events: format {FORMAT}, {} partitions", nats.partitions),
            "subjects": [format!("{}.>", nats.events), format!("{}.>", nats.control), self.parcels() + "*"],
            "max_bytes": nats.stream_bytes,
            "discard": "new",
        });
        let journalled = self.settings(&self.journal(0)).await?.is_some();
        match self.settings(&name).await? {
            Some(found) => ["description", "subjects", "discard"].iter().try_for_each(|&key| {
                ensure!(found[key] == wanted[key], "{name} has the {key} {}, not {}", found[key], wanted[key]);
                Ok(())
            })?,
            None if journalled => bail!("{name} is gone, but its journals are not; delete them too"),
            None => self.create(&name, wanted).await?,
        }
        let journals = (0..nats.partitions.into()).map(async |partition| {
            let name = self.journal(partition);
            let wanted = json!({ "subjects": [self.journal_subject(partition)] });
            if self.settings(&name).await?.is_none() { self.create(&name, wanted).await } else { Ok(()) }
        });
        Ok(try_join_all(journals).await.map(drop)?)
    }

    async fn settings(&self, stream: &str) -> Result<Option<Value>, Fault> {
        match self.call("STREAM.INFO", stream, json!({})).await {
            Err(fault) if fault.is(&[NO_SUCH_STREAM]) => Ok(None),
            info => Ok(Some(info?["config"].take())),
        }
    }

    async fn create(&self, stream: &str, mut settings: Value) -> Result<(), Fault> {
        let clustered = self.client.server_info().cluster.is_some();
        settings["num_replicas"] = self.config.nats.replicas.unwrap_or(if clustered { 3 } else { 1 }).into();
        (settings["name"], settings["storage"]) = (stream.into(), "file".into());
        self.call("STREAM.CREATE", stream, settings).await.map(drop)
    }
}
