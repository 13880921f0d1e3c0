//! Events through a real nats-server.

use async_nats::{Client, HeaderMap, Subscriber};
use futures_util::StreamExt;
use prost::Message;
use shotcaller::wire::{Event, Refusal};

use crate::harness::*;

async fn send(client: &Client, subject: &str, body: impl Into<Vec<u8>>) {
    client.publish(subject.to_owned(), body.into().into()).await.unwrap();
}

async fn send_json(client: &Client, events: Vec<Event>) {
    for event in events {
        let subject = format!("narrative.{}", event.scene);
        send(client, &subject, serde_json::to_vec(&Event { scene: String::new(), ..event }).unwrap()).await;
    }
}

async fn refusal(refusals: &mut Subscriber) -> (String, Refusal) {
    let message = soon(refusals.next()).await.unwrap();
    (message.subject.to_string(), serde_json::from_slice(&message.payload).unwrap())
}

#[tokio::test]
async fn json_and_protobuf_give_the_same_edit() {
    let broker = Broker::start().await;
    let (daemon, client) = (Daemon::on(&broker, PATIENT).await, broker.client().await);
    let watchers = [daemon.watch("json", None).await.unwrap(), daemon.watch("binary", None).await.unwrap()];
    send_json(&client, dialogue("json", 20)).await;
    let mut headers = HeaderMap::new();
    headers.insert("content-type", "application/protobuf");
    for event in dialogue("binary", 20) {
        client.publish_with_headers("narrative.binary", headers.clone(), event.encode_to_vec().into()).await.unwrap();
    }
    for (watcher, scene) in watchers.into_iter().zip(["json", "binary"]) {
        assert_eq!(rest(watcher).await, directed(dialogue(scene, 20)));
    }
    assert_eq!(daemon.metric(r#"events_total{transport="nats"}"#).await, 44.0);
}

#[tokio::test]
async fn refusals_are_published_and_takes_can_be_kept_to_control() {
    let broker = Broker::start().await;
    let (daemon, client) = (Daemon::on(&broker, "nats.takes_only_on_control = true").await, broker.client().await);
    let mut refusals = client.subscribe("refused.>").await.unwrap();
    let take = r#"{"take":{"framing":"close","subject":"ben"}}"#;
    for (subject, body, cause, id) in [
        ("narrative.dock", "{", "malformed", ""),
        ("narrative.dock", r#"{"id":"e7","at":1e300,"line":{"speaker":"ada"}}"#, "invalid", "e7"),
        ("narrative.dock", r#"{"scene":"other","line":{"speaker":"ada"}}"#, "invalid", ""),
        ("narrative.two.words", r#"{"line":{"speaker":"ada"}}"#, "invalid", ""),
        ("narrative.dock", take, "denied", ""),
        ("control.dock", r#"{"close":{}}"#, "denied", ""),
    ] {
        send(&client, subject, body).await;
        let (on, refusal) = refusal(&mut refusals).await;
        assert_eq!(on.strip_prefix("refused."), subject.split_once('.').map(|(_, scene)| scene));
        assert_eq!((&*refusal.cause, &*refusal.id), (cause, id), "{refusal:?}");
    }
    let mut watcher = daemon.watch("dock", None).await.unwrap();
    send(&client, "control.dock", take).await;
    assert_eq!(next(&mut watcher).await.shot().unwrap().subject, "ben");
}

#[tokio::test]
async fn a_scene_outlives_a_restart_of_the_broker() {
    let broker = Broker::start().await;
    let (daemon, client) = (Daemon::on(&broker, PATIENT).await, broker.client().await);
    let (watcher, mut script) = (daemon.watch("dock", None).await.unwrap(), dialogue("dock", 20));
    send_json(&client, script.drain(..10).collect()).await;
    daemon.until_metric("events_total", 10.0).await;

    let port = broker.address.rsplit(':').next().unwrap().to_owned();
    drop((broker, client));
    daemon.until_ready(false).await;
    assert_eq!((daemon.get("/healthz").await.status, daemon.metric("nats_connected").await), (200, 0.0));

    let broker = Broker::with(&["-p", &port]).await;
    daemon.until_ready(true).await;
    let client = broker.client().await;
    send_json(&client, script).await;
    assert_eq!(rest(watcher).await, directed(dialogue("dock", 20)));
}

#[tokio::test]
async fn it_starts_and_stops_while_the_broker_is_away() {
    let broker = Broker::start().await;
    broker.process.signal("STOP");
    let mut daemon = Daemon::with("daemon.drain_seconds = 1000", &["--nats", &broker.address]).await;
    assert_eq!(daemon.get("/readyz").await.status, 503);
    let watcher = daemon.watch("dock", None).await.unwrap();
    daemon.play(takes("dock", 0..2)).await;
    daemon.stop().await;
    assert!(rest(watcher).await.last().unwrap().is_end());
}

/// Sends a walk of many poses with lines among them. Returns the events, those that were directed, and how many coalesced.
async fn flood(overload_seconds: u32) -> (Vec<Event>, Vec<Event>, f64) {
    let step = |n: usize| match (n as f64 / 100.0, ["ada", "ben"][n % 2]) {
        (at, _) if n % 201 == 200 => format!(r#"{{"at":{at},"line":{{"speaker":"ada","duration":1}}}}"#),
        (at, _) if n == 7 => format!(r#"{{"at":{at},"pose":{{"actor":"ada","height":1.2}}}}"#),
        (at, who) => format!(r#"{{"at":{at},"pose":{{"actor":"{who}","position":{{"x":{at},"z":{}}}}}}}"#, n % 2 * 2),
    };
    let sent = events("dock", &((0..10_000).map(step).collect::<String>() + r#"{"at":100,"close":{}}"#));
    let broker = Broker::start().await;
    let daemon = Daemon::on(&broker, &format!("daemon.overload_seconds = {overload_seconds}")).await;
    let (socket, client) = (daemon.socket("scene=dock&story=true").await, broker.client().await);
    daemon.until_metric("watchers", 1.0).await;
    send_json(&client, sent.clone()).await;
    let (told, _) = socket.rest().await;
    let heard = told.iter().filter_map(|message| message.get("event")).skip(1);
    let heard = heard.map(|event| serde_json::from_value(event.clone()).unwrap()).collect();
    (sent, heard, daemon.metric("poses_coalesced_total").await)
}

#[tokio::test]
async fn under_overload_poses_coalesce_and_nothing_else_is_lost() {
    let (sent, heard, coalesced) = flood(0).await;
    assert!(coalesced > 0.0);
    assert_eq!(heard.len() + coalesced as usize, sent.len());
    assert!(heard.is_sorted_by_key(Event::at));
    let lines = sent.iter().skip(200).step_by(201);
    for event in lines.chain([&sent[7]]).chain(&sent[sent.len() - 3..]) {
        assert!(heard.contains(event), "{event:?}");
    }
}

#[tokio::test]
async fn without_overload_every_pose_is_directed() {
    let (sent, heard, coalesced) = flood(1000).await;
    assert!(sent == heard && coalesced == 0.0);
}
