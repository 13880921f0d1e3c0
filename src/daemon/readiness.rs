//! Whether the daemon would hear an event now, for `/readyz` and gRPC's health service.

use std::sync::Arc;

use tokio::sync::Mutex;
use tonic_health::ServingStatus;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use super::port::SERVICE_NAME;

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

    /// Fails with the reason for not being ready.
    pub async fn check(&self) -> Result<(), &'static str> {
        match *self.state.lock().await {
            State::Ready => Ok(()),
            State::NoBroker => Err("not connected to NATS"),
            State::Draining => Err("draining"),
        }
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
