//! What a caller can ask of the scenes. Every transport goes through here, so a token means the same on each.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::FromRequestParts;
use axum::http::{Extensions, request::Parts};
use futures_util::Stream;
use tokio::sync::SemaphorePermit;
use tonic::Status;

use super::Port;
use super::access::Grant;
use super::batch::Batch;
use super::failure::Failure;
use super::meters::Reason;
use crate::config::Scope;
use crate::daemon::item::Item;
use crate::daemon::scenes::Listing;
use crate::daemon::shard::turn_away;
use crate::daemon::telemetry::Transport;
use crate::story::{Cause, Refused};
use crate::wire::Receipt;

/// On a status: nothing in the request was directed, and it may be sent again after a second. A gRPC client's own
/// retry policy reads the second of these.
const RETRY_AFTER: [(&str, u32); 2] = [("retry-after", 1), ("grpc-retry-pushback-ms", 1000)];

/// Someone whom the guard has let in.
#[derive(Clone)]
pub struct Caller {
    pub port: Port,
    pub grant: Arc<Grant>,
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        Ok(Self::of(&mut parts.extensions)?)
    }
}

impl Caller {
    pub fn of(extensions: &mut Extensions) -> Result<Self, Status> {
        extensions.remove().ok_or_else(|| Status::unauthenticated("this daemon needs a token"))
    }

    /// Directs the events that the token may send, and answers for each.
    pub async fn publish(&self, batch: Batch, via: Transport) -> Result<Vec<Receipt>, Status> {
        self.may_publish()?;
        let weight = batch.weight();
        let mut events = batch.into_events().map_err(|refused| self.unreadable(refused))?;
        let _room = self.reserve(weight)?;
        self.grant.spend(events.len(), Instant::now()).map_err(|refused| self.later(Reason::Rate, refused))?;

        if events.iter().all(|event| self.grant.may_send(event).is_ok()) {
            return self.port.scenes.publish(events, via).await;
        }
        let (mut denials, telemetry) = (Vec::with_capacity(events.len()), &self.port.scenes.telemetry);
        events.retain(|event| {
            denials.push(self.grant.may_send(event).err().map(|refused| turn_away(telemetry, event, via, refused)));
            matches!(denials.last(), Some(None))
        });
        let mut receipts = self.port.scenes.publish(events, via).await?.into_iter();
        Ok(denials.into_iter().filter_map(|denial| denial.or_else(|| receipts.next())).collect())
    }

    pub async fn watch(
        &self,
        scene: String,
        after: Option<u32>,
        story: bool,
    ) -> Result<impl Stream<Item = Result<Item, Status>> + Unpin + use<>, Status> {
        self.needs(&[Scope::Watch])?;
        self.grant.covers(&scene).map_err(|refused| self.forbid(refused))?;
        self.port.scenes.watch(scene, after, story).await
    }

    /// The open scenes under a prefix that the token may watch.
    pub async fn list(&self, prefix: &str) -> Result<Listing, Status> {
        self.needs(&[Scope::Watch])?;
        let mut all = Listing::default();
        for prefix in self.grant.share_of(prefix) {
            let part = self.port.scenes.list(prefix).await?;
            all.scenes.extend(part.scenes);
            (all.styles, all.more) = (part.styles, all.more || part.more);
        }
        Ok(all)
    }

    pub fn may_publish(&self) -> Result<(), Status> {
        self.needs(&[Scope::Publish, Scope::Operate])
    }

    pub fn needs(&self, any: &[Scope]) -> Result<(), Status> {
        self.grant.needs(any).map_err(|refused| self.forbid(refused))
    }

    /// Memory for a request, until it is answered. One that outweighs the whole allowance may go alone.
    pub fn reserve(&self, bytes: usize) -> Result<SemaphorePermit<'_>, Status> {
        let most = self.port.scenes.config.port.waiting_bytes.get();
        self.port.room.try_acquire_many(bytes.min(most as usize) as u32).map_err(|_| {
            self.later(Reason::Memory, Cause::Limit.because(format!("requests of {most} bytes are waiting already")))
        })
    }

    pub fn unreadable(&self, refused: Refused) -> Status {
        self.port.meters.refuse(Reason::Unreadable, Failure::invalid(refused).0)
    }

    fn forbid(&self, refused: Refused) -> Status {
        self.port.meters.refuse(Reason::Scope, Status::permission_denied(refused.message))
    }

    fn later(&self, reason: Reason, refused: Refused) -> Status {
        let mut status = Status::resource_exhausted(format!("{refused}; nothing was directed, so send it again soon"));
        for (key, wait) in RETRY_AFTER {
            status.metadata_mut().insert(key, wait.into());
        }
        self.port.meters.refuse(reason, status)
    }
}
