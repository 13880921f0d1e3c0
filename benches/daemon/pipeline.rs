//! Publisher, broker, daemon or relay, and a gRPC watcher for every scene.

use std::process::Command;
use std::time::{Duration, Instant};

use async_nats::{HeaderMap, Subject};
use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use prost::Message;
use shotcaller::wire::{Event, WatchRequest};
use tokio::task::JoinHandle;
use tonic::{Request, client::Grpc};

use crate::harness::{Broker, Daemon, Process, endpoint, soon};
use crate::jetstream::JetStream;
use crate::{quantile, row, side_by_side};

/// Every pose is directed, however far behind the daemon falls.
const CONFIG: &str = "daemon.overload_seconds = 1000";
/// How many events a JetStream publisher sends ahead of their acknowledgements.
const WINDOW: usize = 4096;

/// Watchers read only a message's time and whether it is the last, so that they cost both sides the same.
trait Glance: Message + Default + 'static {
    fn read(&self) -> (f64, bool);
}

#[derive(Message)]
struct OfCommand {
    #[prost(double, tag = "3")]
    at: f64,
    #[prost(message, optional, tag = "6")]
    end: Option<()>,
}

#[derive(Message)]
struct OfEvent {
    #[prost(double, tag = "2")]
    at: f64,
    #[prost(message, optional, tag = "14")]
    close: Option<()>,
}

impl Glance for OfCommand {
    fn read(&self) -> (f64, bool) {
        (self.at, self.end.is_some())
    }
}

impl Glance for OfEvent {
    fn read(&self) -> (f64, bool) {
        (self.at, self.close.is_some())
    }
}

/// Each message's scene time, and when it came.
type Heard = Vec<(f64, Instant)>;

async fn watch<T: Glance>(address: &str, scenes: &[Vec<Event>]) -> Vec<JoinHandle<Heard>> {
    // h2 drops a connection whose unread small frames outgrow a budget, which it sizes by this window.
    let channel = endpoint(address).initial_connection_window_size(1 << 30).connect_lazy();
    let mut watchers = Vec::new();
    for events in scenes {
        let mut client = Grpc::new(channel.clone());
        client.ready().await.unwrap();
        let request = Request::new(WatchRequest { scene: events[0].scene.clone(), ..WatchRequest::default() });
        let (path, codec) =
            ("/shotcaller.v1.Director/Watch".parse().unwrap(), tonic_prost::ProstCodec::<_, T>::default());
        let mut messages = client.server_streaming(request, path, codec).await.unwrap().into_inner();
        watchers.push(tokio::spawn(async move {
            let mut heard = Vec::new();
            loop {
                let (at, last) = messages.message().await.unwrap().unwrap().read();
                heard.push((at, Instant::now()));
                if last {
                    return heard;
                }
            }
        }));
    }
    watchers
}

/// Plays scenes of equal length at once, an event of each in turn, and checks that none was lost.
/// Returns when each event was sent, and what each scene's watcher heard.
async fn play(
    scenes: &[Vec<Event>],
    to_daemon: bool,
    durable: bool,
    per_second: Option<usize>,
) -> (Vec<Instant>, Vec<Heard>) {
    let (mut server, mut plain) = (None, None);
    let broker =
        if durable { &server.insert(JetStream::start().await).broker } else { plain.insert(Broker::start().await) };
    let (mut daemon, mut relay) = (None, None);
    let watchers = if to_daemon {
        let daemon = daemon.insert(Daemon::on(broker, &format!("{CONFIG}\nnats.durable = {durable}")).await);
        watch::<OfCommand>(&daemon.address, scenes).await
    } else {
        let source = if durable { "jetstream" } else { "core" };
        let process =
            Process::spawn(Command::new(std::env::current_exe().unwrap()).args(["relay", &broker.address, source]));
        watch::<OfEvent>(&relay.insert(process).address_after("listening").await, scenes).await
    };

    let events = (0..scenes[0].len()).flat_map(|turn| scenes.iter().map(move |events| &events[turn]));
    let encode = |event: &Event| (format!("narrative.{}", event.scene).into(), event.encode_to_vec().into());
    let messages: Vec<(Subject, Bytes)> = events.map(encode).collect();
    let (client, mut headers, mut sent) = (broker.client().await, HeaderMap::new(), Vec::with_capacity(messages.len()));
    headers.insert("Content-Type", "application/protobuf");
    let mut milliseconds = tokio::time::interval(Duration::from_millis(1));
    milliseconds.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
    let (inbox, mut acknowledged) = (Subject::from("acks"), 0);
    let mut acks = client.subscribe(inbox.clone()).await.unwrap();
    for (subject, body) in messages {
        while durable && sent.len() - acknowledged >= WINDOW {
            assert!(!soon(acks.next()).await.unwrap().payload.starts_with(br#"{"error""#));
            acknowledged += 1;
        }
        if per_second.is_some_and(|rate| sent.len() % (rate / 1000) == 0) {
            milliseconds.tick().await;
        }
        sent.push(Instant::now());
        match durable {
            true => client.publish_with_reply_and_headers(subject, inbox.clone(), headers.clone(), body).await.unwrap(),
            false => client.publish_with_headers(subject, headers.clone(), body).await.unwrap(),
        }
    }

    let heard = soon(try_join_all(watchers)).await.unwrap();
    match daemon {
        Some(daemon) => {
            daemon.until_metric("events_total", sent.len() as f64).await;
            assert_eq!(daemon.metric("events_refused_total").await, 0.0);
        }
        None => assert_eq!(heard.iter().map(Vec::len).sum::<usize>(), sent.len()),
    }
    (sent, heard)
}

pub async fn rate(what: &str, scenes: &[Vec<Event>], durable: bool) {
    let rates = side_by_side(async |to_daemon| {
        let (sent, heard) = play(scenes, to_daemon, durable, None).await;
        let finished = heard.iter().flatten().map(|&(_, when)| when).max().unwrap();
        sent.len() as f64 / (finished - sent[0]).as_secs_f64()
    });
    row(what, rates.await, "relay", "0.5 or more");
}

/// With no lookahead, a command answers the first event at or after its time, unless a deadline sent it sooner.
pub async fn latency(scenes: &[Vec<Event>], per_second: usize, durable: bool) {
    let p99s = side_by_side(async |to_daemon| {
        let ((sent, heard), mut delays) = (play(scenes, to_daemon, durable, Some(per_second)).await, Vec::new());
        for (scene, (events, heard)) in scenes.iter().zip(heard).enumerate() {
            for (index, (at, when)) in heard.into_iter().enumerate() {
                let turn = if to_daemon { events.partition_point(|event| event.at() < at - 1e-6) } else { index };
                // Of events with one time, the last that had been sent is the cause.
                let ties = (turn..events.len())
                    .take_while(|&tie| tie == turn || to_daemon && events[tie].at() == events[turn].at());
                let delay = ties.filter_map(|tie| when.checked_duration_since(sent[tie * scenes.len() + scene])).last();
                delays.extend(delay.map(|delay| delay.as_secs_f64() * 1e6));
            }
        }
        quantile(delays, 0.99)
    });
    let (mode, target) = if durable { (", durable", "3 or less") } else { ("", "2 or less") };
    row(&format!("p99 from event to command at {per_second}/s{mode}, microseconds"), p99s.await, "relay", target);
}
