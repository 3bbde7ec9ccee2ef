//! How many rooms guests may make: players from the internet, who start one from their own.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use boardroom_room::{Code, Refusal, message};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::sys::metrics::count_limit_reached;
use crate::sys::sync::lock;

/// These are for a day. A family is one room of the owner's, together with all that came of it.
const GUEST_ROOMS_PER_FAMILY: NonZeroU32 = NonZeroU32::new(50).unwrap();
const GUEST_ROOMS_IN_ALL: NonZeroU32 = NonZeroU32::new(500).unwrap();

pub(super) struct GuestQuota {
    /// For each room that a guest made, the first room of its family.
    founders: Mutex<HashMap<String, String>>,
    by_family: DefaultKeyedRateLimiter<String>,
    in_all: DefaultDirectRateLimiter,
}

impl GuestQuota {
    pub(super) fn new() -> Self {
        Self {
            founders: Mutex::default(),
            by_family: RateLimiter::keyed(per_day(GUEST_ROOMS_PER_FAMILY)),
            in_all: RateLimiter::direct(per_day(GUEST_ROOMS_IN_ALL)),
        }
    }

    /// `new_room` is absent for a club's, since its id tells its family.
    pub(super) fn count(&self, from_room: String, new_room: Option<&str>) -> Result<(), Refusal> {
        let mut founders = lock(&self.founders);
        let founder = founders.get(&from_room).cloned().unwrap_or(from_room);
        if self.by_family.check_key(&founder).is_err() || self.in_all.check().is_err() {
            count_limit_reached("guest_rooms");
            return Err(Code::RateLimited.because(message!("server-guest-quota")));
        }
        if let Some(new_room) = new_room {
            founders.insert(new_room.to_owned(), founder);
        }
        Ok(())
    }
}

fn per_day(count: NonZeroU32) -> Quota {
    Quota::with_period(Duration::from_secs(86_400) / count.get())
        .expect("a part of a day is longer than nothing")
        .allow_burst(count)
}
