//! Resident memory for each open scene. Linux only.

use crate::harness::Daemon;
use crate::jetstream::JetStream;
use crate::{load, row};

/// Each scene has four actors, who have all spoken twice, and keeps as few shots as it can.
pub async fn per_scene(scenes: usize) {
    let daemon = Daemon::start("daemon.keep_shots = 1").await;
    let before = resident_bytes(&daemon);
    fill(&daemon, scenes).await;
    let each = (resident_bytes(&daemon) - before) / scenes as f64;
    row(&format!("Bytes for each of {scenes} open scenes"), [each, 8192.0], "8 KiB", "1 or less");
}

/// The same scenes in the daemon that owns them, in one that only follows their journals, and on the broker's disk.
pub async fn per_durable_scene(scenes: usize) {
    let (server, config) =
        (JetStream::start().await, "daemon.keep_shots = 1\nnats.partitions = 1\ndefaults.grace = 60");
    let first = server.daemon(config).await;
    let before = resident_bytes(&first);
    fill(&first, scenes).await;
    let (owning, stored) = (resident_bytes(&first) - before, server.state("shotcaller-journal-0", "bytes").await);
    // It is measured as soon as it has read the journal, before it can have taken up any scenes.
    let following = resident_bytes(&server.daemon(config).await) - before;
    for (whose, bytes) in [("its owner", owning), ("another daemon", following), ("its journal", stored as f64)] {
        println!("| Bytes for each of {scenes} durable scenes, in {whose} | {:.0} | | | |", bytes / scenes as f64);
    }
}

async fn fill(daemon: &Daemon, scenes: usize) {
    for first in (0..scenes).step_by(100) {
        let scene =
            |number| [load::opening(number)].into_iter().chain((0..8).map(move |turn| load::line(number, turn)));
        daemon.play((first..first + 100).flat_map(scene).collect()).await;
    }
    daemon.until_metric("scenes", scenes as f64).await;
}

pub fn resident_bytes(daemon: &Daemon) -> f64 {
    daemon.process.kibibytes("VmRSS") * 1024.0
}
