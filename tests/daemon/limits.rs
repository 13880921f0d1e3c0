//! Past a limit there is a clear refusal, and the daemon goes on.

use std::process::Command as Program;

use bytes::Bytes;
use serde_json::{Value, json};
use shotcaller::wire::{Event, PublishRequest};
use tonic::Code;

use crate::harness::*;

/// A daemon that dies if it takes more than 512 MiB.
async fn capped(config: &str) -> Daemon {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, format!("listen = '127.0.0.1:0'\ndaemon.shards = 2\n{config}")).unwrap();
    let mut command = Program::new("prlimit");
    command.args(["--data=536870912", env!("CARGO_BIN_EXE_shotcaller"), "serve", "--config"]).arg(path);
    let mut process = Process::spawn(command.env("TOKIO_WORKER_THREADS", "2"));
    let address = process.address_after("listening").await;
    Daemon { channel: endpoint(&address).connect_lazy(), process, address, folder }
}

async fn still_directs(daemon: &Daemon) {
    daemon.play(dialogue("healthy", 4)).await;
    assert!(rest(daemon.watch("healthy", Some(0)).await.unwrap()).await.last().unwrap().is_end());
}

fn many(count: usize, one: impl Fn(usize) -> Value) -> Vec<Value> {
    (0..count).map(one).collect()
}

#[tokio::test]
async fn each_of_a_scenes_limits_refuses_by_name() {
    let daemon = capped("limits.buffered_events = 1000").await;
    let named = |count| many(count, |n| json!({ "id": n.to_string() }));
    daemon.play(events("live", r#"{"at":0,"open":{"wholeScene":true}}"#)).await;
    for (scene, event, word) in [
        ("new", json!({ "open": { "cast": named(1001) } }), "1000"),
        ("new", json!({ "open": { "props": named(1001) } }), "1000"),
        ("new", json!({ "open": { "obstacles": many(4097, |_| json!({ "min": {}, "max": {} })) } }), "4096"),
        ("new", json!({ "open": { "quotas": many(65, |_| json!({})) } }), "64"),
        ("new", json!({ "open": { "lookahead": 601 } }), "600"),
        ("live", json!({ "line": { "speaker": "ada", "text": "a".repeat(16_385) } }), "16384"),
        ("live", json!({ "line": { "speaker": "ada", "text": "a".repeat(1 << 20) } }), "1048576"),
        ("live", json!({ "line": { "speaker": "ada", "duration": 3601 } }), "3600"),
        ("live", json!({ "at": 3700, "line": { "speaker": "ada" } }), "3600"),
    ] {
        let refusal = daemon.publish(events(scene, &event.to_string())).await.remove(0).refusal.expect(word);
        assert!(refusal.message.contains(word), "{refusal:?}");
    }
    let line = |at| format!(r#"{{"at":{at},"line":{{"speaker":"ada","duration":1}}}}"#);
    let receipts = daemon.publish(events("live", &(0..1100).map(line).collect::<String>())).await;
    assert!(receipts[900].accepted && receipts[1099].refusal.as_ref().unwrap().cause == "limit");
    still_directs(&daemon).await;
}

#[tokio::test]
async fn small_requests_that_would_be_huge_in_memory_are_refused_undecoded() {
    /// A `PublishRequest`, an `Event` or an `Open`, with its contents left as bytes.
    #[derive(prost::Message)]
    struct Raw {
        #[prost(bytes = "bytes", repeated, tag = 1)]
        events: Vec<Bytes>,
        #[prost(bytes = "vec", optional, tag = 4)]
        open: Option<Vec<u8>>,
    }
    let daemon = capped("").await;
    let crowd = prost::Message::encode_to_vec(&Raw { events: vec![], open: Some(b"\x4a\0".repeat(4_000_000)) });
    for (events, code, word) in [
        (vec![Bytes::new(); 4_000_000], Code::InvalidArgument, "4000000 events"),
        (vec![crowd.into()], Code::InvalidArgument, "4000000 actors"),
        (vec![vec![0; 9 << 20].into()], Code::ResourceExhausted, "8388608"),
    ] {
        let (mut grpc, request) = (tonic::client::Grpc::new(daemon.channel.clone()), Raw { events, open: None });
        grpc.ready().await.unwrap();
        let (path, codec) =
            ("/shotcaller.v1.Director/Publish".parse().unwrap(), tonic_prost::ProstCodec::<_, ()>::new());
        let status = grpc.unary(tonic::Request::new(request), path, codec).await.unwrap_err();
        assert!(status.code() == code && status.message().contains(word), "{status}");
    }
    let (mut socket, empties) = (daemon.socket("").await, "{},".repeat(2_700_000));
    for frame in [format!(r#"{{"events":[{empties}{{}}]}}"#), format!(r#"{{"open":{{"cast":[{empties}{{}}]}}}}"#)] {
        socket.send(frame).await;
        assert!(socket.next().await.unwrap()["error"]["message"].as_str().unwrap().contains("the limit is"));
    }
    still_directs(&daemon).await;
}

#[tokio::test]
async fn an_answer_full_of_refusals_fits_a_clients_default_limit() {
    let daemon = Daemon::start("").await;
    let bad = Event { scene: "?".repeat(300), id: "a".repeat(300), ..Event::default() };
    let receipts = daemon.publish([vec![bad; 9_999], takes("dock", 0..1)].concat()).await;
    let refusal = |index: usize| receipts[index].refusal.as_ref().unwrap();
    assert!(refusal(0).message.contains("scene id") && refusal(9_998).cause == "invalid" && receipts[9_999].accepted);
}

#[tokio::test]
async fn the_densest_script_that_fits_is_read_and_one_byte_more_is_not() {
    let daemon = capped("").await;
    let post = async |script| daemon.http("POST /v1/scripts?name=a.txt", "Host: localhost", script).await;
    let script = "ADA: ab\nBEN: cd\n".repeat(1 << 17) + "\n";
    assert_eq!(post(&script[..2 << 20]).await.status, 200);
    assert!(post(&script).await.body.contains("a script may have 2097152 bytes"));
    still_directs(&daemon).await;
}

#[tokio::test]
async fn a_request_past_the_rate_is_refused_whole_and_publish_slows_down() {
    let daemon = Daemon::start("port.events_per_second = 1").await;
    daemon.play(takes("dock", 0..1000)).await;
    let status = daemon.client().publish(PublishRequest { events: takes("dock", 1000..1001) }).await.unwrap_err();
    assert!(status.code() == Code::ResourceExhausted && status.message().contains("1 events a second"));
    assert_eq!(status.metadata().get("grpc-retry-pushback-ms").unwrap(), "1000");
    let mut socket = daemon.socket("").await;
    socket.send(json!(Event::default())).await;
    assert_eq!(socket.next().await.unwrap()["error"]["code"], "RESOURCE_EXHAUSTED");
    assert_eq!(daemon.metric("events_total").await, 1000.0);

    let daemon = Daemon::start("port.events_per_second = 700").await;
    let lines: Vec<_> = takes("dock", 0..1500).iter().map(|event| json!(event).to_string()).collect();
    let path = daemon.folder.path().join("dock.jsonl");
    std::fs::write(&path, lines.join("\n")).unwrap();
    Process::run(shotcaller(&["publish", "--speed", "inf", "--server", &daemon.address]).arg(path)).await;
    assert!(daemon.metric("events_total").await >= 1500.0);
}

#[tokio::test]
async fn requests_past_the_memory_for_waiting_are_refused_whole() {
    let daemon = Daemon::start("port.waiting_bytes = 1").await;
    let publish = async |n| daemon.client().publish(PublishRequest { events: takes(&format!("s{n}"), 0..500) }).await;
    let crowd = async || futures_util::future::join_all((0..8).map(publish)).await.into_iter().find_map(Result::err);
    let status = until(crowd).await;
    assert!(status.code() == Code::ResourceExhausted && status.metadata().contains_key("retry-after"));
    assert_eq!(daemon.metric("events_total").await % 500.0, 0.0);
    still_directs(&daemon).await;
}

#[tokio::test]
async fn connections_past_the_limit_are_told_so_and_probes_still_pass() {
    let daemon = Daemon::start("port.connections = 2").await;
    let sockets = [daemon.socket("").await, daemon.socket("").await];
    let reply = daemon.get("/v1/scenes").await;
    assert!(reply.status == 429 && reply.body.contains("2 connections"));
    assert_eq!(daemon.watch("dock", None).await.unwrap_err().code(), Code::ResourceExhausted);
    assert_eq!(daemon.get("/healthz").await.status, 200);
    drop(sockets);
    until(async || daemon.watch("dock", None).await.ok()).await;
}
