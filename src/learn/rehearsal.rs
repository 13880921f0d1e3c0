//! Made-up conversations with the source's rhythm of speech, to tune a style on.

use super::Recording;
use super::counting::{FIRST_GAP, TICK};
use crate::director::Studio;
use crate::style::Source;
use crate::wire::{Actor, Close, Event, Line, Open, event::Kind};

const SCENES: usize = 200;
/// Seconds, unless shots are so long that a scene would hold only a few.
const SCENE_LENGTH: f64 = 40.0;
const CAST: [&str; 3] = ["a", "b", "c"];

/// Duos and trios: the same scenes for the same source, every time.
pub fn rehearsal(source: &Source, typical_shot: f64) -> Vec<Recording> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut draw = |weights: &[f64]| {
        let mut left = random.f64() * weights.iter().sum::<f64>();
        let bin = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        bin.unwrap_or(0) as f64 + random.f64()
    };
    let (mut events, length) = (Vec::new(), SCENE_LENGTH.max(8.0 * typical_shot));
    for index in 0..SCENES {
        let scene = &format!("rehearsal{index}");
        let mut order = CAST[..2 + index % 2].to_vec();
        let cast = order.iter().map(|&id| Actor { id: id.into(), ..Actor::default() }).collect();
        events.push(Event::new(
            scene,
            0.0,
            Kind::Open(Open { cast, seed: Some(index as u64), ..Open::default() }.into()),
        ));
        let (mut at, mut end) = (0.5, 0.0f64);
        while at < length {
            let duration = draw(&source.lines.0) * TICK.secs();
            let line = Line { speaker: order[0].into(), duration: Some(duration), ..Line::default() };
            events.push(Event::new(scene, at, Kind::Line(line)));
            end = end.max(at + duration);
            let turn = (draw(&source.turns.0) as usize).min(order.len() - 1);
            order[..=turn].rotate_right(1);
            let gap = draw(if turn == 0 { &source.pauses.0 } else { &source.gaps.0 }) * TICK.secs() + FIRST_GAP;
            at += (duration + gap).max(0.1);
        }
        events.push(Event::new(scene, end + 0.5, Kind::Close(Close {})));
    }
    Recording::all(&Studio::default(), events).expect("a rehearsal is valid")
}
