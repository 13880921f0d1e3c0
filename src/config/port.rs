//! The `[port]` table.

use std::num::NonZeroU32;
use std::path::PathBuf;

use serde::Deserialize;

use crate::story::{Cause, Refused, check::number};

/// Who may use the port, and how much.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Port {
    /// Pages other than the viewer that may call the daemon, such as `https://studio.example`. `*` allows any.
    pub origins: Vec<String>,
    /// Names that a daemon with no tokens may be called by, beyond loopback names and IP addresses. `*` allows any.
    pub hosts: Vec<String>,
    /// A PEM certificate chain. With it and the key, the port speaks only TLS.
    pub certificate: Option<PathBuf>,
    /// The certificate's PEM private key.
    pub key: Option<PathBuf>,
    /// Connections at one time.
    pub connections: NonZeroU32,
    /// How long a connection may last without a valid token.
    pub greeting_seconds: f64,
    /// The rate of events for each token, or for everyone if there are none.
    pub events_per_second: NonZeroU32,
    /// The memory that requests may hold while they wait for their turn.
    pub waiting_bytes: NonZeroU32,
}

impl Default for Port {
    fn default() -> Self {
        Self {
            origins: Vec::new(),
            hosts: Vec::new(),
            certificate: None,
            key: None,
            connections: const { NonZeroU32::new(120_000).unwrap() },
            greeting_seconds: 30.0,
            events_per_second: const { NonZeroU32::new(5_000_000).unwrap() },
            waiting_bytes: const { NonZeroU32::new(256 << 20).unwrap() },
        }
    }
}

impl Port {
    /// Refuses impossible settings, and entries that no request could match.
    pub(super) fn check(&self) -> Result<(), Refused> {
        number("port.greeting_seconds", Some(self.greeting_seconds), 0.1..=1e6)?;
        if self.certificate.is_some() != self.key.is_some() {
            return Err(Cause::Invalid.because("port.certificate and port.key go together"));
        }
        let is_origin = |text: &str| text.split_once("://").is_some_and(|(_, rest)| !rest.contains(['/', '*']));
        if let Some(bad) = self.origins.iter().find(|&origin| origin != "*" && !is_origin(origin)) {
            return Err(Cause::Invalid.because(format!("port.origins: {bad:?} is not like \"https://name:port\"")));
        }
        match self.hosts.iter().find(|&host| host != "*" && host.contains([':', '/', '*'])) {
            Some(bad) => Err(Cause::Invalid.because(format!("port.hosts: {bad:?} is not a name with no port"))),
            None => Ok(()),
        }
    }
}
