//! The `Director` service, with health and reflection.

use std::pin::Pin;

use axum::http::{self, StatusCode};
use axum::middleware::{self, Next};
use axum::response::IntoResponse;
use futures_util::{Stream, TryStreamExt};
use prost::Message;
use tonic::{Code, Request, Response, Status, service::Routes};

use self::generated::director_server::{Director, DirectorServer};
use super::Port;
use super::batch::Batch;
use super::caller::Caller;
use super::guard::is_grpc;
use crate::daemon::item::Protobuf;
use crate::daemon::telemetry::Transport;
use crate::wire::{Axes, PublishResponse, Receipt, Refusal, SCHEMA, WatchRequest};

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/shotcaller.v1.rs"));
}

pub use self::generated::director_server::SERVICE_NAME;

/// Refusals past this many bytes keep only their cause, so that an answer fits a client's default limit of 4 MiB.
const ANSWER_BYTES: usize = 3 << 20;

pub fn routes(port: &Port) -> anyhow::Result<axum::Router> {
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(SCHEMA)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let routes = Routes::new(DirectorServer::new(Service).max_decoding_message_size(port.largest_request()))
        .add_service(port.readiness.grpc_service())
        .add_service(reflection().build_v1()?)
        .add_service(reflection().build_v1alpha()?);
    Ok(routes.into_axum_router().route_layer(middleware::from_fn(conform)))
}

/// Follows gRPC's specification in two places where tonic does not.
async fn conform(request: axum::extract::Request, next: Next) -> axum::response::Response {
    if !is_grpc(request.headers()) {
        return StatusCode::UNSUPPORTED_MEDIA_TYPE.into_response();
    }
    // Nothing but its size puts a `Publish` out of range.
    let publishes = request.uri().path().ends_with("/Publish");
    let mut response = next.run(request).await;
    if let Some(code) = response.headers_mut().get_mut(Status::GRPC_STATUS)
        && publishes
        && Code::from_bytes(code.as_bytes()) == Code::OutOfRange
    {
        *code = http::HeaderValue::from(Code::ResourceExhausted as i32);
    }
    response
}

fn abridge(receipts: &mut [Receipt]) {
    let mut bytes = 0;
    for refusal in receipts.iter_mut().filter_map(|receipt| receipt.refusal.as_mut()) {
        bytes += refusal.encoded_len();
        if bytes > ANSWER_BYTES {
            *refusal = Refusal { cause: std::mem::take(&mut refusal.cause), ..Refusal::default() };
        }
    }
}

struct Service;

#[tonic::async_trait]
impl Director for Service {
    type WatchStream = Pin<Box<dyn Stream<Item = Result<Protobuf, Status>> + Send>>;

    async fn publish(&self, mut request: Request<Batch>) -> Result<Response<PublishResponse>, Status> {
        let mut results = Caller::of(request.extensions_mut())?.publish(request.into_inner(), Transport::Grpc).await?;
        abridge(&mut results);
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
