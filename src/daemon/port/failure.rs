//! A gRPC status, as HTTP and WebSocket clients get it.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tonic::{Code, Status};

pub struct Failure(pub Status);

impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        Self(status)
    }
}

impl Failure {
    /// Bad input is quoted only in part.
    pub fn invalid(why: impl ToString) -> Self {
        let why = why.to_string();
        Self(Status::invalid_argument(&why[..why.floor_char_boundary(1024)]))
    }

    pub fn json(&self) -> Value {
        json!({ "error": { "code": self.names().0, "message": self.0.message() } })
    }

    fn names(&self) -> (&'static str, StatusCode) {
        match self.0.code() {
            Code::InvalidArgument => ("INVALID_ARGUMENT", StatusCode::BAD_REQUEST),
            Code::OutOfRange => ("OUT_OF_RANGE", StatusCode::BAD_REQUEST),
            Code::NotFound => ("NOT_FOUND", StatusCode::NOT_FOUND),
            Code::Unauthenticated => ("UNAUTHENTICATED", StatusCode::UNAUTHORIZED),
            Code::PermissionDenied => ("PERMISSION_DENIED", StatusCode::FORBIDDEN),
            Code::ResourceExhausted => ("RESOURCE_EXHAUSTED", StatusCode::TOO_MANY_REQUESTS),
            Code::Unavailable => ("UNAVAILABLE", StatusCode::SERVICE_UNAVAILABLE),
            Code::DataLoss => ("DATA_LOSS", StatusCode::INTERNAL_SERVER_ERROR),
            _ => ("INTERNAL", StatusCode::INTERNAL_SERVER_ERROR),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let challenge = (self.0.code() == Code::Unauthenticated).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.names().1, challenge, Json(self.json())).into_response()
    }
}
