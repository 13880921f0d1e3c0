//! Tokens: who is calling, and what they may do.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::header::{self, HeaderMap};
use ring::digest::{Digest, SHA256, digest};
use subtle::ConstantTimeEq;
use tonic::Status;

use crate::config::{Config, Scope, Secret, Token};
use crate::story::{Cause, Refused};
use crate::wire::{Event, Update, event::Kind};

/// How far ahead of its rate a token may get.
const BURST: Duration = Duration::from_secs(1);

pub enum Access {
    /// There are no tokens, so the port is on loopback and anyone may do anything.
    Open(Arc<Grant>),
    Tokens(Vec<(Digest, Arc<Grant>)>),
}

impl Access {
    pub fn new(tokens: Vec<(Secret, Token)>, config: &Config) -> Self {
        let grant = |token| Arc::new(Grant::new(token, config.port.events_per_second));
        if tokens.is_empty() {
            return Self::Open(grant(Token::admin(String::new())));
        }
        Self::Tokens(tokens.into_iter().map(|(secret, token)| (hash(&secret.0), grant(token))).collect())
    }

    /// Digests are compared, and all of them, so that the time taken shows neither a secret's start nor its length.
    pub fn identify(&self, headers: &HeaderMap) -> Result<Arc<Grant>, Status> {
        let tokens = match self {
            Self::Open(grant) => return Ok(grant.clone()),
            Self::Tokens(tokens) => tokens,
        };
        let shown = hash(bearer(headers).ok_or_else(|| Status::unauthenticated("this daemon needs a token"))?);
        let matching = tokens.iter().filter(|(known, _)| known.as_ref().ct_eq(shown.as_ref()).into());
        let grant = matching.fold(None, |_, (_, grant)| Some(grant.clone()));
        grant.ok_or_else(|| Status::unauthenticated("this token is not valid"))
    }
}

fn hash(secret: &str) -> Digest {
    digest(&SHA256, secret.as_bytes())
}

/// A browser cannot set a socket's headers, so it offers its token as a subprotocol.
fn bearer(headers: &HeaderMap) -> Option<&str> {
    let values = |name| headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    let authorized = values(header::AUTHORIZATION)
        .filter_map(|value| value.split_once(' '))
        .find_map(|(scheme, token)| scheme.eq_ignore_ascii_case("bearer").then_some(token.trim()));
    let mut protocols = values(header::SEC_WEBSOCKET_PROTOCOL).flat_map(|list| list.split(','));
    authorized.or_else(|| protocols.find_map(|protocol| protocol.trim().strip_prefix("bearer.")))
}

/// What one token may do.
pub struct Grant {
    scopes: Vec<Scope>,
    prefixes: Vec<String>,
    rate: NonZeroU32,
    /// When the events sent so far would have been sent, at the rate.
    paid_until: Mutex<Instant>,
}

impl Grant {
    fn new(token: Token, rate: NonZeroU32) -> Self {
        Self {
            scopes: token.scopes,
            prefixes: token.scenes.unwrap_or_else(|| vec![String::new()]),
            rate: token.events_per_second.unwrap_or(rate),
            paid_until: Mutex::new(Instant::now()),
        }
    }

    /// Passes if the token has any of these scopes.
    pub fn needs(&self, any: &[Scope]) -> Result<(), Refused> {
        if any.iter().any(|scope| self.scopes.contains(scope)) {
            return Ok(());
        }
        let names: Vec<_> = any.iter().map(|scope| format!("{scope:?}").to_lowercase()).collect();
        Err(Cause::Denied.because(format!("this token lacks the scope {}", names.join(" or "))))
    }

    pub fn covers(&self, scene: &str) -> Result<(), Refused> {
        if self.prefixes.iter().any(|prefix| scene.starts_with(prefix)) {
            return Ok(());
        }
        Err(Cause::Denied.because("this token is not for this scene"))
    }

    pub fn may_send(&self, event: &Event) -> Result<(), Refused> {
        self.needs(match &event.kind {
            _ if event.is_control() => &[Scope::Operate],
            Some(Kind::Update(update)) if sets_only_pace(update) => &[Scope::Operate, Scope::Publish],
            _ => &[Scope::Publish],
        })?;
        self.covers(&event.scene)
    }

    /// Prefixes, none inside another, that make up the token's share of the scenes under a prefix.
    pub fn share_of<'a>(&'a self, asked: &'a str) -> Vec<&'a str> {
        if self.covers(asked).is_ok() {
            return vec![asked];
        }
        let mut share: Vec<_> = self.prefixes.iter().map(String::as_str).filter(|p| p.starts_with(asked)).collect();
        share.sort_unstable();
        share.dedup_by(|later, earlier| later.starts_with(*earlier));
        share
    }

    /// A request passes whole or not at all, so that sending it again keeps its events in order.
    pub fn spend(&self, events: usize, now: Instant) -> Result<(), Refused> {
        let mut paid_until = self.paid_until.lock().unwrap_or_else(PoisonError::into_inner);
        if *paid_until > now + BURST {
            return Err(Cause::Limit.because(format!("more than {} events a second", self.rate)));
        }
        *paid_until = now.max(*paid_until) + Duration::from_secs(events.max(1) as u64) / self.rate.get();
        Ok(())
    }
}

/// Whether it changes no more than the control room's style and shot lengths.
fn sets_only_pace(update: &Update) -> bool {
    let Update { style, over, min_shot, max_shot, .. } = update;
    *update
        == Update { style: style.clone(), over: *over, min_shot: *min_shot, max_shot: *max_shot, ..Update::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_gets_its_rate_and_one_second_more() {
        let (grant, start) = (Grant::new(Token::default(), NonZeroU32::new(100).unwrap()), Instant::now());
        let tries = (0..10_000).map(|millisecond| grant.spend(1, start + Duration::from_millis(millisecond)));
        assert!((1099..=1101).contains(&tries.flatten().count()));
    }
}
