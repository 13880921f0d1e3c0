//! The command line's connection to a running daemon.

use std::time::Duration;

use anyhow::{Context, anyhow};
use tonic::transport::{Channel, Endpoint};

use crate::wire::director_client::DirectorClient;

/// How long a daemon may leave a new connection, or a ping, unanswered.
const PATIENCE: Duration = Duration::from_secs(10);

/// A connection that makes itself again after it is lost.
pub type Client = DirectorClient<Channel>;

/// Where a running daemon is.
#[derive(clap::Args)]
pub struct Daemon {
    /// The daemon's address
    #[arg(long, value_name = "ADDR", env = "SHOTCALLER_SERVER", default_value = "127.0.0.1:7420")]
    pub server: String,
}

impl Daemon {
    pub async fn connect(&self) -> anyhow::Result<Client> {
        let url = format!("http://{}", self.server.trim_start_matches("http://"));
        let endpoint = Endpoint::from_shared(url).with_context(|| format!("{:?} is not an address", self.server))?;
        let endpoint =
            endpoint.connect_timeout(PATIENCE).http2_keep_alive_interval(PATIENCE).keep_alive_timeout(PATIENCE);
        let channel = endpoint.connect().await.with_context(|| format!("no daemon answers at {}", self.server))?;
        Ok(DirectorClient::new(channel))
    }
}

/// A gRPC status without its debugging dress.
pub fn plainly(status: tonic::Status) -> anyhow::Error {
    anyhow!("{} ({:?})", status.message(), status.code())
}
