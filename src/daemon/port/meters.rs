//! The port's own metrics.

use metrics::{Counter, Gauge, counter, describe_counter, describe_gauge, gauge};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tonic::Status;

use crate::daemon::telemetry::Throttle;

/// Why a whole request or connection was turned away.
#[derive(Clone, Copy)]
pub enum Reason {
    Token,
    Scope,
    Site,
    Rate,
    Memory,
    Unreadable,
    Connections,
    Tls,
}

const REASONS: [&str; 8] = ["token", "scope", "site", "rate", "memory", "unreadable", "connections", "tls"];

pub struct Meters {
    handle: PrometheusHandle,
    refused: [(Counter, Throttle); REASONS.len()],
    pub connections: Gauge,
}

impl Meters {
    pub fn new() -> Self {
        let recorder = PrometheusBuilder::new().build_recorder();
        metrics::with_local_recorder(&recorder, || {
            describe_counter!("shotcaller_requests_refused_total", "Requests and connections turned away whole");
            describe_gauge!("shotcaller_connections", "Connections to the port");
            let refused = |reason| counter!("shotcaller_requests_refused_total", "reason" => reason);
            Self {
                handle: recorder.handle(),
                refused: REASONS.map(|reason| (refused(reason), Throttle::default())),
                connections: gauge!("shotcaller_connections"),
            }
        })
    }

    /// Counts a refusal, and now and then logs it.
    pub fn refuse(&self, reason: Reason, status: Status) -> Status {
        let (counter, log) = &self.refused[reason as usize];
        counter.increment(1);
        log.then(|| tracing::warn!(reason = REASONS[reason as usize], why = status.message(), "refused a request"));
        status
    }

    pub fn render(&self) -> String {
        self.handle.render()
    }
}
