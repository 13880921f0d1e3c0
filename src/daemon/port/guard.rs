//! Every request passes here: other sites' pages are kept off, and all but a few paths need a token.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{Method, StatusCode, Version, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tonic::Status;

use super::Port;
use super::access::Access;
use super::caller::Caller;
use super::failure::Failure;
use super::listener::{self, Line};
use super::meters::Reason;

/// Orchestrators send no token.
const PROBES: [&str; 4] = ["/healthz", "/readyz", "/grpc.health.v1.Health/Check", "/grpc.health.v1.Health/Watch"];
/// These hold no data, and a browser fetches them before the page has read its token.
const VIEWER: [&str; 4] = ["/", "/viewer.js", "/viewer.css", "/favicon.ico"];

pub async fn admit(State(port): State<Port>, mut request: Request, next: Next) -> Response {
    let origin = match other_origin(&port, &request) {
        Ok(origin) => origin,
        Err(why) => return refusal(&request, port.meters.refuse(Reason::Site, Status::permission_denied(why))),
    };
    let response = if origin.is_some() && request.method() == Method::OPTIONS {
        let may_send = [(header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type")];
        (StatusCode::NO_CONTENT, may_send).into_response()
    } else {
        match identify(port, &mut request) {
            Ok(()) => next.run(request).await,
            Err(status) => refusal(&request, status),
        }
    };
    let cors = |origin| [(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin), (header::VARY, header::ORIGIN.into())];
    (origin.map(cors), response).into_response()
}

/// Leaves a [`Caller`] in the request, unless its path needs none.
fn identify(port: Port, request: &mut Request) -> Result<(), Status> {
    let (line, path) = (request.extensions().get::<Arc<Line>>().expect("the listener adds it"), request.uri().path());
    if line.overflow {
        line.turned_away.notify_one();
        return if PROBES.contains(&path) { Ok(()) } else { Err(listener::too_many(&port)) };
    }
    match port.access.identify(request.headers()) {
        Ok(grant) => {
            line.trusted.store(true, Ordering::Relaxed);
            request.extensions_mut().insert(Caller { port, grant });
            Ok(())
        }
        Err(_) if PROBES.contains(&path) || VIEWER.contains(&path) => Ok(()),
        Err(status) => Err(port.meters.refuse(Reason::Token, status)),
    }
}

/// The origin of the page that made the request, if that is not the viewer.
fn other_origin(port: &Port, request: &Request) -> Result<Option<HeaderValue>, &'static str> {
    let (headers, allowed) = (request.headers(), &port.scenes.config.port);
    let host = request.uri().authority().map(Authority::as_str).or(headers.get(header::HOST).map(text));
    let origin = headers.get(header::ORIGIN);
    // No browser can make such a request, and services call each other by all sorts of names.
    let is_service = request.version() == Version::HTTP_2 && is_grpc(headers) && origin.is_none();
    // A site can point its own name at the daemon, but that gets it no token.
    let is_open = matches!(port.access, Access::Open(_));
    if is_open && !is_service && host.is_some_and(|host| !is_own_host(host, &allowed.hosts)) {
        return Err("this Host is not allowed; add it to port.hosts in the config");
    }
    let is_own = |origin: &str| origin.split_once("://").zip(host).is_some_and(|((_, a), b)| a.eq_ignore_ascii_case(b));
    match origin.filter(|origin| !is_own(text(origin))) {
        Some(origin) if !is_listed(text(origin), &allowed.origins) => {
            Err("this Origin is not allowed; add it to port.origins in the config")
        }
        origin => Ok(origin.cloned()),
    }
}

/// A status, in the form that the request's sender can read.
fn refusal(request: &Request, status: Status) -> Response {
    if request.version() == Version::HTTP_2 && is_grpc(request.headers()) {
        status.into_http()
    } else {
        Failure(status).into_response()
    }
}

pub fn is_grpc(headers: &HeaderMap) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|kind| text(kind).starts_with("application/grpc"))
}

fn text(value: &HeaderValue) -> &str {
    value.to_str().unwrap_or_default()
}

fn is_own_host(host: &str, allowed: &[String]) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_end_matches('.');
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || name.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"))
        || is_listed(name, allowed)
}

fn is_listed(name: &str, list: &[String]) -> bool {
    list.iter().any(|entry| entry == "*" || entry.eq_ignore_ascii_case(name))
}
