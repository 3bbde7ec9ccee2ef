//! The time of day, which never goes back.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Instant, SystemTime};

use boardroom_room::Timestamp;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time of day at `START` in microseconds: the latest that the system's clock has ever made it.
static START_TIME: AtomicI64 = AtomicI64::new(0);

/// Milliseconds since 1970. If the system's clock is set back, this goes on at its usual pace from
/// where it was, until the program ends. So that gives nobody time.
pub(crate) fn now() -> Timestamp {
    let start = *START;
    let by_system = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    // Read second, so that a delay between the two readings can only make the start seem earlier.
    let since_start = start.elapsed().as_micros() as i64;
    let start_time = by_system.as_micros() as i64 - since_start;
    let mut latest = START_TIME.load(Ordering::Relaxed);
    if start_time > latest {
        latest = START_TIME
            .fetch_max(start_time, Ordering::Relaxed)
            .max(start_time);
    }
    ((latest + since_start) / 1000) as Timestamp
}
