//! The `[daemon]` table.

use std::num::NonZeroUsize;

use serde::Deserialize;

use crate::story::{Refused, check::number};

/// The daemon's lifetimes and limits.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Daemon {
    /// How many tasks share the scenes. Absent means one per core.
    pub shards: Option<NonZeroUsize>,
    /// A scene with no event for this long is ended.
    pub idle_seconds: f64,
    /// How long an ended scene's shots are kept.
    pub keep_seconds: f64,
    /// How many of a scene's latest shots are kept.
    pub keep_shots: NonZeroUsize,
    /// The most that stopping may take.
    pub drain_seconds: f64,
    /// Once events from the broker have waited this long, only the latest of their poses are directed.
    pub overload_seconds: f64,
    /// Scenes at one time, counting those that are ended but kept.
    pub scenes: u32,
    /// Watchers at one time.
    pub watchers: u32,
    /// How far a watcher may fall behind.
    pub watcher_backlog: NonZeroUsize,
    /// The size of one event.
    pub event_bytes: usize,
}

impl Default for Daemon {
    fn default() -> Self {
        Self {
            shards: None,
            idle_seconds: 600.0,
            keep_seconds: 60.0,
            keep_shots: const { NonZeroUsize::new(256).unwrap() },
            drain_seconds: 10.0,
            overload_seconds: 1.0,
            scenes: 1_000_000,
            watchers: 100_000,
            watcher_backlog: const { NonZeroUsize::new(65_536).unwrap() },
            event_bytes: 1 << 20,
        }
    }
}

impl Daemon {
    pub(super) fn check(&self) -> Result<(), Refused> {
        number("idle_seconds", Some(self.idle_seconds), 0.01..=1e9)?;
        number("keep_seconds", Some(self.keep_seconds), 0.0..=1e9)?;
        number("drain_seconds", Some(self.drain_seconds), 0.0..=1e6)?;
        number("overload_seconds", Some(self.overload_seconds), 0.0..=1e6)
    }
}
