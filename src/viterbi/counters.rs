//! Quotas carried in the decoder's state. A *layer* is one combination of counts, as a mixed-radix number.

use smallvec::SmallVec;

use super::Lattice;
use crate::time::Time;

/// A bound on how many segments of some kind start in the window.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    /// Which way the bound goes.
    pub goal: Goal,
    /// The bound.
    pub count: usize,
}

/// Which way a [`Counter`] bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// That many or more must start no later than this.
    AtLeastBy(Time),
    /// No more than that many may start.
    AtMost,
}

/// How many layers these counters need. Time and memory grow in proportion.
pub fn layers(counters: &[Counter]) -> usize {
    counters.iter().fold(1, |layers, counter| layers.saturating_mul(counter.count + 1))
}

/// Whether a path may finish in this layer.
pub(super) fn satisfied(counters: &[Counter], mut layer: usize) -> bool {
    counters.iter().all(|counter| {
        let count = layer % (counter.count + 1);
        layer /= counter.count + 1;
        counter.goal == Goal::AtMost || count == counter.count
    })
}

/// What starting a segment on one beat does to the counts.
pub(super) struct Tally<'a> {
    counters: &'a [Counter],
    counted: SmallVec<[u32; 8]>,
}

impl<'a> Tally<'a> {
    pub fn at(lattice: &impl Lattice, counters: &'a [Counter], beat: usize) -> Self {
        let mut counted = SmallVec::new();
        for (index, counter) in counters.iter().enumerate() {
            counted.push(match counter.goal {
                Goal::AtLeastBy(deadline) if lattice.edges()[beat] > deadline => 0,
                _ => lattice.counted(index, lattice.family(beat)),
            });
        }
        Self { counters, counted }
    }

    /// A bit for each state that changes any count.
    pub fn states(&self) -> u32 {
        self.counted.iter().fold(0, |all, states| all | states)
    }

    /// The layer after starting `state` in `layer`, or `None` if that breaks an upper bound.
    pub fn after(&self, layer: usize, state: usize) -> Option<usize> {
        let (mut next, mut stride) = (layer, 1);
        for (counter, counted) in self.counters.iter().zip(&self.counted) {
            if counted >> state & 1 == 1 {
                if layer / stride % (counter.count + 1) < counter.count {
                    next += stride;
                } else if counter.goal == Goal::AtMost {
                    return None;
                }
            }
            stride *= counter.count + 1;
        }
        Some(next)
    }
}
