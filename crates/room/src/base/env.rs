//! What a decision depends on that is not in the log. This crate reads none of it for itself.

use super::MemberId;

/// Milliseconds since 1970, in UTC.
pub type Timestamp = u64;

/// The system's randomness.
pub type RandomFn = fn() -> u64;

#[derive(Clone, Copy)]
pub(crate) struct Env<'a> {
    pub now: Timestamp,
    pub random: RandomFn,
    /// Who is connected by the link to play. It is a function because few commands need the list.
    pub present: &'a dyn Fn() -> Vec<MemberId>,
}
