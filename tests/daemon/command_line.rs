//! `demo`, `publish` and `watch`.

use shotcaller::wire::Command;

use crate::harness::*;

async fn until_printed(process: &Process, text: &str, times: usize) {
    until(async || (process.stdout().matches(text).count() >= times).then_some(())).await;
}

#[tokio::test]
async fn the_demo_points_to_the_viewer_and_exits_or_loops() {
    let demo = ["demo", "--listen", "127.0.0.1:0", "--speed", "inf"];
    let mut once = Process::spawn(&mut shotcaller(&demo));
    assert!(once.exit().await.success());
    assert!(once.stderr().contains("/?scene=") && once.stdout().lines().count() > 8);

    let mut looping = Process::spawn(shotcaller(&demo).arg("--loop"));
    until_printed(&looping, "  end", 2).await;
    looping.signal("INT");
    assert!(looping.exit().await.success());
}

#[tokio::test]
async fn the_demo_moves_off_a_busy_port_unless_it_was_asked_for() {
    let daemon = Daemon::start("").await;
    let path = daemon.folder.path().join("busy.toml");
    std::fs::write(&path, format!("listen = {:?}", daemon.address)).unwrap();
    let mut moved = Process::spawn(shotcaller(&["demo", "--speed", "inf", "--config"]).arg(path));
    assert!(moved.exit().await.success() && moved.stderr().contains("taking a free port"));
    let mut asked = Process::spawn(&mut shotcaller(&["demo", "--listen", &daemon.address]));
    assert!(!asked.exit().await.success() && asked.stderr().contains("cannot listen"));
    assert_eq!(daemon.metric("events_total").await, 0.0);
}

#[tokio::test]
async fn watch_prints_what_publish_plays_and_refusals_fail() {
    let daemon = Daemon::start(PATIENT).await;
    let path = daemon.folder.path().join("dock.jsonl");
    let lines: Vec<_> = dialogue("dock", 10).iter().map(|event| serde_json::to_string(event).unwrap()).collect();
    std::fs::write(&path, lines.join("\n")).unwrap();
    let mut publish = shotcaller(&["publish", path.to_str().unwrap(), "--speed", "inf", "--server", &daemon.address]);
    Process::run(&mut publish).await;
    let mut watch =
        shotcaller(&["watch", "dock", "--after-seq", "0", "--format", "jsonl", "--server", &daemon.address]);
    assert_eq!(parse::<Command>(&Process::run(&mut watch).await), numbered(directed(dialogue("dock", 10))));

    std::fs::write(&path, &lines[1]).unwrap();
    let mut refused = Process::spawn(&mut publish);
    assert!(!refused.exit().await.success() && refused.stderr().contains("has ended"));
}

#[tokio::test]
async fn watch_resumes_with_no_gap_after_falling_behind() {
    let daemon = Daemon::start("[daemon]\nwatcher_backlog = 100\nkeep_shots = 1_000_000").await;
    let mut watch =
        Process::spawn(&mut shotcaller(&["watch", "dock", "--format", "jsonl", "--server", &daemon.address]));
    daemon.play(takes("dock", 0..1)).await;
    until_printed(&watch, "\n", 1).await;
    daemon.play(takes("dock", 1..2000)).await;
    assert!(daemon.metric("watchers_lagged_total").await > 0.0);
    daemon.play(events("dock", r#"{"close":{}}"#)).await;
    assert!(watch.exit().await.success());
    assert!(numbered(parse(&watch.stdout())).iter().map(|command| command.seq).eq(1..=2001));
}

#[tokio::test]
async fn watch_outlives_a_crash_and_says_that_it_could_not_resume() {
    let daemon = Daemon::start("").await;
    let address = daemon.address.clone();
    let mut watch = Process::spawn(&mut shotcaller(&["watch", "dock", "--format", "jsonl", "--server", &address]));
    daemon.play(takes("dock", 0..9)).await;
    until_printed(&watch, "\"seq\":9", 1).await;
    drop(daemon);

    let daemon = Daemon::with("", &["--listen", &address]).await;
    daemon.play(dialogue("dock", 1)).await;
    assert!(watch.exit().await.success());
    assert!(watch.stderr().contains("cannot resume") && parse::<Command>(&watch.stdout()).last().unwrap().is_end());
}
