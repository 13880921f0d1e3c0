//! Real conversations, from `publish` through nats-server to grpcurl.

use std::process::Command as Program;

use shotcaller::wire::Command;

use crate::harness::*;

const FILMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/films/val");

async fn live_equals_direct(lookahead: &str) {
    let mut direct = shotcaller(&["direct", FILMS, "--ignore-takes", "--format", "jsonl", "--lookahead", lookahead]);
    let expected = numbered(parse(&Process::run(&mut direct).await));
    assert!(expected.len() > 100);

    let broker = Broker::start().await;
    let config =
        format!("{PATIENT}defaults.lookahead = {lookahead}\n[daemon]\nkeep_seconds = 3600\nkeep_shots = 10_000");
    let daemon = Daemon::on(&broker, &config).await;
    Process::run(&mut shotcaller(&["publish", FILMS, "--ignore-takes", "--speed", "inf", "--nats", &broker.address]))
        .await;
    for edit in expected.chunk_by(|a, b| a.scene == b.scene) {
        let request = format!(r#"{{"scene":"{}","afterSeq":0}}"#, edit[0].scene);
        let args = ["-plaintext", "-d", &request, &daemon.address, "shotcaller.v1.Director/Watch"];
        let live: Vec<Command> = parse(&Process::run(Program::new("grpcurl").args(args)).await);
        assert_eq!(numbered(live), edit);
    }
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn with_no_lookahead() {
    live_equals_direct("0").await;
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn with_two_seconds() {
    live_equals_direct("2").await;
}
