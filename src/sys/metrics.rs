//! Metrics that more than one layer records.

/// Counts a refusal that one of the server's limits has caused.
pub(crate) fn count_limit_reached(limit: &'static str) {
    metrics::counter!("boardroom_limits_reached_total", "limit" => limit).increment(1);
}
