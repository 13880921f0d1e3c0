//! `demo`: the real daemon, with a bundled scene played into it and watched over gRPC.

use std::io::IsTerminal;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anstream::eprintln;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::options::{Client, Daemon, SceneOptions};
use super::print::Format;
use super::{publish, serve, watch};
use crate::config::Token;
use crate::wire::{Event, WatchRequest};
use crate::{daemon, script};

/// The wait between showings, in which the viewer, running behind by the lookahead, plays out the end.
const INTERVAL: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller demo
  shotcaller demo --once --speed 4 --style brisk")]
pub struct Args {
    /// The address for gRPC and HTTP [default: 127.0.0.1:7420, or a free port if that is taken]
    #[arg(long, value_name = "ADDR", env = "SHOTCALLER_LISTEN")]
    listen: Option<SocketAddr>,
    /// How many times faster than real time; `inf` does not wait at all
    #[arg(long, default_value_t = 1.0, value_parser = publish::speed)]
    speed: f64,
    /// Play the scene again and again, until Ctrl-C [default at a terminal]
    #[arg(long = "loop")]
    repeat: bool,
    /// Play the scene once, and exit [default when the output is not a terminal, or with --speed inf]
    #[arg(long, conflicts_with = "repeat")]
    once: bool,
    #[command(flatten)]
    options: SceneOptions,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let mut config = args.options.config()?;
    config.nats.url = None;
    config.listen = args.listen.unwrap_or(config.listen);
    anyhow::ensure!(config.port.certificate.is_none(), "the demo does not serve TLS; use `serve` with this config");
    // Under a config with tokens, the demo needs one of its own to play the scene.
    let token = if config.tokens_for(config.listen)?.is_empty() { None } else { Some(new_secret()?) };
    config.tokens.extend(token.clone().map(|secret| ("the demo's own".into(), Token::admin(secret))));
    let (studio, listener) = (config.studio()?, listen(config.listen, args.listen.is_none()).await?);
    let (address, stop) = (reachable(listener.local_addr()?), CancellationToken::new());
    let serving = tokio::spawn(daemon::serve(listener, config, studio, stop.clone().cancelled_owned()));

    let events = script::parse("lighthouse.jsonl", include_bytes!("../../config/demo.jsonl"))?;
    // With ids, a second showing would be dropped as a repeat.
    let events: Vec<_> = events.into_iter().map(|read| Event { id: String::new(), ..read.event }).collect();
    let repeat = args.repeat || (!args.once && args.speed.is_finite() && std::io::stdout().is_terminal());
    let (scene, interrupted) = (&events[0].scene, serve::stop_signal()?);
    eprintln!("Directing a scene live, {}. Look at:", if repeat { "over and over until Ctrl-C" } else { "once" });
    eprintln!("  http://{address}/?scene={scene}    the picture and the control room");
    eprintln!("  shotcaller watch {scene} --server {address} --format jsonl    the cameras");
    eprintln!("  http://{address}/metrics\n");

    let client = Daemon { server: address.to_string(), token, token_file: None, ca: None }.connect().await?;
    let played = tokio::select! {
        played = play(client, &events, args.speed, repeat) => played,
        () = interrupted => Ok(()),
    };
    stop.cancel();
    serving.await?.and(played)
}

/// A daemon or another demo may have the usual port. An address that was asked for is never swapped.
async fn listen(address: SocketAddr, may_move: bool) -> anyhow::Result<TcpListener> {
    match serve::listen(address).await {
        Err(error) if may_move => {
            eprintln!("Cannot use {address} ({}); taking a free port.", error.root_cause());
            serve::listen((address.ip(), 0).into()).await
        }
        outcome => outcome,
    }
}

fn reachable(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}

fn new_secret() -> anyhow::Result<String> {
    let random = ring::rand::generate(&ring::rand::SystemRandom::new());
    Ok(format!("{:032x}", u128::from_le_bytes(random.map_err(|_| anyhow::anyhow!("no random numbers"))?.expose())))
}

async fn play(client: Client, events: &[Event], speed: f64, repeat: bool) -> anyhow::Result<()> {
    let mut request = WatchRequest { scene: events[0].scene.clone(), ..WatchRequest::default() };
    loop {
        let commands = watch::follow(client.clone(), request.clone()).await?;
        let publishing = async {
            let refusals = publish::to_daemon(client.clone(), events.to_vec(), speed).await?;
            refusals.first().map_or(Ok(()), |refusal| Err(anyhow::anyhow!("{}", refusal.message)))
        };
        let ((), last) = tokio::try_join!(publishing, watch::print_all(commands, Format::Table))?;
        if !repeat {
            return Ok(());
        }
        request.after_seq = Some(last);
        tokio::time::sleep(INTERVAL).await;
    }
}
