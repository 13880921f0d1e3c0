//! The config file. `config/shotcaller.toml` shows every setting at its default.

mod daemon;
mod nats;
mod port;
mod tokens;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::Deserialize;

pub use self::daemon::Daemon;
pub use self::nats::Nats;
pub use self::port::Port;
pub use self::tokens::{Scope, Secret, Token};
use crate::director::{Defaults, Studio};
use crate::geometry::Level;
use crate::story::{Actions, Limits, Refused};
use crate::style::Style;

/// Everything that can be set.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The one port for gRPC and HTTP.
    pub listen: SocketAddr,
    /// A folder of styles, each named by its file.
    pub styles: Option<PathBuf>,
    /// A folder to record every scene in.
    pub record: Option<PathBuf>,
    /// Who may use the port.
    pub port: Port,
    /// Who may do what, by name.
    pub tokens: BTreeMap<String, Token>,
    /// For scenes whose `open` does not say.
    pub defaults: Defaults,
    /// The broker.
    pub nats: Nats,
    /// The daemon as a whole.
    pub daemon: Daemon,
    /// Each scene's limits.
    pub limits: Limits,
    /// glTF files by name.
    pub levels: BTreeMap<String, PathBuf>,
    /// What actions mean.
    pub actions: Actions,
    /// Styles that were named by path rather than found in the folder.
    #[serde(skip)]
    pub style_files: Vec<PathBuf>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: ([127, 0, 0, 1], 7420).into(),
            styles: None,
            record: None,
            port: Port::default(),
            tokens: BTreeMap::new(),
            defaults: Defaults::default(),
            nats: Nats::default(),
            daemon: Daemon::default(),
            limits: Limits::default(),
            levels: BTreeMap::new(),
            actions: Actions::default(),
            style_files: Vec::new(),
        }
    }
}

/// Why a config could not be used.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    /// A file is missing or wrong.
    #[error("{path}: {cause}", path = .0.display(), cause = .1)]
    File(PathBuf, Box<dyn std::error::Error + Send + Sync>),
    /// A setting is impossible.
    #[error(transparent)]
    Setting(#[from] Refused),
    /// Strangers could reach a port that asks for no token.
    #[error(
        "{0} is not a loopback address, so it needs tokens: add [tokens.NAME] to the config, or set {variable}",
        variable = tokens::ADMIN_VARIABLE
    )]
    NoTokens(SocketAddr),
    /// The subjects would be confused with each other, or are not subjects.
    #[error("the NATS prefixes must be words joined by dots, and none may lie under another")]
    Prefixes,
}

fn in_file<E: std::error::Error + Send + Sync + 'static>(path: &Path) -> impl Fn(E) -> ConfigError {
    move |cause| ConfigError::File(path.to_owned(), Box::new(cause))
}

/// Where and what a fault is, without the line or the value, since either may hold a secret.
fn discreetly(mut error: toml::de::Error, text: &str) -> String {
    error.set_input(None);
    let mut what = error.to_string().trim_end().replace('\n', " ");
    let quotes_value = ["invalid type", "invalid value", "unknown variant"].iter().any(|kind| what.starts_with(kind));
    if let Some(expected) = what.rfind("expected ").filter(|_| quotes_value) {
        what.drain(..expected);
    }
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    format!("line {}: {what}", before.split('\n').count())
}

/// Reads a style file.
pub fn read_style(path: &Path) -> Result<Style, ConfigError> {
    fs::read_to_string(path).map_err(in_file(path))?.parse().map_err(in_file(path))
}

/// The name that a style file goes by.
pub fn style_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Config {
    /// Reads a config file.
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let text = fs::read_to_string(path).map_err(in_file(path))?;
        let mut config: Self =
            toml::from_str(&text).map_err(|error| ConfigError::File(path.into(), discreetly(error, &text).into()))?;
        let secrets = config.tokens.values_mut().flat_map(|token| &mut token.secret_file);
        for file in secrets.chain(&mut config.port.certificate).chain(&mut config.port.key) {
            *file = path.with_file_name(&file);
        }
        for file in config
            .styles
            .iter_mut()
            .chain(&mut config.record)
            .chain(config.levels.values_mut())
            .chain(config.nats.paths())
        {
            *file = path.with_file_name(&file);
        }
        Ok(config)
    }

    /// Reads the tokens' secrets. Only a port on loopback may go without.
    pub fn tokens_for(&self, address: SocketAddr) -> Result<Vec<(Secret, Token)>, ConfigError> {
        let tokens = tokens::load(&self.tokens)?;
        if tokens.is_empty() && !address.ip().to_canonical().is_loopback() {
            return Err(ConfigError::NoTokens(address));
        }
        Ok(tokens)
    }

    /// Refuses to serve strangers, before anything is bound.
    pub fn check_access(&self) -> Result<(), ConfigError> {
        self.tokens_for(self.listen).map(drop)
    }

    /// Every style file, in order; a later one replaces an earlier one of the same name.
    pub fn style_paths(&self) -> Result<Vec<PathBuf>, ConfigError> {
        let mut paths = Vec::new();
        if let Some(folder) = &self.styles {
            let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
            paths.extend(entries.map_err(in_file(folder))?.iter().map(|entry| entry.path()));
            // Editors keep hidden working copies beside a file.
            paths.retain(|path| is_toml(path) && !style_name(path).starts_with('.'));
            paths.sort();
        }
        paths.extend(self.style_files.iter().cloned());
        Ok(paths)
    }

    /// Checks the settings, and loads the styles and levels that they name.
    pub fn studio(&self) -> Result<Studio, ConfigError> {
        self.daemon.check()?;
        self.nats.check()?;
        self.port.check()?;
        let (defaults, limits, actions) = (self.defaults.clone(), self.limits.clone(), self.actions.clone());
        let mut studio = Studio { defaults, limits, actions, ..Studio::default() };
        for path in self.style_paths()? {
            studio.styles.insert(&style_name(&path), read_style(&path)?);
        }
        for (name, path) in &self.levels {
            studio.levels.insert(name.clone(), Arc::new(Level::load(path).map_err(in_file(path))?));
        }
        studio.check()?;
        Ok(studio)
    }
}

/// Whether a path ends in `.toml`, in any letter case.
pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
