//! Connections. This is hyper's own server because tonic's does no upgrades, and axum's has no HTTP/2 settings.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use axum::http::Request;
use axum::{Router, serve::Listener};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tonic::Status;
use tower::ServiceExt;

use super::Port;
use super::meters::Reason;

/// How often a quiet peer is pinged, so that one who has vanished gives up its seat.
pub const PING: Duration = Duration::from_secs(30);
/// Connections past the limit that are kept long enough to be told so. Any more are just closed.
const OVERFLOW: usize = 256;
/// The most bytes in a request's headers.
const HEADER_BYTES: usize = 64 << 10;

/// A connection's place under the limit. Each of its requests holds it, and so does the socket that it turns into.
pub struct Line {
    /// It came past the limit, so the guard answers only probes.
    pub overflow: bool,
    /// It has shown a valid token, so it may stay.
    pub trusted: AtomicBool,
    /// It has been told of the limit, and should close, so that its client makes a new one next time.
    pub turned_away: Notify,
    _permit: OwnedSemaphorePermit,
    port: Port,
}

impl Drop for Line {
    fn drop(&mut self) {
        self.port.meters.connections.decrement(1);
    }
}

/// Takes connections until the port stops.
pub async fn accept(mut listener: TcpListener, tls: Option<TlsAcceptor>, routes: Router, port: &Port) {
    let limit = port.scenes.config.port.connections.get() as usize;
    let [room, overflow] = [limit, OVERFLOW].map(|permits| Arc::new(Semaphore::new(permits)));
    while let Some((stream, _)) = port.stop.run_until_cancelled(Listener::accept(&mut listener)).await {
        let place = |room: &Arc<Semaphore>, overflow| room.clone().try_acquire_owned().map(|permit| (permit, overflow));
        let Ok((_permit, overflow)) = place(&room, false).or_else(|_| place(&overflow, true)) else {
            too_many(port);
            continue;
        };
        // With Nagle's algorithm, small commands wait tens of milliseconds for an acknowledgement.
        stream.set_nodelay(true).ok();
        port.meters.connections.increment(1);
        let (trusted, turned_away) = Default::default();
        let line = Arc::new(Line { overflow, trusted, turned_away, _permit, port: port.clone() });
        port.tasks.spawn(greet(stream, tls.clone(), routes.clone(), line));
    }
}

pub fn too_many(port: &Port) -> Status {
    let why = format!("there are {} connections already", port.scenes.config.port.connections);
    port.meters.refuse(Reason::Connections, Status::resource_exhausted(why))
}

/// The handshake is made on the connection's own task, so a silent peer holds up nobody.
async fn greet(stream: TcpStream, tls: Option<TlsAcceptor>, routes: Router, line: Arc<Line>) {
    let port = line.port.clone();
    let patience = Duration::from_secs_f64(port.scenes.config.port.greeting_seconds);
    let Some(tls) = tls else { return Box::pin(serve(stream, routes, line, patience)).await };
    match port.stop.run_until_cancelled(timeout(patience, Box::pin(tls.accept(stream)))).await {
        Some(Ok(Ok(stream))) => Box::pin(serve(stream, routes, line, patience)).await,
        // A load balancer's check connects and leaves.
        Some(Ok(Err(error))) if error.kind() == std::io::ErrorKind::InvalidData => {
            port.meters.refuse(Reason::Tls, Status::unavailable(format!("a TLS handshake failed: {error}")));
        }
        _ => {}
    }
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    routes: Router,
    line: Arc<Line>,
    patience: Duration,
) {
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new()).max_buf_size(HEADER_BYTES);
    // Watchers have their own limit, which refuses; hyper's would leave them waiting.
    builder.http2().timer(TokioTimer::new()).keep_alive_interval(PING).max_concurrent_streams(None);
    builder.http2().max_header_list_size(HEADER_BYTES as u32);
    let shared = line.clone();
    let service = routes.map_request(move |mut request: Request<_>| {
        request.extensions_mut().insert(shared.clone());
        request
    });
    let connection = builder.serve_connection_with_upgrades(TokioIo::new(stream), TowerToHyperService::new(service));
    let mut connection = std::pin::pin!(connection);
    let unwelcome = async || {
        sleep(patience).await;
        if line.trusted.load(Ordering::Relaxed) {
            std::future::pending().await
        }
    };
    let report = |result: Result<(), _>| result.unwrap_or_else(|error| tracing::debug!(%error, "a connection failed"));
    tokio::select! {
        result = in_turn(connection.as_mut()) => return report(result),
        () = line.port.stop.cancelled() => {}
        () = unwelcome() => {}
        () = line.turned_away.notified() => {}
    }
    connection.as_mut().graceful_shutdown();
    tokio::select! {
        result = connection => report(result),
        () = unwelcome() => {}
    }
}

/// Drives a connection, letting other tasks go first whenever it wakes. Tokio runs a woken task next, so each of a
/// connection's watchers would otherwise get a write of its own.
async fn in_turn<F: Future>(mut connection: Pin<&mut F>) -> F::Output {
    loop {
        if let Poll::Ready(outcome) = futures_util::poll!(&mut connection) {
            return outcome;
        }
        futures_util::pending!();
        tokio::task::yield_now().await;
    }
}
