//! What a shot scores.
//!
//! A [`Style`] is what people read, edit and store: settings, and tables of counts in film words. Counts add up, so
//! learning is incremental. [`Scorer`] is the same style as the logarithms that the decoder wants.

mod blend;
pub mod cues;
mod file;
mod lengths;
mod library;
mod links;
mod numbers;
mod scorer;
mod states;
mod weights;

pub use file::{Balance, Cues, Lens, Moves, Shots, Source, Style, StyleError, Tuning};
pub use lengths::Lengths;
pub use library::Library;
pub use links::{Link, Links, Rules};
pub use numbers::{Bias, Counts, Rates};
pub use scorer::{Heard, Outlook, Reaction, Scorer};
pub use states::{Audiences, Prep, Role, SHOTS, Speaker, Speakers, State, States, Values};
pub use weights::{Vocabulary, Weights};
