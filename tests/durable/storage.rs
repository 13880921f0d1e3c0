//! What is kept in JetStream: its bounds and its format.

use std::path::Path;

use futures_util::StreamExt;
use prost::Message;
use serde_json::json;
use shotcaller::wire::Framing;

use crate::harness::*;
use crate::jetstream::JetStream;

const ONE: &str = "nats.partitions = 1\ndefaults.grace = 60\n";
const EVENTS: &str = "shotcaller-events";
const JOURNAL: &str = "shotcaller-journal-0";

/// What a daemon that must fail says.
async fn complaint(server: &JetStream, config: &str) -> String {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("shotcaller.toml");
    std::fs::write(&path, format!("listen = \"127.0.0.1:0\"\n{config}")).unwrap();
    let mut process =
        Process::spawn(shotcaller(&["serve", "--durable", "--nats", &server.broker.address, "--config"]).arg(path));
    assert!(!process.exit().await.success());
    process.stderr()
}

#[tokio::test]
async fn a_full_stream_refuses_and_loses_nothing() {
    let (server, config) = (JetStream::start().await, format!("{ONE}nats.stream_bytes = 8192"));
    server.daemon(&config).await.stop().await;
    let mut acknowledged = 0;
    while server.send(&takes("dock", acknowledged..acknowledged + 1)[0]).await {
        acknowledged += 1;
        assert!(acknowledged < 200, "it never filled");
    }

    let daemon = server.daemon(&config).await;
    let too_many = daemon.publish(takes("other", 0..1000)).await;
    assert!(too_many.iter().all(|receipt| receipt.refusal.is_some()), "{:?}", too_many[0]);
    until(async || server.send(&events("dock", r#"{"close":{}}"#)[0]).await.then_some(())).await;
    assert_eq!(numbered(rest(daemon.watch("dock", Some(0)).await.unwrap()).await).len(), acknowledged + 1);
}

#[tokio::test]
async fn an_endless_scene_is_kept_in_bounded_room() {
    let server = JetStream::start().await;
    let mut daemon = server.daemon(&format!("{ONE}nats.stream_bytes = 4_000_000")).await;
    daemon.play(events("still", r#"{"at":0,"take":{"subject":"ada"}}"#)).await;
    let rounds = 60;
    for round in 0..rounds {
        daemon.play(takes("dock", round * 1000..(round + 1) * 1000)).await;
        assert!(server.state(JOURNAL, "bytes").await < 6 << 20);
    }
    assert!(server.state(JOURNAL, "first_seq").await > 1);
    until(async || (server.state(EVENTS, "bytes").await <= 1_000_000).then_some(())).await;
    assert!(server.state(EVENTS, "first_seq").await > 1);
    // Some ways of removing messages leave them on the account's books, until it is refused more.
    assert!(server.call("INFO", json!({})).await["storage"].as_u64().unwrap() < 7 << 20);
    daemon.stop().await;

    let daemon = server.daemon(ONE).await;
    daemon.play([events("dock", r#"{"close":{}}"#), events("still", r#"{"close":{}}"#)].concat()).await;
    assert_eq!(numbered(rest(daemon.watch("dock", Some(rounds as u32 * 1000 - 200)).await.unwrap()).await).len(), 201);
    assert_eq!(numbered(rest(daemon.watch("still", Some(0)).await.unwrap()).await).len(), 2);
}

#[tokio::test]
async fn requests_and_checkpoints_may_be_larger_than_a_message() {
    let server = JetStream::start().await;
    let mut daemon = server.daemon(ONE).await;
    let name = |number: usize| format!("{number:0>128}");
    let line = |at: usize| {
        format!(r#"{{"at":{at},"line":{{"speaker":"{}","to":["{}"],"duration":1}}}}"#, name(at % 2), name(2))
    };
    let script = format!(r#"{{"at":0,"open":{{"wholeScene":true}}}} {}"#, (0..9000).map(line).collect::<String>());
    daemon.play(events("dock", &script)).await;
    daemon.stop().await;
    let daemon = server.daemon(ONE).await;
    let watcher = daemon.watch("dock", None).await.unwrap();
    daemon.play(events("dock", r#"{"at":9000,"close":{}}"#)).await;
    let end = rest(watcher).await.pop().unwrap();
    assert!(end.seq > 500 && end.at() == 9000.0, "{end:?}");
}

#[tokio::test]
async fn streams_that_do_not_fit_are_refused_by_name() {
    let server = JetStream::start().await;
    server.daemon(ONE).await.stop().await;
    assert!(complaint(&server, "nats.partitions = 2").await.contains("format 1, 1 partitions"));
    assert!(complaint(&server, "nats.cell = \"other\"").await.contains("overlap"));

    let later = vec![0x08, 2];
    server.request("shotcaller.parcel.0", later.clone()).await;
    assert!(complaint(&server, ONE).await.contains("shotcaller-events holds a record of format 2"));
    server.request("shotcaller.journal.0", later).await;
    assert!(complaint(&server, ONE).await.contains("shotcaller-journal-0 holds a record of format 2"));
    server.call(&format!("STREAM.DELETE.{EVENTS}"), json!({})).await;
    assert!(complaint(&server, ONE).await.contains("shotcaller-events is gone"));
}

/// Stored messages, in order.
#[derive(Message)]
struct Sample {
    #[prost(string, repeated, tag = "1")]
    subjects: Vec<String>,
    #[prost(bytes = "vec", repeated, tag = "2")]
    bodies: Vec<Vec<u8>>,
}

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/durable/format1.bin");

impl Sample {
    fn read() -> Self {
        Self::decode(&std::fs::read(SAMPLE).unwrap()[..]).unwrap()
    }

    async fn store(self) -> JetStream {
        let server = JetStream::start().await;
        server.daemon(ONE).await.stop().await;
        server.call(&format!("STREAM.DELETE.{JOURNAL}"), json!({})).await;
        let settings = json!({ "name": JOURNAL, "subjects": ["shotcaller.journal.0"] });
        server.call(&format!("STREAM.CREATE.{JOURNAL}"), settings).await;
        for (subject, body) in self.subjects.iter().zip(self.bodies) {
            server.request(subject, body).await;
        }
        server
    }
}

/// A replica of a 2.9 cluster can have another message in a record's place.
#[tokio::test]
async fn a_journal_with_a_hole_is_not_served() {
    let mut sample = Sample::read();
    let last = sample.subjects.iter().rposition(|subject| subject.contains("journal")).unwrap();
    sample.bodies[last - 1].clear();
    let server = sample.store().await;
    let daemon = Daemon::with(ONE, &["--durable", "--nats", &server.broker.address]).await;
    until(async || daemon.process.stderr().contains("records are missing").then_some(())).await;
    assert_eq!(daemon.watch("dock", Some(0)).await.unwrap_err().code(), tonic::Code::Unavailable);
}

/// It has every kind of record. The last parcel has yet to be directed.
#[tokio::test]
async fn format_1_still_opens() {
    let server = Sample::read().store().await;
    let daemon = server.daemon(&format!("{ONE}daemon.idle_seconds = 1e9")).await;
    let again = daemon.publish(events("dock", r#"{"id":"first","open":{}} {"at":300,"close":{}}"#)).await;
    assert!(again[0].duplicate && again[1].accepted, "{again:?}");
    let edit = numbered(rest(daemon.watch("dock", Some(0)).await.unwrap()).await);
    let after =
        |time: f64| edit.iter().filter(move |command| command.at() >= time).filter_map(|command| command.shot());
    assert!(edit.iter().map(|command| command.seq).eq(1..=edit.len() as u32));
    assert_eq!(after(150.0).next().unwrap().subject, "ben", "the take that was waiting");
    assert!(edit.iter().all(|command| command.at() <= 150.0 || command.at() >= 200.0), "it holds until the release");
    assert_eq!(after(0.0).filter(|shot| shot.framing() == Framing::Symbolic).count(), 3, "the quota");
    assert!(after(200.0).count() > 5);
}

fn generation(record: &async_nats::Message) -> u64 {
    #[derive(Message)]
    struct Glance {
        #[prost(uint64, tag = "4")]
        generation: u64,
    }
    Glance::decode(&record.payload[..]).unwrap().generation
}

/// For the day that there is a new format: `cargo test --test durable write_a_sample -- --ignored`.
#[tokio::test]
#[ignore = "it writes a fixture"]
async fn write_a_sample() {
    assert!(!Path::new(SAMPLE).exists(), "a sample is never rewritten; give the new format a file of its own");
    let server = JetStream::start().await;
    let mut heard = server.client.subscribe("shotcaller.journal.0").await.unwrap();
    let mut parcels = server.client.subscribe("shotcaller.parcel.0").await.unwrap();
    let mut script = dialogue("dock", 50);
    script[0] = events(
        "dock",
        r#"{"id":"first","at":0,"open":{"clock":"events","lookahead":20,"minShot":3,"props":[{"id":"key"}],
        "cast":[{"id":"ada","position":{}},{"id":"ben"}],"obstacles":[{"min":{"x":9},"max":{"x":10,"y":2,"z":1}}],
        "quotas":[{"framing":"symbolic","atLeast":3,"atMost":3,"by":280}]}}"#,
    )
    .remove(0);
    script.pop();
    let waiting = r#"{"at":148,"action":{"kind":"shoot","actor":"ada","target":"ben"}} {"at":149,"enter":{"id":"cy"}}
        {"at":149,"update":{"style":"brisk","over":4}} {"at":150,"take":{"subject":"ben","framing":"extreme_close"}}"#;
    let pose = |_| r#"{"at":150,"pose":{"actor":"cy","position":{"x":-3}}}"#;
    script.extend(events("dock", &(waiting.to_owned() + &(0..50).map(pose).collect::<String>())));
    let (mut daemon, rest) = (server.daemon(&format!("{ONE}daemon.keep_seconds = 0")).await, script.split_off(20));
    daemon.play(script).await;
    // These fill the first generation, so that the scene is carried into a second.
    let long = format!(r#"{{"line":{{"speaker":"ada","value":"neutral","text":"{}"}}}}"#, "a".repeat(16_000));
    daemon.play(events("filler", &(long.repeat(120) + r#"{"close":{}}"#))).await;
    let mut messages = Vec::new();
    while messages.last().is_none_or(|last| generation(last) < 2) {
        messages.push(heard.next().await.unwrap());
    }
    daemon.play(rest).await;
    daemon.stop().await;
    let (records, parcels_stored) = (server.state(JOURNAL, "last_seq").await, server.state(EVENTS, "last_seq").await);
    server.daemon(ONE).await.play(events("dock", r#"{"at":200,"release":{}}"#)).await;

    messages.extend(heard.take(records as usize - messages.len()).collect::<Vec<_>>().await);
    messages.extend((&mut parcels).take(parcels_stored as usize + 1).collect::<Vec<_>>().await);
    // What is no longer needed only holds its place.
    let needed = messages.len() - 1;
    messages[..needed]
        .iter_mut()
        .filter(|m| m.subject.contains("parcel") || generation(m) < 2)
        .for_each(|m| m.payload.clear());
    let (subjects, bodies) = messages.into_iter().map(|m| (m.subject.to_string(), m.payload.to_vec())).unzip();
    std::fs::write(SAMPLE, Sample { subjects, bodies }.encode_to_vec()).unwrap();
}
