//! What an operator's tools ask for: health and metrics.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;

use super::app::App;
use super::error::ApiError;
use crate::runtime::storage_failure;

const COMMIT_SECONDS_BUCKETS: [f64; 9] = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.05, 0.2, 1.0, 5.0];

/// The exporter keeps every sample until it is told to sum them up.
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);

pub(super) async fn health(State(app): State<Arc<App>>) -> Result<&'static str, ApiError> {
    let store = app.rooms.store();
    store.check_health().await.map_err(storage_failure)?;
    Ok("ok\n")
}

/// Starts recording metrics, and returns a future that serves them. Until then, counting costs
/// nothing. Metrics have a port of their own, which no proxy passes on.
pub(super) fn serve_metrics(
    listener: TcpListener,
    app: Arc<App>,
) -> Result<impl Future<Output = ()>> {
    let exporter = PrometheusBuilder::new()
        .set_buckets(&COMMIT_SECONDS_BUCKETS)?
        .install_recorder()?;
    let upkeep_handle = exporter.clone();
    let render = move || {
        metrics::gauge!("boardroom_connections").set(app.limits.connection_count() as f64);
        metrics::gauge!("boardroom_rooms_loaded").set(app.rooms.loaded_count() as f64);
        metrics::gauge!("boardroom_engine_jobs").set(app.rooms.engines().job_count() as f64);
        std::future::ready((
            [(header::CONTENT_TYPE, "text/plain; version=0.0.4")],
            exporter.render(),
        ))
    };
    let upkeep = async move {
        loop {
            tokio::time::sleep(UPKEEP_INTERVAL).await;
            upkeep_handle.run_upkeep();
        }
    };
    let serving = axum::serve(listener, Router::new().route("/metrics", get(render))).into_future();
    Ok(async {
        let _ = tokio::join!(serving, upkeep);
    })
}
