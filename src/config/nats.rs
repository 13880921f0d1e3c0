//! The `[nats]` table.

use serde::Deserialize;

use super::ConfigError;
use crate::story::check_scene_id;

/// The broker and its subjects.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Nats {
    /// No broker is used without one.
    pub url: Option<String>,
    /// The prefix that games publish under.
    pub events: String,
    /// The prefix that operators publish under.
    pub control: String,
    /// The prefix that refusals are published under.
    pub refused: String,
    /// Refuse `take` and `release` under the games' prefix.
    pub takes_only_on_control: bool,
}

impl Default for Nats {
    fn default() -> Self {
        let [events, control, refused] = ["narrative", "control", "refused"].map(String::from);
        Self { url: None, events, control, refused, takes_only_on_control: false }
    }
}

impl Nats {
    pub(super) fn check(&self) -> Result<(), ConfigError> {
        let prefixes = [&self.events, &self.control, &self.refused];
        let under = |a: &str, b: &str| format!("{a}.").starts_with(&format!("{b}."));
        let plain = prefixes.iter().flat_map(|prefix| prefix.split('.')).all(|word| check_scene_id(word).is_ok());
        let apart = prefixes.iter().all(|a| prefixes.iter().filter(|b| under(a, b)).count() == 1);
        if plain && apart { Ok(()) } else { Err(ConfigError::Prefixes) }
    }
}
