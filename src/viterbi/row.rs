//! The kernel: one value per state, written once as fixed-length loops and compiled for each vector width.

use std::ops::{Add, AddAssign, Index, IndexMut, Mul};

/// The score of what cannot happen.
pub const NO: f32 = f32::NEG_INFINITY;

/// An instruction set to run the kernel on.
#[derive(Clone, Copy, Debug)]
pub struct Simd(pulp::Arch);

impl Default for Simd {
    /// The widest that this CPU has.
    fn default() -> Self {
        Self(pulp::Arch::new())
    }
}

impl Simd {
    /// What every CPU of this architecture has.
    pub const BASELINE: Self = Self(pulp::Arch::Scalar);

    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            pulp::Arch::V4(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            pulp::Arch::V3(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            pulp::Arch::Neon(_) => "neon",
            _ => "baseline",
        }
    }

    /// Runs `work` compiled for this instruction set. That reaches only as far as inlining does, so the closure and
    /// the hot functions under it are `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.dispatch(work)
    }
}

/// One value per state. `N` is a multiple of 8; spare lanes hold [`NO`] as scores and 0 as probabilities.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(32))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    /// No state is possible.
    pub const NO: Self = Self([NO; N]);
    /// Zero everywhere.
    pub const ZERO: Self = Self([0.0; N]);

    /// The row of `value(state)`.
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        let mut row = Self::ZERO;
        for (state, lane) in row.0.iter_mut().enumerate() {
            *lane = value(state);
        }
        row
    }

    /// The better of two rows, lane by lane.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        // Unlike `f32::max`, this is one instruction. Scores are never NaN.
        Self::from_fn(|i| if self.0[i] > other.0[i] { self.0[i] } else { other.0[i] })
    }

    /// One Viterbi step: the best score of reaching each state from any of these, where `rows[from]` scores the moves.
    #[inline(always)]
    pub fn best_through(&self, rows: &[Self]) -> Self {
        let mut best = Self::NO;
        for (row, &score) in rows.iter().zip(&self.0) {
            best = best.max(*row + score);
        }
        best
    }

    /// One forward step: [`Self::best_through`] with sums and products.
    #[inline(always)]
    pub fn sum_through(&self, rows: &[Self]) -> Self {
        let mut sum = Self::ZERO;
        for (row, &weight) in rows.iter().zip(&self.0) {
            sum += *row * weight;
        }
        sum
    }

    /// Folds eight lanes abreast, then halves: the same order at every vector width.
    #[inline(always)]
    fn reduce(&self, start: f32, join: impl Fn(f32, f32) -> f32) -> f32 {
        let mut eight = [start; 8];
        for chunk in self.0.as_chunks::<8>().0 {
            for (kept, &lane) in eight.iter_mut().zip(chunk) {
                *kept = join(*kept, lane);
            }
        }
        let four: [f32; 4] = std::array::from_fn(|i| join(eight[i], eight[i + 4]));
        join(join(four[0], four[2]), join(four[1], four[3]))
    }

    /// The sum of the lanes.
    #[inline(always)]
    pub fn total(&self) -> f32 {
        self.reduce(0.0, |a, b| a + b)
    }

    /// The highest lane.
    #[inline(always)]
    pub fn peak(&self) -> f32 {
        self.reduce(NO, |a, b| if a > b { a } else { b })
    }

    /// The first state that holds exactly `value`, or `N`.
    #[inline(always)]
    pub fn position(&self, value: f32) -> usize {
        let mut first = N as u32;
        for (state, &lane) in self.0.iter().enumerate() {
            first = first.min(if lane == value { state as u32 } else { N as u32 });
        }
        first as usize
    }
}

impl<const N: usize> Add for Row<N> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|i| self.0[i] + other.0[i])
    }
}

impl<const N: usize> AddAssign for Row<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Add<f32> for Row<N> {
    type Output = Self;
    #[inline(always)]
    fn add(self, term: f32) -> Self {
        Self::from_fn(|i| self.0[i] + term)
    }
}

impl<const N: usize> Mul for Row<N> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::from_fn(|i| self.0[i] * other.0[i])
    }
}

impl<const N: usize> Mul<f32> for Row<N> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self::from_fn(|i| self.0[i] * factor)
    }
}

impl<const N: usize> Index<usize> for Row<N> {
    type Output = f32;
    #[inline(always)]
    fn index(&self, state: usize) -> &f32 {
        &self.0[state]
    }
}

impl<const N: usize> IndexMut<usize> for Row<N> {
    #[inline(always)]
    fn index_mut(&mut self, state: usize) -> &mut f32 {
        &mut self.0[state]
    }
}
