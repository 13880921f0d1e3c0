//! Writes each opening of each scene to a file of event lines, which `direct` replays to the same edit.
//!
//! Shards only queue events. One thread writes them, and holds no file open, so any number of scenes can record.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Context;
use foldhash::HashMap;
use prost::Message;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::task::JoinSet;

use super::telemetry::{Telemetry, Throttle};
use crate::director::{Defaults, Lookahead};
use crate::time::Time;
use crate::wire::{Event, Open, event::Kind};

/// About how many bytes of events may wait for the disk. Past that they are lost, and counted.
const BUFFER: usize = 64 << 20;

/// The file of one opening.
pub type Reel = Arc<Path>;

type Entry = (Reel, Event, OwnedSemaphorePermit);

#[derive(Clone)]
pub struct Recorder {
    queue: mpsc::UnboundedSender<Entry>,
    shared: Arc<Shared>,
}

struct Shared {
    folder: Box<Path>,
    room: Arc<Semaphore>,
    /// The number in the last file's name.
    stamp: AtomicU64,
    telemetry: Arc<Telemetry>,
    log: Throttle,
}

impl Recorder {
    /// Starts the writer, which ends once every copy of the recorder is gone and all is written.
    pub fn start(
        folder: &Path,
        telemetry: &Arc<Telemetry>,
        tasks: &mut JoinSet<anyhow::Result<()>>,
    ) -> anyhow::Result<Self> {
        let writable = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        writable.with_context(|| format!("cannot record in {}", folder.display()))?;
        let (room, telemetry) = (Arc::new(Semaphore::new(BUFFER)), telemetry.clone());
        let shared =
            Arc::new(Shared { folder: folder.into(), room, stamp: 0.into(), telemetry, log: Throttle::default() });
        let (queue, entries) = mpsc::unbounded_channel();
        let writer = shared.clone();
        tasks.spawn_blocking(move || {
            writer.write_all(entries);
            Ok(())
        });
        Ok(Self { queue, shared })
    }

    /// Records an accepted event, as it was heard. A scene with no reel has just opened.
    pub fn record(&self, reel: &mut Option<Reel>, mut event: Event, overtaken: Option<Time>, defaults: &Defaults) {
        // Repeats are already gone, and a replay must not find others.
        event.id.clear();
        let is_new = reel.is_none();
        let reel = reel.get_or_insert_with(|| self.shared.new_reel(&event.scene));
        if let Some(Kind::Open(open)) = &mut event.kind {
            state_defaults(open, defaults);
        } else if is_new {
            let mut open = Box::default();
            state_defaults(&mut open, defaults);
            self.queue(reel, Event::new(&event.scene, event.at(), Kind::Open(open)));
        }
        if let Some(time) = overtaken {
            self.queue(reel, Event::new(&event.scene, time.secs(), Kind::Tick(Default::default())));
        }
        self.queue(reel, event);
    }

    fn queue(&self, reel: &Reel, event: Event) {
        let bytes = size_of::<Entry>() + 2 * event.encoded_len();
        let room = self.shared.room.clone().try_acquire_many_owned(bytes.try_into().unwrap_or(u32::MAX));
        if !room.is_ok_and(|room| self.queue.send((reel.clone(), event, room)).is_ok()) {
            self.shared.lose(1, reel, "the disk is too slow");
        }
    }
}

impl Shared {
    /// The number is Unix time in microseconds, nudged to be unique. `v1` is the version of the events inside.
    fn new_reel(&self, scene: &str) -> Reel {
        self.stamp
            .fetch_max(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64, Relaxed);
        self.folder.join(format!("{scene}.{}.v1.jsonl", self.stamp.fetch_add(1, Relaxed))).into()
    }

    fn write_all(&self, mut queue: mpsc::UnboundedReceiver<Entry>) {
        let mut entries = Vec::new();
        while queue.blocking_recv_many(&mut entries, usize::MAX) > 0 {
            let mut files = HashMap::<_, Vec<_>>::default();
            entries.iter().for_each(|(reel, event, _)| files.entry(reel).or_default().push(event));
            for (reel, events) in files {
                append(reel, &events).unwrap_or_else(|error| self.lose(events.len(), reel, &error.to_string()));
            }
            entries.clear();
        }
    }

    fn lose(&self, events: usize, file: &Path, why: &str) {
        self.telemetry.recording_lost.increment(events as u64);
        self.log.then(|| tracing::error!(file = %file.display(), why, "events are missing from a recording"));
    }
}

/// Adds whole lines or nothing, so that a full disk leaves a file that can still be read.
fn append(path: &Path, events: &[&Event]) -> io::Result<()> {
    let mut lines = Vec::new();
    for event in events {
        serde_json::to_writer(&mut lines, event)?;
        lines.push(b'\n');
    }
    let mut file = File::options().create(true).append(true).open(path)?;
    let length = file.metadata()?.len();
    file.write_all(&lines).inspect_err(|_| drop(file.set_len(length)))
}

/// Writes the daemon's defaults into an `open`, since whoever replays it has others.
fn state_defaults(open: &mut Open, defaults: &Defaults) {
    if open.style.is_empty() {
        open.style.clone_from(&defaults.style);
    }
    if open.level.is_empty() {
        open.level = defaults.level.clone().unwrap_or_default();
    }
    match defaults.lookahead.unwrap_or(Lookahead::Seconds(0.0)) {
        _ if open.whole_scene || open.lookahead.is_some() => {}
        Lookahead::Seconds(seconds) => open.lookahead = Some(seconds),
        Lookahead::Scene => open.whole_scene = true,
    }
    // A default gives way to a limit that contradicts it.
    let (min, max) = (open.min_shot, open.max_shot);
    open.min_shot = min.or(defaults.min_shot.filter(|&least| max.is_none_or(|max| least <= max)));
    open.max_shot = max.or(defaults.max_shot.filter(|&most| min.is_none_or(|min| min <= most)));
    open.aspect.get_or_insert(defaults.aspect);
    open.seed.get_or_insert(defaults.seed);
}
