//! A live virtual director: narrative events in, camera commands out.
//!
//! Start at [`director::Director`]. An event travels down this list once, and imports point only up it.
//!
//! | Layer | Modules | Job |
//! |---|---|---|
//! | Vocabulary | [`time`], [`timecode`], [`wire`], [`geometry`], [`story`] | Events and commands; space; who says what to whom |
//! | Algorithms | [`viterbi`] | Scores in, path out |
//! | Crew | [`style`], [`cinematographer`] | What a shot scores; where its camera goes |
//! | Direction | [`director`], [`learn`] | One scene as a state machine; styles from recordings |
//! | Formats | [`script`], [`config`], [`export`] | Files to events and settings; edits to files |
//! | Service | `daemon`, `cli` | Sockets, clocks and tasks, behind the `daemon` feature |
//!
//! Everything above the service is synchronous and deterministic.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

pub mod cinematographer;
#[cfg(feature = "daemon")]
pub mod cli;
pub mod config;
#[cfg(feature = "daemon")]
pub mod daemon;
pub mod director;
pub mod export;
pub mod geometry;
pub mod learn;
pub mod script;
pub mod story;
pub mod style;
pub mod time;
pub mod timecode;
pub mod viterbi;
pub mod wire;
