//! Files as people have them, read as events: screenplays, plays, transcripts, captions, spreadsheets and shot lists.
//!
//! `format` picks a reader. Each reader but `jsonl` only says who speaks what, and when if the file knows; `draft`
//! turns that into timed, valid scenes, so those rules are the same for every format.
//!
//! ```
//! let script = shotcaller::script::parse("dock.txt", b"ADA: Who's there?\nBEN: Only me.")?;
//! assert_eq!(script.len(), 4); // open, two lines, close
//! assert_eq!(script[2].line, 2);
//! assert_eq!(script[2].event.scene, "dock");
//! # Ok::<(), shotcaller::script::ScriptError>(())
//! ```

mod annotated;
mod caption_text;
mod captions;
mod cast_list;
mod draft;
mod error;
mod files;
mod format;
mod fountain;
mod jsonl;
mod label;
mod names;
mod play;
mod roll_up;
mod sheet;
mod shots;
mod sounds;
mod table;
mod text;
mod timestamp;
mod transcript;

pub use error::ScriptError;
pub use files::{expand, read, read_noting};
pub(crate) use table::looks_like_formula;

use std::sync::Arc;

use crate::wire;

/// An event, and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Sourced {
    /// The name of the shot list that it came from, if it is not the script's own.
    pub shot_list: Option<Arc<str>>,
    /// The line of that list or the script, from 1.
    pub line: usize,
    /// What the line says.
    pub event: wire::Event,
}

impl Sourced {
    fn new(line: usize, event: wire::Event) -> Self {
        Self { shot_list: None, line, event }
    }
}

/// Reads a script. `name` is its file name, or `-` for standard input; it picks the format and names the scenes.
///
/// A file in which nobody speaks is an error.
pub fn parse(name: &str, bytes: &[u8]) -> Result<Vec<Sourced>, ScriptError> {
    parse_noting(name, bytes, &mut Vec::new())
}

/// As [`parse`], with a note for each stretch of text that was passed over and might have been dialogue.
pub fn parse_noting(name: &str, bytes: &[u8], notes: &mut Vec<ScriptError>) -> Result<Vec<Sourced>, ScriptError> {
    let mut skipped = error::Skipped::default();
    let script = text::decode(bytes).and_then(|text| format::read(name, &text, &mut skipped));
    notes.extend(skipped.notes().map(|note| note.in_file(name)));
    script.map_err(|fault| fault.in_file(name))
}

/// Merges a CSV shot list into its script as `take` events.
pub fn shot_list(name: &str, bytes: &[u8], script: Vec<Sourced>) -> Result<Vec<Sourced>, ScriptError> {
    text::decode(bytes).and_then(|text| shots::merge(name.into(), &text, script)).map_err(|fault| fault.in_file(name))
}

/// Whether a file is a shot list rather than a script, by its name or its header.
pub fn is_shot_list(name: &str, bytes: &[u8]) -> bool {
    // Bad bytes are left for `shot_list` to report, so that they cannot make a list go unnoticed.
    format::names_shot_list(name) || (format::may_be_table(name) && shots::has_header(&text::decode_lossy(bytes).0))
}
