//! Removes from the event stream what every journal has passed.
//!
//! It does so seldom, and leaves the newest events. A broker that restarts knows a repeated `Nats-Msg-Id` only by the
//! messages that it still has, and 2.9.10 replays a recent purge as if it had been of everything.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::json;

use super::Cell;
use super::streams::Fault;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// The stream is trimmed when one part in this many is full, and one part in this many of its messages stays.
const PARTS: u64 = 4;

/// Any daemon could do it safely, however stale its view. One is enough.
pub async fn run(cell: &Cell) -> anyhow::Result<()> {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        if cell.roster.borrow().assigned[0] == cell.id
            && let Err(error) = trim(cell).await
        {
            tracing::warn!(%error, "could not trim the event stream");
        }
    }
}

async fn trim(cell: &Cell) -> Result<(), Fault> {
    let stream = cell.streams.events();
    let info = cell.streams.call("STREAM.INFO", &stream, json!({})).await?;
    let [bytes, messages, first, last] =
        ["bytes", "messages", "first_seq", "last_seq"].map(|field| info["state"][field].as_u64().unwrap_or(0));
    let room = info["config"]["max_bytes"].as_u64().unwrap_or(cell.streams.config.nats.stream_bytes);
    let directed = cell.positions.iter().map(|position| position.load(Relaxed)).min().unwrap_or(0);
    // To the server, a purge past the last message means everything, even what comes meanwhile.
    let kept_from = directed.min(last.saturating_sub(messages / PARTS));
    if bytes > room / PARTS && kept_from > first {
        cell.streams.purge(&stream, kept_from).await?;
    }
    Ok(())
}
