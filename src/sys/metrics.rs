//! Metrics that more than one layer records.

/// Notes for the metrics that a limit was reached.
pub(crate) fn count_limit<T>(limit: &'static str, refusal: T) -> T {
    metrics::counter!("boardroom_limits_reached_total", "limit" => limit).increment(1);
    refusal
}
