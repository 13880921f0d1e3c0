//! Options that several commands share.

mod client;

use std::path::{Path, PathBuf};

pub use self::client::{Client, Daemon, plainly};
use crate::config::{Config, is_toml, read_style, style_name};
use crate::director::{Lookahead, Studio};
use crate::style::{Library, Style};

/// Defaults for scenes. A flag wins over the environment, that over the config, and a scene's `open` over all.
#[derive(clap::Args, Default)]
pub struct SceneOptions {
    /// A TOML config file
    #[arg(long, value_name = "FILE", env = "SHOTCALLER_CONFIG")]
    config: Option<PathBuf>,
    /// A style's name or file [default: film]
    #[arg(long, env = "SHOTCALLER_STYLE")]
    style: Option<String>,
    /// How long each decision waits for later events
    #[arg(long, value_name = "SECONDS|scene", env = "SHOTCALLER_LOOKAHEAD")]
    lookahead: Option<Lookahead>,
    /// The shortest shot [default: the style's]
    #[arg(long, value_name = "SECONDS", env = "SHOTCALLER_MIN_SHOT")]
    min_shot: Option<f64>,
    /// The longest shot [default: the style's]
    #[arg(long, value_name = "SECONDS", env = "SHOTCALLER_MAX_SHOT")]
    max_shot: Option<f64>,
    /// Picks one of many equally good edits
    #[arg(long, env = "SHOTCALLER_SEED")]
    seed: Option<u64>,
}

impl SceneOptions {
    pub fn config(&self) -> anyhow::Result<Config> {
        let mut config = self.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
        let defaults = &mut config.defaults;
        match self.style.as_deref() {
            Some(path) if is_path(path) => {
                defaults.style = style_name(path.as_ref());
                config.style_files.push(path.into());
            }
            Some(name) => defaults.style = name.to_owned(),
            None => {}
        }
        defaults.lookahead = self.lookahead.or(defaults.lookahead);
        defaults.min_shot = self.min_shot.or(defaults.min_shot);
        defaults.max_shot = self.max_shot.or(defaults.max_shot);
        defaults.seed = self.seed.unwrap_or(defaults.seed);
        Ok(config)
    }

    /// The studio for files, which are all there already: the whole scene is in sight, and may be of any size.
    pub fn file_studio(&self) -> anyhow::Result<Studio> {
        let mut studio = self.config()?.studio()?;
        studio.defaults.lookahead.get_or_insert(Lookahead::Scene);
        studio.limits.buffered_events = usize::MAX;
        Ok(studio)
    }
}

fn is_path(style: &str) -> bool {
    let path = Path::new(style);
    is_toml(path) || path.components().count() > 1 || (path.is_file() && Library::default().get(style).is_err())
}

/// A built-in style, or the one in a file.
pub fn load_style(style: &str) -> anyhow::Result<Style> {
    Ok(if is_path(style) { read_style(style.as_ref())? } else { Library::default().get(style)?.style.clone() })
}
