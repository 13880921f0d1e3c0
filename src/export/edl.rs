//! CMX 3600 edit decision lists.

use std::io::{self, Write};

use foldhash::HashMap;

use super::Timeline;

/// In characters; old readers stop at 80 to a line.
const LONGEST_NOTE: usize = 60;

impl Timeline<'_> {
    /// Writes an event for every shot. Each camera setup of a scene is a reel, as if it had run throughout.
    pub fn write_edl(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.rate.is_standard() {
            return Err(io::Error::other(
                "an EDL's timecode needs a rate such as 24, 29.97 or 60, up to 100; or use otio",
            ));
        }
        if self.frames() >= self.rate.day() {
            return Err(io::Error::other("an EDL's timecode ends at 24 hours; export fewer scenes, or use otio"));
        }
        let mode = if self.rate.is_drop_frame() { "DROP FRAME" } else { "NON-DROP FRAME" };
        write!(out, "TITLE: {}\r\nFCM: {mode}\r\n", note(self.title()))?;
        let mut reels = HashMap::default();
        for (number, clip) in (1..).zip(self.seen()) {
            let (shot, next) = (clip.shot, reels.len() + 1);
            let reel = *reels.entry((clip.scene, shot.framing, &shot.subject, &shot.other)).or_insert(next);
            let times = [clip.source, clip.source + clip.frames, clip.record, clip.record + clip.frames];
            let times = times.map(|frame| self.rate.timecode(frame)).join(" ");
            write!(out, "\r\n{number:03}  {:<8} V     C        {times}\r\n", format!("C{reel:03}"))?;
            write!(out, "* FROM CLIP NAME: {}\r\n* REASON: {}\r\n", note(&clip.name()), note(&shot.reason))?;
        }
        Ok(())
    }
}

/// One short line. Unicode has line ends of its own, at which a reader would start a new event.
fn note(text: &str) -> String {
    text.chars().take(LONGEST_NOTE).map(|c| if c.is_whitespace() || c.is_control() { ' ' } else { c }).collect()
}
