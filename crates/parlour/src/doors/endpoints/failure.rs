//! Errors as Endpoints clients expect them.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::{Code, Error};

pub struct Failure(Error);

#[derive(Serialize, ToSchema)]
pub struct ErrorForm {
    #[schema(inline)]
    error: Summary,
}

#[derive(Serialize, ToSchema)]
struct Summary {
    code: u16,
    message: String,
    #[schema(inline)]
    errors: Vec<Cause>,
}

#[derive(Serialize, ToSchema)]
struct Cause {
    domain: &'static str,
    reason: &'static str,
    message: String,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Error { code, detail: message, retry_after, .. } = self.0;
        let (status, reason) = match code {
            Code::NotFound => (StatusCode::NOT_FOUND, "notFound"),
            Code::NameTaken => (StatusCode::CONFLICT, "conflict"),
            Code::RateLimited => (StatusCode::TOO_MANY_REQUESTS, "rateLimitExceeded"),
            Code::Busy | Code::Internal => (StatusCode::SERVICE_UNAVAILABLE, "backendError"),
            _ => (StatusCode::BAD_REQUEST, "badRequest"),
        };
        let errors = vec![Cause { domain: "global", reason, message: message.clone() }];
        let wait = retry_after.map(|seconds| [(axum::http::header::RETRY_AFTER, seconds)]);
        (
            status,
            wait,
            Json(ErrorForm { error: Summary { code: status.as_u16(), message, errors } }),
        )
            .into_response()
    }
}
