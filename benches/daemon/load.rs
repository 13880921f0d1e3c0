//! What the benchmarks send: for each scene, its events from `open` to `close`.

use shotcaller::script;
use shotcaller::wire::{Actor, Close, Event, Line, Open, Pose, Vec3, event::Kind};

const FILMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/films/train");
const CAST: [&str; 4] = ["ada", "ben", "cy", "di"];

/// The films' lines with their own times. A scene plays one conversation, over again until it has enough lines.
pub fn films(scenes: usize, lines: usize) -> Vec<Vec<Event>> {
    let paths = script::expand(&[FILMS.into()]).unwrap();
    let all: Vec<_> = paths.iter().flat_map(|path| script::read(path).unwrap()).map(|read| read.event).collect();
    let is_line = |event: &&Event| matches!(event.kind, Some(Kind::Line(_)));
    let films: Vec<_> =
        all.chunk_by(|a, b| a.scene == b.scene).filter(|film| film.iter().any(|e| is_line(&e))).collect();
    let scene = |(number, film): (usize, &&[Event])| {
        let (name, length) = (format!("s{number}"), film[film.len() - 1].at());
        let showing =
            |round| film.iter().filter(is_line).map(move |line| (line.at() + length * f64::from(round), line));
        let timed = [(0.0, &film[0])].into_iter().chain((0..).flat_map(showing).take(lines));
        closed(timed.map(|(at, event)| Event::new(&name, at, event.kind.clone().unwrap())).collect())
    };
    films.iter().cycle().take(scenes).enumerate().map(scene).collect()
}

/// Four people walk along, talking, each posed 30 times a second in a message of their own.
pub fn walks(scenes: usize, seconds: usize) -> Vec<Vec<Event>> {
    let scene = |number| {
        let mut events = vec![opening(number)];
        for frame in 0..seconds * 30 {
            let at = frame as f64 / 30.0;
            for (place, actor) in CAST.iter().enumerate() {
                let position = Vec3 { x: 1.2 * at + 1.5 * (place / 2) as f64, y: 0.0, z: 1.5 * (place % 2) as f64 };
                let pose = Pose { actor: (*actor).into(), position: Some(position), ..Pose::default() };
                events.push(Event::new(&events[0].scene, at, Kind::Pose(pose)));
            }
            events.extend((frame % 90 == 0).then(|| line(number, frame / 90)));
        }
        closed(events)
    };
    (0..scenes).map(scene).collect()
}

/// Opens a scene of four.
pub fn opening(scene: usize) -> Event {
    let cast = CAST.map(|id| Actor { id: id.into(), ..Actor::default() }).into();
    Event::new(&format!("s{scene}"), 0.0, Kind::Open(Box::new(Open { cast, ..Open::default() })))
}

/// They speak in turn, every three seconds.
pub fn line(scene: usize, turn: usize) -> Event {
    let line = Line { speaker: CAST[turn % 4].into(), duration: Some(2.5), ..Line::default() };
    Event::new(&format!("s{scene}"), turn as f64 * 3.0, Kind::Line(line))
}

fn closed(mut events: Vec<Event>) -> Vec<Event> {
    let last = &events[events.len() - 1];
    events.push(Event::new(&last.scene, last.at(), Kind::Close(Close {})));
    events
}
