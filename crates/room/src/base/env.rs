//! What a decision depends on that is not in the log. This crate reads none of it for itself.

use super::MemberId;

/// Milliseconds since 1970, in UTC.
pub type Timestamp = u64;

/// The system's randomness.
pub type RandomFn = fn() -> u64;

/// A command may have to wait for its room. That wait is charged to nobody's clock.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// When it reached the server. The clock of its sender runs until then.
    pub arrived: Timestamp,
    /// When it is decided. The opponent's clock runs from then.
    pub now: Timestamp,
}

impl Timing {
    /// For what has not waited.
    pub fn at(now: Timestamp) -> Self {
        Self { arrived: now, now }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Env<'a> {
    pub now: Timestamp,
    pub random: RandomFn,
    /// Who is connected by the link to play. It is a function because few commands need the list.
    pub present: &'a dyn Fn() -> Vec<MemberId>,
}
