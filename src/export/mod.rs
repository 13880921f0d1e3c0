//! A finished edit as other programs' files: a shot list, an editor's timeline, or a 3D scene.
//!
//! A [`Timeline`] lays scenes end to end and puts each cut on a frame, so every format agrees on where the cuts are.
//!
//! ```
//! use shotcaller::export::{Scene, Timeline};
//!
//! let script = shotcaller::script::parse("dock.txt", b"ADA: Who's there?\nBEN: Only me.")?;
//! let events: Vec<_> = script.into_iter().map(|read| read.event).collect();
//! let commands = shotcaller::director::direct(&Default::default(), events.clone())?;
//! let mut edl = Vec::new();
//! Timeline::new(&[Scene { events, commands, level: None }], "25".parse()?).write_edl(&mut edl)?;
//! assert!(edl.starts_with(b"TITLE: dock"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod edl;
mod glb;
mod otio;
mod shot_list;
mod timeline;

pub use timeline::{Scene, Timeline};

/// The version of what exports carry in their `shotcaller` metadata.
const VERSION: u32 = 1;
