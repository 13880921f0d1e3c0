//! What a shot scores.
//!
//! A [`Style`] is what people read, edit and store: settings, and tables of counts in film words. Counts add up, so
//! learning is incremental. [`Scorer`] is the same style as the logarithms that the decoder wants.

mod blend;
pub mod cues;
mod file;
mod heard;
mod lengths;
mod library;
mod links;
mod numbers;
mod reaction;
mod scorer;
mod states;
mod weights;

pub use file::{Balance, Cues, Lens, Moves, Shots, Source, Style, StyleError, Tuning};
pub use heard::Heard;
pub use lengths::Lengths;
pub use library::Library;
pub use links::{Link, Links, Rules};
pub use numbers::{Bias, Counts, Rates};
pub use reaction::Reaction;
pub use scorer::{Outlook, Scorer};
pub use states::{Audiences, Prep, Role, SHOTS, Speaker, Speakers, State, States, Values};
pub use weights::{Vocabulary, Weights};

/// A random number that depends on nothing but its key.
#[inline(always)]
fn draw(key: u64) -> usize {
    fastrand::Rng::with_seed(key.wrapping_mul(0x9e37_79b9_7f4a_7c15)).u32(..) as usize
}
