//! Viterbi over segments: exact under length limits, forbidden moves and quotas together.
//!
//! For each layer of counts, and all states abreast:
//!
//! ```text
//! started[u] = entry(u) + max over live runs r and states s of  ended[u][r][s] + moves(r, family(u))[s]
//! ended[t][r] = max over beats u of run r, with min <= time(t) - time(u) <= max, of
//!               started[u] + emission(u..t, r) + length(time(t) - time(u))
//! ```
//!
//! A *run* is a stretch of beats with one family. It stays live until its last start is `max` old, so a beat costs
//! one matrix step per live run and two row additions per live start. Only scores are stored: the trace repeats the
//! same sums along the winning path alone, and recognises each argmax by equality.

use smallvec::SmallVec;

use super::counters::{Tally, layers, satisfied};
use super::simd::{Lanes, with_lanes};
use super::{Lattice, NO, Problem, STATES, Scores, Segment, Simd};

/// Scores are pulled back to zero this often, before they outgrow an `f32`'s precision.
const RECENTRE_EVERY: usize = 64;

/// The live starts of one run, as seen from one edge.
#[derive(Clone, Copy)]
struct Run {
    family: usize,
    first: usize,
    /// One past the last start.
    after: usize,
    /// The family's emissions from `after` up to the edge.
    tail: Scores,
}

/// The decoder's working memory, kept between windows so that decoding allocates nothing.
#[derive(Default)]
pub struct Decoder {
    simd: Simd,
    layers: usize,
    /// By beat, then layer.
    started: Vec<Scores>,
    /// By beat: its emission in its own family.
    own: Vec<Scores>,
    /// By edge: the held segment's emissions so far.
    held: Vec<f32>,
    live: Vec<Run>,
    /// Each run that can end at each edge; `runs_at[t]..runs_at[t + 1]` are those of edge `t`.
    runs: Vec<Run>,
    runs_at: Vec<usize>,
    /// By entry of `runs`, then layer.
    ended: Vec<Scores>,
}

impl Decoder {
    /// A decoder on a chosen instruction set.
    pub fn on(simd: Simd) -> Self {
        Self { simd, ..Self::default() }
    }

    /// Puts the best path's new segments in `path` and returns its score, or `None` if the constraints conflict.
    pub fn decode(&mut self, lattice: &impl Lattice, problem: &Problem, path: &mut Vec<Segment>) -> Option<f64> {
        path.clear();
        with_lanes!(self.simd, |lanes| {
            let recentred = self.fill(lanes, lattice, problem);
            self.trace(lanes, lattice, problem, path).map(|score| f64::from(score) + recentred)
        })
    }

    /// How many runs were live at a beat of the last window, on average. Its cost grows with them.
    pub fn runs_per_beat(&self) -> u64 {
        (self.runs.len() / self.own.len().max(1)) as u64
    }

    /// The forward pass. Returns what it took off every path to keep scores small.
    #[inline(always)]
    fn fill(&mut self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem) -> f64 {
        self.layers = layers(problem.counters);
        self.started.clear();
        self.own.clear();
        self.live.clear();
        self.runs.clear();
        self.ended.clear();
        self.held.clear();
        self.held.push(0.0);
        self.runs_at.clear();
        self.runs_at.extend([0, 0]);

        let mut recentred = 0.0;
        let beats = lattice.edges().len() - 1;
        for beat in 0..beats {
            self.start(lanes, lattice, problem, beat);
            let mut shift = 0.0;
            if beat % RECENTRE_EVERY == RECENTRE_EVERY - 1 {
                let peak = self.started[beat * self.layers..].iter().fold(NO, |peak, row| peak.max(row.peak(lanes)));
                shift = if peak > NO { -peak } else { 0.0 };
                recentred -= f64::from(shift);
            }
            self.emit(lattice, problem, beat, shift);
            if beat + 1 < beats {
                self.end::<false>(lanes, lattice, problem, beat + 1);
            }
        }
        self.end::<true>(lanes, lattice, problem, beats);
        recentred
    }

    #[inline(always)]
    fn start(&mut self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem, beat: usize) {
        let (family, entry) = (lattice.family(beat), lattice.entry(beat));
        for layer in 0..self.layers {
            let mut best = Scores::NO;
            let from_held = self.held_ending(lattice, problem, beat, layer);
            if from_held > NO {
                best = lattice.first_move(family) + from_held;
            }
            // Runs that reach this family by one table share a step through it.
            let mut ways = SmallVec::<[(&[Scores], Scores); 4]>::new();
            for run in self.runs_at[beat]..self.runs_at[beat + 1] {
                let (moves, ended) =
                    (lattice.moves(self.runs[run].family, family), self.ended[run * self.layers + layer]);
                match ways.iter_mut().find(|way| std::ptr::eq(way.0, moves)) {
                    Some(way) => way.1 = way.1.max(ended),
                    None => ways.push((moves, ended)),
                }
            }
            for (moves, ended) in &ways {
                best = best.max(ended.best_through(lanes, moves));
            }
            self.started.push(best + entry);
        }
        if !problem.counters.is_empty() {
            self.count(&Tally::at(lattice, problem.counters, beat), beat);
        }
    }

    /// Lifts the counted states into their new layers. Counts only rise, so going downwards works in place.
    fn count(&mut self, tally: &Tally, beat: usize) {
        let (started, counted) = (&mut self.started[beat * self.layers..], tally.states());
        for state in (0..STATES).filter(|state| counted >> state & 1 == 1) {
            for layer in (0..self.layers).rev() {
                let score = std::mem::replace(&mut started[layer][state], NO);
                if let Some(next) = tally.after(layer, state) {
                    started[next][state] = started[next][state].max(score);
                }
            }
        }
    }

    /// The score of the held segment, or of the empty path, giving way to a new segment on this beat.
    #[inline(always)]
    fn held_ending(&self, lattice: &impl Lattice, problem: &Problem, beat: usize, layer: usize) -> f32 {
        let (edges, time) = (lattice.edges(), lattice.edges()[beat]);
        match problem.held {
            _ if layer > 0 => NO,
            Some(held) if held.earliest <= time && time <= held.latest => {
                self.held[beat] + lattice.length(time - held.since)
            }
            None if time == edges[0] => self.held[beat],
            _ => NO,
        }
    }

    #[inline(always)]
    fn emit(&mut self, lattice: &impl Lattice, problem: &Problem, beat: usize, shift: f32) {
        let (family, until) = (lattice.family(beat), lattice.edges()[beat + 1]);
        let own = lattice.emission(beat, family);
        self.own.push(own + shift);
        let held = match problem.held {
            Some(held) if until > held.latest => NO,
            Some(held) if held.family == family => own[held.state],
            Some(held) => lattice.emission(beat, held.family)[held.state],
            None => 0.0,
        };
        self.held.push(self.held[beat] + held + shift);

        match self.live.last_mut() {
            Some(run) if run.family == family => run.after += 1,
            _ => self.live.push(Run { family, first: beat, after: beat + 1, tail: Scores::ZERO }),
        }
        while let Some(oldest) = self.live.first_mut()
            && until - lattice.edges()[oldest.first] > problem.max
        {
            oldest.first += 1;
            if oldest.first == oldest.after {
                self.live.remove(0);
            }
        }
        for run in self.live.iter_mut().filter(|run| run.after <= beat) {
            run.tail += lattice.emission(beat, run.family) + shift;
        }
    }

    #[inline(always)]
    fn end<const LAST: bool>(&mut self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem, edge: usize) {
        let edges = lattice.edges();
        for run in &self.live {
            if !LAST && edges[edge] - edges[run.first] < problem.min {
                break;
            }
            for layer in 0..self.layers {
                let (mut best, mut emitted) = (Scores::NO, run.tail);
                for start in (run.first..run.after).rev() {
                    emitted += self.own[start];
                    let span = edges[edge] - edges[start];
                    if LAST || span >= problem.min {
                        let length = if LAST { lattice.last_length(span) } else { lattice.length(span) };
                        best.raise(lanes, &(self.started[start * self.layers + layer] + emitted), length);
                    }
                }
                self.ended.push(best);
            }
            self.runs.push(*run);
        }
        self.runs_at.push(self.runs.len());
    }

    #[inline(always)]
    fn trace(
        &self,
        lanes: impl Lanes,
        lattice: &impl Lattice,
        problem: &Problem,
        path: &mut Vec<Segment>,
    ) -> Option<f32> {
        let (score, mut before) = self.best_finish(lanes, lattice, problem);
        let mut edge = lattice.edges().len() - 1;
        while let Some(Ending { run, layer, state }) = before {
            let beat = self.start_of(lattice, problem, edge, run, layer, state);
            path.push(Segment { beat, state });
            before = self.best_before(lattice, problem, beat, layer, state);
            edge = beat;
        }
        path.reverse();
        (score > NO).then_some(score)
    }

    /// The best score at the last edge, and the segment that has it unless that is the held one.
    #[inline(always)]
    fn best_finish(&self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem) -> (f32, Option<Ending>) {
        let last = lattice.edges().len() - 1;
        let mut best = (NO, None);
        if let Some(held) = problem.held.filter(|_| satisfied(problem.counters, 0)) {
            let length = lattice.last_length(lattice.edges()[last] - held.since);
            best.0 = self.held[last] + length + lattice.ending(held.family)[held.state];
        }
        for layer in (0..self.layers).filter(|&layer| satisfied(problem.counters, layer)) {
            for run in self.runs_at[last]..self.runs_at[last + 1] {
                let scores = self.ended[run * self.layers + layer] + lattice.ending(self.runs[run].family);
                let peak = scores.peak(lanes);
                if peak > best.0 {
                    best = (peak, Some(Ending { run, layer, state: scores.position(lanes, peak) }));
                }
            }
        }
        best
    }

    /// The beat on which the segment that ends at `edge` began.
    #[inline(always)]
    fn start_of(
        &self,
        lattice: &impl Lattice,
        problem: &Problem,
        edge: usize,
        run: usize,
        layer: usize,
        state: usize,
    ) -> usize {
        let (edges, wanted) = (lattice.edges(), self.ended[run * self.layers + layer][state]);
        let (run, last) = (&self.runs[run], edge + 1 == edges.len());
        let mut emitted = run.tail[state];
        let found = (run.first..run.after).rev().find(|&start| {
            emitted += self.own[start][state];
            let span = edges[edge] - edges[start];
            let length = if last { lattice.last_length(span) } else { lattice.length(span) };
            (last || span >= problem.min)
                && self.started[start * self.layers + layer][state] + emitted + length == wanted
        });
        found.expect("the trace repeats the forward pass's sums")
    }

    /// The segment before one that starts on `beat`, unless that is the held one or there is none.
    #[inline(always)]
    fn best_before(
        &self,
        lattice: &impl Lattice,
        problem: &Problem,
        beat: usize,
        layer: usize,
        state: usize,
    ) -> Option<Ending> {
        let (family, tally) = (lattice.family(beat), Tally::at(lattice, problem.counters, beat));
        let mut best = (NO, None);
        for layer in (0..=layer).filter(|&from| tally.after(from, state) == Some(layer)) {
            let from_held = lattice.first_move(family)[state] + self.held_ending(lattice, problem, beat, layer);
            if from_held > best.0 {
                best = (from_held, None);
            }
            for run in self.runs_at[beat]..self.runs_at[beat + 1] {
                let ended = &self.ended[run * self.layers + layer];
                for (from, row) in lattice.moves(self.runs[run].family, family).iter().enumerate() {
                    if row[state] + ended[from] > best.0 {
                        best = (row[state] + ended[from], Some(Ending { run, layer, state: from }));
                    }
                }
            }
        }
        best.1
    }
}

/// One lane of `Decoder::ended`.
#[derive(Clone, Copy)]
struct Ending {
    run: usize,
    layer: usize,
    state: usize,
}
