//! A time limit in the thread's processor time, so that a busy machine does not change a match.

use std::fs;
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub(crate) struct Timer {
    limit: Duration,
    used_at_start: Option<Duration>,
    /// The time cannot be up before this, which spares asking the system.
    earliest_end: Mutex<Instant>,
}

impl Timer {
    pub(crate) fn start(limit: Duration) -> Self {
        Self {
            limit,
            used_at_start: processor_time(),
            earliest_end: Mutex::new(Instant::now() + limit),
        }
    }

    /// Where the system does not tell the processor time, the clock's time counts.
    pub(crate) fn is_up(&self) -> bool {
        let mut earliest_end = self.earliest_end.lock().unwrap();
        if Instant::now() < *earliest_end {
            return false;
        }
        let (Some(before), Some(now)) = (self.used_at_start, processor_time()) else {
            return true;
        };
        let left = self.limit.saturating_sub(now.saturating_sub(before));
        *earliest_end = Instant::now() + left;
        left.is_zero()
    }
}

/// How long this thread has run. Only Linux has the file.
fn processor_time() -> Option<Duration> {
    let text = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds = text.split(' ').next()?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}
