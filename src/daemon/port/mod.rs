//! The one port: gRPC, WebSocket, the viewer, and HTTP for operators.
//!
//! The `listener` takes a connection, the `guard` turns each request's token into a `caller`, and only that reaches
//! [`Scenes`].

mod access;
mod batch;
mod caller;
mod failure;
mod grpc;
mod guard;
mod http;
mod listener;
mod meters;
mod tls;
mod ws;

use std::ops::Deref;
use std::sync::Arc;

use axum::{Router, middleware, routing::any};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::access::Access;
pub use self::grpc::SERVICE_NAME;
use self::meters::Meters;
use super::readiness::Readiness;
use super::scenes::Scenes;

/// A request may hold this many events of the largest size.
const EVENTS_PER_REQUEST: usize = 8;

/// What every handler shares.
#[derive(Clone)]
struct Port(Arc<Shared>);

struct Shared {
    scenes: Scenes,
    readiness: Readiness,
    access: Access,
    meters: Meters,
    /// Bytes for requests that wait for their turn.
    room: Semaphore,
    stop: CancellationToken,
    /// Connections, and the sockets that they have turned into.
    tasks: TaskTracker,
}

impl Deref for Port {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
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
    let (config, address) = (scenes.config.clone(), listener.local_addr()?);
    let (access, tls) = (Access::new(config.tokens_for(address)?, &config), tls::acceptor(&config.port)?);
    if tls.is_none() && !address.ip().to_canonical().is_loopback() {
        tracing::warn!("tokens cross the network in the clear; set port.certificate, or end TLS at a proxy");
    }
    let (room, tasks) = (Semaphore::new(config.port.waiting_bytes.get() as usize), TaskTracker::new());
    let port = Port(Arc::new(Shared { scenes, readiness, access, meters: Meters::new(), room, stop, tasks }));
    let routes: Router = http::routes()
        .route("/v1/ws", any(ws::upgrade))
        .with_state(port.clone())
        .merge(grpc::routes(&port)?)
        .fallback(http::not_found)
        .layer(middleware::from_fn_with_state(port.clone(), guard::admit));
    listener::accept(listener, tls, routes.with_state(()), &port).await;
    port.tasks.close();
    port.tasks.wait().await;
    Ok(())
}
