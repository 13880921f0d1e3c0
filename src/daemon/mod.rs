//! The service: events in from `nats` and the `port`, through `scenes`, and commands out of each scene's `feed`.
//!
//! Each scene belongs to one shard, a task that owns its directors outright, so no lock is held while directing.
//! Every queue is bounded: a full shard slows its senders, and a watcher that falls too far behind is told so.
//! In `durable` mode, journalled partitions stand in for the shards.

mod backlog;
mod credentials;
mod durable;
mod feed;
mod item;
mod narrator;
mod nats;
mod port;
mod readiness;
mod recorder;
mod reload;
mod scenes;
mod shard;
mod slot;
mod telemetry;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use self::credentials::connect_options;
use self::durable::Cell;
pub use self::nats::PROTOBUF;
use self::readiness::Readiness;
use self::scenes::Scenes;
use self::telemetry::Telemetry;
use crate::config::Config;
use crate::director::Studio;
use crate::viterbi::Simd;

/// Runs the daemon on a listener until `stop`, then drains it.
///
/// Draining stops taking events, directs those already received, ends every scene and lets watchers read to the end.
/// In durable mode it hands the scenes on instead, and tells watchers to resume.
/// It gives up on them at the config's deadline. The daemon fails if one of its tasks dies.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    studio: Studio,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let (config, studio) = (Arc::new(config), Arc::new(studio));
    let (telemetry, readiness) = (Arc::new(Telemetry::new()), Readiness::new().await);
    let (stop_intake, stop_serving) = (CancellationToken::new(), CancellationToken::new());
    let (mut intake, mut tasks) = (JoinSet::new(), JoinSet::new());

    let broker = match config.nats.url {
        Some(_) => Some(nats::Broker::connect(&config, telemetry.clone()).await?),
        None => None,
    };
    let cell = broker.as_ref().filter(|_| config.nats.durable).map(|broker| {
        let (cell, member) = Cell::join(broker.client(), &config, &telemetry, readiness.clone(), stop_intake.clone());
        intake.spawn(member);
        cell
    });
    let (scenes, refusals) = Scenes::start(&config, &studio, &telemetry, cell, &mut tasks)?;
    intake.spawn(reload::run(config.clone(), studio, scenes.clone(), stop_intake.clone()));
    if let Some(broker) = broker {
        tasks.spawn(broker.publish_refusals(refusals, stop_serving.clone()));
        if !config.nats.durable {
            intake.spawn(broker.listen(scenes.clone(), readiness.clone(), stop_intake.clone()));
        }
    } else {
        readiness.set_connected(true).await;
    }

    let address = listener.local_addr()?;
    tasks.spawn(port::serve(listener, scenes.clone(), readiness.clone(), stop_serving.clone()));
    tracing::info!(%address, simd = Simd::default().name(), shards = scenes.shards(), "listening");

    let died = tokio::select! {
        () = stop => None,
        Some(result) = tasks.join_next() => Some(result),
        Some(result) = intake.join_next() => Some(result),
    };
    if let Some(result) = died {
        result??;
        anyhow::bail!("a task stopped early");
    }

    tracing::info!("draining");
    let drain = async {
        readiness.set_draining().await;
        stop_intake.cancel();
        intake.join_all().await.into_iter().collect::<anyhow::Result<()>>()?;
        scenes.end_all().await;
        stop_serving.cancel();
        tasks.join_all().await.into_iter().collect()
    };
    match tokio::time::timeout(Duration::from_secs_f64(config.daemon.drain_seconds), drain).await {
        Ok(result) => result,
        Err(_) => {
            tracing::warn!("the drain deadline passed; dropping the connections that remain");
            Ok(())
        }
    }
}
