//! One JetStream server, and durable daemons on it. The benchmarks use this too.
#![allow(dead_code)]

use async_nats::Client;
use serde_json::Value;
use shotcaller::wire::Event;
use tempfile::TempDir;

use crate::harness::{Broker, Daemon, soon};

pub struct JetStream {
    pub broker: Broker,
    pub client: Client,
    store: TempDir,
}

impl JetStream {
    pub async fn start() -> Self {
        let store = TempDir::new().unwrap();
        let broker = Broker::with(&["-p", "-1", "-js", "-sd", store.path().to_str().unwrap()]).await;
        Self { client: broker.client().await, broker, store }
    }

    /// A daemon that is ready.
    pub async fn daemon(&self, config: &str) -> Daemon {
        let daemon = Daemon::with(config, &["--nats", &self.broker.address, "--durable"]).await;
        daemon.until_ready(true).await;
        daemon
    }

    /// A request to the API, such as `STREAM.INFO.name`, that must succeed.
    pub async fn call(&self, api: &str, body: Value) -> Value {
        let reply = self.request(&format!("$JS.API.{api}"), body.to_string().into_bytes()).await;
        assert!(reply["error"].is_null(), "{reply}");
        reply
    }

    pub async fn state(&self, stream: &str, field: &str) -> u64 {
        self.call(&format!("STREAM.INFO.{stream}"), serde_json::json!({})).await["state"][field].as_u64().unwrap()
    }

    /// Sends an event as a game would, and returns whether it was acknowledged.
    pub async fn send(&self, event: &Event) -> bool {
        self.request(&format!("narrative.{}", event.scene), serde_json::to_vec(event).unwrap()).await["error"].is_null()
    }

    pub async fn request(&self, subject: &str, body: Vec<u8>) -> Value {
        let request = async_nats::Request::new().payload(body.into()).timeout(None);
        serde_json::from_slice(&soon(self.client.send_request(subject.to_owned(), request)).await.unwrap().payload)
            .unwrap()
    }
}
