//! A live virtual director: narrative events in, camera commands out.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

pub mod geometry;
pub mod script;
pub mod story;
pub mod style;
pub mod time;
pub mod viterbi;
pub mod wire;
