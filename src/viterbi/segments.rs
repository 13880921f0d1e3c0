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
//! A *run* is a stretch of beats with one family. A start stays live until it is `max` old or can no longer win. A beat
//! costs a matrix step for each run that is in contention, and three row additions for each live start in it.

mod forward;
mod prune;
mod trace;

use super::counters::layers;
use super::simd::{Adder, with_lanes};
use super::{LINKS, Lattice, Problem, Scores, Segment, Simd};

/// How many families' emissions are kept through one beat.
const SHARED: usize = 8;

/// The live starts of one run, as seen from one edge.
#[derive(Clone, Copy)]
struct Run {
    family: usize,
    /// How it leads to the family of the beat that begins at the edge.
    link: usize,
    /// Where it is in `crests`.
    crest: usize,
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
    emissions: [Scores; SHARED],
    /// By edge: the held segment's emissions so far.
    held: Vec<f32>,
    live: Vec<Run>,
    /// The runs in contention at each edge, latest first; `runs_at[t]..runs_at[t + 1]` are those of edge `t`.
    runs: Vec<Run>,
    runs_at: Vec<usize>,
    /// By entry of `runs`, then layer.
    ended: Vec<Scores>,
    /// From the held segment to the present family.
    first_move: Scores,
    /// By run, then layer: the best of its starts, live or not, with its emissions up to `after`.
    crests: Vec<Scores>,
    /// By link: the best move into each state, once it has been wanted.
    ceilings: [Scores; LINKS],
    /// A bit for each of those that is of this window.
    known_ceilings: u32,
    /// How many starts have been tried.
    visits: usize,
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
                1 => self.fill(Adder::new(lanes), lattice, problem, 1),
                layers => self.fill(Adder::new(lanes), lattice, problem, layers),
            };
            self.trace(lanes, lattice, problem, path).map(|score| f64::from(score) + recentred)
        })
    }

    /// The work of the last window, in units of about one matrix step.
    pub fn work(&self) -> usize {
        self.beats * self.layers + self.ended.len() + self.visits / 16
    }
}
