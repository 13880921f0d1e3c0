//! Baum-Welch's expectation step, with Rabiner's scaling.
//!
//! With `a[t]` the normalised forward row and `c[t]` its normaliser, and `w[t] = emission[t] * b[t] / c[t]`:
//! the backward row is `b[t-1] = table * w[t]`, a state's posterior is `a[t] * b[t]`, and the expected count of the
//! move `i -> j` is `table[i][j] * sum over t of a[t-1][i] * w[t][j]`. The table is factored out of that sum.

use super::simd::{Lanes, with_lanes};
use super::{Chain, Row, Simd, Step};

/// Moves are summed over this many steps at a time: in registers, and in `f32`.
const BATCH: usize = 64;

/// Expected counts under one model, summed over any number of sequences.
pub struct ForwardBackward<'a, const N: usize> {
    chain: &'a Chain<N>,
    simd: Simd,
    forward: Vec<(Row<N>, f32)>,
    /// By table: the forward row and the weights of each step that is not yet in `moves`.
    batches: Vec<Vec<[Row<N>; 2]>>,
    moves: Vec<[[f64; N]; N]>,
}

impl<'a, const N: usize> ForwardBackward<'a, N> {
    /// No counts yet, for a chain of plain probabilities.
    pub fn new(simd: Simd, chain: &'a Chain<N>) -> Self {
        let tables = chain.tables.len();
        let (batches, moves) = (vec![Vec::new(); tables], vec![[[0.0; N]; N]; tables]);
        Self { chain, simd, forward: Vec::new(), batches, moves }
    }

    /// Counts one sequence and returns its log-likelihood, or `None` if the model cannot produce it.
    /// `posterior` gets each step's index and distribution over states, last step first.
    pub fn add(&mut self, steps: &[Step], mut posterior: impl FnMut(usize, Row<N>)) -> Option<f64> {
        with_lanes!(self.simd, |lanes| {
            let likelihood = self.forward(lanes, steps)?;
            let mut backward = Row([1.0; N]);
            for (t, step) in steps.iter().enumerate().rev() {
                let (forward, scale) = self.forward[t];
                posterior(t, backward.times(lanes, &forward));
                if t > 0 {
                    let weights =
                        backward.times(lanes, &self.chain.emissions[step.symbol as usize]).scaled(lanes, scale);
                    backward = self.count(lanes, step.table as usize, t - 1, weights);
                }
            }
            Some(likelihood)
        })
    }

    /// The expected count of each move, as `[table][from][to]`.
    pub fn moves(mut self) -> Vec<[[f64; N]; N]> {
        with_lanes!(self.simd, |lanes| {
            for table in 0..self.batches.len() {
                self.flush(lanes, table);
            }
        });
        self.moves
    }

    #[inline(always)]
    fn forward(&mut self, lanes: impl Lanes, steps: &[Step]) -> Option<f64> {
        self.forward.clear();
        // A logarithm per step would cost as much as the step, so normalisers are multiplied up first.
        let (mut log_likelihood, mut product) = (0.0, 1.0f64);
        for step in steps {
            let reached = match self.forward.last() {
                Some((before, _)) => before.sum_through(lanes, &self.chain.tables[step.table as usize].from),
                None => self.chain.start,
            };
            let row = reached.times(lanes, &self.chain.emissions[step.symbol as usize]);
            let total = row.total(lanes);
            if !total.is_normal() {
                return None;
            }
            self.forward.push((row.scaled(lanes, total.recip()), total.recip()));
            product *= f64::from(total);
            if !(1e-200..1e200).contains(&product) {
                log_likelihood += std::mem::replace(&mut product, 1.0).ln();
            }
        }
        Some(log_likelihood + product.ln())
    }

    /// Adds the moves out of step `t` and returns its backward row.
    #[inline(always)]
    fn count(&mut self, lanes: impl Lanes, table: usize, t: usize, weights: Row<N>) -> Row<N> {
        self.batches[table].push([self.forward[t].0, weights]);
        if self.batches[table].len() == BATCH {
            self.flush(lanes, table);
        }
        weights.sum_through(lanes, &self.chain.tables[table].into)
    }

    #[inline(always)]
    fn flush(&mut self, lanes: impl Lanes, table: usize) {
        let batch = &mut self.batches[table];
        for (from, (moves, row)) in self.moves[table].iter_mut().zip(&self.chain.tables[table].from).enumerate() {
            let mut sum = Row::ZERO;
            for [forward, weights] in &*batch {
                sum.gain(lanes, weights, forward[from]);
            }
            moves.iter_mut().zip(sum.times(lanes, row).0).for_each(|(sum, count)| *sum += f64::from(count));
        }
        batch.clear();
    }
}
