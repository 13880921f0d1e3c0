//! The `[port]` table.

use serde::Deserialize;

use crate::story::{Cause, Refused};

/// Who may use the port, beyond the viewer's own origin, loopback names and IP addresses. `*` allows any.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Port {
    /// Pages that may call the daemon, such as `https://studio.example`.
    pub origins: Vec<String>,
    /// Names that the daemon may be called by, such as `director.example`.
    pub hosts: Vec<String>,
}

impl Port {
    /// Refuses entries that no request could match.
    pub(super) fn check(&self) -> Result<(), Refused> {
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
