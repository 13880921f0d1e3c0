//! Drops starts that cannot win, which leaves the best path as it was.
//!
//! Two starts of one family earn the same emissions from here on, and the later may end wherever the earlier may, once
//! it is `min` old. So the earlier is out for good when, in every state and layer, it trails by more than its greater
//! length could ever gain.

use super::Decoder;
use crate::viterbi::simd::Lanes;
use crate::viterbi::{Lattice, Problem, Scores};

/// Far more than rounding could make up.
const MARGIN: f32 = 0.25;

impl Decoder {
    #[inline(always)]
    pub(super) fn prune(&mut self, lanes: impl Lanes, lattice: &impl Lattice, problem: &Problem, edge: usize) {
        let (edges, layers, hope) = (lattice.edges(), self.layers, Scores::ZERO + (lattice.length_gain() + MARGIN));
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
                    if score.plus(lanes, &hope).beats(lanes, &leader) {
                        first = first.min(start);
                    }
                    if edges[edge] - edges[start] >= problem.min {
                        leader = leader.max(lanes, &score);
                    }
                }
                self.leaders[index * layers + layer] = leader;
            }
            self.live[index].first = first;
        }
        self.live.retain(|run| run.first < run.after);
    }
}
