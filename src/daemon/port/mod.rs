//! The one port: gRPC, WebSocket, the viewer, and HTTP for operators. It reaches scenes only through [`Scenes`].

mod failure;
mod grpc;
mod guard;
mod http;
mod listener;
mod ws;

use axum::{Router, middleware, routing::any};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::grpc::SERVICE_NAME;
use super::readiness::Readiness;
use super::scenes::Scenes;

/// A request may hold this many events of the largest size.
const EVENTS_PER_REQUEST: usize = 8;

/// What every handler shares.
#[derive(Clone)]
struct Port {
    scenes: Scenes,
    readiness: Readiness,
    stop: CancellationToken,
    /// Connections, and the sockets that they have turned into.
    tasks: TaskTracker,
}

impl Port {
    fn largest_request(&self) -> usize {
        self.scenes.config.daemon.event_bytes.max(1 << 20).saturating_mul(EVENTS_PER_REQUEST)
    }
}

/// Serves until `stop`, and then until every connection has finished.
pub async fn serve(
    listener: TcpListener,
    scenes: Scenes,
    readiness: Readiness,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let port = Port { scenes, readiness, stop, tasks: TaskTracker::new() };
    let routes: Router = http::routes(&port)
        .route("/v1/ws", any(ws::upgrade))
        .with_state(port.clone())
        .merge(grpc::routes(&port)?.into_axum_router())
        .fallback(http::not_found)
        .layer(middleware::from_fn_with_state(port.scenes.config.clone(), guard::admit));
    listener::accept(listener, routes.with_state(()), &port).await;
    port.tasks.close();
    port.tasks.wait().await;
    Ok(())
}
