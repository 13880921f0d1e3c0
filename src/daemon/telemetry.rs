//! Metrics. Every label comes from a fixed set; none holds a scene's or an actor's name.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use metrics::{Counter, Gauge, Histogram, Key, Label, Level, Metadata, Recorder};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};

use crate::director::Accepted;
use crate::story::{Cause, Refused};
use crate::viterbi::Simd;
use crate::wire::{Command, Framing, Rule, command::Kind};

const DECISION_BUCKETS: [f64; 10] = [1e-5, 3e-5, 1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 1.0];
const SHOT_BUCKETS: [f64; 9] = [0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 8.0, 15.0, 30.0];
const RULES: [Rule; 5] = [Rule::AtLeast, Rule::ForbiddenCut, Rule::MaxShot, Rule::AtMost, Rule::ClearView];
const CAUSES: [Cause; 7] =
    [Cause::Malformed, Cause::Invalid, Cause::Unknown, Cause::Limit, Cause::Closed, Cause::Denied, Cause::Unavailable];

#[derive(Clone, Copy)]
pub enum Transport {
    Nats,
    Grpc,
    WebSocket,
}

/// One daemon's metrics.
pub struct Telemetry {
    handle: PrometheusHandle,
    events: [Counter; 3],
    refused: [Counter; 7],
    duplicates: Counter,
    late: Counter,
    unknown_actions: Counter,
    shots: [Counter; 12],
    moves: Counter,
    relaxed: [Counter; 5],
    shot_seconds: Histogram,
    decision_seconds: Histogram,
    lagged: Counter,
    refusal_log: Throttle,
    pub scenes: Gauge,
    pub expired: Counter,
    pub watchers: Gauge,
    pub nats_connected: Gauge,
    pub nats_dropped: Counter,
    pub durable: Gauge,
    pub consumer_lag: Gauge,
    pub partitions_owned: Gauge,
    pub failovers: Counter,
    pub poses_coalesced: Counter,
    pub recording_lost: Counter,
    pub refusals_unsent: Counter,
    /// Those that worked, then those that did not.
    pub style_reloads: [Counter; 2],
}

impl Telemetry {
    pub fn new() -> Self {
        let recorder = PrometheusBuilder::new()
            .set_buckets_for_metric(Matcher::Suffix("decision_seconds".into()), &DECISION_BUCKETS)
            .and_then(|builder| builder.set_buckets_for_metric(Matcher::Suffix("shot_seconds".into()), &SHOT_BUCKETS))
            .expect("the buckets are not empty")
            .build_recorder();
        let about = Metadata::new("shotcaller", Level::INFO, None);
        let key = |name: &str, help: &'static str, label: Option<(&'static str, String)>| {
            let name = format!("shotcaller_{name}");
            recorder.describe_counter(name.clone().into(), None, help.into());
            Key::from_parts(name, Vec::from_iter(label.map(|(key, value)| Label::new(key, value))))
        };
        let by = |name, help, label, value: &dyn ToString| {
            recorder.register_counter(&key(name, help, Some((label, value.to_string()))), &about)
        };
        let counter = |name, help| recorder.register_counter(&key(name, help, None), &about);
        let gauge = |name, help| recorder.register_gauge(&key(name, help, None), &about);
        let histogram = |name, help| recorder.register_histogram(&key(name, help, None), &about);
        let simd = Some(("simd", Simd::default().name().to_owned()));
        recorder.register_gauge(&key("info", "The instruction set in use", simd), &about).set(1);
        Self {
            events: ["nats", "grpc", "websocket"].map(|via| by("events_total", "Events received", "transport", &via)),
            refused: CAUSES.map(|cause| by("events_refused_total", "Events refused", "cause", &cause.word())),
            duplicates: counter("events_duplicate_total", "Events dropped for repeating an id"),
            late: counter("events_late_total", "Events that came after a later decision was sent"),
            unknown_actions: counter("actions_unknown_total", "Actions of a kind that is not in the table"),
            shots: Framing::ALL.map(|framing| by("shots_total", "Shots sent", "framing", &framing)),
            moves: counter("moves_total", "Camera moves sent"),
            relaxed: RULES.map(|rule| by("rules_relaxed_total", "Constraints that gave way", "rule", &rule)),
            shot_seconds: histogram("shot_seconds", "Lengths of finished shots"),
            decision_seconds: histogram(
                "decision_seconds",
                "From a batch of events arriving to its commands being queued",
            ),
            lagged: counter("watchers_lagged_total", "Watchers dropped for falling too far behind"),
            refusal_log: Throttle::default(),
            scenes: gauge("scenes", "Open scenes"),
            expired: counter("scenes_expired_total", "Scenes ended for being idle"),
            watchers: gauge("watchers", "Watchers over gRPC and WebSocket"),
            nats_connected: gauge("nats_connected", "1 while connected to the broker"),
            nats_dropped: counter("nats_dropped_total", "At least this many messages were lost to a full buffer"),
            durable: gauge("durable", "1 with --durable; at 0 a crash loses every scene"),
            consumer_lag: gauge("consumer_lag", "Messages in the event stream that this daemon has yet to read"),
            partitions_owned: gauge("partitions_owned", "Partitions that this daemon directs"),
            failovers: counter("failovers_total", "Partitions taken from an owner that fell silent"),
            poses_coalesced: counter("poses_coalesced_total", "Pose events replaced by later ones under overload"),
            recording_lost: counter("recording_lost_total", "Events that a slow or failing disk left unrecorded"),
            refusals_unsent: counter("refusals_unsent_total", "Refusals that came too fast to publish"),
            style_reloads: ["ok", "failed"]
                .map(|how| by("style_reloads_total", "Style files reloaded", "result", &how)),
            handle: recorder.handle(),
        }
    }

    /// Counts an event that was refused before it reached a shard.
    pub fn turned_away(&self, via: Transport, scene: &str, refused: &Refused) {
        self.events[via as usize].increment(1);
        self.refuse(scene, refused);
    }

    fn refuse(&self, scene: &str, Refused { cause, message }: &Refused) {
        self.refused[*cause as usize].increment(1);
        let [scene, reason] = [scene, message].map(|text| &text[..text.floor_char_boundary(256)]);
        self.refusal_log.then(|| tracing::warn!(scene, cause = cause.word(), reason, "refused an event"));
    }

    pub fn lagged(&self, watchers: u64) {
        if watchers > 0 {
            self.lagged.increment(watchers);
        }
    }

    pub fn render(&self) -> String {
        self.handle.render()
    }

    /// Folds samples into their buckets, so that memory stays flat even if nothing scrapes.
    pub fn upkeep(&self) {
        self.handle.run_upkeep();
    }
}

/// One shard's counts. The busiest are added up here first, to keep the cores off each other's cache lines.
pub struct Tally {
    pub telemetry: Arc<Telemetry>,
    events: [u64; 3],
    shots: [u64; 12],
    moves: u64,
    lengths: Vec<f64>,
}

impl Tally {
    pub fn new(telemetry: Arc<Telemetry>) -> Self {
        Self { telemetry, events: [0; 3], shots: [0; 12], moves: 0, lengths: Vec::new() }
    }

    pub fn event(
        &mut self,
        via: Transport,
        scene: &str,
        outcome: Result<Accepted, Refused>,
    ) -> Result<Accepted, Refused> {
        self.events[via as usize] += 1;
        match &outcome {
            Ok(Accepted::Applied) => {}
            Ok(Accepted::Late) => self.telemetry.late.increment(1),
            Ok(Accepted::UnknownAction) => self.telemetry.unknown_actions.increment(1),
            Ok(Accepted::Duplicate) => self.telemetry.duplicates.increment(1),
            Err(refused) => self.telemetry.refuse(scene, refused),
        }
        outcome
    }

    /// Counts a command. `last_cut` is when its scene's shot on air began.
    pub fn command(&mut self, command: &Command, last_cut: &mut Option<f64>) {
        let relaxed = match &command.kind {
            Some(Kind::Shot(shot)) => {
                self.shots[shot.framing().index()] += 1;
                &shot.relaxed
            }
            Some(Kind::End(end)) => &end.relaxed,
            _ => return self.moves += 1,
        };
        relaxed.iter().for_each(|&rule| self.telemetry.relaxed[rule as usize - 1].increment(1));
        let began = std::mem::replace(last_cut, command.at.filter(|_| !command.is_end()));
        self.lengths.extend(began.map(|began| command.at() - began));
    }

    pub fn lagged(&self, watchers: u64) {
        self.telemetry.lagged(watchers);
    }

    pub fn decided_in(&self, time: Duration) {
        self.telemetry.decision_seconds.record(time);
    }

    pub fn flush(&mut self) {
        let counts = self.events.iter_mut().chain(&mut self.shots).chain([&mut self.moves]);
        let counters = self.telemetry.events.iter().chain(&self.telemetry.shots).chain([&self.telemetry.moves]);
        for (count, counter) in counts.zip(counters).filter(|(count, _)| **count > 0) {
            counter.increment(std::mem::take(count));
        }
        self.lengths.drain(..).for_each(|length| self.telemetry.shot_seconds.record(length));
    }
}

/// Lets a log line through once in a while, so that a flood of trouble is not also a flood of logs.
#[derive(Default)]
pub struct Throttle(Mutex<Option<Instant>>);

impl Throttle {
    const GAP: Duration = Duration::from_secs(5);

    pub fn then(&self, log: impl FnOnce()) {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|last| last.elapsed() >= Self::GAP) {
            *last = Some(Instant::now());
            log();
        }
    }
}
