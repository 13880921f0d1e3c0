//! Binary glTF: stand-ins for the actors and the set, and a camera for every shot.
//!
//! glTF can neither switch cameras nor animate a lens. So each camera's node says in its `extras` when it is on air and
//! how it zooms, and `clients/blender` acts on that.

mod blocking;
mod document;
mod level;
mod shapes;
mod track;

use std::io::{self, Write};

use glam::{DQuat, DVec3};
use serde_json::json;

use self::blocking::Look;
use self::document::Document;
use self::level::Levels;
use self::track::{Clock, Motion};
use super::timeline::{Clip, Sequence};
use super::{Timeline, VERSION};
use crate::time::secs;
use crate::wire::Camera;

/// glTF's numbers are single precision, so a scene further out than this many metres is moved to the origin.
const FAR: f64 = 1000.0;

impl Timeline<'_> {
    /// Writes every scene into one glTF scene and one animation. Its commands must be in glTF's axes.
    pub fn write_glb(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut document, mut levels, mut scenes) = (Document::default(), Levels::default(), Vec::new());
        for sequence in self.sequences.iter().filter(|sequence| sequence.seen().next().is_some()) {
            let (clock, origin) =
                (Clock { rate: self.rate, shift: sequence.shift, record: sequence.record }, origin(sequence));
            let pieces = blocking::pieces(sequence, clock, origin).into_iter();
            let mut set = Vec::from_iter(pieces.map(|piece| (piece.name, document.mesh(piece.look), piece.motion)));
            if let Some(level) = sequence.level {
                let (mesh, motion) = levels.place(&mut document, level, clock, origin);
                set.push(("level".to_owned(), mesh, motion));
            }
            let mut children = Vec::new();
            for (name, mesh, mut motion) in set {
                // The scenes share one space, so each is there only in its own time.
                if sequence.record.1 < self.frames() {
                    motion.scale.jump(clock, sequence.record.1, DVec3::ZERO);
                }
                children.push(document.node(json!({"name": name, "mesh": mesh}), &motion));
            }
            children.extend(sequence.seen().map(|clip| camera(&mut document, clip, clock, origin)));
            document.group(sequence.name, children);
            let (start, end) = sequence.record;
            scenes.push(json!({"name": sequence.name, "start": start, "end": end, "origin": origin.to_array()}));
        }
        let edit = json!({"version": VERSION, "fps": self.rate.fps(), "frames": self.frames(), "scenes": scenes});
        document.write(json!({"shotcaller": edit}), out)
    }
}

fn position(camera: &Camera) -> DVec3 {
    camera.position.unwrap_or_default().into()
}

fn origin(sequence: &Sequence) -> DVec3 {
    let first = sequence.clips.first().and_then(|clip| clip.shot.camera.as_ref()).map(position);
    first.filter(|first| first.length() > FAR).unwrap_or_default().round()
}

fn camera(document: &mut Document, clip: &Clip, clock: Clock, origin: DVec3) -> usize {
    let mut motion = Motion::default();
    let mut lens = track::Track::default();
    for (at, camera) in clip.commands.iter().filter_map(|command| Some((secs(command.at()), command.camera()?))) {
        motion.translation.follow(clock, at, position(camera) - origin);
        motion.rotation.follow(clock, at, camera.rotation.map_or(DQuat::IDENTITY, Into::into));
        lens.follow(clock, at, [camera.vertical_fov_degrees, camera.focus_distance]);
    }
    let first = clip.shot.camera.unwrap_or_default();
    let [width, height] = [first.horizontal_fov_degrees, first.vertical_fov_degrees].map(f64::to_radians);
    let aspect = (width / 2.0).tan() / (height / 2.0).tan();
    let far = (100.0 * first.focus_distance).max(1000.0);
    let perspective =
        json!({"yfov": height, "aspectRatio": aspect, "znear": (first.focus_distance / 10.0).min(0.05), "zfar": far});
    let shot = json!({
        "scene": clip.scene,
        "seq": clip.seq,
        "framing": clip.shot.framing().to_string(),
        "subject": clip.shot.subject,
        "start": clip.record,
        "end": clip.record + clip.frames,
        "aspect": aspect,
        "fStop": first.f_stop,
        "lens": Vec::from_iter(lens.keys.iter().map(|&(time, [fov, focus])| [time.into(), fov, focus])),
    });
    let camera = document.camera(json!({"name": clip.name(), "type": "perspective", "perspective": perspective}));
    document.node(json!({"name": clip.name(), "camera": camera, "extras": {"shotcaller": shot}}), &motion)
}

impl Look {
    fn colour(self) -> [f32; 4] {
        const CAST: [[f32; 3]; 8] = [
            [0.8, 0.12, 0.08],
            [0.08, 0.25, 0.8],
            [0.1, 0.55, 0.15],
            [0.5, 0.12, 0.65],
            [0.05, 0.55, 0.6],
            [0.85, 0.35, 0.04],
            [0.85, 0.3, 0.5],
            [0.3, 0.17, 0.08],
        ];
        let [red, green, blue] = match self {
            Self::Actor(number) => CAST[number % CAST.len()],
            Self::Prop => [0.9, 0.7, 0.1],
            Self::Solid => [0.35; 3],
        };
        [red, green, blue, 1.0]
    }
}
