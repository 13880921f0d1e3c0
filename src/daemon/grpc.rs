//! The `Director` service, with health and reflection.

use std::pin::Pin;
use std::sync::Arc;

use futures_util::{Stream, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::{Request, Response, Status, service::Routes};

use self::generated::director_server::{Director, DirectorServer};
use super::feed::Encoded;
use super::scenes::Scenes;
use super::web::Readiness;
use crate::wire::{Axes, PublishRequest, PublishResponse, SCHEMA, WatchRequest};

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/shotcaller.v1.rs"));
}

pub use self::generated::director_server::SERVICE_NAME;

/// A request may hold this many events of the largest size.
const EVENTS_PER_REQUEST: usize = 8;
/// The most events in a request, so that its answer fits a client's default limit.
const MOST_EVENTS: usize = 10_000;

pub fn routes(scenes: Scenes, readiness: &Readiness) -> anyhow::Result<Routes> {
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(SCHEMA)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let limits = scenes.config.daemon.clone();
    let service = Service { scenes, seats: Arc::new(Semaphore::new(limits.watchers as usize)) };
    let largest = limits.event_bytes.max(1 << 20).saturating_mul(EVENTS_PER_REQUEST);
    Ok(Routes::new(DirectorServer::new(service).max_decoding_message_size(largest))
        .add_service(readiness.grpc_service())
        .add_service(reflection().build_v1()?)
        .add_service(reflection().build_v1alpha()?))
}

struct Service {
    scenes: Scenes,
    seats: Arc<Semaphore>,
}

/// A watcher's place under the limit, and in the gauge, for as long as its stream lives.
struct Seat {
    _permit: OwnedSemaphorePermit,
    watchers: metrics::Gauge,
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.watchers.decrement(1);
    }
}

#[tonic::async_trait]
impl Director for Service {
    type WatchStream = Pin<Box<dyn Stream<Item = Result<Encoded, Status>> + Send>>;

    async fn publish(&self, request: Request<PublishRequest>) -> Result<Response<PublishResponse>, Status> {
        let events = request.into_inner().events;
        if events.len() > MOST_EVENTS {
            return Err(Status::invalid_argument(format!(
                "{} events in one request; the limit is {MOST_EVENTS}",
                events.len()
            )));
        }
        Ok(Response::new(PublishResponse { results: self.scenes.publish(events).await? }))
    }

    async fn watch(&self, request: Request<WatchRequest>) -> Result<Response<Self::WatchStream>, Status> {
        let WatchRequest { scene, after_seq, axes } = request.into_inner();
        let axes = Axes::try_from(axes).map_err(|_| Status::invalid_argument(format!("there are no axes {axes}")))?;
        let _permit = self.seats.clone().try_acquire_owned().map_err(|_| {
            Status::resource_exhausted(format!("there are {} watchers already", self.scenes.config.daemon.watchers))
        })?;
        let seat = Seat { _permit, watchers: self.scenes.telemetry.watchers.clone() };
        seat.watchers.increment(1);
        let commands = self.scenes.watch(scene, after_seq).await?.map(move |command| {
            let _held = &seat;
            command.map(|command| command.in_axes(axes))
        });
        Ok(Response::new(Box::pin(commands)))
    }
}
