//! The time of day, which never goes back.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Instant, SystemTime};

use boardroom_room::Timestamp;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time of day at `START` in microseconds: the latest that the system's clock has ever made it.
static START_TIME: AtomicI64 = AtomicI64::new(0);

/// When the system's clock was last read, in milliseconds from `START`.
static LAST_READ: AtomicI64 = AtomicI64::new(-1);

/// Milliseconds since 1970. If the system's clock is set back, this goes on at its usual pace from
/// where it was, until the program ends. So that gives nobody time.
pub(crate) fn now() -> Timestamp {
    let since_start = START.elapsed().as_micros() as i64;
    // A move asks many times, and once a millisecond is often enough to notice a step forward.
    if LAST_READ.load(Ordering::Acquire) != since_start / 1000 {
        let by_system = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        // Read second, so that a delay between the two can only make the start seem earlier.
        let start_time = by_system.as_micros() as i64 - START.elapsed().as_micros() as i64;
        START_TIME.fetch_max(start_time, Ordering::Relaxed);
        LAST_READ.store(since_start / 1000, Ordering::Release);
    }
    ((START_TIME.load(Ordering::Relaxed) + since_start) / 1000) as Timestamp
}
