//! What a game's own kinds of action mean to the director.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Value;

/// Meanings by kind, in lower case.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "BTreeMap<String, Meaning>")]
pub struct Actions(BTreeMap<String, Meaning>);

/// What one kind of action means.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Meaning {
    /// Whom to show.
    pub show: Featured,
    /// How much it matters: at 1 it competes with speech, and from 2 it wins.
    pub weight: f32,
    /// The value of a line that would be shot the same way.
    pub value: Value,
    /// Seconds to stay on it, if the event gives no duration.
    pub duration: f64,
}

/// The side of an action that a shot features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Featured {
    /// Who does it.
    Actor,
    /// The actor or prop that it is done to; who does it, if there is none.
    Target,
}

impl Default for Meaning {
    fn default() -> Self {
        Self { show: Featured::Actor, weight: 1.0, value: Value::Neutral, duration: 1.5 }
    }
}

impl Meaning {
    /// An action of unknown kind: worth a look when nobody is talking.
    pub fn neutral() -> Self {
        Self { weight: 0.25, ..Self::default() }
    }
}

impl From<BTreeMap<String, Meaning>> for Actions {
    fn from(table: BTreeMap<String, Meaning>) -> Self {
        let mut actions = Self::default();
        actions.0.extend(table.into_iter().map(|(kind, meaning)| (kind.to_lowercase(), meaning)));
        actions
    }
}

impl Default for Actions {
    /// The table in `config/actions.toml`, which a config adds to.
    fn default() -> Self {
        Self(toml::from_str(include_str!("../../config/actions.toml")).expect("the built-in table is valid"))
    }
}

impl Actions {
    /// The meaning of a kind, in any letter case.
    pub fn get(&self, kind: &str) -> Option<Meaning> {
        self.0.get(kind).or_else(|| self.0.get(&kind.to_lowercase())).copied()
    }

    /// Every kind and its meaning.
    pub fn iter(&self) -> impl Iterator<Item = (&String, &Meaning)> {
        self.0.iter()
    }
}
