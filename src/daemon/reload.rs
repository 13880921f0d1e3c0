//! Housekeeping by the clock: picks up changed style files, and tidies the metrics.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio_util::sync::CancellationToken;

use super::scenes::Scenes;
use super::telemetry::Telemetry;
use crate::config::{Config, read_style, style_name};
use crate::director::Studio;

/// Polling also works on network mounts and Kubernetes volumes, where change notifications do not.
const EVERY: Duration = Duration::from_millis(500);

/// When each style file was last changed, and its size.
type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

pub fn run(
    config: Arc<Config>,
    mut studio: Arc<Studio>,
    scenes: Scenes,
    stop: CancellationToken,
) -> impl Future<Output = anyhow::Result<()>> {
    let mut seen = stamps(&config);
    async move {
        while stop.run_until_cancelled(tokio::time::sleep(EVERY)).await.is_some() {
            let (config, telemetry, old) = (config.clone(), scenes.telemetry.clone(), studio.clone());
            let new;
            (new, seen) = tokio::task::spawn_blocking(move || {
                telemetry.upkeep();
                let now = stamps(&config);
                (reload(&old, &seen, &now, &telemetry), now)
            })
            .await?;
            if let Some(new) = new {
                studio = Arc::new(new);
                scenes.set_studio(studio.clone()).await;
            }
        }
        Ok(())
    }
}

fn stamps(config: &Config) -> Stamps {
    let stamp = |path: PathBuf| {
        let file = path.metadata().ok()?;
        Some((path, (file.modified().ok()?, file.len())))
    };
    config.style_paths().unwrap_or_default().into_iter().filter_map(stamp).collect()
}

/// The studio with the files that changed, if any did. A file that is bad, or gone, leaves its old style in force.
fn reload(old: &Studio, before: &Stamps, now: &Stamps, telemetry: &Telemetry) -> Option<Studio> {
    let mut new = None;
    for (path, _) in now.iter().filter(|&(path, stamp)| before.get(path) != Some(stamp)) {
        let style = read_style(path);
        telemetry.style_reloads[usize::from(style.is_err())].increment(1);
        match style {
            Ok(style) => {
                tracing::info!(style = style_name(path), "reloaded a style");
                new.get_or_insert_with(|| old.clone()).styles.insert(&style_name(path), style);
            }
            Err(error) => tracing::error!(%error, "kept the old style"),
        }
    }
    new
}
