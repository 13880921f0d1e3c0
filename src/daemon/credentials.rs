//! How to reach the broker and be let in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use async_nats::{ConnectOptions, ServerAddr};

use crate::config::Nats;

/// The servers, and the options for them. A user or a token in the first URL counts, though the config's files win.
/// They are taken out of the addresses, which the client logs.
pub fn connect_options(nats: &Nats) -> anyhow::Result<(ConnectOptions, Vec<ServerAddr>)> {
    let urls = nats.url.as_deref().unwrap_or_default().split(',').map(str::parse);
    let servers: Vec<ServerAddr> = urls.collect::<Result<_, _>>().ok().context("bad NATS URL")?;
    let mut options = ConnectOptions::new();
    if let Some(server) = servers.first().filter(|server| server.has_user_pass()) {
        let user = server.username().unwrap_or_default().to_owned();
        options = match server.password() {
            Some(password) => options.user_and_password(user, password.to_owned()),
            None => options.token(user),
        };
    }
    if let Some(path) = &nats.credentials {
        options = options.credentials(&read(path)?).with_context(|| format!("{} is no .creds file", path.display()))?;
    }
    if let Some(path) = &nats.nkey_file {
        options = options.nkey(read(path)?.trim().to_owned());
    }
    if let Some((user, path)) = nats.user.clone().zip(nats.password_file.as_ref()) {
        options = options.user_and_password(user, read(path)?.trim_end_matches(['\r', '\n']).to_owned());
    }
    if let Some(path) = &nats.token_file {
        options = options.token(read(path)?.trim().to_owned());
    }
    if let Some(ca) = &nats.ca {
        options = options.add_root_certificates(readable(ca)?).require_tls(true);
    }
    if let Some((certificate, key)) = nats.certificate.as_ref().zip(nats.key.as_ref()) {
        options = options.add_client_certificate(readable(certificate)?, readable(key)?).require_tls(true);
    }
    Ok((options, servers.into_iter().map(anonymous).collect::<Result<_, _>>()?))
}

fn anonymous(server: ServerAddr) -> std::io::Result<ServerAddr> {
    let mut url = server.into_inner();
    url.set_password(None).and(url.set_username("")).ok();
    ServerAddr::from_url(url)
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The client reads these at each connection, and would only log that it could not.
fn readable(path: &Path) -> anyhow::Result<PathBuf> {
    read(path).map(|_| path.to_owned())
}
