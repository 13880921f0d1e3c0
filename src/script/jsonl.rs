//! JSON Lines: one event to a line, as the daemon takes them.

use super::{Sourced, error::Fault, text};
use crate::wire;

pub fn read(stem: &str, text: &str) -> Result<Vec<Sourced>, Fault> {
    let mut events = Vec::new();
    for (line, json) in text::lines(text).filter(|(_, json)| !json.trim_start().is_empty()) {
        let mut event: wire::Event = serde_json::from_str(json).map_err(|error| Fault::new(line, cause(&error)))?;
        if event.scene.is_empty() {
            stem.clone_into(&mut event.scene);
        }
        events.push(Sourced::new(line, event));
    }
    Ok(events)
}

/// The parser saw one line, so its own line number would mislead.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let what = message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what);
    format!("{what} at column {}; each line must be one JSON event", error.column())
}
