//! The kernel: one value per state, written once and compiled for each vector width.
//!
//! What runs inside a loop over rows names its instructions through `Lanes`. Left to itself, the compiler would
//! vectorise across the rows instead, with gathers, or take a row apart into scalars, at a tenth of the speed.

use std::hint::black_box;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul};

use super::simd::{Adder, Lanes};

/// The score of what cannot happen.
pub const NO: f32 = f32::NEG_INFINITY;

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

    /// Replaces each vector of this row by `step` of it and the other row's.
    #[inline(always)]
    fn merge<L: Lanes>(&mut self, other: &Self, step: impl Fn(L::f32s, L::f32s) -> L::f32s) {
        for (own, &other) in L::as_mut_simd_f32s(&mut self.0).0.iter_mut().zip(L::as_simd_f32s(&other.0).0) {
            *own = step(*own, other);
        }
    }

    /// The sum of two rows.
    #[inline(always)]
    pub(super) fn plus<L: Lanes>(mut self, lanes: L, other: &Self) -> Self {
        self.merge::<L>(
            other,
            #[inline(always)]
            |own, other| lanes.add_f32s(own, other),
        );
        self
    }

    /// The product of two rows.
    #[inline(always)]
    pub(super) fn times<L: Lanes>(mut self, lanes: L, other: &Self) -> Self {
        self.merge::<L>(
            other,
            #[inline(always)]
            |own, other| lanes.mul_f32s(own, other),
        );
        self
    }

    /// This row, times a number.
    #[inline(always)]
    pub(super) fn scaled(self, lanes: impl Lanes, factor: f32) -> Self {
        self.times(lanes, &Self([factor; N]))
    }

    /// The better of two rows, lane by lane.
    #[inline(always)]
    pub(super) fn max<L: Lanes>(mut self, lanes: L, other: &Self) -> Self {
        self.merge::<L>(
            other,
            #[inline(always)]
            |own, other| lanes.max_f32s(own, other),
        );
        self
    }

    /// Lifts each lane to `other + term`, where that is better.
    #[inline(always)]
    pub(super) fn raise<L: Lanes>(&mut self, Adder { lanes, one }: Adder<L>, other: &Self, term: f32) {
        let term = lanes.splat_f32s(term);
        self.merge::<L>(
            other,
            #[inline(always)]
            |own, other| lanes.max_f32s(own, lanes.mul_add_e_f32s(other, one, term)),
        );
    }

    /// Adds `other * factor`. It rounds twice, since not every CPU can fuse the two.
    #[inline(always)]
    pub(super) fn gain<L: Lanes>(&mut self, lanes: L, other: &Self, factor: f32) {
        let factor = lanes.splat_f32s(factor);
        self.merge::<L>(
            other,
            #[inline(always)]
            |own, other| lanes.add_f32s(own, lanes.mul_f32s(other, factor)),
        );
    }

    /// One Viterbi step: the best score of reaching each state from any of these, where `rows[from]` scores the moves.
    #[inline(always)]
    pub(super) fn best_through(&self, adder: Adder<impl Lanes>, rows: &[Self]) -> Self {
        let mut best = Self::NO;
        // A loop of known length is unrolled column by column, and runs out of registers.
        for (row, &score) in rows[..black_box(rows.len())].iter().zip(&self.0) {
            best.raise(adder, row, score);
        }
        best
    }

    /// One forward step: [`Self::best_through`] with sums and products.
    #[inline(always)]
    pub(super) fn sum_through(&self, lanes: impl Lanes, rows: &[Self]) -> Self {
        let mut sum = Self::ZERO;
        for (row, &weight) in rows.iter().zip(&self.0) {
            sum.gain(lanes, row, weight);
        }
        sum
    }

    /// The sum of the lanes: eight abreast, then by halves, which is the same order at every vector width.
    #[inline(always)]
    pub(super) fn total(&self, lanes: impl Lanes) -> f32 {
        let mut eight = Row::<8>::ZERO;
        for &chunk in self.0.as_chunks::<8>().0 {
            eight.gain(lanes, &Row(chunk), 1.0);
        }
        let four: [f32; 4] = std::array::from_fn(|i| eight[i] + eight[i + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }

    /// The highest lane.
    #[inline(always)]
    pub(super) fn peak<L: Lanes>(&self, lanes: L) -> f32 {
        let vectors = L::as_simd_f32s(&self.0).0;
        let mut highest = vectors[0];
        for &vector in &vectors[1..] {
            highest = lanes.max_f32s(highest, vector);
        }
        lanes.reduce_max_f32s(highest)
    }

    /// Whether any lane is higher than the other row's.
    #[inline(always)]
    pub(super) fn beats<L: Lanes>(&self, lanes: L, other: &Self) -> bool {
        // The floor keeps `NO - NO` from arising.
        let (mut lead, floor) = (*self, lanes.splat_f32s(f32::MIN));
        lead.merge::<L>(
            other,
            #[inline(always)]
            |own, other| lanes.sub_f32s(own, lanes.max_f32s(other, floor)),
        );
        lead.peak(lanes) > 0.0
    }

    /// The first state that holds exactly `value`, or `N`.
    #[inline(always)]
    pub(super) fn position<L: Lanes>(&self, lanes: L, value: f32) -> usize {
        // Counting in a float's last bits saves converting it back. Were the compiler to see these numbers, it would
        // take their maximum with three instructions in place of one.
        const ONE: u32 = 1f32.to_bits();
        let mut from_end = black_box(Self::from_fn(|state| f32::from_bits(ONE + (N - state) as u32)));
        let (value, none) = (lanes.splat_f32s(value), lanes.splat_f32s(1.0));
        from_end.merge::<L>(
            self,
            #[inline(always)]
            |place, own| lanes.select_f32s(lanes.equal_f32s(own, value), place, none),
        );
        N - (from_end.peak(lanes).to_bits() - ONE) as usize
    }
}

impl<const N: usize> Default for Row<N> {
    fn default() -> Self {
        Self::ZERO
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
