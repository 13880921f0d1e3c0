//! The decoders beside hmmlearn, the fastest peer, on the same model in the same run.
//!
//! Needs `python3` with hmmlearn, and the films in `../shared`.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Instant;

use serde::Deserialize;
use shotcaller::director::{Decoding, Director, Lookahead, Studio};
use shotcaller::script;
use shotcaller::time::Time;
use shotcaller::viterbi::{Chain, Decoder, ForwardBackward, Row, Simd, Step, Table};
use shotcaller::wire::Event;

/// As in the daemon.
#[cfg(feature = "daemon")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const STATES: usize = 33;
const LANES: usize = STATES.next_multiple_of(8);
const SYMBOLS: usize = 38;
const EVENTS: usize = 100_000;
const LOOKAHEADS: [&str; 3] = ["0", "2", "scene"];
/// Each time is the best of this many, in rounds that take turns so that the machine's other work falls on all alike.
const ROUNDS: usize = 20;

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

    /// Has the peer make one pass of each kind.
    fn ask(&self, python: &mut Child) -> Peer {
        let question = serde_json::to_string(&(&self.start, &self.moves, &self.emissions, &self.symbols)).unwrap();
        writeln!(python.stdin.as_mut().unwrap(), "{question}").ok();
        let answer = BufReader::new(python.stdout.as_mut().unwrap()).lines().next();
        serde_json::from_str(&answer.expect("run: pip install hmmlearn").unwrap()).unwrap()
    }
}

fn timed<R>(work: impl FnOnce() -> R) -> (f64, R) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

/// The expectation step, with the counts of emissions that the maximisation step needs.
fn baum_welch(chain: &Chain<LANES>, steps: &[Step]) -> f64 {
    let (mut pass, mut emitted) = (ForwardBackward::new(Simd::default(), chain), [Row::ZERO; SYMBOLS]);
    let likelihood = pass.add(steps, |t, posterior| emitted[steps[t].symbol as usize] += posterior);
    black_box((pass.moves(), emitted));
    likelihood.unwrap()
}

/// The films' lines at one lookahead, and every window that the director decodes for them.
struct Films {
    studio: Arc<Studio>,
    windows: Vec<Decoding>,
}

impl Films {
    fn new(lookahead: Lookahead, events: &[Event]) -> Self {
        let mut studio = Studio::default();
        studio.defaults.lookahead = Some(lookahead);
        let studio = Arc::new(studio);
        Self { windows: Decoding::during(|| direct(&studio, events.to_vec())), studio }
    }

    /// The seconds that the decoder takes, with the rows of scores that it asks for; and that the whole director does,
    /// which also checks events, reads the talk around each beat and places cameras.
    fn time(&self, events: Vec<Event>, decoder: &mut Decoder) -> [f64; 2] {
        let mut path = Vec::new();
        let decoding = timed(|| self.windows.iter().filter(|window| window.repeat(decoder, &mut path)).count());
        [decoding.0, timed(|| direct(&self.studio, events)).0]
    }
}

fn direct(studio: &Arc<Studio>, events: Vec<Event>) {
    let (mut events, mut commands) = (events.into_iter().peekable(), Vec::new());
    while let Some(scene) = events.peek().map(|event| event.scene.clone()) {
        let mut director = Director::offline(&scene, studio.clone()).unwrap();
        while let Some(event) = events.next_if(|event| event.scene == scene) {
            director.push(event, Time::ZERO, &mut commands).unwrap();
            commands.clear();
        }
    }
}

fn main() {
    let model = Model::random();
    let steps: Vec<_> = model.symbols.iter().map(|&symbol| Step { table: 0, symbol }).collect();
    let (logs, plain, mut trellis) = (model.chain(f64::ln), model.chain(|chance| chance), Vec::new());
    let files = script::expand(&["../shared/data/films/train".into()]).unwrap();
    let events = files.iter().flat_map(|file| script::read(file).unwrap()).map(|read| read.event);
    let events: Vec<Event> = events.filter(|event| !event.is_control()).collect();
    let films = LOOKAHEADS.map(|lookahead| Films::new(lookahead.parse().unwrap(), &events));

    let mut python = Command::new("python3");
    python.args(["-c", include_str!("hmmlearn_peer.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let (mut python, mut decoder) = (python.spawn().expect("python3 is not on PATH"), Decoder::default());
    let mut best = [[f64::MAX; 2]; 2 + LOOKAHEADS.len()];
    for _ in 0..ROUNDS {
        let peer = model.ask(&mut python);
        let viterbi = timed(|| logs.decode(Simd::default(), &steps, &mut trellis).unwrap().1);
        let expectation = timed(|| baum_welch(&plain, &steps));
        let dense = [(viterbi, peer.viterbi), (expectation, peer.baum_welch)].map(|(ours, theirs)| {
            assert!((ours.1 / theirs.1 - 1.0).abs() < 1e-6, "a score of {} against hmmlearn's {}", ours.1, theirs.1);
            [ours.0, theirs.0]
        });
        let times = dense.into_iter().chain(films.iter().map(|films| films.time(events.clone(), &mut decoder)));
        best.as_flattened_mut().iter_mut().zip(times.flatten()).for_each(|(best, time)| *best = best.min(time));
    }

    python.wait().unwrap();

    let [viterbi, expectation, directing @ ..] = best;
    let row = |what: &str, ours: f64, theirs: f64, target: &str| {
        let (ours, theirs) = (ours * 1e9, theirs * 1e9 / EVENTS as f64);
        println!("| {what} | {ours:.0} ns | hmmlearn, {theirs:.0} ns | {:.1}x | {target} |", theirs / ours);
    };
    println!("| What ({}) | Shotcaller | Beside | Ratio | Target |\n|---|---|---|---|---|", Simd::default().name());
    row("Viterbi, 33 x 38, per event", viterbi[0] / EVENTS as f64, viterbi[1], "15x");
    row("Baum-Welch pass, per event", expectation[0] / EVENTS as f64, expectation[1], "10x");
    for ((name, films), [decoding, whole]) in LOOKAHEADS.iter().zip(&films).zip(directing) {
        let beats = films.windows.iter().map(Decoding::beats).sum::<usize>() as f64;
        row(&format!("Constrained decoder, lookahead {name}, per beat"), decoding / beats, viterbi[1], "5x");
        let what = format!("Whole director, lookahead {name}, per beat ({:.1} an event)", beats / events.len() as f64);
        row(&what, whole / beats, viterbi[1], "");
    }
}
