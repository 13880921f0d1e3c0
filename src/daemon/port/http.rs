//! Plain HTTP: the viewer and what it asks for, and what orchestrators and Prometheus ask.

use axum::body::{Body, to_bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tonic::Status;

use super::caller::Caller;
use super::failure::Failure;
use super::{Port, guard};
use crate::config::Scope;
use crate::daemon::scenes::Listing;
use crate::script;
use crate::wire::Event;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

/// The largest script, other than event lines. A few bytes of dialogue can make a whole event.
const SCRIPT_BYTES: usize = 2 << 20;

/// Scripts are read one at a time, to leave the other cores to the scenes.
static READER: Semaphore = Semaphore::const_new(1);

pub fn routes() -> Router<Port> {
    Router::new()
        .route("/", file("text/html; charset=utf-8", include_bytes!("../../../web/dist/index.html")))
        .route("/viewer.js", file("text/javascript; charset=utf-8", include_bytes!("../../../web/dist/viewer.js")))
        .route("/viewer.css", file("text/css; charset=utf-8", include_bytes!("../../../web/dist/viewer.css")))
        .route("/v1/scenes", get(scenes))
        .route("/v1/scripts", post(read_script))
        .route("/metrics", get(metrics))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
}

fn file(kind: &'static str, bytes: &'static [u8]) -> MethodRouter<Port> {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    get((headers, bytes))
}

pub async fn not_found(headers: HeaderMap) -> Response {
    match guard::is_grpc(&headers) {
        true => Status::unimplemented("there is no such service").into_http(),
        false => Failure(Status::not_found("there is nothing at this path")).into_response(),
    }
}

async fn metrics(State(port): State<Port>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], port.scenes.telemetry.render() + &port.meters.render())
}

async fn ready(State(port): State<Port>) -> Result<&'static str, (StatusCode, String)> {
    port.readiness
        .check()
        .await
        .map(|()| "ready\n")
        .map_err(|why| (StatusCode::SERVICE_UNAVAILABLE, format!("{why}\n")))
}

#[derive(Deserialize)]
struct Filter {
    #[serde(default)]
    prefix: String,
}

async fn scenes(caller: Caller, filter: Result<Query<Filter>, QueryRejection>) -> Result<Json<Listing>, Failure> {
    Ok(Json(caller.list(&filter.map_err(Failure::invalid)?.prefix).await?))
}

#[derive(Deserialize)]
struct Upload {
    name: String,
}

#[derive(Serialize)]
struct Script {
    events: Vec<Event>,
    /// On text that was passed over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

async fn read_script(
    caller: Caller,
    upload: Result<Query<Upload>, QueryRejection>,
    body: Body,
) -> Result<Response, Failure> {
    caller.needs(&[Scope::Publish])?;
    let upload = upload.map_err(Failure::invalid)?;
    let is_events = upload.name.to_ascii_lowercase().ends_with(".jsonl");
    let largest = if is_events { caller.port.largest_request() } else { SCRIPT_BYTES };
    let body = to_bytes(body, largest).await;
    let body = body.map_err(|why| Failure::invalid(format!("{why}; a script may have {largest} bytes")))?;
    let _room = caller.reserve(body.len())?;
    let turn = READER.acquire().await;
    let reading = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        let mut notes = Vec::new();
        let script = script::parse_noting(&upload.name, &body, &mut notes).map_err(Failure::invalid)?;
        let events = script.into_iter().map(|read| read.event).collect();
        Ok(Json(Script { events, notes: notes.iter().map(ToString::to_string).collect() }).into_response())
    });
    reading.await.map_err(|_| Status::internal("the script could not be read"))?
}
