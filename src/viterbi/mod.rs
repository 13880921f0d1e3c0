//! Scores in, path out. Nothing here knows about film.
//!
//! - [`Decoder`] is the director's: semi-Markov, with exact length limits and quotas.
//! - [`Chain`] is the classic hidden Markov model, with Viterbi and Baum-Welch's forward-backward pass.
//!
//! Both spend their time in the few operations of [`Row`]. These only add, multiply and compare, lane by lane and in
//! a fixed order, so every CPU computes the same bits and makes the same edit.

mod chain;
mod counters;
mod forward_backward;
mod lattice;
mod row;
mod segments;
mod simd;

pub use chain::{Chain, Step, Table};
pub use counters::{Counter, Goal, layers};
pub use forward_backward::ForwardBackward;
pub use lattice::{Held, LINKS, Lattice, Problem, STATES, Scores, Segment};
pub use row::{NO, Row};
pub use segments::Decoder;
pub use simd::Simd;
