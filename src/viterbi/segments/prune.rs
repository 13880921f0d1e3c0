//! Bounds that spare work on what cannot win, and leave the best path as it was.

use super::Decoder;
use crate::viterbi::simd::{Adder, Lanes};
use crate::viterbi::{Lattice, Problem, Row, Scores};

/// Far more than rounding could make up.
const MARGIN: f32 = 0.25;
/// A run that gave way fewer beats ago than this is seldom far enough behind to be worth testing.
const FRESH: usize = 3;
/// Nor is any in a window of so few beats.
const SHORT: usize = 16;

impl Decoder {
    /// Makes room in `crests` for a new run, and returns its place.
    #[inline(always)]
    pub(super) fn add_crest(&mut self, layers: usize) -> usize {
        let place = self.crests.len();
        if self.beats > SHORT {
            self.crests.resize(place + layers, Scores::NO);
        }
        place
    }

    /// Takes a beat into the latest run's crest.
    #[inline(always)]
    pub(super) fn raise_crest(&mut self, lanes: impl Lanes, layers: usize, beat: usize) {
        let Some(latest) = self.crests.len().checked_sub(layers) else { return };
        for (layer, crest) in self.crests[latest..].iter_mut().enumerate() {
            *crest = crest.max(lanes, &self.started[layer * self.beats + beat]).plus(lanes, &self.own[beat]);
        }
    }

    /// Whether a live run, at its very best, could better no start on this beat.
    #[inline(always)]
    pub(super) fn is_outrun(
        &mut self,
        adder: Adder<impl Lanes>,
        lattice: &impl Lattice,
        problem: &Problem,
        index: usize,
        layer: usize,
        beat: usize,
    ) -> bool {
        let (run, lanes) = (&self.live[index], adder.lanes);
        if self.beats <= SHORT || run.after + FRESH > beat {
            return false;
        }
        if self.known_ceilings >> run.link & 1 == 0 {
            self.ceilings[run.link] = Scores::ZERO.best_through(adder, lattice.moves(run.link));
            self.known_ceilings |= 1 << run.link;
        }
        let shortest = (lattice.edges()[beat] - lattice.edges()[run.after - 1]).max(problem.min);
        let length = lattice.length(shortest) + lattice.length_gain(shortest);
        let hope = self.crests[run.crest + layer].plus(lanes, &run.tail).peak(lanes) + length + MARGIN;
        !self.ceilings[run.link].plus(lanes, &Row([hope; _])).beats(lanes, &self.started[layer * self.beats + beat])
    }

    /// Drops starts for good. Two of one family earn the same emissions from here on, and the later may end wherever
    /// the earlier may, once it is `min` old. So the earlier is out when, in every state and layer, it trails by more
    /// than its greater length could ever gain.
    #[inline(always)]
    pub(super) fn prune(&mut self, adder: Adder<impl Lanes>, lattice: &impl Lattice, problem: &Problem, edge: usize) {
        let (edges, layers, lanes) = (lattice.edges(), self.layers, adder.lanes);
        self.leaders.resize(self.live.len() * layers, Scores::NO);
        for index in (0..self.live.len()).rev() {
            let run = self.live[index];
            let next = (index + 1..self.live.len()).find(|&later| self.live[later].family == run.family);
            let mut first = run.after;
            for layer in 0..layers {
                let mut leader = next.map_or(Scores::NO, |next| self.leaders[next * layers + layer]);
                let mut emitted = run.tail;
                for start in (run.first..run.after).rev() {
                    emitted = emitted.plus(lanes, &self.own[start]);
                    let score = emitted.plus(lanes, &self.started[layer * self.beats + start]);
                    if score.beats(lanes, &leader) {
                        first = first.min(start);
                    }
                    let span = edges[edge] - edges[start];
                    if span >= problem.min {
                        leader.raise(adder, &score, -lattice.length_gain(span) - MARGIN);
                    }
                }
                self.leaders[index * layers + layer] = leader;
            }
            self.live[index].first = first;
        }
        self.live.retain(|run| run.first < run.after);
    }
}
