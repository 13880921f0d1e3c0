//! The decoders against brute force, on seeded random problems.

use fastrand::Rng;
use shotcaller::time::Time;
use shotcaller::viterbi::{
    Chain, Counter, Decoder, ForwardBackward, Goal, Held, Lattice, NO, Problem, Row, Scores, Segment, Simd, Step, Table,
};

const FAMILIES: usize = 3;

/// Scores are small whole numbers, so that sums are exact and ties are common.
struct Random {
    states: usize,
    edges: Vec<Time>,
    families: Vec<usize>,
    entries: Vec<Scores>,
    emissions: Vec<[Scores; FAMILIES]>,
    moves: [[Vec<Scores>; FAMILIES]; FAMILIES],
    first_moves: [Scores; FAMILIES],
    endings: [Scores; FAMILIES],
    lengths: Vec<[f32; 2]>,
    length_gain: f32,
    counted: Vec<[u32; FAMILIES]>,
}

impl Random {
    fn new(random: &mut Rng, states: usize, beats: usize, forbidden: f32) -> Self {
        let (mut edges, mut families) = (vec![Time(0)], vec![]);
        for beat in 0..beats {
            let shortest = i64::from(beat + 1 == beats || random.u8(..4) > 0);
            edges.push(edges[beat] + Time(random.i64(shortest..=2)));
            families.push(families.last().copied().filter(|_| random.bool()).unwrap_or(random.usize(..FAMILIES)));
        }
        let lengths = (0..2 * beats + 8).map(|_| [0; 2].map(|_| f32::from(random.i8(-6..=0)))).collect();
        let counted = (0..3).map(|_| [0; FAMILIES].map(|_| random.u32(..1 << states))).collect();
        let mut row = |forbidden: f32| {
            Scores::from_fn(
                |lane| if lane >= states || random.f32() < forbidden { NO } else { random.i8(-9..4).into() },
            )
        };
        Self {
            entries: (0..beats).map(|_| row(forbidden / 2.0)).collect(),
            emissions: (0..beats).map(|_| [0; FAMILIES].map(|_| row(forbidden / 4.0))).collect(),
            moves: [[0; FAMILIES]; FAMILIES].map(|to| to.map(|_| (0..states).map(|_| row(forbidden)).collect())),
            first_moves: [0; FAMILIES].map(|_| row(forbidden)),
            endings: [0; FAMILIES].map(|_| row(0.0)),
            states,
            edges,
            families,
            lengths,
            length_gain: 6.0,
            counted,
        }
    }

    /// The score of a path, straight from the definition; `NO` if it breaks a constraint.
    fn score(&self, problem: &Problem, path: &[Segment]) -> f32 {
        let beats = self.families.len();
        let stop = |index: usize| path.get(index).map_or(beats, |segment| segment.beat);
        let run = |family: usize, state: usize, from: usize, to: usize, since: Time| {
            let span = self.edges[to] - since;
            let length =
                if to == beats { self.last_length(span) + self.endings[family][state] } else { self.length(span) };
            length + (from..to).map(|beat| self.emissions[beat][family][state]).sum::<f32>()
        };
        let first_cut = self.edges[stop(0)];
        let mut score = match problem.held {
            Some(held) if first_cut > held.latest || (first_cut < held.earliest && !path.is_empty()) => NO,
            Some(held) => run(held.family, held.state, 0, stop(0), held.since),
            None if first_cut > self.edges[0] => NO,
            None => 0.0,
        };
        for (index, &Segment { beat, state }) in path.iter().enumerate() {
            let (family, span) = (self.families[beat], self.edges[stop(index + 1)] - self.edges[beat]);
            if span > problem.max || (span < problem.min && index + 1 < path.len()) {
                return NO;
            }
            score += self.entries[beat][state] + run(family, state, beat, stop(index + 1), self.edges[beat]);
            score += match index.checked_sub(1).map(|before| path[before]) {
                Some(before) => self.moves[self.families[before.beat]][family][before.state][state],
                None => self.first_moves[family][state],
            };
        }
        let met = problem.counters.iter().zip(&self.counted).all(|(counter, counted)| {
            let hits = path.iter().filter(|segment| counted[self.families[segment.beat]] >> segment.state & 1 == 1);
            match counter.goal {
                Goal::AtMost => hits.count() <= counter.count,
                Goal::AtLeastBy(by) => hits.filter(|segment| self.edges[segment.beat] <= by).count() >= counter.count,
            }
        });
        if met { score } else { NO }
    }

    fn brute_force(&self, problem: &Problem, path: &mut Vec<Segment>) -> f32 {
        let mut best = self.score(problem, path);
        for beat in path.last().map_or(0, |last| last.beat + 1)..self.families.len() {
            for state in 0..self.states {
                path.push(Segment { beat, state });
                best = best.max(self.brute_force(problem, path));
                path.pop();
            }
        }
        best
    }
}

impl Lattice for Random {
    fn edges(&self) -> &[Time] {
        &self.edges
    }
    fn family(&self, beat: usize) -> usize {
        self.families[beat]
    }
    fn entry(&self, beat: usize) -> Scores {
        self.entries[beat]
    }
    fn emission(&self, beat: usize, family: usize) -> Scores {
        self.emissions[beat][family]
    }
    fn link(&self, from: usize, to: usize) -> usize {
        from * FAMILIES + to
    }
    fn moves(&self, link: usize) -> &[Scores] {
        &self.moves[link / FAMILIES][link % FAMILIES]
    }
    fn first_move(&self, to: usize) -> Scores {
        self.first_moves[to]
    }
    fn length(&self, span: Time) -> f32 {
        self.lengths[span.0 as usize][0]
    }
    fn last_length(&self, span: Time) -> f32 {
        self.lengths[span.0 as usize][1]
    }
    fn length_gain(&self, _: Time) -> f32 {
        self.length_gain
    }
    fn ending(&self, family: usize) -> Scores {
        self.endings[family]
    }
    fn counted(&self, counter: usize, family: usize) -> u32 {
        self.counted[counter][family]
    }
}

fn counters(random: &mut Rng, end: Time) -> Vec<Counter> {
    let counter = |_| {
        let goal = if random.bool() { Goal::AtMost } else { Goal::AtLeastBy(Time(random.i64(0..=end.0))) };
        Counter { goal, count: random.usize(..=2) }
    };
    (0..3).map(counter).collect()
}

#[test]
fn the_segment_decoder_is_exact_under_all_constraints_together() {
    let (mut decoder, mut path, mut solved) = (Decoder::default(), Vec::new(), 0);
    for seed in 0..4000 {
        let random = &mut Rng::with_seed(seed);
        let (states, beats) = (random.usize(1..=3), random.usize(1..=7));
        let lattice = Random::new(random, states, beats, 0.2);
        let counters = counters(random, lattice.edges[beats]);
        let (min, earliest) = (Time(random.i64(1..=3)), Time(random.i64(0..=2)));
        let held = random.bool().then(|| Held {
            family: random.usize(..FAMILIES),
            state: random.usize(..states),
            since: Time(random.i64(-4..=0)),
            earliest,
            latest: earliest + Time(random.i64(0..=6)),
        });
        let max = min + Time(random.i64(0..=6));
        let problem = Problem { min, max, held, counters: &counters[..random.usize(..=3)] };

        let best = lattice.brute_force(&problem, &mut Vec::new());
        let found = decoder.decode(&lattice, &problem, &mut path);
        assert_eq!(found, (best > NO).then_some(f64::from(best)), "seed {seed}");
        if found.is_some() {
            assert_eq!(lattice.score(&problem, &path), best, "seed {seed}: the path does not have its score");
            solved += 1;
        }
    }
    assert!((1000..3500).contains(&solved), "both outcomes should be well covered, but {solved} were solvable");
}

#[test]
fn long_windows_keep_their_constraints_and_agree_at_every_vector_width() {
    for seed in 0..30 {
        let random = &mut Rng::with_seed(seed);
        let lattice = Random::new(random, 22, 700, 0.1);
        let counters = [Counter { goal: Goal::AtLeastBy(Time(40)), count: 3 }];
        let problem = Problem { min: Time(2), max: Time(12), held: None, counters: &counters };
        let [wide, narrow] = [Simd::default(), Simd::BASELINE].map(|simd| {
            let mut path = Vec::new();
            (Decoder::on(simd).decode(&lattice, &problem, &mut path), path)
        });
        assert_eq!(wide, narrow, "seed {seed}");
        assert_eq!(wide.0, Some(f64::from(lattice.score(&problem, &wide.1))), "seed {seed}");
    }
}

#[test]
fn passing_over_what_cannot_win_changes_no_path() {
    let (mut decoder, mut work) = (Decoder::default(), [0; 2]);
    for seed in 0..400 {
        let random = &mut Rng::with_seed(seed);
        let states = random.usize(1..=6);
        let mut lattice = Random::new(random, states, 120, 0.02);
        let counters = counters(random, lattice.edges[120]);
        let min = Time(random.i64(1..=6));
        let max = min + Time(random.i64(2..=60));
        let problem = Problem { min, max, held: None, counters: &counters[..random.usize(..=2)] };
        // With so much to gain from length, nothing that can be reached is passed over.
        let [pruned, whole] = [(0, lattice.length_gain), (1, 1e9)].map(|(side, gain)| {
            lattice.length_gain = gain;
            let mut path = Vec::new();
            let score = decoder.decode(&lattice, &problem, &mut path);
            work[side] += decoder.work();
            (score, path)
        });
        assert_eq!(pruned, whole, "seed {seed}");
    }
    assert!(work[0] < work[1], "nothing was passed over");
}

const STATES: usize = 3;

/// A small hidden Markov model with two tables, and some observations.
struct Hmm {
    start: [f32; STATES],
    tables: [[[f32; STATES]; STATES]; 2],
    emissions: [[f32; STATES]; 4],
    steps: Vec<Step>,
}

impl Hmm {
    fn new(seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        let steps =
            (0..random.usize(1..=6)).map(|_| Step { table: random.u32(..2), symbol: random.u32(..4) }).collect();
        let mut row = |_| [0; STATES].map(|_| if random.u8(..6) == 0 { 0.0 } else { 0.05 + random.f32() });
        Self { start: row(0), tables: [0; 2].map(|_| [0; STATES].map(&mut row)), emissions: [0; 4].map(row), steps }
    }

    fn chain(&self, scale: fn(f32) -> f32) -> Chain<8> {
        let row = |values: &[f32; STATES]| Row::from_fn(|state| scale(values.get(state).copied().unwrap_or(0.0)));
        let table = |table: &[[f32; STATES]; STATES]| Table::new(STATES, scale(0.0), |from, to| scale(table[from][to]));
        Chain {
            start: row(&self.start),
            tables: self.tables.iter().map(table).collect(),
            emissions: self.emissions.iter().map(row).collect(),
        }
    }

    fn chance(&self, path: &[usize]) -> f64 {
        let step = |(t, step): (usize, &Step)| {
            let into = if t == 0 { &self.start } else { &self.tables[step.table as usize][path[t - 1]] };
            f64::from(into[path[t]]) * f64::from(self.emissions[step.symbol as usize][path[t]])
        };
        self.steps.iter().enumerate().map(step).product()
    }

    fn paths(&self) -> impl Iterator<Item = Vec<usize>> {
        let length = self.steps.len() as u32;
        (0..STATES.pow(length)).map(move |code| (0..length).map(|t| code / STATES.pow(t) % STATES).collect())
    }
}

#[test]
fn the_chain_decoder_finds_the_likeliest_path() {
    for seed in 0..500 {
        let hmm = Hmm::new(seed);
        let best = hmm.paths().map(|path| hmm.chance(&path)).fold(0.0, f64::max);
        let Some((path, score)) = hmm.chain(f32::ln).decode(Simd::default(), &hmm.steps, &mut Vec::new()) else {
            assert_eq!(best, 0.0, "seed {seed}");
            continue;
        };
        let path: Vec<usize> = path.into_iter().map(Into::into).collect();
        assert!((score - best.ln()).abs() < 1e-4 && (hmm.chance(&path) / best - 1.0).abs() < 1e-4, "seed {seed}");
    }
}

#[test]
fn forward_backward_gives_the_expected_counts() {
    for seed in 0..500 {
        let hmm = Hmm::new(seed);
        let (chain, total) = (hmm.chain(|chance| chance), hmm.paths().map(|path| hmm.chance(&path)).sum::<f64>());
        let (mut pass, mut posteriors) = (ForwardBackward::new(Simd::default(), &chain), [Row::ZERO; 6]);
        let Some(likelihood) = pass.add(&hmm.steps, |t, posterior| posteriors[t] = posterior) else {
            assert_eq!(total, 0.0, "seed {seed}");
            continue;
        };
        assert!((likelihood - total.ln()).abs() < 1e-4, "seed {seed}");

        let mut moves = pass.moves();
        for path in hmm.paths() {
            let share = hmm.chance(&path) / total;
            (0..path.len()).for_each(|t| posteriors[t][path[t]] -= share as f32);
            (1..path.len()).for_each(|t| moves[hmm.steps[t].table as usize][path[t - 1]][path[t]] -= share);
        }
        assert!(posteriors.iter().flat_map(|row| row.0).all(|left| left.abs() < 1e-4), "seed {seed}");
        assert!(moves.iter().flatten().flatten().all(|left| left.abs() < 1e-4), "seed {seed}");
    }
}
