//! How much, and how fast, clients may send. `docs/hosting.md` states these.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_room::{Code, Refusal};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::sys::metrics::count_limit;
use crate::sys::sync::lock;

/// In bytes, for a request's body or a socket's message.
pub(super) const LONGEST_MESSAGE: usize = 256 * 1024;

/// How long a request's head, and then its body, may take to arrive.
pub(super) const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
pub(super) const BODY_TIMEOUT: Duration = Duration::from_secs(120);

/// How many bodies longer than a message are held at once.
pub(super) const UPLOADS_AT_ONCE: usize = 16;

/// How many files are read or written at once. The largest takes several hundred megabytes.
pub(super) const FILES_AT_ONCE: usize = 2;

/// Above what a school behind one address does.
const NEW_ROOMS: Quota = quota(5, 300);
const REQUESTS: Quota = quota(500, 5000);
const CONNECTIONS_PER_ADDRESS: usize = 2000;

/// A long message counts as one more for each so many bytes.
const BYTES_PER_MESSAGE: usize = 512;

/// Past this many addresses, those that have been quiet are forgotten.
const ADDRESSES_REMEMBERED: usize = 10_000;

pub(super) struct Limits {
    /// Whether anything is counted by address, or by the second.
    enabled: bool,
    most_connections: usize,
    connections: Arc<Mutex<Tally>>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    requests: DefaultKeyedRateLimiter<IpAddr>,
}

/// Connections by address, and under `None` all of them.
type Tally = HashMap<Option<IpAddr>, usize>;

/// A connection's place in one count, until it is dropped.
pub(super) struct Ticket(Arc<Mutex<Tally>>, Option<IpAddr>);

/// A socket is slowed and never refused, so that a backlog from time offline arrives whole.
pub(super) struct Pace(Option<DefaultDirectRateLimiter>);

impl Limits {
    pub(super) fn new(enabled: bool, most_connections: usize) -> Self {
        let [new_rooms, requests] = [NEW_ROOMS, REQUESTS].map(RateLimiter::keyed);
        Self { enabled, most_connections, connections: Arc::default(), new_rooms, requests }
    }

    pub(super) fn allow_new_room(&self, address: IpAddr) -> Result<(), Refusal> {
        let excess =
            || count_limit("new_rooms", Code::RateLimited.because("Too many new rooms. Try again in a moment."));
        self.allows(&self.new_rooms, address).then_some(()).ok_or_else(excess)
    }

    pub(super) fn allow_request(&self, address: IpAddr) -> Result<(), Refusal> {
        let excess = || {
            count_limit("requests", Code::RateLimited.because("Too many requests. Send this one again in a moment."))
        };
        self.allows(&self.requests, address).then_some(()).ok_or_else(excess)
    }

    pub(super) fn allow_connection(&self) -> Result<Ticket, Refusal> {
        let excess =
            || count_limit("connections", Code::Unavailable.because("This server is full. Try again in a while."));
        self.ticket(None, self.most_connections).ok_or_else(excess)
    }

    pub(super) fn allow_connection_from(&self, address: IpAddr) -> Result<Ticket, Refusal> {
        let excess =
            || count_limit("address_connections", Code::RateLimited.because("Too many connections from your address."));
        let most = if self.enabled { CONNECTIONS_PER_ADDRESS } else { usize::MAX };
        self.ticket(Some(subscriber(address)), most).ok_or_else(excess)
    }

    pub(super) fn connections(&self) -> usize {
        lock(&self.connections).get(&None).copied().unwrap_or_default()
    }

    pub(super) fn pace_for_socket(&self) -> Pace {
        Pace(self.enabled.then(|| RateLimiter::direct(REQUESTS)))
    }

    fn allows(&self, limiter: &DefaultKeyedRateLimiter<IpAddr>, address: IpAddr) -> bool {
        if limiter.len() > ADDRESSES_REMEMBERED {
            limiter.retain_recent();
        }
        !self.enabled || limiter.check_key(&subscriber(address)).is_ok()
    }

    fn ticket(&self, key: Option<IpAddr>, most: usize) -> Option<Ticket> {
        let mut tally = lock(&self.connections);
        let count = tally.entry(key).or_default();
        (*count < most).then(|| *count += 1)?;
        Some(Ticket(Arc::clone(&self.connections), key))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut tally = lock(&self.0);
        if let Some(count) = tally.remove(&self.1).filter(|&count| count > 1) {
            tally.insert(self.1, count - 1);
        }
    }
}

impl Pace {
    pub(super) async fn wait_for(&self, bytes: usize) {
        let cost = NonZeroU32::MIN.saturating_add((bytes / BYTES_PER_MESSAGE) as u32);
        if let Some(limiter) = &self.0 {
            // The longest message costs less than a burst.
            let _ = limiter.until_n_ready(cost).await;
        }
    }
}

/// One household has a whole /64 of IPv6 addresses.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}
