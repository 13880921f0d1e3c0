//! The files in `deploy/`, on real servers.

use std::collections::HashMap;
use std::fs;
use std::net::TcpListener;
use std::process::Command as Program;

use serde_json::Value;
use shotcaller::wire::{PublishRequest, WatchRequest};
use tempfile::TempDir;
use tonic::Request;

use crate::harness::*;

const DEPLOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy");

/// The shipped NATS and daemon configs, with fresh secrets.
struct Stack {
    secrets: HashMap<String, String>,
    brokers: Vec<Broker>,
    daemon: Daemon,
}

fn free_address() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

impl Stack {
    async fn start(servers: usize) -> Self {
        let secrets = Process::run(&mut Program::new(format!("{DEPLOY}/new-secrets"))).await;
        let secrets = secrets.lines().filter_map(|line| line.split_once('=')).map(|(k, v)| (k.into(), v.into()));
        let (secrets, folder): (HashMap<String, String>, _) = (secrets.collect(), TempDir::new().unwrap());
        let peers: Vec<_> = (0..servers).map(|_| free_address()).collect();
        let routes = peers.iter().map(|peer| format!("nats://route:{}@{peer}", secrets["NATS_ROUTE_PASSWORD"]));
        let (routes, mut brokers) = (routes.collect::<Vec<_>>().join(","), Vec::new());
        for (n, peer) in peers.iter().enumerate() {
            let mut nats = Program::new("nats-server");
            nats.args(["-a", "127.0.0.1", "-p", "-1", "--name", &format!("n{n}")]).current_dir(DEPLOY).envs(&secrets);
            nats.env("NATS_STORE", folder.path().join(n.to_string())).env("NATS_CLUSTER_LISTEN", peer);
            match servers {
                1 => nats.args(["--config", "nats/server.conf"]),
                _ => nats.args(["--config", "nats/cluster.conf", "--routes", &routes]),
            };
            let mut process = Process::spawn(&mut nats);
            brokers.push(Broker { address: process.address_after("Listening for client connections").await, process });
        }
        let url = format!("nats://shotcaller:{}@{}", secrets["NATS_DAEMON_PASSWORD"], brokers[0].address);
        let mut serve = shotcaller(&["serve", "--durable", "--config", "shotcaller.toml", "--listen", "127.0.0.1:0"]);
        let mut process = Process::spawn(serve.current_dir(DEPLOY).envs(&secrets).env("SHOTCALLER_NATS", url));
        let address = process.address_after("listening").await;
        let daemon = Daemon { channel: endpoint(&address).connect_lazy(), process, address, folder };
        daemon.until_ready(true).await;
        Self { secrets, brokers, daemon }
    }

    fn signed<T>(&self, token: &str, message: T) -> Request<T> {
        let mut request = Request::new(message);
        request.metadata_mut().insert("authorization", format!("Bearer {}", self.secrets[token]).parse().unwrap());
        request
    }

    fn password(&self, user: &str) -> &str {
        &self.secrets[&format!("NATS_{}_PASSWORD", user.to_uppercase())]
    }

    /// Runs `publish` as a user of the last broker. Returns what it said if it failed.
    async fn publish(&self, user: &str, event: &str, config: &str) -> Result<(), String> {
        let path = self.daemon.folder.path().join("dock.jsonl");
        fs::write(&path, format!(r#"{{"scene":"dock",{event}}}"#)).unwrap();
        let url = format!("nats://{user}:{}@{}", self.password(user), self.brokers.last().unwrap().address);
        let mut publish = shotcaller(&["publish", "--speed", "inf", "--nats", &url, "--config", config]);
        let mut process = Process::spawn(publish.arg(path).current_dir(DEPLOY));
        if process.exit().await.success() { Ok(()) } else { Err(process.stderr()) }
    }
}

#[tokio::test]
async fn the_cluster_keeps_operators_apart_from_games() {
    let stack = Stack::start(3).await;
    let watch = stack.signed("RENDERER_TOKEN", WatchRequest { scene: "dock".into(), ..Default::default() });
    let mut watcher = stack.daemon.client().watch(watch).await.unwrap().into_inner();
    let (line, take) = (r#""line":{"speaker":"ada"}"#, r#""take":{"framing":"extreme_close","subject":"ben"}"#);
    // The routes may still be forming.
    until(async || stack.publish("game", line, "shotcaller.toml").await.ok()).await;
    assert_ne!(next(&mut watcher).await.shot().unwrap().subject, "ben");

    // With the default config, `publish` sends a take on the games' subject.
    for (user, event, config, why) in [
        ("game", take, "shotcaller.toml", "Permissions Violation"),
        ("operator", line, "shotcaller.toml", "Permissions Violation"),
        ("game", take, "../config/shotcaller.toml", "only on control"),
    ] {
        // A refusal is heard only if it comes soon.
        let said = until(async || stack.publish(user, event, config).await.err()).await;
        assert!(said.contains(why) && !said.contains(stack.password(user)), "{said}");
    }
    stack.publish("operator", take, "shotcaller.toml").await.unwrap();
    while next(&mut watcher).await.shot().is_none_or(|shot| shot.subject != "ben") {}

    let address = &stack.brokers[1].address;
    assert!(async_nats::connect(address).await.is_err());
    let (tell, mut told) = tokio::sync::mpsc::unbounded_channel();
    let game = async_nats::ConnectOptions::with_user_and_password("game".into(), stack.password("game").into());
    let game = game.event_callback(move |event| {
        tell.send(event.to_string()).ok();
        async {}
    });
    let game = game.connect(address).await.unwrap();
    for subject in ["narrative.dock", "control.dock", "_SHOTCALLER.>", "shotcaller.>", ">"] {
        let _subscription = game.subscribe(subject).await.unwrap();
        while !soon(told.recv()).await.unwrap().contains(&format!("Violation for Subscription to \"{subject}\"")) {}
    }
    game.publish("$JS.API.STREAM.LIST", "".into()).await.unwrap();
    while !soon(told.recv()).await.unwrap().contains("Violation for Publish") {}
}

#[tokio::test]
async fn every_dashboard_query_has_data_under_load() {
    let stack = Stack::start(1).await;
    let (folder, address) = (stack.daemon.folder.path(), free_address());
    let read = |name: &str| fs::read_to_string(format!("{DEPLOY}/{name}")).unwrap();
    let config = read("prometheus/prometheus.yml")
        .replace("15s", "1s")
        .replace("alerts.yml", &format!("{DEPLOY}/prometheus/alerts.yml"))
        .replace("/run/secrets/", "")
        .replace("shotcaller:7420", &stack.daemon.address.replace("127.0.0.1", "localhost"));
    fs::write(folder.join("prometheus.yml"), config).unwrap();
    fs::write(folder.join("prometheus_token"), &stack.secrets["PROMETHEUS_TOKEN"]).unwrap();
    let flags = ["--config.file=prometheus.yml", "--storage.tsdb.path=tsdb", "--web.listen-address", &address];
    let _prometheus = Process::spawn(Program::new("prometheus").args(flags).current_dir(folder));

    let dashboard: Value = serde_json::from_str(&read("grafana/dashboard.json")).unwrap();
    let targets = dashboard["panels"].as_array().unwrap().iter().filter_map(|panel| panel["targets"].as_array());
    let queries = targets.flatten().map(|target| target["expr"].as_str().unwrap().replace("$__rate_interval", "1m"));
    // An alert on a misspelt metric would pass its own test, and never fire.
    let alerts = read("prometheus/alerts.yml");
    let words = alerts.split(|c: char| !c.is_alphanumeric() && c != '_');
    let queries: Vec<_> = queries.chain(words.filter(|w| w.starts_with("shotcaller_")).map(String::from)).collect();
    assert!(queries.len() > 40);

    let mut scenes = 0..;
    for query in queries {
        println!("asking for {query}");
        let has_data = async || {
            let events = scenes.by_ref().take(10).flat_map(|n| dialogue(&format!("s{n}"), 10)).collect();
            stack.daemon.client().publish(stack.signed("GAME_TOKEN", PublishRequest { events })).await.unwrap();
            let mut ask = Program::new("curl");
            ask.args(["-s", "--noproxy", "*", &format!("http://{address}/api/v1/query"), "--data-urlencode"]);
            let mut ask = Process::spawn(ask.arg(format!("query={query}")));
            ask.exit().await;
            let answer: Value = serde_json::from_str(&ask.stdout()).ok()?;
            assert_ne!(answer["errorType"], "bad_data", "{answer}");
            answer["data"]["result"][0]["value"][1].as_str()?.parse().ok().filter(|value: &f64| value.is_finite())
        };
        until(has_data).await;
    }
}
