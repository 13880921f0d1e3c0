//! The way back. Only scores were stored, so this repeats the same sums along the winning path alone, and recognises
//! each argmax by equality.

use super::Decoder;
use crate::viterbi::counters::{Tally, satisfied};
use crate::viterbi::simd::Lanes;
use crate::viterbi::{Lattice, NO, Problem, Scores, Segment};

impl Decoder {
    #[inline(always)]
    pub(super) fn trace(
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
            before = self.best_before(lanes, lattice, problem, beat, layer, state);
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
            for run in (self.runs_at[last]..self.runs_at[last + 1]).rev() {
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
        let (started, mut emitted) = (&self.started[layer * self.beats..], run.tail[state]);
        let found = (run.first..run.after).rev().find(|&start| {
            emitted += self.own[start][state];
            let span = edges[edge] - edges[start];
            let length = if last { lattice.last_length(span) } else { lattice.length(span) };
            (last || span >= problem.min) && started[start][state] + emitted + length == wanted
        });
        found.expect("the trace repeats the forward pass's sums")
    }

    /// The segment before one that starts on `beat`, unless that is the held one or there is none.
    #[inline(always)]
    fn best_before(
        &self,
        lanes: impl Lanes,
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
            for run in (self.runs_at[beat]..self.runs_at[beat + 1]).rev() {
                let mut scores = Scores::NO;
                for (score, row) in scores.0.iter_mut().zip(lattice.moves(self.runs[run].link)) {
                    *score = row[state];
                }
                let scores = scores.plus(lanes, &self.ended[run * self.layers + layer]);
                let peak = scores.peak(lanes);
                if peak > best.0 {
                    best = (peak, Some(Ending { run, layer, state: scores.position(lanes, peak) }));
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
