//! How much, and how fast, clients may send. `docs/hosting.md` states these.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_room::{Code, Refusal, message};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::sys::metrics::count_limit_reached;
use crate::sys::sync::lock;

/// In bytes, for a request's body or a socket's message.
pub(super) const MAX_MESSAGE_BYTES: usize = 256 * 1024;

/// How long a request's head, and then its body, may take to arrive.
pub(super) const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
pub(super) const BODY_TIMEOUT: Duration = Duration::from_secs(120);

/// These four are for one address, and are above what a school behind one does.
const NEW_ROOMS: Quota = quota(5, 300);
const TRANSFERS: Quota = quota(1, 100);
const REQUESTS: Quota = quota(500, 5000);
const CONNECTIONS_PER_ADDRESS: usize = 2000;

/// A long message counts as one more for each so many bytes.
const BYTES_PER_MESSAGE: usize = 512;

/// Past this many addresses, those that have been quiet are forgotten.
const ADDRESSES_REMEMBERED: usize = 10_000;

pub(super) struct Limits {
    /// Whether anything is counted by address, or by the second.
    is_rate_limited: bool,
    max_connections: usize,
    connections: Arc<Mutex<ConnectionCounts>>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    transfers: DefaultKeyedRateLimiter<IpAddr>,
    requests: DefaultKeyedRateLimiter<IpAddr>,
}

/// Which connections are counted together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    Server,
    Address(IpAddr),
}

/// A scope with no connections has no entry.
type ConnectionCounts = HashMap<Scope, usize>;

/// Counts as one connection until it is dropped.
pub(super) struct ConnectionPermit {
    counts: Arc<Mutex<ConnectionCounts>>,
    scope: Scope,
}

/// Slows a socket that sends too fast. It never refuses, so that a backlog from time offline
/// arrives whole.
pub(super) struct Throttle(Option<DefaultDirectRateLimiter>);

impl Limits {
    pub(super) fn new(is_rate_limited: bool, max_connections: usize) -> Self {
        Self {
            is_rate_limited,
            max_connections,
            connections: Arc::default(),
            new_rooms: RateLimiter::keyed(NEW_ROOMS),
            transfers: RateLimiter::keyed(TRANSFERS),
            requests: RateLimiter::keyed(REQUESTS),
        }
    }

    pub(super) fn allow_new_room(&self, address: IpAddr) -> Result<(), Refusal> {
        if self.is_within_rate(&self.new_rooms, address) {
            return Ok(());
        }
        count_limit_reached("new_rooms");
        Err(Code::RateLimited.because(message!("server-too-many-rooms")))
    }

    pub(super) fn allow_transfer(&self, address: IpAddr) -> Result<(), Refusal> {
        if self.is_within_rate(&self.transfers, address) {
            return Ok(());
        }
        count_limit_reached("transfers");
        Err(Code::RateLimited.because(message!("server-too-many-transfers")))
    }

    pub(super) fn allow_request(&self, address: IpAddr) -> Result<(), Refusal> {
        if self.is_within_rate(&self.requests, address) {
            return Ok(());
        }
        count_limit_reached("requests");
        Err(Code::RateLimited.because(message!("server-too-many-requests")))
    }

    /// Counts a connection among all the server's.
    pub(super) fn allow_connection(&self) -> Result<ConnectionPermit, Refusal> {
        if let Some(permit) = self.take_permit(Scope::Server, self.max_connections) {
            return Ok(permit);
        }
        count_limit_reached("connections");
        Err(Code::Unavailable.because(message!("server-full")))
    }

    /// Counts a connection among those from one address.
    pub(super) fn allow_connection_from(
        &self,
        address: IpAddr,
    ) -> Result<ConnectionPermit, Refusal> {
        let max = if self.is_rate_limited {
            CONNECTIONS_PER_ADDRESS
        } else {
            usize::MAX
        };
        if let Some(permit) = self.take_permit(Scope::Address(household(address)), max) {
            return Ok(permit);
        }
        count_limit_reached("address_connections");
        Err(Code::RateLimited.because(message!("server-too-many-connections")))
    }

    pub(super) fn connection_count(&self) -> usize {
        lock(&self.connections)
            .get(&Scope::Server)
            .copied()
            .unwrap_or_default()
    }

    pub(super) fn throttle_for_socket(&self) -> Throttle {
        if self.is_rate_limited {
            Throttle(Some(RateLimiter::direct(REQUESTS)))
        } else {
            Throttle(None)
        }
    }

    fn is_within_rate(&self, limiter: &DefaultKeyedRateLimiter<IpAddr>, address: IpAddr) -> bool {
        if !self.is_rate_limited {
            return true;
        }
        if limiter.len() > ADDRESSES_REMEMBERED {
            limiter.retain_recent();
        }
        limiter.check_key(&household(address)).is_ok()
    }

    fn take_permit(&self, scope: Scope, max: usize) -> Option<ConnectionPermit> {
        let mut counts = lock(&self.connections);
        let count = counts.get(&scope).copied().unwrap_or_default();
        if count >= max {
            return None;
        }
        counts.insert(scope, count + 1);
        Some(ConnectionPermit {
            counts: Arc::clone(&self.connections),
            scope,
        })
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        if let Some(count) = counts.get_mut(&self.scope)
            && *count > 1
        {
            *count -= 1;
        } else {
            counts.remove(&self.scope);
        }
    }
}

impl Throttle {
    /// Waits until a message of this length is allowed.
    pub(super) async fn wait_for(&self, bytes: usize) {
        let Some(limiter) = &self.0 else {
            return;
        };
        let cost = NonZeroU32::MIN.saturating_add((bytes / BYTES_PER_MESSAGE) as u32);
        // This fails only for a cost above the burst, and the longest message costs less.
        let _ = limiter.until_n_ready(cost).await;
    }
}

pub(super) fn body_too_large(limit: usize) -> Refusal {
    Code::TooLarge.because(message!("server-body-too-large", kibibytes = limit / 1024))
}

pub(super) fn body_too_slow() -> Refusal {
    Code::Malformed.because(message!("server-body-too-slow"))
}

pub(super) fn body_incomplete() -> Refusal {
    Code::Malformed.because(message!("server-body-incomplete"))
}

/// The address under which a client is counted. One household has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap())
        .allow_burst(NonZeroU32::new(burst).unwrap())
}
