//! `demo`: the real daemon, with a bundled scene played into it and watched over gRPC.

use std::net::SocketAddr;

use tokio_util::sync::CancellationToken;

use super::options::{Daemon, SceneOptions};
use super::print::Format;
use super::{publish, serve, watch};
use crate::wire::WatchRequest;
use crate::{daemon, script};

#[derive(clap::Args)]
pub struct Args {
    /// The address for gRPC and HTTP [default: 127.0.0.1:7420]
    #[arg(long, value_name = "ADDR", env = "SHOTCALLER_LISTEN")]
    listen: Option<SocketAddr>,
    /// How many times faster than real time; `inf` does not wait at all
    #[arg(long, default_value_t = 1.0, value_parser = publish::speed)]
    speed: f64,
    #[command(flatten)]
    options: SceneOptions,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let mut config = args.options.config()?;
    config.nats.url = None;
    let (studio, listener) = (config.studio()?, serve::listen(args.listen.unwrap_or(config.listen)).await?);
    let (address, stop) = (listener.local_addr()?, CancellationToken::new());
    let serving = tokio::spawn(daemon::serve(listener, config, studio, stop.clone().cancelled_owned()));

    let events = script::parse("lighthouse.jsonl", include_bytes!("../../config/demo.jsonl"))?;
    let events: Vec<_> = events.into_iter().map(|read| read.event).collect();
    let scene = events[0].scene.clone();
    eprintln!("Directing a scene live on {address}. While it plays, look at:");
    eprintln!("  shotcaller watch {scene} --server {address} --format jsonl    the cameras");
    eprintln!("  http://{address}/metrics\n");

    let mut client = Daemon { server: address.to_string() }.connect().await?;
    let commands = client.watch(WatchRequest { scene, ..WatchRequest::default() }).await?.into_inner();
    let (refusals, ()) =
        tokio::try_join!(publish::to_daemon(client, events, args.speed), watch::print_all(commands, Format::Table))?;
    stop.cancel();
    serving.await??;
    refusals.first().map_or(Ok(()), |refusal| Err(anyhow::anyhow!("{}", refusal.message)))
}
