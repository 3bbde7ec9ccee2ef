//! What a client is told when the store fails.

use boardroom_room::{Code, Refusal};

/// Logs the cause for the operator, and gives the client something it can act on.
pub(crate) fn storage_failure(error: anyhow::Error) -> Refusal {
    tracing::error!(error = format!("{error:#}"), "the database failed");
    metrics::counter!("boardroom_database_failures_total").increment(1);
    Code::Unavailable.because("The server cannot save or read games just now.")
}
