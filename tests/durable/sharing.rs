//! Several daemons on one broker.

use futures_util::future::join_all;
use shotcaller::wire::Event;
use tonic::Code;

use crate::harness::*;
use crate::jetstream::JetStream;

async fn until_owned(daemons: &[&Daemon], shares: &[f64]) {
    until(async || {
        let mut owned = join_all(daemons.iter().map(|daemon| daemon.metric("partitions_owned"))).await;
        owned.sort_by(f64::total_cmp);
        (owned == shares).then_some(())
    })
    .await;
}

#[tokio::test]
async fn any_daemon_serves_any_scene_and_partitions_follow_the_daemons() {
    let server = JetStream::start().await;
    let (a, b, mut c) = (server.daemon("").await, server.daemon("").await, server.daemon("").await);
    until_owned(&[&a, &b, &c], &[2.0, 3.0, 3.0]).await;
    assert_eq!(a.metric("durable").await, 1.0);

    let names: Vec<_> = (0..24).map(|number| format!("s{number:02}")).collect();
    let mut watchers = join_all(names.iter().map(async |name| a.watch(name, Some(0)).await.unwrap())).await;
    c.play(names.iter().flat_map(|name| takes(name, 0..1)).collect()).await;
    let listing = c.get("/v1/scenes").await.json();
    assert_eq!(
        Vec::from_iter(listing["scenes"].as_array().unwrap().iter().map(|s| s["scene"].as_str().unwrap())),
        names
    );
    assert_eq!(listing["scenes"][0]["style"], "film");

    c.stop().await;
    b.play(names.iter().flat_map(|name| takes(name, 1..2)).collect()).await;
    for watcher in &mut watchers {
        for (seq, subject) in [(1, "ada"), (2, "ben")] {
            let command = next_numbered(watcher).await;
            assert_eq!((command.seq, &*command.shot().unwrap().subject), (seq, subject));
        }
    }
    until_owned(&[&a, &b], &[4.0, 4.0]).await;
    until(async || (a.metric("scenes").await + b.metric("scenes").await == 24.0).then_some(())).await;
    assert_eq!(b.watch("s00", Some(3)).await.unwrap_err().code(), Code::OutOfRange);
}

pub async fn next_numbered(commands: &mut tonic::Streaming<shotcaller::wire::Command>) -> shotcaller::wire::Command {
    loop {
        let command = next(commands).await;
        if !command.is_move() {
            return command;
        }
    }
}

#[tokio::test]
async fn publish_gives_each_event_its_real_verdict() {
    let server = JetStream::start().await;
    let daemon = server.daemon("").await;
    let mut sent = events(
        "dock",
        r#"{"id":"1","open":{"cast":[{"id":"ada"}]}} {"id":"1","open":{}} {"open":{}} {"take":{"subject":"zed"}}
        {"close":{}} {"line":{"speaker":"ada"}}"#,
    );
    sent.insert(2, Event { scene: "no good".into(), ..sent[0].clone() });
    sent.insert(3, Event { id: "x".repeat(1 << 20), ..sent[0].clone() });
    let verdicts = daemon.publish(sent).await.into_iter().map(|receipt| match receipt.refusal {
        Some(refusal) => refusal.cause,
        None => if receipt.duplicate { "duplicate" } else { "accepted" }.to_owned(),
    });
    let expected = ["accepted", "duplicate", "invalid", "limit", "invalid", "unknown", "accepted", "closed"];
    assert_eq!(Vec::from_iter(verdicts), expected);
}

#[tokio::test]
async fn a_frozen_owner_that_wakes_is_fenced() {
    let (server, config) = (JetStream::start().await, "nats.partitions = 1\ndaemon.keep_shots = 100_000");
    let frozen = server.daemon(config).await;
    let mut stale = frozen.watch("dock", Some(0)).await.unwrap();
    // Deadlines will be overdue when it wakes, and it will cut at once.
    frozen.play(events("dock", r#"{"open":{"minShot":0.2,"maxShot":0.4,"cast":[{"id":"ada"},{"id":"ben"}]}}"#)).await;
    frozen.process.signal("STOP");

    let heir = server.daemon(config).await;
    heir.play(events("dock", r#"{"take":{"subject":"ben","framing":"extreme_close"}}"#)).await;
    assert_eq!(heir.metric("failovers_total").await, 1.0);
    frozen.process.signal("CONT");
    frozen.play(events("dock", r#"{"close":{}}"#)).await;

    let edit = numbered(rest(heir.watch("dock", Some(0)).await.unwrap()).await);
    for command in &edit {
        assert_eq!(&next_numbered(&mut stale).await, command);
    }
    assert_eq!(edit[edit.len() - 2].shot().unwrap().subject, "ben");
}

#[tokio::test]
async fn the_story_is_told_as_without_a_journal() {
    let server = JetStream::start().await;
    let mut told = Vec::new();
    for daemon in [Daemon::start(PATIENT).await, server.daemon(PATIENT).await] {
        let (early, mut script) = (daemon.socket("scene=dock&story=true").await, dialogue("dock", 100));
        daemon.until_metric("watchers", 1.0).await;
        script[0] =
            events("dock", r#"{"at":0,"open":{"clock":"events","obstacles":[{"min":{},"max":{"y":-1}}]}}"#).remove(0);
        let later = script.split_off(90);
        daemon.play(script).await;
        let late = daemon.socket("scene=dock&story=true").await;
        daemon.until_metric("watchers", 2.0).await;
        daemon.play(later).await;
        let story =
            |(messages, _): (Vec<serde_json::Value>, _)| messages.into_iter().filter(|m| m["event"].is_object());
        told.push([Vec::from_iter(story(early.rest().await)), Vec::from_iter(story(late.rest().await))]);
    }
    assert_eq!(told[0][0].len(), 102);
    assert_eq!(told[0], told[1]);
}
