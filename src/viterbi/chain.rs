//! The classic hidden Markov model: one state per observation, and no constraints.

use super::simd::{Lanes, with_lanes};
use super::{NO, Row, Simd};

/// Scores are pulled back to zero this often, before they outgrow an `f32`'s precision.
const RECENTRE_EVERY: usize = 32;

/// A square table of moves between states, kept both ways round so that either direction reads whole rows.
#[derive(Clone, Debug)]
pub struct Table<const N: usize> {
    pub(super) from: Vec<Row<N>>,
    pub(super) into: Vec<Row<N>>,
}

impl<const N: usize> Table<N> {
    /// The table of `value(from, to)`, with `spare` in the lanes past `states`.
    pub fn new(states: usize, spare: f32, value: impl Fn(usize, usize) -> f32) -> Self {
        let rows = |value: &dyn Fn(usize, usize) -> f32| {
            (0..states).map(|i| Row::from_fn(|j| if j < states { value(i, j) } else { spare })).collect()
        };
        Self { from: rows(&value), into: rows(&|to, from| value(from, to)) }
    }
}

/// One observation, and how it is reached from the one before.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Which of the chain's tables leads into it. Unused on the first step.
    pub table: u32,
    /// Which of the chain's emission rows it is.
    pub symbol: u32,
}

/// A model: log-probabilities for [`Chain::decode`], plain ones for [`super::ForwardBackward`].
#[derive(Clone, Debug)]
pub struct Chain<const N: usize> {
    /// For each state, beginning there.
    pub start: Row<N>,
    /// One table for a homogeneous model, or several for [`Step::table`] to choose between.
    pub tables: Vec<Table<N>>,
    /// For each symbol, each state's emitting it.
    pub emissions: Vec<Row<N>>,
}

impl<const N: usize> Chain<N> {
    /// The most likely states and their score, or `None` if no path is possible. `trellis` is working memory.
    pub fn decode(&self, simd: Simd, steps: &[Step], trellis: &mut Vec<Row<N>>) -> Option<(Vec<u8>, f64)> {
        with_lanes!(simd, |lanes| {
            self.fill(lanes, steps, trellis);
            self.trace(lanes, steps, trellis)
        })
    }

    #[inline(always)]
    fn fill(&self, lanes: impl Lanes, steps: &[Step], trellis: &mut Vec<Row<N>>) {
        trellis.clear();
        trellis.reserve(steps.len());
        for (t, step) in steps.iter().enumerate() {
            let reached = match trellis.last() {
                Some(before) => before.best_through(lanes, &self.tables[step.table as usize].from),
                None => self.start,
            };
            let mut scores = reached + self.emissions[step.symbol as usize];
            if t % RECENTRE_EVERY == 0 && scores.peak(lanes) > NO {
                scores = scores + -scores.peak(lanes);
            }
            trellis.push(scores);
        }
    }

    /// Finds each argmax afresh, which is far cheaper than keeping back-pointers for all the states.
    #[inline(always)]
    fn trace(&self, lanes: impl Lanes, steps: &[Step], trellis: &[Row<N>]) -> Option<(Vec<u8>, f64)> {
        let mut path = vec![0; steps.len()];
        let mut score = 0.0;
        let mut onward = &Row::ZERO;
        let mut state = 0;
        for ((step, scores), chosen) in steps.iter().zip(trellis).zip(&mut path).rev() {
            let ways = *scores + *onward;
            let best = ways.peak(lanes);
            if best == NO {
                return None;
            }
            state = ways.position(lanes, best);
            *chosen = state as u8;
            score += f64::from(onward[state]) + f64::from(self.emissions[step.symbol as usize][state]);
            onward = &self.tables[step.table as usize].into[state];
        }
        (!steps.is_empty()).then(|| (path, score + f64::from(self.start[state])))
    }
}
