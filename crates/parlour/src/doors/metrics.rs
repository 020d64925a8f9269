//! Prometheus metrics, on an address of their own.

use std::time::Duration;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder};

use crate::app::App;

const BUCKETS: [f64; 10] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];
/// Samples pile up until they are sorted into buckets.
const UPKEEP: Duration = Duration::from_secs(5);

/// Until this is called, nothing is recorded.
pub fn router(app: &App) -> Result<Router, BuildError> {
    let recorder = PrometheusBuilder::new().set_buckets(&BUCKETS)?.install_recorder()?;
    for rules in parlour_rules::catalog::all() {
        metrics::counter!("parlour_moves_total", "game" => rules.id).increment(0);
    }
    let (app, kept) = (app.clone(), recorder.clone());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            kept.run_upkeep();
        }
    });
    let scrape = async move || {
        app.update_gauges().await;
        ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], recorder.render())
    };
    Ok(Router::new().route("/metrics", get(scrape)))
}
