//! Random scenes over a bad network: events come late, twice or never. One seed drives a whole run.

use fastrand::Rng;
use serde_json::{Value, json};
use shotcaller::director::{Accepted, Director};
use shotcaller::time::{Time, secs};
use shotcaller::wire::{Command, Framing, Rule, command::Kind};

use crate::clocks::Live;
use crate::support::*;

const SECONDS: f64 = 90.0;
const NAMES: [&str; 6] = ["ada", "ben", "cy", "dee", "eli", "flo"];

struct Scene {
    min: f64,
    max: f64,
    /// How many close shots there may be.
    cap: usize,
    events: Vec<Value>,
}

fn scene(random: &mut Rng) -> Scene {
    let names = &NAMES[..random.usize(1..=6)];
    let (min, cap) = (0.5 + 2.5 * random.f64(), random.usize(..4));
    let max = min + [0.0, 1.0, 5.0][random.usize(..3)];
    let by = 5.0 + 60.0 * random.f64();
    let quotas = json!([{"framing": "close", "atMost": cap}, {"framing": "full", "atLeast": random.u8(..3), "by": by}]);
    let mut events = vec![json!({"at": 0, "open": {
        "minShot": min, "maxShot": max, "quotas": quotas, "seed": random.u32(..),
        "clock": (["CLOCK_UNSPECIFIED", "events", "paced"][random.usize(..3)]),
        "cast": Vec::from_iter(names.iter().map(|id| json!({"id": id}))),
        "props": [{"id": "key", "position": {"y": 1, "z": 3}}],
    }})];
    let mut at = 0.0;
    while at < SECONDS - 4.0 {
        at += 4.0 * random.f64().powi(2);
        let [who, whom] = [0; 2].map(|_| names[random.usize(..names.len())]);
        let mut event = match random.u8(..24) {
            0 => json!({"take": {"framing": "medium", "subject": who}}),
            1..=3 => json!({"release": {}}),
            4 => json!({"leave": {"actor": who}}),
            5 | 6 => json!({"enter": {"id": who}}),
            7 => json!({"action": {"kind": "kill", "actor": who, "target": whom}}),
            8 => json!({"update": {"style": (["textbook", "brisk", "stately"][random.usize(..3)])}}),
            9 => json!({"line": {"speaker": who, "about": "key", "duration": 2}}),
            10 | 11 => json!({"line": {"speaker": who}}),
            12 | 13 => json!({"silence": {"speaker": who}}),
            14 => json!({"line": {"speaker": who, "text": "Get down! Who was that, Ben? I never trusted you."}}),
            _ => json!({"line": {"speaker": who, "to": [whom], "duration": 6.0 * random.f64()}}),
        };
        (event["at"], event["id"]) = (at.into(), events.len().to_string().into());
        events.push(event);
    }
    Scene { min, max, cap, events }
}

/// What arrives, and when.
fn network(random: &mut Rng, events: &[Value]) -> Vec<(Time, Value)> {
    let mut arrivals = vec![(Time::ZERO, events[0].clone())];
    for event in &events[1..] {
        for _ in 0..[0, 2, 1, 1, 1, 1][random.usize(..6)] {
            let delay = random.f64() * [8.0, 0.5, 0.03, 0.03][random.usize(..4)];
            arrivals.push((secs(event["at"].as_f64().unwrap() + delay), event.clone()));
        }
    }
    arrivals.sort_by_key(|arrival| arrival.0);
    arrivals
}

fn run(style: &str, lookahead: usize, arrivals: &[(Time, Value)]) -> (Vec<Command>, Vec<Option<Accepted>>) {
    let director = Director::new("s", studio(style, LOOKAHEADS[lookahead])).unwrap();
    let mut live = Live { director, sent: Vec::new() };
    let answers = arrivals.iter().map(|(wall, json)| {
        live.wait(*wall);
        live.director.push(event(json.clone()), *wall, &mut live.sent).ok()
    });
    let answers = answers.collect();
    live.wait(secs(SECONDS + 10.0));
    live.director.finish(secs(SECONDS + 10.0), &mut live.sent);
    (live.sent, answers)
}

fn check(scene: &Scene, commands: &[Command], seed: u64) {
    let numbers = commands.iter().map(|command| command.seq).filter(|&seq| seq > 0);
    assert!(numbers.clone().eq(1..=numbers.count() as u32), "seed {seed}: numbering");
    assert!(commands.is_sorted_by_key(Command::at) && commands[0].at() == 0.0, "seed {seed}: times");
    let Some(Kind::End(end)) = &commands.last().unwrap().kind else { panic!("seed {seed}: no end") };

    let shots = shots(commands);
    let took_over = scene.events.iter().any(|event| event.get("take").is_some());
    for (index, shot) in shots.iter().enumerate() {
        let next = shots.get(index + 1);
        let interrupted = next.is_none_or(|next| next.reason.contains("operator") || next.reason.contains(" left"));
        assert!(interrupted || shot.seconds() > scene.min - 1e-5, "seed {seed}: too short: {shot:?} {next:?}");
        let said_so = next.map_or(end.relaxed().collect(), |next| next.relaxed.clone()).contains(&Rule::MaxShot);
        let maybe_held = took_over
            && (shot.reason.contains("operator") || matches!(shot.framing, Framing::Medium | Framing::Overall));
        assert!(said_so || maybe_held || shot.seconds() < scene.max + 1e-5, "seed {seed}: too long: {shot:?}");
        assert!(
            !said_so || shot.framing == Framing::Overall,
            "seed {seed}: only an empty stage overruns: {shot:?} {next:?}"
        );
    }
    assert!(shots.iter().filter(|shot| shot.framing == Framing::Close).count() <= scene.cap, "seed {seed}: quota");
}

#[test]
fn the_rules_hold_and_repeats_change_nothing() {
    let runs = std::env::var("SIMULATIONS").map_or(400, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        let random = &mut Rng::with_seed(seed);
        let (scene, style, lookahead) = (scene(random), ["film", "textbook"][random.usize(..2)], random.usize(..3));
        let arrivals = network(random, &scene.events);
        let (commands, answers) = run(style, lookahead, &arrivals);
        check(&scene, &commands, seed);

        let counted =
            arrivals.iter().zip(answers).filter(|(_, answer)| answer.is_some_and(|it| it != Accepted::Duplicate));
        let counted: Vec<_> = counted.map(|(arrival, _)| arrival.clone()).collect();
        assert_eq!(run(style, lookahead, &counted).0, commands, "seed {seed}: repeats and refusals left a trace");
    }
}
