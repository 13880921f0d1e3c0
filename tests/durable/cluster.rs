//! Three brokers and three daemons, with a proxy on every link between them.

use std::process::Command;
use std::sync::{Arc, Mutex};

use async_nats::{Client, ConnectOptions};
use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpSocket;
use tokio::sync::watch;

use crate::harness::{Daemon, Process, until};
use crate::proxy::Proxy;

pub const PARTITIONS: usize = 4;
const CONFIG: &str = "nats.partitions = 4\ndaemon.keep_shots = 1_000_000\ndaemon.keep_seconds = 1e6";

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

pub struct Node {
    pub process: Option<Process>,
    store: TempDir,
    /// Where it listens now, for clients and for the other nodes.
    clients: watch::Sender<String>,
    peers: watch::Sender<String>,
    /// Its links to the others, by their number.
    routes: Vec<(usize, Proxy)>,
}

pub struct Cluster {
    pub nodes: Vec<Node>,
    pub daemons: Vec<Daemon>,
    /// Where the daemons listen now.
    pub addresses: Arc<Mutex<Vec<String>>>,
    /// For each daemon and then for the test itself, a link to each node.
    pub links: Vec<Vec<Proxy>>,
    /// What nodes tell each other to call, so that gossip finds no way round the proxies. It does not listen.
    dead_end: TcpSocket,
}

impl Cluster {
    pub async fn start() -> Self {
        let nowhere = || watch::Sender::new(String::new());
        let node = |_| Node {
            process: None,
            store: TempDir::new().unwrap(),
            clients: nowhere(),
            peers: nowhere(),
            routes: vec![],
        };
        let (mut nodes, mut links) = (Vec::from_iter((0..3).map(node)), Vec::new());
        for (from, to) in (0..9).map(|pair| (pair / 3, pair % 3)).filter(|(from, to)| from != to) {
            let route = Proxy::to(nodes[to].peers.subscribe()).await;
            nodes[from].routes.push((to, route));
        }
        for _ in 0..4 {
            links.push(join_all(nodes.iter().map(|node| Proxy::to(node.clients.subscribe()))).await);
        }
        let dead_end = TcpSocket::new_v4().unwrap();
        dead_end.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let mut cluster = Self { nodes, daemons: Vec::new(), addresses: Arc::default(), links, dead_end };
        for node in 0..3 {
            cluster.start_node(node).await;
        }
        cluster.daemons = join_all((0..3).map(|daemon| cluster.new_daemon(daemon))).await;
        *cluster.addresses.lock().unwrap() = cluster.daemons.iter().map(|daemon| daemon.address.clone()).collect();
        cluster.until_ready().await;
        cluster
    }

    pub async fn start_node(&mut self, number: usize) {
        let (node, dead_end) = (&mut self.nodes[number], self.dead_end.local_addr().unwrap().to_string());
        let routes: Vec<_> = node.routes.iter().map(|(_, route)| format!("nats://{}", route.address)).collect();
        let (store, path) = (node.store.path(), node.store.path().join("nats.conf"));
        let config = format!(
            "server_name: n{number}\nlisten: \"127.0.0.1:-1\"\njetstream {{ store_dir: {store:?} }}\n\
             cluster {{ name: test, listen: \"127.0.0.1:-1\", routes: {routes:?}, advertise: {dead_end:?} }}"
        );
        std::fs::write(&path, config).unwrap();
        let process = node.process.insert(Process::spawn(Command::new("nats-server").arg("-c").arg(path)));
        node.clients.send_replace(process.address_after("Listening for client connections").await);
        node.peers.send_replace(process.address_after("Listening for route connections").await);
    }

    fn urls(&self, user: usize) -> Vec<&str> {
        self.links[user].iter().map(|link| link.address.as_str()).collect()
    }

    async fn new_daemon(&self, number: usize) -> Daemon {
        let config = format!("{CONFIG}\nnats.stream_bytes = {}", setting("SHOTCALLER_STREAM_BYTES", 1 << 30));
        Daemon::with(&config, &["--durable", "--nats", &self.urls(number).join(",")]).await
    }

    pub async fn restart_daemon(&mut self, number: usize) {
        self.daemons[number] = self.new_daemon(number).await;
        self.addresses.lock().unwrap()[number].clone_from(&self.daemons[number].address);
    }

    pub async fn until_ready(&mut self) {
        for daemon in &mut self.daemons {
            assert_eq!(daemon.process.exit().now_or_never(), None, "a daemon died");
        }
        join_all(self.daemons.iter().map(|daemon| daemon.until_ready(true))).await;
    }

    pub async fn client(&self) -> Client {
        let second = std::time::Duration::from_secs(1);
        let options = ConnectOptions::new().ignore_discovered_servers().ping_interval(second);
        options.request_timeout(Some(second)).retry_on_initial_connect().connect(self.urls(3)).await.unwrap()
    }

    /// Cuts a node off from the other two, or joins it again. Its clients stay with it.
    pub fn set_node_whole(&self, number: usize, whole: bool) {
        for (from, node) in self.nodes.iter().enumerate() {
            let routes = node.routes.iter().filter(|&&(to, _)| from == number || to == number);
            routes.for_each(|(_, route)| route.set_whole(whole));
        }
    }
}

/// The number of the node that leads a stream.
pub async fn leader(client: &Client, stream: &str) -> usize {
    until(async || {
        let info = client.request(format!("$JS.API.STREAM.INFO.{stream}"), "".into()).await.ok()?;
        serde_json::from_slice::<Value>(&info.payload).ok()?["cluster"]["leader"]
            .as_str()?
            .strip_prefix('n')?
            .parse()
            .ok()
    })
    .await
}
