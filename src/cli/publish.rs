//! `publish`: plays a file into a daemon or a broker.

mod broker;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use anstream::eprintln;
use anyhow::Context;
use foldhash::HashMap;
use futures_util::StreamExt;
use prost::Message;
use tokio::time::{Instant, sleep, sleep_until};

use super::files;
use super::options::{Client, Daemon, plainly};
use crate::config::{Config, Nats};
use crate::script;
use crate::story::{Limits, check_scene_id};
use crate::wire::{Event, PublishRequest, Refusal};

/// The most events, and about the most bytes, in one request.
const BATCH: (usize, usize) = (1000, 1 << 20);
/// The wait before sending again what the daemon had no room for.
const RETRY: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shotcaller publish dock.fountain
  shotcaller publish dock.jsonl --nats nats://127.0.0.1:4222 --speed 10")]
pub struct Args {
    /// A script, captions, event lines or a folder of them; - is standard input. Its scenes play at once
    path: PathBuf,
    #[command(flatten)]
    daemon: Daemon,
    /// Publish to this broker instead of the daemon
    #[arg(long, value_name = "URL", env = "SHOTCALLER_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// The daemon's config, for its subject prefixes and the broker's credentials
    #[arg(long, value_name = "FILE", env = "SHOTCALLER_CONFIG")]
    config: Option<PathBuf>,
    /// How many times faster than real time; `inf` does not wait at all
    #[arg(long, default_value_t = 1.0, value_parser = speed)]
    speed: f64,
    /// Leave out take and release events
    #[arg(long)]
    ignore_takes: bool,
}

pub fn speed(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|speed| *speed >= 0.01).ok_or("expected a number from 0.01 up, or inf")
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let mut events = Vec::new();
    for path in script::expand(&[args.path])? {
        events.extend(files::script(&path, args.ignore_takes)?.into_iter().map(|read| read.event));
    }
    announce(&events);
    let refusals = match &args.nats {
        Some(url) => {
            let config = args.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
            to_broker(url, &config.nats, events, args.speed).await?
        }
        None => to_daemon(args.daemon.connect().await?, events, args.speed).await?,
    };
    refusals.iter().for_each(|refusal| eprintln!("{}: {}", refusal.scene.escape_debug(), refusal.message));
    anyhow::ensure!(refusals.is_empty(), "events refused: {}", refusals.len());
    Ok(())
}

/// A script with several scenes gives them ids that a watcher could not guess.
fn announce(events: &[Event]) {
    const NAMED: usize = 8;
    let scenes = BTreeSet::from_iter(events.iter().map(|event| &event.scene));
    let names = Vec::from_iter(scenes.iter().take(NAMED).map(|scene| scene.escape_debug().to_string()));
    let more = if scenes.len() > NAMED { format!(" and {} more", scenes.len() - NAMED) } else { String::new() };
    eprintln!("Playing {}{more}.", names.join(", "));
}

/// Batches of events, each when its time has come. Every scene starts now, and keeps its own order.
fn play(events: Vec<Event>, speed: f64) -> impl futures_util::Stream<Item = Vec<Event>> {
    let (start, mut clocks) = (Instant::now(), HashMap::default());
    let longest = Limits::default().time_jump;
    let timed = events.into_iter().map(|event| {
        let (previous, elapsed) = clocks.entry(event.scene.clone()).or_insert((event.at(), 0.0));
        // A time that the daemon will refuse is not worth waiting for.
        let step = Some(event.at() - *previous).filter(|step| (0.0..=longest).contains(step)).unwrap_or(0.0);
        let reopens = matches!(event.kind, Some(crate::wire::event::Kind::Open(_)));
        (*previous, *elapsed) = (if reopens { event.at() } else { *previous + step }, *elapsed + step);
        (start + Duration::from_secs_f64(*elapsed / speed), event)
    });
    let mut timed: Vec<_> = timed.collect();
    timed.sort_by_key(|&(due, _)| due);
    futures_util::stream::unfold(timed.into_iter().peekable(), async |mut waiting| {
        sleep_until(waiting.peek()?.0).await;
        let (now, mut batch, mut bytes) = (Instant::now(), Vec::new(), 0);
        while let Some((_, event)) = waiting.next_if(|(due, _)| *due <= now && batch.len() < BATCH.0 && bytes < BATCH.1)
        {
            bytes += event.encoded_len();
            batch.push(event);
        }
        Some((batch, waiting))
    })
}

pub async fn to_daemon(mut client: Client, events: Vec<Event>, speed: f64) -> anyhow::Result<Vec<Refusal>> {
    let (mut batches, mut refusals) = (std::pin::pin!(play(events, speed)), Vec::new());
    while let Some(events) = batches.next().await {
        let request = PublishRequest { events };
        let answer = loop {
            match client.publish(request.clone()).await {
                // The daemon took none of it, and asks for a slower pace.
                Err(status) if status.metadata().contains_key("retry-after") => sleep(RETRY).await,
                answer => break answer.map_err(plainly)?,
            }
        };
        refusals.extend(answer.into_inner().results.into_iter().filter_map(|receipt| receipt.refusal));
    }
    Ok(refusals)
}

async fn to_broker(url: &str, nats: &Nats, events: Vec<Event>, speed: f64) -> anyhow::Result<Vec<Refusal>> {
    // A scene id becomes part of a subject, so it is checked before anything is sent.
    for event in &events {
        check_scene_id(&event.scene).with_context(|| format!("scene {:?}", event.scene))?;
    }
    let scenes = events.iter().map(|event| event.scene.clone()).collect();
    broker::send(url, nats, &scenes, play(events, speed)).await
}
