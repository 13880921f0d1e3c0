//! The `[tokens]` table.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::{env, fmt, fs};

use serde::Deserialize;

use crate::story::{Cause, Refused, check_scene_id};

/// Holds a token that may do everything, for a daemon with no config file.
pub const ADMIN_VARIABLE: &str = "SHOTCALLER_ADMIN_TOKEN";

/// Text that is never shown.
#[derive(Clone, Deserialize)]
#[serde(transparent)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// Something that a token may do.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// Send a game's events, and have scripts read.
    Publish,
    /// Follow scenes, and list them.
    Watch,
    /// Send takes and releases, and change the style and shot lengths.
    Operate,
}

impl Scope {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Publish, Self::Watch, Self::Operate];
}

/// One token. Its secret comes from exactly one of three places.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Token {
    /// The secret itself.
    pub secret: Option<Secret>,
    /// A file that holds it.
    pub secret_file: Option<PathBuf>,
    /// The environment variable that holds it.
    pub secret_env: Option<String>,
    /// What it may do.
    pub scopes: Vec<Scope>,
    /// The prefixes of the scenes that it may do that in. Absent means every scene.
    pub scenes: Option<Vec<String>>,
    /// In place of the port's.
    pub events_per_second: Option<NonZeroU32>,
}

impl Token {
    /// A token that may do everything.
    pub fn admin(secret: String) -> Self {
        Self { secret: Some(Secret(secret)), scopes: Scope::ALL.into(), ..Self::default() }
    }

    /// Errors quote nothing, since a secret may have been pasted under the wrong key.
    fn load(&self) -> Result<Secret, String> {
        if self.scenes.iter().flatten().any(|prefix| check_scene_id(prefix).is_err()) {
            return Err("each of scenes must be the start of a scene id, with no wildcard".into());
        }
        let text = match (&self.secret, &self.secret_file, &self.secret_env) {
            (Some(Secret(text)), None, None) => text.clone(),
            (None, Some(path), None) => {
                fs::read_to_string(path).map_err(|why| format!("cannot read its secret_file: {why}"))?
            }
            (None, None, Some(name)) => env::var(name).map_err(|_| "the variable in its secret_env is not set")?,
            _ => return Err("give exactly one of secret, secret_file and secret_env".into()),
        };
        // A browser can send only such characters when it opens a socket.
        let (text, fits) = (text.trim(), |byte: u8| byte.is_ascii_alphanumeric() || b"-._~+".contains(&byte));
        if !(16..=512).contains(&text.len()) || !text.bytes().all(fits) {
            return Err("a secret must be 16 to 512 of A-Z a-z 0-9 - . _ ~ +; try `openssl rand -hex 32`".into());
        }
        Ok(Secret(text.to_owned()))
    }
}

/// The config's tokens and the environment's, each with its secret.
pub(super) fn load(tokens: &BTreeMap<String, Token>) -> Result<Vec<(Secret, Token)>, Refused> {
    let admin = env::var_os(ADMIN_VARIABLE).map(|secret| Token::admin(secret.to_string_lossy().into_owned()));
    let named = tokens.iter().map(|(name, token)| (format!("tokens.{name}"), token.clone()));
    let mut loaded: Vec<(Secret, Token)> = Vec::new();
    for (name, token) in named.chain(admin.map(|token| (ADMIN_VARIABLE.into(), token))) {
        let secret = token.load().map_err(|why| Cause::Invalid.because(format!("{name}: {why}")))?;
        if loaded.iter().any(|(other, _)| other.0 == secret.0) {
            return Err(Cause::Invalid.because(format!("{name}: another token has the same secret")));
        }
        loaded.push((secret, token));
    }
    Ok(loaded)
}
