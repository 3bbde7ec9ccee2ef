//! Refusals that several parts of the server give.

use boardroom_room::{Code, Refusal, message};

pub(crate) fn no_such_room() -> Refusal {
    Code::NotFound.because(message!("server-no-such-room"))
}

/// Logs the cause for the operator, and gives the client something it can act on.
pub(crate) fn storage_failure(error: anyhow::Error) -> Refusal {
    tracing::error!(error = format!("{error:#}"), "the database failed");
    metrics::counter!("boardroom_database_failures_total").increment(1);
    Code::Unavailable.because(message!("server-database-failed"))
}
