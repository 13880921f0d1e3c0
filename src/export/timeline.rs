//! Scenes end to end, with each cut on a frame.

use std::sync::Arc;

use crate::geometry::Level;
use crate::time::{Time, secs};
use crate::timecode::Rate;
use crate::wire::{Command, Event, Shot};

/// One opening of a scene, directed to its end.
#[derive(Default)]
pub struct Scene {
    /// The events that the director accepted. Only `glb` needs them, to place the actors and the set.
    pub events: Vec<Event>,
    /// What it answered.
    pub commands: Vec<Command>,
    /// The level that it was played in. Only `glb` needs it.
    pub level: Option<Arc<Level>>,
}

/// An edit, ready to be written.
pub struct Timeline<'a> {
    pub(super) rate: Rate,
    pub(super) sequences: Vec<Sequence<'a>>,
}

/// A scene's stretch of the timeline.
pub(super) struct Sequence<'a> {
    pub name: &'a str,
    pub events: &'a [Event],
    pub level: Option<&'a Level>,
    pub clips: Vec<Clip<'a>>,
    /// Takes a frame of the scene's clock to a frame of the timeline.
    pub shift: i64,
    /// Its first frame on the timeline, and the frame after its last.
    pub record: (i64, i64),
}

/// A shot's stretch of the timeline.
pub(super) struct Clip<'a> {
    pub scene: &'a str,
    pub seq: u32,
    pub shot: &'a Shot,
    /// The cut, then its moves.
    pub commands: &'a [Command],
    /// On the scene's clock.
    pub start: Time,
    pub end: Time,
    /// The first frame in a recording of the scene, and on the timeline.
    pub source: i64,
    pub record: i64,
    pub frames: i64,
}

impl<'a> Timeline<'a> {
    /// Times are rounded to frames, and lengths never are, so no error builds up.
    pub fn new(scenes: &'a [Scene], rate: Rate) -> Self {
        let mut sequences = Vec::<Sequence>::new();
        for Scene { events, commands, level } in scenes {
            let (Some(first), Some(last)) = (commands.first(), commands.last()) else { continue };
            let frame = |command: &Command| rate.frame(secs(command.at()));
            let offset = sequences.last().map_or(0, |before| before.record.1);
            let shift = offset - frame(first);
            // A clock that timecode cannot show, such as Unix time, is counted from the scene's start.
            let zero = if frame(first) >= 0 && frame(last) < rate.day() { 0 } else { frame(first) };
            let runs: Vec<_> = commands.chunk_by(|_, next| next.is_move()).collect();
            let clips = runs.iter().enumerate().filter_map(|(index, &run)| {
                let (cut, next) = (&run[0], runs.get(index + 1).map_or(last, |next| &next[0]));
                Some(Clip {
                    scene: &cut.scene,
                    seq: cut.seq,
                    shot: cut.shot()?,
                    commands: run,
                    start: secs(cut.at()),
                    end: secs(next.at()),
                    source: frame(cut) - zero,
                    record: frame(cut) + shift,
                    frames: frame(next) - frame(cut),
                })
            });
            let record = (offset, frame(last) + shift);
            sequences.push(Sequence {
                name: &first.scene,
                events,
                level: level.as_deref(),
                clips: clips.collect(),
                shift,
                record,
            });
        }
        Self { rate, sequences }
    }

    /// The shots that last for a frame or more.
    pub(super) fn seen(&self) -> impl Iterator<Item = &Clip<'a>> {
        self.sequences.iter().flat_map(Sequence::seen)
    }

    pub(super) fn frames(&self) -> i64 {
        self.sequences.last().map_or(0, |last| last.record.1)
    }

    pub(super) fn title(&self) -> &str {
        self.sequences.first().map_or("", |first| first.name)
    }
}

impl<'a> Sequence<'a> {
    pub fn seen(&self) -> impl Iterator<Item = &Clip<'a>> {
        self.clips.iter().filter(|clip| clip.frames > 0)
    }
}

impl Clip<'_> {
    /// `dock 3 close ada`
    pub fn name(&self) -> String {
        format!("{} {} {} {}", self.scene, self.seq, self.shot.framing(), self.shot.subject).trim_end().to_owned()
    }
}
