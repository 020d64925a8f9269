//! For supervisors and load balancers.

use axum::Router;
use axum::extract::State;
use axum::routing::get;

use crate::app::{App, Result};

pub(super) fn routes() -> Router<App> {
    Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(ready))
}

async fn ready(State(app): State<App>) -> Result<&'static str> {
    app.ready().await.map(|()| "ready\n")
}
