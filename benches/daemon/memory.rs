//! Resident memory for each open scene. Linux only.

use crate::harness::Daemon;
use crate::{load, row};

/// Each scene has four actors, who have all spoken twice, and keeps as few shots as it can.
pub async fn per_scene(scenes: usize) {
    let daemon = Daemon::start("daemon.keep_shots = 1").await;
    let before = resident_bytes(&daemon);
    for first in (0..scenes).step_by(100) {
        let scene =
            |number| [load::opening(number)].into_iter().chain((0..8).map(move |turn| load::line(number, turn)));
        daemon.play((first..first + 100).flat_map(scene).collect()).await;
    }
    assert_eq!(daemon.metric("scenes").await, scenes as f64);
    let each = (resident_bytes(&daemon) - before) / scenes as f64;
    row(&format!("Bytes for each of {scenes} open scenes"), [each, 8192.0], "8 KiB", "1 or less");
}

fn resident_bytes(daemon: &Daemon) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", daemon.process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0
}
