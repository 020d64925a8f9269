//! An answer that does not fit the connection's buffer stays in memory until its client has read
//! it. So it needs a permit, whichever route made it.

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::credentials;
use crate::app::{App, Error, Peer, Permit, Requester, Result, Work};

const LONGEST_FREE: u64 = 128 * 1024;

/// JSON that was written away from the threads that answer requests.
pub struct JsonText(pub Vec<u8>);

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

struct Held {
    bytes: Bytes,
    _permit: Permit,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Only answers that changed nothing are so long, so refusing one loses nothing.
pub(super) async fn hold(
    State(app): State<App>,
    from: Peer,
    request: Request,
    next: Next,
) -> Result<Response> {
    let token = credentials::any_token(request.headers());
    let response = next.run(request).await;
    let Some(size) = response.body().size_hint().exact().filter(|&size| size > LONGEST_FREE) else {
        return Ok(response);
    };
    let reader = match token {
        Some(token) => app.players().admit(token).await?.map(|pass| pass.player),
        None => None,
    };
    let requester = Requester::of_reader(reader.as_ref(), from);
    let _permit = app.permit(Work::Download, requester, size as usize)?;
    let (head, body) = response.into_parts();
    let bytes = axum::body::to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
    Ok(Response::from_parts(head, Body::from(Bytes::from_owner(Held { bytes, _permit }))))
}
