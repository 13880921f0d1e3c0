//! The command line's connection to a running daemon.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, anyhow};
use tonic::metadata::AsciiMetadataValue;
use tonic::service::interceptor::{InterceptedService, Interceptor};
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use tonic::{Code, Request, Status};

use crate::wire::director_client::DirectorClient;

/// How long a daemon may leave a new connection, or a ping, unanswered.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a daemon may take to begin listening.
const STARTING: Duration = Duration::from_secs(2);

/// A connection that makes itself again after it is lost.
pub type Client = DirectorClient<InterceptedService<Channel, Bearer>>;

/// Where a running daemon is, and how to get in.
#[derive(clap::Args)]
pub struct Daemon {
    /// The daemon's address; begin it with https:// for TLS
    #[arg(long, value_name = "ADDR", env = "SHOTCALLER_SERVER", default_value = "127.0.0.1:7420")]
    pub server: String,
    /// A token for the daemon. Other users can see a flag, so prefer the variable or a file
    #[arg(long, env = "SHOTCALLER_TOKEN", hide_env_values = true, allow_hyphen_values = true)]
    pub token: Option<String>,
    /// A file that holds the token, in place of --token
    #[arg(long, value_name = "FILE", env = "SHOTCALLER_TOKEN_FILE")]
    pub token_file: Option<PathBuf>,
    /// Use TLS, and trust this PEM certificate instead of the system's
    #[arg(long, value_name = "FILE", env = "SHOTCALLER_CA")]
    pub ca: Option<PathBuf>,
}

impl Daemon {
    pub async fn connect(&self) -> anyhow::Result<Client> {
        let (scheme, address) = match self.server.split_once("://") {
            Some(("http", _)) if self.ca.is_some() => anyhow::bail!("--ca needs TLS, but the address begins http://"),
            Some((scheme @ ("http" | "https"), address)) => (scheme, address),
            Some(_) => anyhow::bail!("the daemon's address may begin only with http:// or https://"),
            None => (if self.ca.is_some() { "https" } else { "http" }, &self.server[..]),
        };
        anyhow::ensure!(!address.contains(['@', '#']), "give a token with --token, not in the daemon's address");
        let (bearer, url) = (self.bearer()?, format!("{scheme}://{address}"));
        let mut endpoint = Endpoint::from_shared(url).with_context(|| format!("{address:?} is not an address"))?;
        if scheme == "https" {
            endpoint = endpoint.tls_config(self.tls()?).context("cannot set up TLS")?;
        }
        let endpoint =
            endpoint.connect_timeout(PATIENCE).http2_keep_alive_interval(PATIENCE).keep_alive_timeout(PATIENCE);
        let channel = reach(&endpoint).await;
        let channel =
            channel.map_err(|error| anyhow!("no daemon answers at {}: {}", self.server, error.root_cause()))?;
        Ok(DirectorClient::with_interceptor(channel, bearer))
    }

    fn tls(&self) -> anyhow::Result<ClientTlsConfig> {
        let tls = ClientTlsConfig::new().timeout(PATIENCE);
        let Some(path) = &self.ca else { return Ok(tls.with_native_roots()) };
        Ok(tls.ca_certificate(Certificate::from_pem(fs::read(path).with_context(|| path.display().to_string())?)))
    }

    fn bearer(&self) -> anyhow::Result<Bearer> {
        let filed = self.token_file.as_ref().map(fs::read_to_string).transpose().context("cannot read --token-file")?;
        let Some(token) = filed.as_deref().or(self.token.as_deref()).map(str::trim).filter(|token| !token.is_empty())
        else {
            return Ok(Bearer(None));
        };
        let mut value: AsciiMetadataValue = format!("Bearer {token}").parse().context("that is not a token")?;
        value.set_sensitive(true);
        Ok(Bearer(Some(value)))
    }
}

/// In `shotcaller serve & shotcaller watch dock`, the daemon may not be listening yet.
async fn reach(endpoint: &Endpoint) -> anyhow::Result<Channel> {
    let refused = |cause: &io::Error| cause.kind() == io::ErrorKind::ConnectionRefused;
    let start = Instant::now();
    loop {
        match endpoint.connect().await.map_err(anyhow::Error::new) {
            Err(error) if start.elapsed() < STARTING && error.root_cause().downcast_ref().is_some_and(refused) => {
                tokio::time::sleep(STARTING / 40).await;
            }
            outcome => return outcome,
        }
    }
}

/// Adds the token to each call.
#[derive(Clone)]
pub struct Bearer(Option<AsciiMetadataValue>);

impl Interceptor for Bearer {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(value) = &self.0 {
            request.metadata_mut().insert("authorization", value.clone());
        }
        Ok(request)
    }
}

/// A gRPC status without its debugging dress.
pub fn plainly(status: Status) -> anyhow::Error {
    let advice = match status.code() {
        Code::Unauthenticated => "; see --token",
        // Only a status made on this side has a source.
        _ if std::error::Error::source(&status).is_some() => "; if the daemon uses TLS, see --ca",
        _ => "",
    };
    anyhow!("{} ({:?}){advice}", status.message(), status.code())
}
