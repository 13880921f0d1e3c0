//! One measurement of a daemon: from the first event sent until every scene has ended, with the first one watched.

use std::path::Path;
use std::time::Instant;

use async_nats::HeaderMap;
use bytes::Bytes;
use futures_util::StreamExt;
use prost::Message;
use shotcaller::wire::{Event, PublishRequest};

use crate::harness::{Daemon, PATIENT, rest};
use crate::input::Input;
use crate::jetstream::JetStream;
use crate::run::Cost;

pub const INTERFACES: [&str; 5] = ["NATS JSON", "NATS protobuf", "gRPC", "WebSocket", "durable"];
/// Events in a request or a frame.
const BATCH: usize = 100;
/// How many events a JetStream publisher sends ahead of their acknowledgements.
const WINDOW: usize = 4096;

#[tokio::main]
pub async fn measure(interface: &str, input: Input, folder: &Path) -> Cost {
    let level = (input.triangles > 0).then(|| format!("levels.hall = {:?}", folder.join("hall.gltf")));
    let config = format!("{PATIENT}nats.durable = {}\n{}", interface == "durable", level.unwrap_or_default());
    let server = JetStream::start().await;
    let daemon = Daemon::on(&server.broker, &config).await;
    let events: Vec<_> = input.events().map(|(_, event)| event).collect();
    let watching = match interface {
        "WebSocket" => {
            let frames = daemon.socket("scene=s0").await.0;
            tokio::spawn(frames.take_while(|frame| std::future::ready(!frame.as_ref().unwrap().is_close())).count())
        }
        _ => {
            let commands = daemon.watch("s0", None).await.unwrap();
            tokio::spawn(async { rest(commands).await.len() })
        }
    };
    daemon.until_metric("watchers", 1.0).await;

    let began = match interface {
        "gRPC" => call(&daemon, &events).await,
        "WebSocket" => send_frames(&daemon, &events).await,
        _ => publish(&server, &events, interface).await,
    };
    assert!(watching.await.unwrap() > 1);
    daemon.until_metric("events_total", events.len() as f64).await;
    daemon.until_metric("scenes", 0.0).await;
    let seconds = began.elapsed().as_secs_f64();
    assert_eq!(daemon.metric("events_refused_total").await, 0.0);
    Cost { seconds, kibibytes: daemon.process.kibibytes("VmHWM") }
}

fn requests(events: &[Event]) -> impl Iterator<Item = PublishRequest> {
    events.chunks(BATCH).map(|events| PublishRequest { events: events.to_vec() })
}

/// Each way of sending prepares its messages first, and returns when it began to send them.
async fn call(daemon: &Daemon, events: &[Event]) -> Instant {
    let (requests, began) = (Vec::from_iter(requests(events)), Instant::now());
    for request in requests {
        daemon.play(request.events).await;
    }
    began
}

async fn send_frames(daemon: &Daemon, events: &[Event]) -> Instant {
    let frames: Vec<_> = requests(events).map(|request| serde_json::to_string(&request).unwrap()).collect();
    let (mut socket, began) = (daemon.socket("").await, Instant::now());
    for frame in frames {
        socket.send(frame).await;
        socket.0.next().await.unwrap().unwrap();
    }
    began
}

async fn publish(server: &JetStream, events: &[Event], interface: &str) -> Instant {
    let (client, mut headers, json) = (&server.client, HeaderMap::new(), interface == "NATS JSON");
    if !json {
        headers.insert("Content-Type", "application/protobuf");
    }
    let encode = |event: &Event| if json { serde_json::to_vec(event).unwrap() } else { event.encode_to_vec() };
    let message = |event: &Event| (format!("narrative.{}", event.scene), Bytes::from(encode(event)));
    let messages: Vec<_> = events.iter().map(message).collect();
    let (mut acks, began) = (client.subscribe("acks").await.unwrap(), Instant::now());
    for (sent, (subject, body)) in messages.into_iter().enumerate() {
        if interface != "durable" {
            client.publish_with_headers(subject, headers.clone(), body).await.unwrap();
            continue;
        }
        if sent >= WINDOW {
            acks.next().await.unwrap();
        }
        client.publish_with_reply_and_headers(subject, "acks", headers.clone(), body).await.unwrap();
    }
    began
}
