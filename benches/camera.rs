//! What cameras cost, each beside a yardstick in the same run: `cargo bench --bench camera`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use glam::DVec3;
use serde_json::{Value, json};
use shotcaller::cinematographer::{Cinematographer, People, Set, Setup};
use shotcaller::director::{Director, Studio};
use shotcaller::geometry::Level;
use shotcaller::story::Subject;
use shotcaller::time::Time;
use shotcaller::wire::{Command, Event};

/// As in the daemon.
#[cfg(feature = "daemon")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 40;

/// The fewest nanoseconds that each job reports, over rounds that take turns so that noise falls on all alike.
fn race<const N: usize>(mut jobs: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    (0..ROUNDS).fold([f64::MAX; N], |best, _| std::array::from_fn(|job| best[job].min(jobs[job]())))
}

fn nanoseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_nanos() as f64
}

fn event(at: f64, body: Value) -> Event {
    Event { scene: "bench".into(), at: Some(at), ..serde_json::from_value(body).unwrap() }
}

/// Ada and Ben at a spot.
fn open(x: f64, z: f64) -> Event {
    let actor = |id, x| json!({"id": id, "position": {"x": x, "z": z}});
    event(0.0, json!({"open": {"cast": [actor("ada", x), actor("ben", x + 1.5)]}}))
}

fn conversation(x: f64, z: f64, lines: usize) -> Vec<Event> {
    let mut random = fastrand::Rng::with_seed(1);
    let lines = (0..lines).map(|n| {
        let [speaker, to] = [n % 2, 1 - n % 2].map(|who| ["ada", "ben"][who]);
        let value = random.choice(["narration", "question", "moral_personal", "moral_order"]);
        let line = json!({"speaker": speaker, "to": [to], "value": value, "duration": 1.0 + 2.0 * random.f64()});
        event(3.0 * n as f64, json!({"line": line}))
    });
    [open(x, z)].into_iter().chain(lines).collect()
}

/// Ada and Ben talk for a minute among people and posts on a grid 2.5 m apart. If `walking`, all cross the floor.
fn throng(people: usize, posts: usize, walking: bool) -> [Vec<Event>; 1] {
    let spot = |n: usize, of: usize| {
        let side = of.isqrt() + 1;
        [n % side, n / side].map(|step| 2.5 * (step as f64 - (side / 2) as f64) + 1.25)
    };
    let stand = |n: usize| match n {
        0 | 1 => (["ada", "ben"][n].to_owned(), [1.5 * n as f64, 0.0]),
        _ => (format!("extra{n}"), spot(n, people)),
    };
    let cast = (0..people).map(stand).map(|(id, [x, z])| json!({"id": id, "position": {"x": x, "z": z}}));
    let post = |[x, z]: [f64; 2]| json!({"min": {"x": x, "z": z}, "max": {"x": x + 0.3, "y": 3, "z": z + 0.3}});
    let posts = Vec::from_iter((0..posts).map(|n| post(spot(n, posts))));
    let ticks = (1..1800).filter(|_| walking).map(|tick| f64::from(tick) / 30.0).map(|at| {
        let pose =
            |(id, [x, z]): (_, [f64; 2])| json!({"actor": id, "position": {"x": x + 4.0 * (at / 4.0).sin(), "z": z}});
        event(at, json!({"tick": {"poses": Vec::from_iter((0..people).map(stand).map(pose))}}))
    });
    let mut events = Vec::from_iter(conversation(0.0, 0.0, 20).into_iter().chain(ticks));
    events[0] = event(0.0, json!({"open": {"cast": Vec::from_iter(cast), "obstacles": posts}}));
    events.sort_by(|a, b| a.at.partial_cmp(&b.at).unwrap());
    [events]
}

/// Directs scenes live, and gives the nanoseconds for each command of a kind.
fn direct(studio: &Arc<Studio>, scenes: &[Vec<Event>], counts: fn(&Command) -> bool) -> f64 {
    let (scenes, mut out, mut count) = (scenes.to_vec(), Vec::new(), 0);
    let total = nanoseconds(|| {
        for events in scenes {
            let mut director = Director::new("bench", studio.clone()).unwrap();
            for event in events {
                director.push(event, Time::ZERO, &mut out).unwrap();
                count += out.drain(..).filter(counts).count();
            }
        }
    });
    assert!(count > 10);
    total / count as f64
}

/// A hall 40 m square with 25 pillars. Every face is split into `splits` by `splits` squares, so that two halls
/// differ only in their triangles, and need the same shots.
fn hall(splits: u32) -> (Arc<Studio>, usize) {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    let pillar = |n: i32| DVec3::new(f64::from(n % 5) * 6.0 + 8.0, 0.0, f64::from(n / 5) * 6.0 + 8.0);
    let pillars = (0..25).map(|n| (pillar(n), DVec3::new(0.8, 3.0, 0.8), 4));
    for (low, size, faces) in pillars.chain([(DVec3::ZERO, DVec3::new(40.0, 3.0, 40.0), 6)]) {
        for face in 0..faces {
            let [normal, u, v] = [0, 1, 2].map(|step| DVec3::AXES[([0, 2, 1][face / 2] + step) % 3] * size);
            let (corner, first, row) = (low + normal * (face % 2) as f64, vertices.len() as u32, splits + 1);
            let grid = |n: u32| corner + (u * f64::from(n % row) + v * f64::from(n / row)) / f64::from(splits);
            vertices.extend((0..row * row).map(grid));
            let squares = (0..splits * splits).map(|n| first + n / splits * row + n % splits);
            triangles.extend(squares.flat_map(|n| [[n, n + 1, n + row], [n + 1, n + row + 1, n + row]]));
        }
    }
    let (mut studio, count) = (Studio::default(), triangles.len());
    studio.levels.insert("hall".into(), Arc::new(Level::new(vertices, triangles).unwrap()));
    studio.defaults.level = Some("hall".into());
    (Arc::new(studio), count)
}

/// The cinematographer alone, on the cuts that the director makes of a conversation.
fn placing(studio: &Arc<Studio>) -> impl FnMut() -> f64 {
    let (mut director, mut out) = (Director::new("bench", studio.clone()).unwrap(), Vec::new());
    conversation(0.0, 0.0, 2000).into_iter().for_each(|event| drop(director.push(event, Time::ZERO, &mut out)));
    let scorer = studio.styles.get(&studio.defaults.style).unwrap();
    move || {
        let stage = &director.story().unwrap().stage;
        let set = &Set {
            stage,
            scorer: &scorer,
            now: Time::ZERO,
            aspect: 16.0 / 9.0,
            lookahead: Time::ZERO,
            ahead: &|_, _| None,
        };
        let setups = Vec::from_iter(out.iter().filter_map(Command::shot).map(|shot| Setup {
            framing: shot.framing(),
            subject: stage.cast.find(&shot.subject).map(Subject::Actor),
            other: stage.cast.find(&shot.other),
        }));
        let (mut crew, group) = (Cinematographer::default(), People::from_iter(stage.cast.iter().map(|(id, _)| id)));
        let total = nanoseconds(|| {
            for &setup in &setups {
                let placement = crew.place(set, setup, &group).unwrap();
                black_box(crew.cut(set, setup, placement));
            }
        });
        total / setups.len() as f64
    }
}

fn main() {
    let studio = Arc::new(Studio::default());
    // Ada walks round Ben at 30 Hz, with the operator holding a medium shot, so every pose makes one move.
    let poses = Vec::from_iter((1..3000).map(|tick| {
        let at = f64::from(tick) / 30.0;
        let [x, z] = [1.5 - 1.5 * (at / 2.0).cos(), 1.5 * (at / 2.0).sin()].map(|metres| (metres * 1e4).round() / 1e4);
        let pose = json!({"actor": "ada", "position": {"x": x, "y": 0.0, "z": z}});
        json!({"scene": "bench", "at": (at * 1e4).round() / 1e4, "pose": pose}).to_string()
    }));
    let decode = |text: &String| serde_json::from_slice::<Event>(text.as_bytes()).unwrap();
    let take = event(0.0, json!({"take": {"framing": "medium", "subject": "ada"}}));
    let walk = [Vec::from_iter([open(0.0, 0.0), take].into_iter().chain(poses.iter().map(decode)))];
    let [json, moving, placed] = race([
        &mut || nanoseconds(|| poses.iter().for_each(|text| drop(black_box(decode(text))))) / poses.len() as f64,
        &mut || direct(&studio, &walk, Command::is_move),
        &mut placing(&studio),
    ]);

    // Each conversation is beside a pillar, and some beside a wall too.
    let spot = |n: u32| conversation(7.0 + 6.0 * f64::from(n % 5), [7.0, 15.6, 39.0, 21.2][n as usize / 5], 30);
    let (talks, (small, few), (large, many)) = (Vec::from_iter((0..20).map(spot)), hall(2), hall(22));
    let is_shot = |command: &Command| command.shot().is_some();
    let [in_small, in_large] = race([&mut || direct(&small, &talks, is_shot), &mut || direct(&large, &talks, is_shot)]);

    println!("| What | ns | Beside | ns | Ratio | Target |\n|---|---|---|---|---|---|");
    let row = |what: &str, ours: f64, beside: &str, theirs: f64, target: &str| {
        println!("| {what} | {ours:.0} | {beside} | {theirs:.0} | {:.2} | {target} |", ours / theirs);
    };
    row("A pose in and a move out, in open space", moving, "decoding that pose from JSON", json, "1 at most");
    let (what, beside) = (format!("Choosing and placing a shot among {many} triangles"), format!("among {few}"));
    row(&what, in_large, &beside, in_small, "5 at most");
    row("Placing a shot on a still, open stage", placed, "decoding a pose from JSON", json, "");

    for (what, [people, posts], walking) in [
        ("A shot among 200 people", [[200, 20], [0, 0]], false),
        ("A move among 200 people, who all walk", [[200, 20], [0, 0]], true),
        ("A shot among 500 obstacles", [[2, 2], [500, 50]], false),
        ("A move among 500 obstacles", [[2, 2], [500, 50]], true),
    ] {
        let [many, few] = [0, 1].map(|size| throng(people[size], posts[size], walking));
        let counts = if walking { Command::is_move } else { is_shot };
        let [many, few] = race([&mut || direct(&studio, &many, counts), &mut || direct(&studio, &few, counts)]);
        row(what, many, "among a tenth as many", few, "12 at most");
    }
}
