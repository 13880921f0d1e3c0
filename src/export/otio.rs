//! OpenTimelineIO, in the schema versions of its release 0.14, which later ones read too.

use std::io::{self, Write};

use serde_json::json;

use super::{Timeline, VERSION};

impl Timeline<'_> {
    /// Writes one video track, with a clip for every shot and a marker for every scene.
    pub fn write_otio(&self, out: &mut dyn Write) -> io::Result<()> {
        let time =
            |frame: i64| json!({"OTIO_SCHEMA": "RationalTime.1", "rate": self.rate.fps(), "value": frame as f64});
        let range =
            |start, frames| json!({"OTIO_SCHEMA": "TimeRange.1", "start_time": time(start), "duration": time(frames)});
        let clips = self.seen().map(|clip| {
            json!({
                "OTIO_SCHEMA": "Clip.1",
                "name": clip.name(),
                "source_range": range(clip.source, clip.frames),
                "media_reference": {"OTIO_SCHEMA": "MissingReference.1"},
                "metadata": {"shotcaller": clip.commands[0]},
            })
        });
        let markers = self.sequences.iter().map(|sequence| {
            let (start, end) = sequence.record;
            json!({"OTIO_SCHEMA": "Marker.2", "name": sequence.name, "color": "GREEN", "marked_range": range(start, end - start)})
        });
        let track = json!({"OTIO_SCHEMA": "Track.1", "name": "V1", "kind": "Video", "children": Vec::from_iter(clips)});
        let timeline = json!({
            "OTIO_SCHEMA": "Timeline.1",
            "name": self.title(),
            "global_start_time": time(0),
            "metadata": {"shotcaller": {"version": VERSION}},
            "tracks": {"OTIO_SCHEMA": "Stack.1", "name": "tracks", "children": [track], "markers": Vec::from_iter(markers)},
        });
        writeln!(out, "{timeline:#}")
    }
}
