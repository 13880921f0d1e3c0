//! Commands out: WebSocket beside gRPC, and many watchers beside one that has stalled.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt};
use shotcaller::wire::Command;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Daemon, endpoint, events, takes};
use crate::{quantile, row, side_by_side};

const CLOSE: &str = r#"{"close":{}}"#;

pub async fn websocket() {
    for (scenes, each, shots) in [(1, 100, 3000), (100, 1, 1000)] {
        let rates = side_by_side(async |socket| command_rate(socket, scenes, each, shots).await).await;
        row(&format!("Commands/s over WebSocket; scenes x watchers: {scenes} x {each}"), rates, "gRPC", "0.67 or more");
    }
}

/// Every watcher has a connection of its own.
async fn command_rate(socket: bool, scenes: usize, each: usize, shots: usize) -> f64 {
    let (daemon, names) = (Daemon::start("").await, Vec::from_iter((0..scenes).map(|scene| format!("s{scene}"))));
    let mut watchers = Vec::new();
    for name in names.iter().cycle().take(scenes * each) {
        watchers.push(if socket { count_frames(&daemon, name).await } else { count_commands(&daemon, name).await });
    }
    daemon.until_metric("watchers", watchers.len() as f64).await;
    let batch = |first| names.iter().flat_map(|name| takes(name, first..first + 50)).collect();
    let mut batches: Vec<_> = (0..shots).step_by(50).map(batch).collect();
    batches.push(names.iter().flat_map(|name| events(name, CLOSE)).collect());

    let start = Instant::now();
    for batch in batches {
        daemon.play(batch).await;
    }
    let received: usize = try_join_all(watchers).await.unwrap().into_iter().sum();
    assert_eq!(received, scenes * each * (shots + 1));
    received as f64 / start.elapsed().as_secs_f64()
}

async fn count_frames(daemon: &Daemon, scene: &str) -> JoinHandle<usize> {
    let frames = daemon.socket(&format!("scene={scene}")).await.0.map(Result::unwrap);
    let frames = frames.take_while(|frame| std::future::ready(!frame.is_close()));
    tokio::spawn(frames.filter(|frame| std::future::ready(matches!(frame, Message::Text(_)))).count())
}

async fn count_commands(daemon: &Daemon, scene: &str) -> JoinHandle<usize> {
    let mut client = shotcaller::wire::director_client::DirectorClient::new(endpoint(&daemon.address).connect_lazy());
    let request = shotcaller::wire::WatchRequest { scene: scene.into(), ..Default::default() };
    tokio::spawn(client.watch(request).await.unwrap().into_inner().map(Result::unwrap).count())
}

pub async fn stalled() {
    /// Enough shots to fill every buffer between the daemon and the stalled watcher.
    const BEFORE: usize = 10_000;
    /// Enough that the p99 does not hang on one or two slow frames.
    const TIMED: usize = 600;
    let p99s = side_by_side(async |with_stalled| {
        let daemon = Daemon::start("").await;
        let _stalled = if with_stalled { Some(daemon.stalled_watcher("dock").await) } else { None };
        daemon.play(takes("dock", 0..BEFORE)).await;
        let mut watchers = Vec::new();
        for _ in 0..1000 {
            let commands = daemon.watch("dock", Some(BEFORE as u32)).await.unwrap();
            watchers.push(tokio::spawn(commands.map_ok(|_: Command| Instant::now()).try_collect::<Vec<_>>()));
        }
        let (mut frames, mut sent) = (tokio::time::interval(Duration::from_millis(16)), Vec::new());
        for take in takes("dock", BEFORE..BEFORE + TIMED) {
            frames.tick().await;
            sent.push(Instant::now());
            daemon.play(vec![take]).await;
        }
        frames.tick().await;
        daemon.play(events("dock", CLOSE)).await;
        let heard = try_join_all(watchers).await.unwrap().into_iter().map(Result::unwrap);
        let delays = heard.flat_map(|heard| heard.into_iter().zip(&sent).map(|(heard, &sent)| heard - sent));
        quantile(delays.map(|delay| delay.as_secs_f64() * 1e6).collect(), 0.99)
    });
    row("p99 of 1,000 watchers beside a stalled one, microseconds", p99s.await, "none stalled", "1.1 or less");
}
