//! Errors as RFC 9457 problem documents. The one place that gives each code its status.

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::app::views::reasons::{ProblemArgs, ProblemReason};
use crate::app::{Code, Error};

pub const MEDIA_TYPE: &str = "application/problem+json";

#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`: `code` tells problems apart.
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    code: Code,
    #[schema(value_type = ProblemReason)]
    reason: String,
    #[schema(value_type = ProblemArgs)]
    args: Map<String, Value>,
    /// The cause, in English.
    detail: String,
    #[serde(skip)]
    retry_after: Option<u64>,
}

pub fn status(code: Code) -> StatusCode {
    match code {
        Code::InvalidRequest => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::Forbidden => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::NotYourTurn
        | Code::StaleVersion
        | Code::MatchOver
        | Code::MatchFull
        | Code::NameTaken => StatusCode::CONFLICT,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::IllegalAction => StatusCode::UNPROCESSABLE_ENTITY,
        Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::Busy => StatusCode::SERVICE_UNAVAILABLE,
        Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl Problem {
    pub fn with_status(
        Error { code, statement, detail, retry_after }: Error,
        status: StatusCode,
    ) -> Problem {
        let title = status.canonical_reason().unwrap_or_default();
        Problem {
            kind: "about:blank",
            title,
            status: status.as_u16(),
            code,
            reason: statement.reason,
            args: statement.args,
            detail,
            retry_after,
        }
    }

    /// A whole response, for a connection that is refused before its request is read.
    pub fn as_http(&self) -> String {
        let body = serde_json::to_string(self).expect("plain data");
        let Problem { status, title, retry_after, .. } = self;
        format!(
            "HTTP/1.1 {status} {title}\r\ncontent-type: {MEDIA_TYPE}\r\ncontent-length: {}\r\n\
             retry-after: {}\r\nconnection: close\r\n\r\n{body}",
            body.len(),
            retry_after.unwrap_or(1),
        )
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let status = status(error.code);
        Problem::with_status(error, status)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or_default();
        // Not the detail, which may quote what was sent.
        tracing::info!(status = self.status, code = ?self.code, reason = self.reason, "a request was refused");
        let mut headers = HeaderMap::new();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE));
        headers.extend(self.retry_after.map(|seconds| (header::RETRY_AFTER, seconds.into())));
        if self.code == Code::Unauthenticated {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        (status, headers, Json(self)).into_response()
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        Problem::from(self).into_response()
    }
}
