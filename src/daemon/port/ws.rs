//! `/v1/ws`: publishing and watching as JSON, by the same rules as gRPC.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::QueryRejection;
use axum::extract::ws::{CloseCode, CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Extension, Query};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tonic::Status;
use tungstenite::error::ProtocolError;

use super::batch::Batch;
use super::caller::Caller;
use super::failure::Failure;
use super::listener::{Line, PING};
use crate::daemon::telemetry::Transport;
use crate::wire::{Axes, Receipt};

/// Frames written at once, when that many are waiting.
const BATCH: usize = 256;
/// How long a client has to answer a close.
const FAREWELL: Duration = Duration::from_secs(2);
/// The payload of the ping before a close.
const LAST: &str = "last";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    scene: Option<String>,
    #[serde(alias = "after_seq")]
    after_seq: Option<u32>,
    axes: Option<String>,
    #[serde(default)]
    story: bool,
}

/// Why a conversation is over.
enum Ending {
    Gone,
    Failed(Failure),
    /// Nothing more can be read from the client. It is told why, and given this close code.
    Broken(Failure, CloseCode),
}

impl Ending {
    fn of_reading(error: axum::Error) -> Self {
        let code = match std::error::Error::source(&error).and_then(|source| source.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => close_code::SIZE,
            Some(tungstenite::Error::Utf8(_)) => close_code::INVALID,
            Some(tungstenite::Error::Protocol(fault)) if *fault != ProtocolError::ResetWithoutClosingHandshake => {
                close_code::PROTOCOL
            }
            _ => return Self::Gone,
        };
        Self::Broken(Failure::invalid(error), code)
    }
}

impl From<Failure> for Ending {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<axum::Error> for Ending {
    fn from(_: axum::Error) -> Self {
        Self::Gone
    }
}

pub async fn upgrade(
    caller: Caller,
    Extension(line): Extension<Arc<Line>>,
    options: Result<Query<Options>, QueryRejection>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (largest, tracked) = (caller.port.largest_request(), caller.port.tasks.token());
    let upgrade = upgrade.protocols(["shotcaller"]).max_message_size(largest).max_frame_size(largest);
    // A browser cannot read why an upgrade failed, so even a bad query is answered on the socket.
    upgrade.read_buffer_size(4096).on_upgrade(async move |mut socket| {
        let _held = (tracked, line);
        let code = match converse(&mut socket, options, &caller).await {
            Ok(()) => close_code::NORMAL,
            Err(Ending::Gone) => return,
            Err(Ending::Broken(failure, code)) => {
                socket.feed(Message::text(failure.json().to_string())).await.ok();
                socket.send(closing(code)).await.ok();
                // Its input cannot be drained, so it is given time to read this before the reset.
                return caller.port.stop.run_until_cancelled(sleep(FAREWELL)).await.unwrap_or_default();
            }
            Err(Ending::Failed(failure)) => {
                socket.feed(Message::text(failure.json().to_string())).await.ok();
                if caller.port.stop.is_cancelled() { close_code::AWAY } else { close_code::POLICY }
            }
        };
        // Godot drops whatever arrives along with a close, so the client first shows that it has read this far.
        if socket.send(Message::Ping(LAST.into())).await.is_ok() {
            let read = async {
                while socket.recv().await.is_some_and(|f| f.is_ok_and(|f| f != Message::Pong(LAST.into()))) {}
            };
            timeout(FAREWELL, read).await.ok();
        }
        if socket.send(closing(code)).await.is_ok() {
            // Dropping a socket with input unread resets it, and the client may lose what it has not yet read.
            timeout(FAREWELL, socket.count()).await.ok();
        }
    })
}

fn closing(code: CloseCode) -> Message {
    Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))
}

async fn converse(
    socket: &mut WebSocket,
    options: Result<Query<Options>, QueryRejection>,
    caller: &Caller,
) -> Result<(), Ending> {
    let Query(Options { scene, after_seq, axes, story }) = options.map_err(Failure::invalid)?;
    let axes = axes.map_or(Ok(Axes::Gltf), |axes| axes.parse()).map_err(Failure::invalid)?;
    let items = match scene.clone() {
        Some(scene) => caller.watch(scene, after_seq, story).await.map_err(Failure)?.left_stream(),
        None => {
            let stopping = stream::once(caller.port.stop.cancelled());
            stopping.map(|()| Err(Status::unavailable("the daemon is stopping"))).right_stream()
        }
    };
    let mut batches = std::pin::pin!(items.ready_chunks(BATCH));
    let mut pings = interval_at(Instant::now() + PING, PING);
    loop {
        tokio::select! {
            batch = batches.next() => {
                let Some(batch) = batch else { return Ok(()) };
                for item in batch {
                    let text = item.map_err(Failure)?.json(axes).try_into().expect("JSON is UTF-8");
                    socket.feed(Message::Text(text)).await?;
                }
                socket.flush().await?;
            }
            frame = socket.recv() => {
                let answer = match frame.ok_or(Ending::Gone)?.map_err(Ending::of_reading)? {
                    Message::Text(text) => publish(&text, scene.as_deref(), caller).await,
                    Message::Binary(_) => Err(Failure::invalid("send JSON in text frames")),
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Close(_) => {
                        // The answering close is queued, and sending a command first would fail and lose it.
                        socket.flush().await?;
                        return Err(Ending::Gone);
                    }
                };
                socket.send(Message::text(answer.unwrap_or_else(|failure| failure.json().to_string()))).await?;
            }
            _ = pings.tick() => socket.send(Message::Ping(Default::default())).await?,
        }
    }
}

async fn publish(text: &str, watched: Option<&str>, caller: &Caller) -> Result<String, Failure> {
    /// A `PublishResponse` would leave out an empty list.
    #[derive(Serialize)]
    struct Answer {
        results: Vec<Receipt>,
    }
    // Before the frame is parsed, so that a token for watching cannot spend the daemon's time.
    caller.may_publish()?;
    let mut batch = Batch::from_json(text).map_err(|refused| caller.unreadable(refused))?;
    batch.default_to(watched.unwrap_or_default());
    let results = caller.publish(batch, Transport::WebSocket).await?;
    Ok(serde_json::to_string(&Answer { results }).expect("receipts are plain data"))
}
