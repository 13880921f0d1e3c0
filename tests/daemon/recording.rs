//! A recording replays to the edit that went out live.

use std::path::PathBuf;

use shotcaller::wire::Command;

use crate::harness::*;

const FAST_CUTS: &str = "record = \"reels\"\n[defaults]\nmin_shot = 0.15\nmax_shot = 0.4\nseed = 7\n";

fn reels(daemon: &Daemon) -> PathBuf {
    daemon.folder.path().join("reels")
}

async fn replay(daemon: &Daemon) -> Vec<Command> {
    parse(&Process::run(shotcaller(&["direct", "--format", "jsonl"]).arg(reels(daemon))).await)
}

/// Sends each step, then lets the wall clock make some cuts. Stopping the daemon ends the scene.
async fn check(config: &str, steps: &[(&str, usize)]) -> Daemon {
    let mut daemon = Daemon::start(&format!("{FAST_CUTS}{config}")).await;
    let (mut watcher, mut live) = (daemon.watch("dock", None).await.unwrap(), Vec::new());
    for &(step, cuts) in steps {
        daemon.publish(events("dock", step)).await;
        let wanted = daemon.metric("shots_total").await as usize + cuts;
        while live.last().is_none_or(|last: &Command| (last.seq as usize) < wanted) {
            live.push(next(&mut watcher).await);
        }
    }
    live.extend(tokio::join!(daemon.stop(), rest(watcher)).1);
    assert!(live.len() > 5);
    assert_eq!(replay(&daemon).await, live);
    daemon
}

const TALK: [(&str, usize); 5] = [
    (r#"{"id":"a","line":{"speaker":"ada","to":["ben"],"duration":2}} {"id":"a","line":{"speaker":"ben"}}"#, 2),
    (r#"{"at":0.01,"line":{"speaker":"cy","duration":3}}"#, 1),
    (r#"{"line":{"speaker":"ben","text":"And where were you?"}} {"update":{"style":"nope"}}"#, 1),
    (r#"{"take":{"framing":"extreme_close","subject":"ben"}} {"release":{}}"#, 2),
    (r#"{"enter":{"id":"di","position":{"x":300,"y":100}}} {"line":{"speaker":"di","duration":2}}"#, 1),
];

#[tokio::test]
async fn live_cuts_late_events_and_takes_replay_exactly() {
    let open = (r#"{"open":{"axes":"unreal","cast":[{"id":"ada"},{"id":"ben"}]}}"#, 1);
    let daemon = check("", &[&[open], &TALK[..]].concat()).await;
    let style = daemon.folder.path().join("house.toml");
    Process::run(shotcaller(&["learn", "-o"]).arg(&style).arg(reels(&daemon))).await;
    assert!(shotcaller::config::read_style(&style).is_ok());
}

#[tokio::test]
async fn so_does_a_scene_with_lookahead_and_no_open() {
    check("lookahead = 0.3", &TALK).await;
}

#[tokio::test]
async fn each_opening_has_a_file_and_idle_scenes_replay() {
    let mut daemon = Daemon::start(&format!("daemon.idle_seconds = 0.5\n{FAST_CUTS}")).await;
    let mut live = Vec::<Command>::new();
    for _ in 0..2 {
        let watcher = daemon.watch("dock", live.last().map(|end| end.seq)).await.unwrap();
        daemon.play(dialogue("dock", 2)[..3].to_vec()).await;
        live.extend(rest(watcher).await);
    }
    daemon.stop().await;
    assert_eq!(reels(&daemon).read_dir().unwrap().count(), 2);
    assert_eq!(replay(&daemon).await, live);
}

#[tokio::test]
async fn a_failing_disk_is_counted_and_stops_no_scene() {
    let daemon = Daemon::start(&format!("record = \"reels\"\n{PATIENT}")).await;
    std::fs::remove_dir(reels(&daemon)).unwrap();
    let watcher = daemon.watch("dock", None).await.unwrap();
    daemon.play(dialogue("dock", 10)).await;
    assert_eq!(rest(watcher).await, directed(dialogue("dock", 10)));
    daemon.until_metric("recording_lost_total", 12.0).await;
}
