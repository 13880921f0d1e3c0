//! `serve`: the daemon.

use std::io::IsTerminal;
use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Context;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use super::options::SceneOptions;
use crate::daemon;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller serve --lookahead 2 --record recordings
  shotcaller serve --nats nats://127.0.0.1:4222 --durable")]
pub struct Args {
    /// The address for gRPC and HTTP [default: 127.0.0.1:7420]
    #[arg(long, value_name = "ADDR", env = "SHOTCALLER_LISTEN")]
    listen: Option<SocketAddr>,
    /// The broker, or several joined by commas. Without one, events come through gRPC and WebSocket alone
    #[arg(long, value_name = "URL", env = "SHOTCALLER_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// Keep events and scenes in JetStream, so that they outlive a crash and several daemons can share them
    #[arg(long, env = "SHOTCALLER_DURABLE", value_parser = clap::builder::BoolishValueParser::new())]
    durable: bool,
    /// A folder of style files, reloaded when they change
    #[arg(long, value_name = "FOLDER", env = "SHOTCALLER_STYLES")]
    styles: Option<PathBuf>,
    /// Record every scene in this folder, as files that `direct` replays and `learn` reads
    #[arg(long, value_name = "FOLDER", env = "SHOTCALLER_RECORD")]
    record: Option<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
    /// Which logs to write, such as `debug` or `shotcaller=debug`
    #[arg(long, value_name = "FILTER", env = "SHOTCALLER_LOG", default_value = "warn,shotcaller=info")]
    log: String,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let mut config = args.options.config()?;
    config.listen = args.listen.unwrap_or(config.listen);
    config.nats.url = args.nats.or(config.nats.url);
    config.nats.durable |= args.durable;
    anyhow::ensure!(config.nats.url.is_some() || !config.nats.durable, "--durable needs a broker; give --nats URL");
    config.styles = args.styles.or(config.styles);
    config.record = args.record.or(config.record);
    let studio = config.studio()?;
    config.check_access()?;

    // That module traces what it sends, credentials included.
    let filter = EnvFilter::try_new(&args.log)?.add_directive("async_nats::connection=off".parse()?);
    // A log that cannot be written is dropped, since reporting that on stderr would panic.
    // Text for a person at a terminal, JSON for anything that collects it.
    let logs =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).log_internal_errors(false);
    if std::io::stderr().is_terminal() {
        logs.init()
    } else {
        logs.json().flatten_event(true).init()
    }

    // The first touch of a huge page holds its thread for milliseconds, and every scene that waits behind it.
    #[cfg(target_os = "linux")]
    rustix::thread::disable_transparent_huge_pages(true).ok();

    let stop = stop_signal()?;
    daemon::serve(listen(config.listen).await?, config, studio, stop).await
}

pub async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}; choose another with --listen"))
}

#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
