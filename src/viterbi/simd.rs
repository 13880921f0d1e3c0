//! Choosing the instruction set at run time.

use pulp::Arch;
pub(super) use pulp::Simd as Lanes;

/// An instruction set to run the kernel on. AVX-512 is left out: it does not divide a row of 24.
#[derive(Clone, Copy, Debug)]
pub struct Simd(pub(super) Arch);

/// Evaluates `$work` compiled for a [`Simd`], with `$lanes` as its [`Lanes`]. That reaches only as far as inlining
/// does, so the hot functions under it are `#[inline(always)]`.
macro_rules! with_lanes {
    ($simd:expr, |$lanes:ident| $work:expr) => {
        match $simd.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            pulp::Arch::V3($lanes) => $crate::viterbi::simd::enter(
                $lanes,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "aarch64")]
            pulp::Arch::Neon($lanes) => $work,
            _ => {
                let $lanes = pulp::Scalar::new();
                $work
            }
        }
    };
}
pub(super) use with_lanes;

/// The bound makes `work` an `FnOnce` outright. Any other closure is called through a shim that is not inlined.
#[inline(always)]
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(super) fn enter<R>(lanes: impl Lanes, work: impl FnOnce() -> R) -> R {
    lanes.vectorize(work)
}

/// Adds as `a * 1 + b`, which gives the same bits. On AMD's cores a sum and a maximum want the same two units, and this
/// takes the sum to the idle multipliers: a Viterbi step runs twice as fast.
#[derive(Clone, Copy)]
pub(super) struct Adder<L: Lanes> {
    pub lanes: L,
    pub one: L::f32s,
}

impl<L: Lanes> Adder<L> {
    #[inline(always)]
    pub fn new(lanes: L) -> Self {
        Self { lanes, one: lanes.splat_f32s(std::hint::black_box(1.0)) }
    }
}

impl Default for Simd {
    /// The best that this CPU has.
    fn default() -> Self {
        Self(Arch::new())
    }
}

impl Simd {
    /// What every CPU of this architecture has.
    pub const BASELINE: Self = Self(Arch::Scalar);

    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Arch::V3(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Arch::Neon(_) => "neon",
            _ => "baseline",
        }
    }

    /// Runs `work`, and what is inlined into it, compiled for this instruction set.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.dispatch(work)
    }
}
