//! Seeded scenes of any size.

use std::io::{BufWriter, Write};
use std::path::Path;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shotcaller::wire::{Actor, Close, Event, Framing, Line, Open, Quota, Take, Vec3, event::Kind};

const WORDS: [&str; 12] = ["we", "must", "go", "the", "ship", "is", "late", "you", "never", "tell", "me", "why"];
/// People stand on a square grid with this many metres between them, and the level's pillars between the rows.
const SPACING: f64 = 2.5;
const ROW: usize = 15;

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub struct Input {
    pub cast: usize,
    pub seconds: usize,
    /// All of them are open at once.
    pub scenes: usize,
    /// `None` is the whole scene.
    pub lookahead: Option<usize>,
    /// Half are at-least, with deadlines spread over the scene, and half at-most.
    pub quotas: usize,
    /// About how many triangles the level has.
    pub triangles: usize,
    /// Whether there is an edit to learn from.
    pub takes: bool,
}

fn name(actor: usize) -> String {
    format!("actor{actor}")
}

impl Input {
    /// Each event, with the number of its scene. They are made one by one, so that they take no memory.
    pub fn events(self) -> impl Iterator<Item = (usize, Event)> {
        let mut talks: Vec<_> = (0..self.scenes).map(Talk::new).collect();
        let (mut turn, mut running) = (0, self.scenes);
        std::iter::from_fn(move || {
            while running > 0 {
                let scene = turn % self.scenes;
                turn += 1;
                if let Some((at, kind)) = talks[scene].next(&self) {
                    running -= usize::from(matches!(kind, Kind::Close(_)));
                    return Some((scene, Event::new(&format!("s{scene}"), at, kind)));
                }
            }
            None
        })
    }

    fn open(&self) -> Open {
        let actor = |n: usize| Actor {
            id: name(n),
            position: Some(Vec3 { x: (n % ROW) as f64 * SPACING, y: 0.0, z: (n / ROW) as f64 * SPACING }),
            ..Actor::default()
        };
        let quota = |n: usize| Quota {
            framing: [Framing::Close, Framing::Medium, Framing::Full][n / self.cast % 3].into(),
            subject: name(n % self.cast),
            at_least: if n.is_multiple_of(2) { 2 } else { 0 },
            at_most: (!n.is_multiple_of(2)).then_some(5),
            by: n.is_multiple_of(2).then(|| ((n + 1) * self.seconds / self.quotas) as f64),
        };
        Open {
            cast: (0..self.cast).map(actor).collect(),
            quotas: (0..self.quotas).map(quota).collect(),
            lookahead: self.lookahead.map(|seconds| seconds as f64),
            whole_scene: self.lookahead.is_none(),
            level: if self.triangles > 0 { "hall".into() } else { String::new() },
            ..Open::default()
        }
    }

    pub fn write_events(self, path: &Path) {
        let mut out = BufWriter::new(std::fs::File::create(path).unwrap());
        for (_, event) in self.events() {
            serde_json::to_writer(&mut out, &event).unwrap();
            writeln!(out).unwrap();
        }
    }

    /// Writes `shotcaller.toml`, and the level that it names: 25 round pillars, in as many facets as it takes.
    pub fn write_config(self, folder: &Path) {
        let levels = if self.triangles > 0 { "[levels]\nhall = \"hall.gltf\"" } else { "" };
        std::fs::write(folder.join("shotcaller.toml"), levels).unwrap();
        let (facets, mut corners) = (self.triangles / 50, Vec::new());
        for (pillar, facet) in (0..25).flat_map(|pillar| (0..facets).map(move |facet| (pillar, facet))) {
            let [x, z] = [pillar % 5, pillar / 5].map(|place| (f64::from(place * 3) - 0.5) * SPACING);
            for (side, y) in [(0, 0.0), (1, 0.0), (0, 3.0), (1, 0.0), (1, 3.0), (0, 3.0)] {
                let (sin, cos) = (std::f64::consts::TAU * (facet + side) as f64 / facets as f64).sin_cos();
                corners.extend([x + 0.4 * cos, y, z + 0.4 * sin].into_iter().flat_map(|n| (n as f32).to_le_bytes()));
            }
        }
        let gltf = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{
                "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": corners.len() / 12,
                "min": [-1.65, 0, -1.65], "max": [29.15, 3, 29.15],
            }],
            "bufferViews": [{"buffer": 0, "byteLength": corners.len()}],
            "buffers": [{"uri": "hall.bin", "byteLength": corners.len()}],
        });
        std::fs::write(folder.join("hall.gltf"), gltf.to_string()).unwrap();
        std::fs::write(folder.join("hall.bin"), corners).unwrap();
    }
}

/// Two people take turns, and now and then anyone else takes the place of one.
struct Talk {
    random: Rng,
    at: f64,
    pair: [usize; 2],
    step: Step,
}

#[derive(Clone, Copy)]
enum Step {
    Open,
    Take,
    Line,
    Over,
}

impl Talk {
    fn new(scene: usize) -> Self {
        Self { random: Rng::with_seed(scene as u64), at: 0.0, pair: [0, 1], step: Step::Open }
    }

    fn next(&mut self, input: &Input) -> Option<(f64, Kind)> {
        let (at, left, random) = (self.at, input.seconds as f64 - self.at, &mut self.random);
        let turn = if input.takes { Step::Take } else { Step::Line };
        let (kind, next) = match self.step {
            Step::Over => return None,
            Step::Open => (Kind::Open(input.open().into()), turn),
            _ if left < 1.0 => (Kind::Close(Close {}), Step::Over),
            Step::Take => {
                let framing = [Framing::Close, Framing::Medium, Framing::MediumOverShoulder][random.usize(..3)].into();
                let subject = name(self.pair[usize::from(random.u8(..4) == 0)]);
                (Kind::Take(Take { framing, subject, ..Take::default() }), Step::Line)
            }
            Step::Line => {
                let duration = (f64::from(random.u32(50..400)) / 100.0).min(left);
                let words: Vec<_> = (0..=(duration * 2.5) as usize).map(|_| WORDS[random.usize(..12)]).collect();
                let text = words.join(" ") + [".", ".", "?"][random.usize(..3)];
                let line = Line { speaker: name(self.pair[0]), text, duration: Some(duration), ..Line::default() };
                self.at = ((at + duration + random.f64() - 0.2) * 100.0).round() / 100.0;
                let anyone = Some(random.usize(..input.cast)).filter(|&n| n != self.pair[0] && random.u8(..3) == 0);
                self.pair = [anyone.unwrap_or(self.pair[1]), self.pair[0]];
                (Kind::Line(line), turn)
            }
        };
        self.step = next;
        Some((at, kind))
    }
}
