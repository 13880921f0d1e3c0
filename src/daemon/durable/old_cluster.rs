//! Care for a cluster of nats-server 2.9, whose replicas do not stay alike.
//!
//! A leader that is deposed keeps what it had proposed, in place of what its successor stored. From then on it holds
//! messages that were never acknowledged, and lacks some that were. A replica also numbers messages by its own count
//! of those that it has refused, so one refusal more or less shifts all its numbers. On such a cluster:
//!
//! - streams are read from their leader alone, which must still lead once a message has arrived;
//! - a [`Place`](super::record::Place) is known by its stamp, which is the same on every replica;
//! - appends are unconditional, so that a journal refuses nothing, and readers pass over the losers;
//! - a leader whose journal has a hole is asked to step down.

use anyhow::Context;
use serde_json::json;

use super::streams::Streams;

impl Streams {
    pub fn is_old_cluster(&self) -> bool {
        let server = self.client.server_info();
        server.cluster.is_some() && server.version.starts_with("2.9.")
    }

    /// The one server that a stream may be read from, if it matters.
    pub async fn trusted_replica(&self, stream: &str) -> anyhow::Result<Option<String>> {
        if !self.is_old_cluster() {
            return Ok(None);
        }
        let info = self.call("STREAM.INFO", stream, json!({})).await?;
        Ok(Some(info["cluster"]["leader"].as_str().context("it has no leader")?.to_owned()))
    }

    /// Has another replica lead, as it may hold what this one lacks. Returns whether that was worth asking.
    pub async fn depose(&self, stream: &str) -> bool {
        let old = self.is_old_cluster();
        if old {
            tracing::warn!(stream, "its leader lacks records; asking it to step down");
            self.call("STREAM.LEADER.STEPDOWN", stream, json!({})).await.ok();
        }
        old
    }
}
