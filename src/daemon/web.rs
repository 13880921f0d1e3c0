//! What orchestrators and Prometheus ask over HTTP, and readiness for gRPC's health service too.

use std::sync::Arc;

use axum::http::{StatusCode, header::CONTENT_TYPE};
use axum::{Router, routing::get};
use tokio::sync::Mutex;
use tonic_health::ServingStatus;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use super::grpc::SERVICE_NAME;
use super::telemetry::Telemetry;

pub fn routes(telemetry: &Arc<Telemetry>, readiness: &Readiness) -> Router {
    let (telemetry, readiness) = (telemetry.clone(), readiness.clone());
    let metrics = async move || ([(CONTENT_TYPE, "text/plain; version=0.0.4")], telemetry.render());
    let ready = async move || match *readiness.state.lock().await {
        State::Ready => (StatusCode::OK, "ready\n"),
        State::NoBroker => (StatusCode::SERVICE_UNAVAILABLE, "not connected to NATS\n"),
        State::Draining => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
    };
    let index = "Shotcaller. Watch a scene over gRPC on this port; see also /metrics, /healthz and /readyz.\n";
    Router::new()
        .route("/", get(index))
        .route("/metrics", get(metrics))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .route("/{path}", get(StatusCode::NOT_FOUND))
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    NoBroker,
    Ready,
    Draining,
}

/// Whether events would be heard now.
#[derive(Clone)]
pub struct Readiness {
    state: Arc<Mutex<State>>,
    reporter: HealthReporter,
}

impl Readiness {
    pub async fn new() -> Self {
        let readiness = Self { state: Arc::new(Mutex::new(State::NoBroker)), reporter: HealthReporter::new() };
        readiness.set(State::NoBroker).await;
        readiness
    }

    pub fn grpc_service(&self) -> HealthServer<HealthService> {
        HealthServer::new(HealthService::from_health_reporter(self.reporter.clone()))
    }

    pub async fn set_connected(&self, connected: bool) {
        self.set(if connected { State::Ready } else { State::NoBroker }).await;
    }

    pub async fn set_draining(&self) {
        self.set(State::Draining).await;
    }

    async fn set(&self, new: State) {
        let mut state = self.state.lock().await;
        if *state != State::Draining {
            *state = new;
        }
        let status = if *state == State::Ready { ServingStatus::Serving } else { ServingStatus::NotServing };
        for service in ["", SERVICE_NAME] {
            self.reporter.set_service_status(service, status).await;
        }
    }
}
