//! The wall clock.

use std::time::SystemTime;

use boardroom_room::Timestamp;

pub(crate) fn now() -> Timestamp {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as Timestamp)
}
