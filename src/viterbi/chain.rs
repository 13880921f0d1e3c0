//! The classic hidden Markov model: one state per observation, and no constraints.

use super::simd::{Adder, Lanes, with_lanes};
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

    /// Fills the trellis with the best score of reaching each state, before its emission.
    #[inline(always)]
    fn fill(&self, lanes: impl Lanes, steps: &[Step], trellis: &mut Vec<Row<N>>) {
        trellis.clear();
        trellis.reserve(steps.len());
        let (mut scores, adder) = (Row::ZERO, Adder::new(lanes));
        for (t, step) in steps.iter().enumerate() {
            let reached =
                if t == 0 { self.start } else { scores.best_through(adder, &self.tables[step.table as usize].from) };
            scores = self.emit(lanes, t, step, &reached);
            trellis.push(reached);
        }
    }

    #[inline(always)]
    fn emit(&self, lanes: impl Lanes, t: usize, step: &Step, reached: &Row<N>) -> Row<N> {
        let scores = reached.plus(lanes, &self.emissions[step.symbol as usize]);
        match t.is_multiple_of(RECENTRE_EVERY) && scores.peak(lanes) > NO {
            true => scores.plus(lanes, &Row([-scores.peak(lanes); N])),
            false => scores,
        }
    }

    /// Finds each argmax afresh, by equality, which is far cheaper than keeping back-pointers for all the states.
    #[inline(always)]
    fn trace(&self, lanes: impl Lanes, steps: &[Step], trellis: &[Row<N>]) -> Option<(Vec<u8>, f64)> {
        let mut best = self.emit(lanes, steps.len().checked_sub(1)?, steps.last()?, trellis.last()?).peak(lanes);
        if best == NO {
            return None;
        }
        let (mut path, mut score, mut onward) = (vec![0; steps.len()], 0.0, &Row::ZERO);
        for (t, (step, reached)) in steps.iter().zip(trellis).enumerate().rev() {
            let state = self.emit(lanes, t, step, reached).plus(lanes, onward).position(lanes, best);
            path[t] = state as u8;
            score += f64::from(onward[state]) + f64::from(self.emissions[step.symbol as usize][state]);
            (onward, best) = (&self.tables[step.table as usize].into[state], reached[state]);
        }
        Some((path, score + f64::from(best)))
    }
}
