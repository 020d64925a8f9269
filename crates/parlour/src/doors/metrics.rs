//! Prometheus metrics, on an address of their own.

use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::app::App;

pub fn router(app: &App) -> Router {
    let app = app.clone();
    let scrape =
        async move || ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], app.scrape().await);
    Router::new().route("/metrics", get(scrape))
}
