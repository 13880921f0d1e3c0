//! The `[nats]` table.

use std::fmt;
use std::path::PathBuf;

use serde::Deserialize;

use super::ConfigError;
use crate::story::{Cause, check::number, check_scene_id};

/// The broker and its subjects.
#[derive(Clone, Deserialize)]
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
    /// Keep events and scenes in JetStream.
    pub durable: bool,
    /// Names the streams and subjects of the daemons that share their scenes.
    pub cell: String,
    /// How many parts the scenes are shared out in. It is fixed once the streams exist.
    pub partitions: u16,
    /// Copies of each stream. Absent means three on a cluster, and otherwise one.
    pub replicas: Option<u8>,
    /// The size of the event stream.
    pub stream_bytes: u64,
    /// A `.creds` file.
    pub credentials: Option<PathBuf>,
    /// A file that holds an NKey seed.
    pub nkey_file: Option<PathBuf>,
    /// Goes with `password_file`.
    pub user: Option<String>,
    /// A file that holds the user's password.
    pub password_file: Option<PathBuf>,
    /// A file that holds a token.
    pub token_file: Option<PathBuf>,
    /// The authorities to trust instead of the system's, in PEM.
    pub ca: Option<PathBuf>,
    /// A client certificate, in PEM.
    pub certificate: Option<PathBuf>,
    /// Its private key.
    pub key: Option<PathBuf>,
}

impl Default for Nats {
    fn default() -> Self {
        let [events, control, refused] = ["narrative", "control", "refused"].map(String::from);
        Self {
            url: None,
            events,
            control,
            refused,
            takes_only_on_control: false,
            durable: false,
            cell: "shotcaller".into(),
            partitions: 8,
            replicas: None,
            stream_bytes: 1 << 30,
            credentials: None,
            nkey_file: None,
            user: None,
            password_file: None,
            token_file: None,
            ca: None,
            certificate: None,
            key: None,
        }
    }
}

/// The URL is left out, as it may hold a password.
impl fmt::Debug for Nats {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut shown = formatter.debug_struct("Nats");
        shown.field("events", &self.events).field("durable", &self.durable).field("cell", &self.cell);
        shown.finish_non_exhaustive()
    }
}

impl Nats {
    pub(super) fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let Self { credentials, nkey_file, password_file, token_file, ca, certificate, key, .. } = self;
        [credentials, nkey_file, password_file, token_file, ca, certificate, key].into_iter().flatten()
    }

    pub(super) fn check(&self) -> Result<(), ConfigError> {
        number("nats.partitions", Some(self.partitions.into()), 1.0..=256.0)?;
        number("nats.replicas", self.replicas.map(Into::into), 1.0..=5.0)?;
        number("nats.stream_bytes", Some(self.stream_bytes as f64), 4096.0..=1e18)?;
        let rules = [
            (check_scene_id(&self.cell).is_ok(), "nats.cell must be 1 to 128 of A-Z a-z 0-9 _ -"),
            (self.user.is_some() == self.password_file.is_some(), "nats.user and nats.password_file go together"),
            (self.certificate.is_some() == self.key.is_some(), "nats.certificate and nats.key go together"),
        ];
        if let Some((_, rule)) = rules.iter().find(|(kept, _)| !kept) {
            return Err(Cause::Invalid.because(rule).into());
        }
        let mut prefixes = vec![&self.events, &self.control, &self.refused];
        prefixes.extend(self.durable.then_some(&self.cell));
        let under = |a: &str, b: &str| format!("{a}.").starts_with(&format!("{b}."));
        let plain = prefixes.iter().flat_map(|prefix| prefix.split('.')).all(|word| check_scene_id(word).is_ok());
        let apart = prefixes.iter().all(|a| prefixes.iter().filter(|b| under(a, b)).count() == 1);
        if plain && apart { Ok(()) } else { Err(ConfigError::Prefixes) }
    }
}
