//! Scenes written as JSON, and their edits as plain rows.

use std::sync::Arc;

use serde_json::{Value, json};
use shotcaller::director::{Lookahead, Studio, direct};
use shotcaller::style::Library;
use shotcaller::wire::{Command, Event, Framing, Rule, command::Kind};

pub const LOOKAHEADS: [Lookahead; 3] = [Lookahead::Seconds(0.0), Lookahead::Seconds(2.0), Lookahead::Scene];

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub start: f64,
    pub end: f64,
    pub framing: Framing,
    pub subject: String,
    pub other: String,
    pub reason: String,
    pub relaxed: Vec<Rule>,
}

impl Shot {
    pub fn seconds(&self) -> f64 {
        self.end - self.start
    }
}

pub fn studio(style: &str, lookahead: Lookahead) -> Arc<Studio> {
    let mut studio = Studio::default();
    (studio.defaults.style, studio.defaults.lookahead) = (style.into(), Some(lookahead));
    Arc::new(studio)
}

/// Every built-in style at every kind of lookahead, with a label for failures.
pub fn every_studio() -> Vec<(String, Arc<Studio>)> {
    let each = |style| LOOKAHEADS.map(|lookahead| (format!("{style} {lookahead:?}"), studio(style, lookahead)));
    Library::default().names().into_iter().flat_map(each).collect()
}

pub fn event(json: Value) -> Event {
    Event { scene: "s".into(), ..serde_json::from_value(json).unwrap() }
}

pub fn line(at: f64, speaker: &str, duration: f64) -> Value {
    json!({"at": at, "line": {"speaker": speaker, "duration": duration}})
}

/// Ada and Ben take turns of four seconds, with more events merged in by time.
pub fn dialogue(mut open: Value, seconds: u32, more: &[Value]) -> Vec<Value> {
    if open.get("cast").is_none() {
        open["cast"] = json!([{"id": "ada"}, {"id": "ben"}]);
    }
    let mut events = vec![json!({"at": 0, "open": open})];
    events.extend((0..seconds / 4).map(|turn| line(f64::from(turn * 4), ["ada", "ben"][turn as usize % 2], 3.7)));
    events.extend_from_slice(more);
    events.push(json!({"at": seconds, "close": {}}));
    events.sort_by(|a, b| a["at"].as_f64().unwrap().total_cmp(&b["at"].as_f64().unwrap()));
    events
}

pub fn commands(studio: &Arc<Studio>, events: &[Value]) -> Vec<Command> {
    direct(studio, events.iter().cloned().map(event)).unwrap()
}

pub fn edit(studio: &Arc<Studio>, events: &[Value]) -> Vec<Shot> {
    shots(&commands(studio, events))
}

pub fn shots(commands: &[Command]) -> Vec<Shot> {
    let numbered: Vec<_> = commands.iter().filter(|command| command.seq > 0).collect();
    let shot = |(index, command): (usize, &&Command)| match &command.kind {
        Some(Kind::Shot(shot)) => Some(Shot {
            start: command.at(),
            end: numbered.get(index + 1).map_or(f64::INFINITY, |next| next.at()),
            framing: shot.framing(),
            subject: shot.subject.clone(),
            other: shot.other.clone(),
            reason: shot.reason.clone(),
            relaxed: shot.relaxed().collect(),
        }),
        _ => None,
    };
    numbered.iter().enumerate().filter_map(shot).collect()
}

pub fn on_air(shots: &[Shot], time: f64) -> &Shot {
    shots.iter().rfind(|shot| shot.start <= time).unwrap()
}

/// The share of screen time that goes to shots of some kind.
pub fn share(shots: &[Shot], wanted: impl Fn(&Shot) -> bool) -> f64 {
    shots.iter().filter(|shot| wanted(shot)).map(Shot::seconds).sum::<f64>()
        / shots.iter().map(Shot::seconds).sum::<f64>()
}

pub fn assert_lengths(shots: &[Shot], min: f64, max: f64, label: &str) {
    for (index, shot) in shots.iter().enumerate() {
        let long_enough = shot.seconds() > min - 1e-6 || index + 1 == shots.len();
        assert!(long_enough && shot.seconds() < max + 1e-6, "{label}: {shot:?}");
    }
}
