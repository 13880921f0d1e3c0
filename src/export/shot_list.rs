//! A shot list for a spreadsheet. `script` reads it back as takes.

use std::io::{self, Write};

use super::Timeline;

const HEADER: [&str; 12] = [
    "scene",
    "seq",
    "start",
    "end",
    "framing",
    "subject",
    "other",
    "focal_length_mm",
    "frames",
    "record_in",
    "record_out",
    "reason",
];

impl Timeline<'_> {
    /// Writes a row for every shot.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // In memory first, since the CSV writer would hide the kind of an I/O error.
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(HEADER)?;
        for clip in self.sequences.iter().flat_map(|sequence| &sequence.clips) {
            table.write_record([
                as_text(clip.scene),
                clip.seq.to_string(),
                clip.start.secs().to_string(),
                clip.end.secs().to_string(),
                clip.shot.framing().to_string(),
                as_text(&clip.shot.subject),
                as_text(&clip.shot.other),
                format!("{:.1}", clip.shot.camera.unwrap_or_default().focal_length_mm),
                clip.frames.to_string(),
                self.rate.timecode(clip.record),
                self.rate.timecode(clip.record + clip.frames),
                as_text(&clip.shot.reason),
            ])?;
        }
        out.write_all(&table.into_inner().map_err(|failed| failed.into_error())?)
    }
}

fn as_text(cell: &str) -> String {
    format!("{}{cell}", if crate::script::looks_like_formula(cell) { "'" } else { "" })
}
