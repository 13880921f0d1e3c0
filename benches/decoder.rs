//! The decoders beside hmmlearn, the fastest peer, on the same model in the same run.
//!
//! Needs `python3` with hmmlearn, and the films in `../shared`.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;

use serde::Deserialize;
use shotcaller::director::{Director, Lookahead, Studio, beats_decoded};
use shotcaller::script;
use shotcaller::time::Time;
use shotcaller::viterbi::{Chain, ForwardBackward, Row, Simd, Step, Table};
use shotcaller::wire::Event;

const STATES: usize = 33;
const LANES: usize = STATES.next_multiple_of(8);
const SYMBOLS: usize = 38;
const EVENTS: usize = 100_000;
/// Each side's time is its best of this many, which leaves out the machine's other work.
const RUNS: usize = 15;

/// A dense model and a long sequence.
struct Model {
    start: Vec<f64>,
    moves: Vec<Vec<f64>>,
    emissions: Vec<Vec<f64>>,
    symbols: Vec<u32>,
}

/// Seconds, and the score or log-likelihood.
#[derive(Deserialize)]
struct Peer {
    viterbi: (f64, f64),
    baum_welch: (f64, f64),
}

impl Model {
    fn random() -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let symbols = (0..EVENTS).map(|_| random.u32(..SYMBOLS as u32)).collect();
        let mut shares = |count| {
            let weights: Vec<f64> = (0..count).map(|_| 0.01 + random.f64()).collect();
            Vec::from_iter(weights.iter().map(|weight| weight / weights.iter().sum::<f64>()))
        };
        let [moves, emissions] = [STATES, SYMBOLS].map(|count| (0..STATES).map(|_| shares(count)).collect());
        Self { start: shares(STATES), moves, emissions, symbols }
    }

    fn chain(&self, scale: fn(f64) -> f64) -> Chain<LANES> {
        let row =
            |value: &dyn Fn(usize) -> f64| Row::from_fn(|i| scale(if i < STATES { value(i) } else { 0.0 }) as f32);
        Chain {
            start: row(&|state| self.start[state]),
            tables: vec![Table::new(STATES, scale(0.0) as f32, |from, to| scale(self.moves[from][to]) as f32)],
            emissions: (0..SYMBOLS).map(|symbol| row(&|state| self.emissions[state][symbol])).collect(),
        }
    }

    fn ask_hmmlearn(&self) -> Peer {
        let mut python = Command::new("python3");
        python.args(["-c", include_str!("hmmlearn_peer.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut python = python.spawn().expect("python3 is not on PATH");
        let question = serde_json::to_vec(&(&self.start, &self.moves, &self.emissions, &self.symbols, RUNS)).unwrap();
        python.stdin.take().unwrap().write_all(&question).ok();
        serde_json::from_slice(&python.wait_with_output().unwrap().stdout).expect("run: pip install hmmlearn")
    }
}

fn best_of<R>(mut work: impl FnMut() -> R) -> (f64, R) {
    let runs = (0..RUNS).map(|_| {
        let began = Instant::now();
        let result = black_box(work());
        (began.elapsed().as_secs_f64(), result)
    });
    runs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// The expectation step, with the counts of emissions that the maximisation step needs.
fn baum_welch(chain: &Chain<LANES>, steps: &[Step]) -> f64 {
    let (mut pass, mut emitted) = (ForwardBackward::new(Simd::default(), chain), [Row::ZERO; SYMBOLS]);
    let likelihood = pass.add(steps, |t, posterior| emitted[steps[t].symbol as usize] += posterior);
    black_box((pass.moves(), emitted));
    likelihood.unwrap()
}

/// The whole director on the films: checking events, scoring beats, decoding and placing cameras.
/// Returns its seconds, and the beats and events that it went through.
fn direct_films(lookahead: Lookahead) -> (f64, u64, usize) {
    let files = script::expand(&["../shared/data/films/train".into()]).unwrap();
    let events = files.iter().flat_map(|file| script::read(file).unwrap()).map(|read| read.event);
    let events: Vec<Event> = events.filter(|event| !event.is_control()).collect();
    let mut studio = Studio::default();
    studio.defaults.lookahead = Some(lookahead);
    let (studio, mut commands, mut copies) = (Arc::new(studio), Vec::new(), vec![events.clone(); RUNS]);
    let (seconds, beats) = best_of(|| {
        let (before, mut copy) = (beats_decoded(), copies.pop().unwrap().into_iter());
        for scene in events.chunk_by(|a, b| a.scene == b.scene) {
            let mut director = Director::new(&scene[0].scene, studio.clone()).unwrap();
            for event in copy.by_ref().take(scene.len()) {
                director.push(event, Time::ZERO, &mut commands).unwrap();
                commands.clear();
            }
        }
        beats_decoded() - before
    });
    (seconds, beats, events.len())
}

fn main() {
    let model = Model::random();
    let steps: Vec<_> = model.symbols.iter().map(|&symbol| Step { table: 0, symbol }).collect();
    let (logs, plain, mut trellis) = (model.chain(f64::ln), model.chain(|chance| chance), Vec::new());
    let peer = model.ask_hmmlearn();
    let row = |what: &str, ours: f64, theirs: f64, target: &str| {
        let (ours, theirs) = (ours * 1e9, theirs * 1e9 / EVENTS as f64);
        println!("| {what} | {ours:.0} ns | hmmlearn, {theirs:.0} ns | {:.1}x | {target} |", theirs / ours);
    };

    println!("| What ({}) | Shotcaller | Beside | Ratio | Target |\n|---|---|---|---|---|", Simd::default().name());
    let viterbi = best_of(|| logs.decode(Simd::default(), &steps, &mut trellis).unwrap().1);
    let expectation = best_of(|| baum_welch(&plain, &steps));
    for (what, ours, theirs, target) in [
        ("Viterbi, 33 x 38, per event", viterbi, peer.viterbi, "15x"),
        ("Baum-Welch pass, per event", expectation, peer.baum_welch, "10x"),
    ] {
        assert!((ours.1 / theirs.1 - 1.0).abs() < 1e-6, "{what}: {} against hmmlearn's {}", ours.1, theirs.1);
        row(what, ours.0 / EVENTS as f64, theirs.0, target);
    }
    for (name, lookahead) in
        [("0", Lookahead::Seconds(0.0)), ("2", Lookahead::Seconds(2.0)), ("scene", Lookahead::Scene)]
    {
        let (seconds, beats, events) = direct_films(lookahead);
        let what = format!("Whole director, lookahead {name}, per beat ({:.1} an event)", beats as f64 / events as f64);
        row(&what, seconds / beats as f64, peer.viterbi.0, "5x");
    }
}
