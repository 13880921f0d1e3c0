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
//! A *run* is a stretch of beats with one family. A start stays live until it is `max` old or can no longer win, and
//! a beat costs one matrix step per kind of move and three row additions per live start.

mod prune;
mod trace;

use super::counters::{Tally, layers};
use super::simd::{Lanes, with_lanes};
use super::{LINKS, Lattice, NO, Problem, STATES, Scores, Segment, Simd};

/// Scores are pulled back to zero this often, before they outgrow an `f32`'s precision.
const RECENTRE_EVERY: usize = 64;
/// Starts that cannot win are dropped this often. The search costs about as much as a beat.
const PRUNE_EVERY: usize = 12;

/// The live starts of one run, as seen from one edge.
#[derive(Clone, Copy)]
struct Run {
    family: usize,
    /// How it leads to the family of the beat that begins at the edge.
    link: usize,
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
    beats: usize,
    /// By layer, then beat.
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
    /// From the held segment to the present family.
    first_move: Scores,
    /// By link, for one step: the best of the runs that take it.
    ways: [Scores; LINKS],
    /// By entry of `live`, then layer, for one pruning: the best start in that run or a later one of its family.
    leaders: Vec<Scores>,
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
            let recentred = match layers(problem.counters) {
                // The usual case gets a copy of its own, with no loops over layers.
                1 => self.fill(lanes, lattice, problem, 1),
                layers => self.fill(lanes, lattice, problem, layers),
            };
            self.trace(lanes, lattice, problem, path).map(|score| f64::from(score) + recentred)
        })
    }

    /// The work of the last window: a unit for each layer of each beat, and one more for each run that ended there.
    pub fn work(&self) -> usize {
        self.beats * self.layers + self.ended.len()
    }

    /// The forward pass. Returns what it took off every path to keep scores small.
    #[inline(always)]
    fn fill(&mut self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem, layers: usize) -> f64 {
        let beats = lattice.edges().len() - 1;
        self.reset(beats, layers);
        self.relink(lattice, 0);
        let mut recentred = 0.0;
        for beat in 0..beats {
            self.start(lanes, lattice, problem, layers, beat);
            let mut shift = 0.0;
            if beat % RECENTRE_EVERY == RECENTRE_EVERY - 1 {
                let mut peak = NO;
                for layer in 0..layers {
                    peak = peak.max(self.started[layer * beats + beat].peak(lanes));
                }
                shift = if peak > NO { -peak } else { 0.0 };
                recentred -= f64::from(shift);
            }
            self.emit(lattice, problem, beat, shift);
            if beat + 1 < beats {
                if beat % PRUNE_EVERY == PRUNE_EVERY - 1 {
                    self.prune(lanes, lattice, problem, beat + 1);
                }
                self.relink(lattice, beat + 1);
                self.end::<false>(lanes, lattice, problem, layers, beat + 1);
            }
        }
        self.end::<true>(lanes, lattice, problem, layers, beats);
        recentred
    }

    #[inline(always)]
    fn reset(&mut self, beats: usize, layers: usize) {
        (self.beats, self.layers) = (beats, layers);
        // Every row is written before it is read, so those of earlier windows can stay.
        if self.started.len() < beats * layers {
            self.started.resize(beats * layers, Scores::NO);
        }
        self.own.clear();
        self.live.clear();
        self.runs.clear();
        self.ended.clear();
        self.held.clear();
        self.held.push(0.0);
        self.runs_at.clear();
        self.runs_at.extend([0, 0]);
    }

    #[inline(always)]
    fn start(&mut self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem, layers: usize, beat: usize) {
        let (entry, runs) = (lattice.entry(beat), self.runs_at[beat]..self.runs_at[beat + 1]);
        for layer in 0..layers {
            let mut best = Scores::NO;
            let from_held = self.held_ending(lattice, problem, beat, layer);
            best.raise(lanes, &self.first_move, from_held);
            // Runs that reach this family by one link share a step through its table.
            let mut links = 0u32;
            for run in runs.clone() {
                let (link, ended) = (self.runs[run].link, &self.ended[run * layers + layer]);
                match links >> link & 1 {
                    0 => self.ways[link] = *ended,
                    _ => self.ways[link] = self.ways[link].max(lanes, ended),
                }
                links |= 1 << link;
            }
            while links != 0 {
                let link = links.trailing_zeros() as usize;
                best = best.max(lanes, &self.ways[link].best_through(lanes, lattice.moves(link)));
                links &= links - 1;
            }
            self.started[layer * self.beats + beat] = best.plus(lanes, &entry);
        }
        if !problem.counters.is_empty() {
            self.count(&Tally::at(lattice, problem.counters, beat), beat);
        }
    }

    /// Lifts the counted states into their new layers. Counts only rise, so going downwards works in place.
    fn count(&mut self, tally: &Tally, beat: usize) {
        let (started, counted) = (&mut self.started[beat..], tally.states());
        for state in (0..STATES).filter(|state| counted >> state & 1 == 1) {
            for layer in (0..self.layers).rev() {
                let score = std::mem::replace(&mut started[layer * self.beats][state], NO);
                if score > NO
                    && let Some(next) = tally.after(layer, state)
                {
                    let lifted = &mut started[next * self.beats][state];
                    *lifted = lifted.max(score);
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
            Some(run) if run.family == family && run.after == beat => run.after += 1,
            _ => {
                let link = lattice.link(family, family);
                self.live.push(Run { family, link, first: beat, after: beat + 1, tail: Scores::ZERO });
            }
        }
        while let Some(oldest) = self.live.first_mut()
            && until - lattice.edges()[oldest.first] > problem.max
        {
            oldest.first += 1;
            if oldest.first == oldest.after {
                self.live.remove(0);
            }
        }
        for run in &mut self.live {
            if run.after <= beat {
                run.tail += (if run.family == family { own } else { lattice.emission(beat, run.family) }) + shift;
            }
        }
    }

    #[inline(always)]
    fn relink(&mut self, lattice: &impl Lattice, beat: usize) {
        let family = lattice.family(beat);
        if beat == 0 || family != lattice.family(beat - 1) {
            self.first_move = lattice.first_move(family);
            for run in &mut self.live {
                run.link = lattice.link(run.family, family);
            }
        }
    }

    #[inline(always)]
    fn end<const LAST: bool>(
        &mut self,
        lanes: impl Lanes,
        lattice: &impl Lattice,
        problem: &Problem,
        layers: usize,
        edge: usize,
    ) {
        let (edges, now) = (lattice.edges(), lattice.edges()[edge]);
        for run in &self.live {
            if !LAST && now - edges[run.first] < problem.min {
                break;
            }
            let (times, own) = (&edges[run.first..run.after], &self.own[run.first..run.after]);
            for layer in 0..layers {
                let started = &self.started[layer * self.beats + run.first..][..own.len()];
                let (mut best, mut emitted) = (Scores::NO, run.tail);
                for start in (0..own.len()).rev() {
                    emitted = emitted.plus(lanes, &own[start]);
                    let span = now - times[start];
                    if LAST || span >= problem.min {
                        let length = if LAST { lattice.last_length(span) } else { lattice.length(span) };
                        best.raise(lanes, &emitted.plus(lanes, &started[start]), length);
                    }
                }
                self.ended.push(best);
            }
            self.runs.push(*run);
        }
        self.runs_at.push(self.runs.len());
    }
}
