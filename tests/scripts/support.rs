//! What the tests of scripts share.

use std::collections::HashSet;

use shotcaller::{
    script::{self, Sourced},
    story::{Limits, check_event, check_scene_id},
    wire::{self, event::Kind},
};

/// Parses a file that must be good, and checks what every script promises.
pub fn parsed(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Sourced> {
    let script = script::parse(name, bytes.as_ref()).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(broken_promise(&script), None, "{name}");
    script
}

/// How a script falls short of valid, ordered, uniquely named scenes, if it does.
pub fn broken_promise(script: &[Sourced]) -> Option<String> {
    let mut ids = HashSet::new();
    for scene in script.chunk_by(|a, b| a.event.scene == b.event.scene) {
        let id = &scene[0].event.scene;
        let (Some(Kind::Open(open)), Some(Kind::Close(_))) = (&scene[0].event.kind, &scene[scene.len() - 1].event.kind)
        else {
            return Some(format!("{id} does not open and close"));
        };
        if check_scene_id(id).is_err() || !ids.insert(id) {
            return Some(format!("{id:?} is invalid or repeated"));
        }
        if !lines(scene).all(|(_, line)| open.cast.iter().any(|actor| actor.id == line.speaker)) {
            return Some(format!("a speaker is not in the cast of {id}"));
        }
        if !scene.windows(2).all(|pair| (0.0..=3600.0).contains(&(at(&pair[1]) - at(&pair[0])))) {
            return Some(format!("time runs back or jumps in {id}"));
        }
    }
    let limits = Limits::default();
    script.iter().find_map(|sourced| check_event(&sourced.event, &limits).err()).map(|refused| refused.message)
}

pub fn at(sourced: &Sourced) -> f64 {
    sourced.event.at.expect("a time")
}

/// Each line with its start.
pub fn lines(script: &[Sourced]) -> impl Iterator<Item = (f64, &wire::Line)> {
    script.iter().filter_map(|sourced| match &sourced.event.kind {
        Some(Kind::Line(line)) => Some((at(sourced), line)),
        _ => None,
    })
}

/// Each line as `speaker: text`.
pub fn said(script: &[Sourced]) -> Vec<String> {
    lines(script).map(|(_, line)| format!("{}: {}", line.speaker, line.text)).collect()
}

pub fn scenes(script: &[Sourced]) -> Vec<&str> {
    let opens = script.iter().filter(|sourced| matches!(sourced.event.kind, Some(Kind::Open(_))));
    opens.map(|sourced| &*sourced.event.scene).collect()
}

pub fn events(script: Vec<Sourced>) -> Vec<wire::Event> {
    script.into_iter().map(|sourced| sourced.event).collect()
}

pub fn times(script: &[Sourced]) -> Vec<(f64, f64)> {
    lines(script).map(|(at, line)| (at, line.duration.unwrap())).collect()
}

pub fn takes(script: &[Sourced]) -> Vec<String> {
    let take = |sourced: &Sourced| match &sourced.event.kind {
        Some(Kind::Take(take)) => {
            Some(format!("{} {} {} {}/{}", sourced.event.scene, at(sourced), take.framing(), take.subject, take.other))
        }
        _ => None,
    };
    script.iter().filter_map(take).collect()
}
