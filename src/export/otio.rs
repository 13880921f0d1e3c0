//! OpenTimelineIO, in the schema versions of its release 0.14, which later ones read too.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::{Timeline, VERSION};
use crate::wire::Command;

/// Each variant is a schema.
#[derive(Serialize)]
#[serde(tag = "OTIO_SCHEMA")]
enum Object<'a> {
    #[serde(rename = "Timeline.1")]
    Timeline { name: &'a str, global_start_time: RationalTime, metadata: Value, tracks: &'a Self },
    #[serde(rename = "Stack.1")]
    Stack { name: &'a str, children: [&'a Self; 1], markers: Vec<Self> },
    #[serde(rename = "Track.1")]
    Track { name: &'a str, kind: &'a str, children: Vec<Self> },
    #[serde(rename = "Clip.1")]
    Clip { name: String, source_range: TimeRange, media_reference: &'a Self, metadata: Metadata<'a> },
    #[serde(rename = "Marker.2")]
    Marker { name: &'a str, color: &'a str, marked_range: TimeRange },
    #[serde(rename = "MissingReference.1")]
    MissingReference,
}

#[derive(Serialize)]
#[serde(tag = "OTIO_SCHEMA", rename = "RationalTime.1")]
struct RationalTime {
    rate: f64,
    value: f64,
}

#[derive(Serialize)]
#[serde(tag = "OTIO_SCHEMA", rename = "TimeRange.1")]
struct TimeRange {
    start_time: RationalTime,
    duration: RationalTime,
}

#[derive(Serialize)]
struct Metadata<'a> {
    shotcaller: &'a Command,
}

impl Timeline<'_> {
    /// Writes one video track, with a clip for every shot and a marker for every scene.
    pub fn write_otio(&self, out: &mut dyn Write) -> io::Result<()> {
        let time = |frame: i64| RationalTime { rate: self.rate.fps(), value: frame as f64 };
        let range = |start, frames| TimeRange { start_time: time(start), duration: time(frames) };
        let clips = self.seen().map(|clip| Object::Clip {
            name: clip.name(),
            source_range: range(clip.source, clip.frames),
            media_reference: &Object::MissingReference,
            metadata: Metadata { shotcaller: &clip.commands[0] },
        });
        let markers = self.sequences.iter().map(|sequence| {
            let (start, end) = sequence.record;
            Object::Marker { name: sequence.name, color: "GREEN", marked_range: range(start, end - start) }
        });
        let track = Object::Track { name: "V1", kind: "Video", children: clips.collect() };
        let timeline = Object::Timeline {
            name: self.title(),
            global_start_time: time(0),
            metadata: json!({"shotcaller": {"version": VERSION}}),
            tracks: &Object::Stack { name: "tracks", children: [&track], markers: markers.collect() },
        };
        serde_json::to_writer_pretty(&mut *out, &timeline)?;
        writeln!(out)
    }
}
