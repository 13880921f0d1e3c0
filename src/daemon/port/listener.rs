//! Connections. This is hyper's own server because tonic's does no upgrades, and axum's has no HTTP/2 settings.

use std::time::Duration;

use axum::{Router, serve::Listener};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::Port;

/// How often a quiet peer is pinged, so that one who has vanished gives up its seat.
pub const PING: Duration = Duration::from_secs(30);

/// Takes connections until the port stops.
pub async fn accept(mut listener: TcpListener, routes: Router, port: &Port) {
    while let Some((stream, _)) = port.stop.run_until_cancelled(Listener::accept(&mut listener)).await {
        // With Nagle's algorithm, small commands wait tens of milliseconds for an acknowledgement.
        stream.set_nodelay(true).ok();
        port.tasks.spawn(serve(stream, routes.clone(), port.stop.child_token()));
    }
}

async fn serve(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, routes: Router, stop: CancellationToken) {
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new());
    // Watchers have their own limit, which refuses; hyper's would leave them waiting.
    builder.http2().timer(TokioTimer::new()).keep_alive_interval(PING).max_concurrent_streams(None);
    let connection = builder.serve_connection_with_upgrades(TokioIo::new(stream), TowerToHyperService::new(routes));
    let mut connection = std::pin::pin!(connection);
    let result = match stop.run_until_cancelled(&mut connection).await {
        Some(result) => result,
        None => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    result.unwrap_or_else(|error| tracing::debug!(%error, "a connection failed"));
}
