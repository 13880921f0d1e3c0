//! Health, metrics, config, styles and stopping.

use std::fs;
use std::process::Command as Program;

use shotcaller::config::Config;
use tonic::Code;

use crate::harness::*;

const TEXTBOOK: &str = include_str!("../../config/styles/textbook.toml");

#[tokio::test]
async fn grpcurl_finds_the_services_and_their_health() {
    let daemon = Daemon::start("").await;
    let grpcurl = async |verb| Process::run(Program::new("grpcurl").args(["-plaintext", &daemon.address, verb])).await;
    assert!(grpcurl("list").await.contains("shotcaller.v1.Director"));
    assert!(grpcurl("grpc.health.v1.Health/Check").await.contains("\"SERVING\""));
    for (path, status) in [("/healthz", 200), ("/readyz", 200), ("/no/such/page", 404)] {
        assert_eq!(daemon.get(path).await.status, status);
    }
}

#[tokio::test]
async fn metrics_count_what_happened_and_name_nobody() {
    let daemon = Daemon::start(PATIENT).await;
    daemon.play(dialogue("secret", 20)).await;
    let shots = numbered(directed(dialogue("secret", 20))).len() as f64 - 1.0;
    assert_eq!(daemon.metric("shots_total").await, shots);
    assert_eq!(daemon.metric("shot_seconds_sum").await.round(), 60.0);
    assert_eq!(daemon.metric(r#"events_total{transport="grpc"}"#).await, 22.0);
    let page = daemon.get("/metrics").await.body;
    assert!(!page.contains("secret") && !page.contains("\"ada\""));
    assert_eq!(parse::<serde_json::Value>(&daemon.process.stderr())[0]["message"], "listening");
}

#[test]
fn the_shipped_config_states_the_defaults() {
    let shipped = Config::read(concat!(env!("CARGO_MANIFEST_DIR"), "/config/shotcaller.toml").as_ref()).unwrap();
    let (shipped, defaults) = (format!("{shipped:#?}"), format!("{:#?}", Config::default()));
    shipped.lines().zip(defaults.lines()).for_each(|(shipped, default)| assert_eq!(shipped, default));
}

#[tokio::test]
async fn a_bad_config_stops_it_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.toml");
    for (config, cause) in [
        ("lisen = \"x\"", "lisen"),
        ("daemon.idle_second = 1", "idle_second"),
        ("daemon.idle_seconds = nan", "idle_seconds"),
        ("defaults.style = \"nope\"", "nope"),
        ("nats.refused = \"narrative.refused\"", "prefixes"),
        ("port.origins = [\"studio.example\"]", "port.origins"),
        ("port.hosts = [\"studio.example:80\"]", "port.hosts"),
        ("styles = \"missing\"", "missing"),
        ("record = \"bad.toml/below\"", "cannot record"),
    ] {
        fs::write(&path, config).unwrap();
        let mut process = Process::spawn(shotcaller(&["serve", "--listen", "127.0.0.1:0", "--config"]).arg(&path));
        assert!(!process.exit().await.success() && process.stderr().contains(cause), "{config}");
    }
}

#[tokio::test]
async fn a_flag_wins_over_the_environment_and_that_over_the_config() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "listen = \"127.0.0.1:0\"\n[defaults]\nmin_shot = 1\nmax_shot = 5\nlookahead = 1").unwrap();
    let environment = [("SHOTCALLER_MIN_SHOT", "2"), ("SHOTCALLER_MAX_SHOT", "6")];
    let mut process = Process::spawn(shotcaller(&["serve", "--max-shot", "7", "--config"]).arg(path).envs(environment));
    let address = process.address_after("listening").await;
    let daemon = Daemon { channel: endpoint(&address).connect_lazy(), process, address, folder };
    daemon.play(takes("dock", 0..1)).await;
    let told = daemon.socket("scene=dock&story=true").await.next().await.unwrap();
    assert_eq!(["lookahead", "minShot", "maxShot"].map(|key| told["event"]["open"][key].clone()), [1.0, 2.0, 7.0]);
}

#[tokio::test]
async fn styles_reload_and_a_bad_file_keeps_the_old_one() {
    let styles = tempfile::tempdir().unwrap();
    let daemon = Daemon::with("", &["--styles", styles.path().to_str().unwrap()]).await;
    let write = |text: &str| {
        fs::write(styles.path().join("draft"), text).unwrap();
        fs::rename(styles.path().join("draft"), styles.path().join("house.toml")).unwrap();
    };
    let opens = async |scene| daemon.publish(events(scene, r#"{"open":{"style":"house"}}"#)).await[0].accepted;
    let longest =
        async || daemon.socket("scene=a&story=true").await.next().await.unwrap()["event"]["open"]["maxShot"].clone();
    assert!(!opens("a").await);
    write(TEXTBOOK);
    until(async || opens("a").await.then_some(())).await;

    let mut slower: toml::Table = TEXTBOOK.parse().unwrap();
    slower["shots"]["max"] = 42.0.into();
    write(&slower.to_string());
    until(async || (longest().await == 42.0).then_some(())).await;

    write("not a style");
    daemon.until_metric(r#"style_reloads_total{result="failed"}"#, 1.0).await;
    assert!(opens("b").await && longest().await == 42.0);
}

#[tokio::test]
async fn sigterm_ends_every_scene_for_its_watchers() {
    let broker = Broker::start().await;
    let mut daemon = Daemon::on(&broker, &format!("{PATIENT}daemon.drain_seconds = 1000")).await;
    let (watcher, mut waiting) =
        (daemon.watch("dock", None).await.unwrap(), daemon.watch("never", None).await.unwrap());
    let (socket, publisher) = (daemon.socket("scene=dock").await, daemon.socket("").await);
    daemon.until_metric("watchers", 3.0).await;
    daemon
        .play(events("dock", r#"{"open":{"wholeScene":true}} {"line":{"speaker":"ada","to":["ben"],"duration":60}}"#))
        .await;

    let ((), commands, (messages, code), (_, publisher_code)) =
        tokio::join!(daemon.stop(), rest(watcher), socket.rest(), publisher.rest());
    assert!(commands.len() > 2 && commands.last().unwrap().is_end());
    assert_eq!((messages.len(), code, publisher_code), (commands.len(), 1000, 1001));
    assert_eq!(waiting.message().await.unwrap_err().code(), Code::Unavailable);
}

#[tokio::test]
async fn a_stalled_watcher_cannot_hold_up_the_drain() {
    let mut daemon = Daemon::start("daemon.drain_seconds = 0.3").await;
    let _stalled = daemon.stalled_watcher("dock").await;
    daemon.play(takes("dock", 0..100)).await;
    daemon.stop().await;
    assert!(daemon.process.stderr().contains("drain deadline"));
}
