use std::sync::Arc;

use glam::{DMat4, DQuat, DVec2, DVec3};
use serde_json::{Value, json};
use shotcaller::director::{Studio, direct};
use shotcaller::wire::{Camera, Command, Event, Framing, Shot};

pub const HEIGHT: f64 = 1.75;
pub const WIDE: f64 = 16.0 / 9.0;
/// Where `Script::pair` puts its two.
pub const ADA: DVec3 = DVec3::ZERO;
pub const BEN: DVec3 = DVec3::new(1.5, 0.0, 0.0);

pub fn xyz(v: DVec3) -> Value {
    json!({"x": v.x, "y": v.y, "z": v.z})
}

pub fn eyes(feet: DVec3) -> DVec3 {
    feet + DVec3::Y * 0.93 * HEIGHT
}

pub fn polar(radius: f64, angle: f64) -> DVec3 {
    DVec3::new(angle.cos(), 0.0, angle.sin()) * radius
}

pub fn between(random: &mut fastrand::Rng, low: f64, high: f64) -> f64 {
    low + random.f64() * (high - low)
}

/// Events in any order of time.
#[derive(Clone)]
pub struct Script {
    pub open: Value,
    pub studio: Studio,
    events: Vec<(f64, Value)>,
}

impl Script {
    pub fn new(cast: &[(&str, DVec3)]) -> Self {
        let cast: Vec<_> = cast.iter().map(|&(id, feet)| json!({"id": id, "position": xyz(feet)})).collect();
        let open = json!({"style": "textbook", "lookahead": 0, "minShot": 1.5, "maxShot": 7, "cast": cast});
        Self { open, studio: Studio::default(), events: Vec::new() }
    }

    pub fn pair() -> Self {
        Self::new(&[("ada", ADA), ("ben", BEN)])
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.open[key] = value.into();
        self
    }

    /// Uses the textbook style with more TOML after it.
    pub fn styled(mut self, toml: &str) -> Self {
        let text = [include_str!("../../config/styles/textbook.toml"), toml].join("\n");
        self.studio.styles.insert("own", text.parse().unwrap());
        self.with("style", "own")
    }

    pub fn at(mut self, at: f64, event: Value) -> Self {
        self.events.push((at, event));
        self
    }

    pub fn take(self, at: f64, framing: Framing, subject: &str) -> Self {
        self.at(at, json!({"take": {"framing": framing, "subject": subject}}))
    }

    /// Lines of every value, passed round these people in a seeded order.
    pub fn talk(mut self, people: &[&str], seconds: f64, seed: u64) -> Self {
        let (mut random, mut at, mut speaker) = (fastrand::Rng::with_seed(seed), 0.5, 0);
        while at < seconds - 1.0 {
            let (to, duration) =
                ((speaker + random.usize(1..people.len())) % people.len(), between(&mut random, 1.0, 4.0));
            let value = random.choice(["narration", "question", "moral_personal", "moral_order"]);
            let line = json!({"speaker": people[speaker], "to": [people[to]], "value": value, "duration": duration});
            self = self.at(at, json!({"line": line}));
            (at, speaker) = (at + duration + 0.3, to);
        }
        self
    }

    /// Poses along a path, at a rate in hertz.
    pub fn walk(self, actor: &str, rate: u32, seconds: u32, mut path: impl FnMut(f64) -> DVec3) -> Self {
        let times = (1..=rate * seconds).map(|tick| f64::from(tick) / f64::from(rate));
        times.fold(self, |script, at| script.at(at, json!({"pose": {"actor": actor, "position": xyz(path(at))}})))
    }

    pub fn run(self, seconds: f64) -> Edit {
        let mut timed = [vec![(0.0, json!({"open": self.open}))], self.events].concat();
        timed.retain(|(at, _)| *at <= seconds);
        timed.sort_by(|a, b| a.0.total_cmp(&b.0));
        timed.push((seconds, json!({"close": {}})));
        let events = timed.into_iter().map(|(at, event)| Event {
            scene: "test".into(),
            at: Some(at),
            ..serde_json::from_value(event).unwrap()
        });
        let commands = direct(&Arc::new(self.studio), events).unwrap();
        Edit { commands, aspect: self.open["aspect"].as_f64().unwrap_or(WIDE) }
    }
}

pub struct Edit {
    pub commands: Vec<Command>,
    aspect: f64,
}

impl Edit {
    fn picture(&self, command: &Command) -> Option<Picture> {
        command.camera().map(|&camera| Picture::new(camera, self.aspect))
    }

    pub fn shots(&self) -> Vec<(f64, &Shot, Picture)> {
        self.commands
            .iter()
            .filter_map(|command| Some((command.at(), command.shot()?, self.picture(command)?)))
            .collect()
    }

    pub fn moves(&self) -> Vec<(f64, Picture)> {
        let moves = self.commands.iter().filter(|command| command.is_move());
        moves.filter_map(|command| Some((command.at(), self.picture(command)?))).collect()
    }

    /// The shot on air at a time, with its latest camera.
    pub fn on_air(&self, at: f64) -> (&Shot, Picture) {
        let sent = || self.commands.iter().rev().filter(|command| command.at() <= at + 1e-6);
        (sent().find_map(Command::shot).unwrap(), sent().find_map(|command| self.picture(command)).unwrap())
    }
}

/// A camera as a renderer would set it up.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub camera: Camera,
    pub position: DVec3,
    pub rotation: DQuat,
    aspect: f64,
}

impl Picture {
    pub fn new(camera: Camera, aspect: f64) -> Self {
        Self { camera, position: camera.position.unwrap().into(), rotation: camera.rotation.unwrap().into(), aspect }
    }

    fn local(&self, point: DVec3) -> DVec3 {
        self.rotation.inverse() * (point - self.position)
    }

    pub fn depth(&self, point: DVec3) -> f64 {
        -self.local(point).z
    }

    pub fn screen(&self, point: DVec3) -> DVec2 {
        let cotangent = 1.0 / (self.camera.vertical_fov_degrees.to_radians() / 2.0).tan();
        let lens = DMat4::from_scale(DVec3::new(cotangent / self.aspect, cotangent, 1.0));
        lens.transform_point3(self.local(point)).truncate() / self.depth(point)
    }

    pub fn sees(&self, point: DVec3) -> bool {
        self.depth(point) > 0.05 && self.screen(point).abs().max_element() < 1.0
    }

    /// The height of the frame at a point, in metres.
    pub fn frame(&self, point: DVec3) -> f64 {
        2.0 * self.depth(point) * (self.camera.vertical_fov_degrees.to_radians() / 2.0).tan()
    }

    /// Points a centimetre or so apart, from the camera to a target.
    pub fn sight_line(&self, target: DVec3) -> impl Iterator<Item = DVec3> {
        (0..500).map(move |step| self.position.lerp(target, f64::from(step) / 500.0))
    }

    pub fn is_sound(&self) -> bool {
        let numbers = [self.camera.focus_distance, self.camera.f_stop, self.camera.focal_length_mm];
        self.position.is_finite()
            && self.rotation.is_normalized()
            && numbers.iter().all(|number| number.is_finite() && *number > 0.0)
            && (5.0..=110.0).contains(&self.camera.vertical_fov_degrees)
            && (self.rotation * DVec3::X).y.abs() < 1e-9
            && (self.rotation * DVec3::Y).y > 0.0
    }
}
