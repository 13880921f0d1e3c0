//! Real daemons, brokers and clients, on free loopback ports. The benchmarks use this too.
#![allow(dead_code)]

mod process;

use std::process::Command as Program;

use futures_util::{SinkExt, StreamExt, TryStreamExt};
use serde_json::Value;
use shotcaller::wire::director_client::DirectorClient;
use shotcaller::wire::{Command, Event, PublishRequest, Receipt, WatchRequest};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use tonic::transport::{Channel, Endpoint};
use tonic::{Status, Streaming};

pub use self::process::{Process, shotcaller, soon, until};

/// A config under which no deadline fires, so that a stall of the machine cannot change an edit.
pub const PATIENT: &str = "defaults.grace = 60\n";

pub struct Broker {
    pub process: Process,
    pub address: String,
}

impl Broker {
    pub async fn start() -> Self {
        Self::with(&["-p", "-1"]).await
    }

    pub async fn with(args: &[&str]) -> Self {
        let mut process = Process::spawn(Program::new("nats-server").args(["-a", "127.0.0.1"]).args(args));
        Self { address: process.address_after("Listening for client connections").await, process }
    }

    pub async fn client(&self) -> async_nats::Client {
        soon(async_nats::connect(&self.address)).await.unwrap()
    }
}

pub struct Daemon {
    pub process: Process,
    pub address: String,
    /// Holds the config, so relative paths in it lead here.
    pub folder: TempDir,
    pub channel: Channel,
}

impl Daemon {
    pub async fn start(config: &str) -> Self {
        Self::with(config, &[]).await
    }

    /// A daemon that is subscribed to a broker.
    pub async fn on(broker: &Broker, config: &str) -> Self {
        let daemon = Self::with(config, &["--nats", &broker.address]).await;
        daemon.until_ready(true).await;
        daemon
    }

    pub async fn with(config: &str, args: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("shotcaller.toml");
        std::fs::write(&path, format!("listen = \"127.0.0.1:0\"\n{config}")).unwrap();
        let mut process = Process::spawn(shotcaller(&["serve", "--config"]).arg(path).args(args));
        let address = process.address_after("listening").await;
        Self { channel: endpoint(&address).connect_lazy(), process, address, folder }
    }

    pub fn client(&self) -> DirectorClient<Channel> {
        DirectorClient::new(self.channel.clone())
    }

    pub async fn publish(&self, events: Vec<Event>) -> Vec<Receipt> {
        soon(self.client().publish(PublishRequest { events })).await.unwrap().into_inner().results
    }

    /// Publishes events that must all be accepted.
    pub async fn play(&self, events: Vec<Event>) {
        self.publish(events).await.iter().for_each(|receipt| assert!(receipt.accepted, "{receipt:?}"));
    }

    pub async fn watch(&self, scene: &str, after_seq: Option<u32>) -> Result<Streaming<Command>, Status> {
        let request = WatchRequest { scene: scene.into(), after_seq, ..WatchRequest::default() };
        Ok(soon(self.client().watch(request)).await?.into_inner())
    }

    /// A watcher on a connection of its own, which takes in next to nothing until it is read.
    pub async fn stalled_watcher(&self, scene: &str) -> Streaming<Command> {
        let mut client = DirectorClient::new(endpoint(&self.address).initial_stream_window_size(1024).connect_lazy());
        client.watch(WatchRequest { scene: scene.into(), ..WatchRequest::default() }).await.unwrap().into_inner()
    }

    pub async fn socket(&self, query: &str) -> Socket {
        let url = format!("ws://{}/v1/ws?{query}", self.address);
        Socket(soon(tokio_tungstenite::connect_async(url)).await.unwrap().0)
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.http(&format!("GET {path}"), &format!("Host: {}", self.address), "").await
    }

    /// A request with exactly these headers, one to a line.
    pub async fn http(&self, request: &str, headers: &str, body: &str) -> Reply {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).await.unwrap(), String::new());
        let head = format!("{request} HTTP/1.0\n{headers}\nContent-Length: {}\n\n", body.len()).replace('\n', "\r\n");
        stream.write_all((head + body).as_bytes()).await.unwrap();
        soon(stream.read_to_string(&mut reply)).await.unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    /// The sum of the series that begin with this, after `shotcaller_`.
    pub async fn metric(&self, series: &str) -> f64 {
        let (page, series) = (self.get("/metrics").await.body, format!("shotcaller_{series}"));
        let lines =
            page.lines().filter_map(|line| line.strip_prefix(&series)).filter(|rest| rest.starts_with([' ', '{']));
        lines.map(|rest| rest.rsplit(' ').next().unwrap().parse::<f64>().unwrap()).reduce(|a, b| a + b).expect(&series)
    }

    pub async fn until_metric(&self, series: &str, value: f64) {
        until(async || (self.metric(series).await == value).then_some(())).await;
    }

    pub async fn until_ready(&self, ready: bool) {
        until(async || ((self.get("/readyz").await.status == 200) == ready).then_some(())).await;
    }

    /// Drains it, and expects a clean exit.
    pub async fn stop(&mut self) {
        self.process.signal("TERM");
        assert!(self.process.exit().await.success());
    }
}

pub fn endpoint(address: &str) -> Endpoint {
    Endpoint::from_shared(format!("http://{address}")).unwrap()
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, text: impl ToString) {
        self.0.send(Message::text(text.to_string())).await.unwrap();
    }

    /// The next message, or the code that the socket closed with.
    pub async fn next(&mut self) -> Result<Value, u16> {
        loop {
            match soon(self.0.next()).await.unwrap().unwrap() {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => return Err(frame.unwrap().code.into()),
                _ => {}
            }
        }
    }

    /// Every message until it closes, and the code.
    pub async fn rest(mut self) -> (Vec<Value>, u16) {
        let mut messages = Vec::new();
        loop {
            match self.next().await {
                Ok(message) => messages.push(message),
                Err(code) => return (messages, code),
            }
        }
    }
}

/// A run of JSON messages.
pub fn parse<T: serde::de::DeserializeOwned>(json: &str) -> Vec<T> {
    serde_json::Deserializer::from_str(json).into_iter().map(Result::unwrap).collect()
}

/// A run of JSON events, for a scene.
pub fn events(scene: &str, json: &str) -> Vec<Event> {
    parse(json).into_iter().map(|event| Event { scene: scene.into(), ..event }).collect()
}

/// Two people take turns of three seconds. The scene opens first and closes last.
pub fn dialogue(scene: &str, lines: usize) -> Vec<Event> {
    let line = |turn: usize| {
        let (at, speaker) = (turn * 3, ["ada", "ben"][turn % 2]);
        format!(r#"{{"at":{at},"line":{{"speaker":"{speaker}","duration":2.5}}}}"#)
    };
    let (open, lines, at) =
        (r#"{"cast":[{"id":"ada"},{"id":"ben"}]}"#, (0..lines).map(line).collect::<String>(), lines * 3);
    events(scene, &format!(r#"{{"at":0,"open":{open}}} {lines} {{"at":{at},"close":{{}}}}"#))
}

/// Takes at whole seconds, each of which makes one shot.
pub fn takes(scene: &str, times: std::ops::Range<usize>) -> Vec<Event> {
    let take = |at: usize| format!(r#"{{"at":{at},"take":{{"subject":"{}"}}}}"#, ["ada", "ben"][at % 2]);
    events(scene, &times.map(take).collect::<String>())
}

/// The library's edit, with the daemon's defaults.
pub fn directed(events: Vec<Event>) -> Vec<Command> {
    shotcaller::director::direct(&Default::default(), events).unwrap()
}

pub async fn next(commands: &mut Streaming<Command>) -> Command {
    soon(commands.message()).await.unwrap().unwrap()
}

pub async fn rest(commands: Streaming<Command>) -> Vec<Command> {
    soon(commands.try_collect()).await.unwrap()
}

/// Shots and ends: what a daemon keeps.
pub fn numbered(mut commands: Vec<Command>) -> Vec<Command> {
    commands.retain(|command| !command.is_move());
    commands
}
