//! Keeps other sites' pages off the port: by `Origin`, and by `Host` for a site that points its own name at it.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{Method, StatusCode, Version, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tonic::Status;

use super::failure::Failure;
use crate::config::Config;

pub async fn admit(State(config): State<Arc<Config>>, request: Request, next: Next) -> Result<Response, Failure> {
    let (headers, allowed) = (request.headers(), &config.port);
    let host = request.uri().authority().map(Authority::as_str).or(headers.get(header::HOST).map(text));
    let origin = headers.get(header::ORIGIN).cloned();
    // No browser can make such a request, and services call each other by all sorts of names.
    let is_service = request.version() == Version::HTTP_2 && is_grpc(headers) && origin.is_none();
    if !is_service && host.is_some_and(|host| !is_own_host(host, &allowed.hosts)) {
        return Err(Status::permission_denied("this Host is not allowed; add it to port.hosts in the config").into());
    }

    let is_own = |origin: &str| origin.split_once("://").zip(host).is_some_and(|((_, a), b)| a.eq_ignore_ascii_case(b));
    let Some(origin) = origin.filter(|origin| !is_own(text(origin))) else { return Ok(next.run(request).await) };
    if !is_listed(text(&origin), &allowed.origins) {
        return Err(
            Status::permission_denied("this Origin is not allowed; add it to port.origins in the config").into()
        );
    }
    let response = match *request.method() {
        Method::OPTIONS => {
            let may_send = [(header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type")];
            (StatusCode::NO_CONTENT, may_send).into_response()
        }
        _ => next.run(request).await,
    };
    Ok(([(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin), (header::VARY, header::ORIGIN.into())], response)
        .into_response())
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
