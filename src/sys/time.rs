//! The wall clock.

use std::time::SystemTime;

use boardroom_room::Timestamp;

/// Milliseconds since 1970, or 0 if the clock is set before that.
pub(crate) fn now() -> Timestamp {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis() as Timestamp
}
