//! The `Director` service, with health and reflection.

use std::pin::Pin;

use futures_util::{Stream, TryStreamExt};
use tonic::{Request, Response, Status, service::Routes};

use self::generated::director_server::{Director, DirectorServer};
use super::Port;
use super::batch::Batch;
use super::caller::Caller;
use crate::daemon::item::Protobuf;
use crate::daemon::telemetry::Transport;
use crate::wire::{Axes, PublishResponse, SCHEMA, WatchRequest};

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/shotcaller.v1.rs"));
}

pub use self::generated::director_server::SERVICE_NAME;

pub fn routes(port: &Port) -> anyhow::Result<Routes> {
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(SCHEMA)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    Ok(Routes::new(DirectorServer::new(Service).max_decoding_message_size(port.largest_request()))
        .add_service(port.readiness.grpc_service())
        .add_service(reflection().build_v1()?)
        .add_service(reflection().build_v1alpha()?))
}

struct Service;

#[tonic::async_trait]
impl Director for Service {
    type WatchStream = Pin<Box<dyn Stream<Item = Result<Protobuf, Status>> + Send>>;

    async fn publish(&self, mut request: Request<Batch>) -> Result<Response<PublishResponse>, Status> {
        let results = Caller::of(request.extensions_mut())?.publish(request.into_inner(), Transport::Grpc).await?;
        Ok(Response::new(PublishResponse { results }))
    }

    async fn watch(&self, mut request: Request<WatchRequest>) -> Result<Response<Self::WatchStream>, Status> {
        let caller = Caller::of(request.extensions_mut())?;
        let WatchRequest { scene, after_seq, axes } = request.into_inner();
        let axes = Axes::try_from(axes).map_err(|_| Status::invalid_argument(format!("there are no axes {axes}")))?;
        let items = caller.watch(scene, after_seq, false).await?;
        Ok(Response::new(Box::pin(items.map_ok(move |item| Protobuf(item, axes)))))
    }
}
