//! The time that games' clocks run by: how long some server has been up on this store.
//!
//! It stands still during an outage, and knows nothing of the time of day. A *pulse* stores it every
//! few seconds, which is all that running clocks cost while nobody moves.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use boardroom_room::Timestamp;

use crate::store::{Pulse, Store};
use crate::sys::sync::lock;

pub(super) const PULSE_INTERVAL: Duration = Duration::from_secs(3);

/// With no pulse for so long, the server or its database was down, asleep or stuck.
const LATE: Duration = Duration::from_secs(5);

pub(crate) struct Uptime {
    /// A private server lets clocks run only in the rooms that it has loaded. So it counts for
    /// itself, and the stored uptime stays at this.
    stays_at: Option<i64>,
    state: Mutex<State>,
}

#[derive(Clone, Copy)]
struct State {
    /// The uptime in milliseconds, as of `pulsed_at`.
    at_pulse: i64,
    pulsed_at: Instant,
    has_failed: bool,
    /// Whether a room has run a clock by it since the last pulse began.
    is_in_use: bool,
}

impl State {
    /// During an outage it is back at the last pulse, so none of the outage is charged to anybody.
    fn is_standing(&self) -> bool {
        self.has_failed || self.pulsed_at.elapsed() > LATE
    }

    fn uptime(&self) -> i64 {
        if self.is_standing() {
            return self.at_pulse;
        }
        self.at_pulse + self.pulsed_at.elapsed().as_millis() as i64
    }
}

impl Uptime {
    /// For a server, under which every clock runs.
    pub(crate) async fn of_server(store: &Store) -> Result<Self> {
        Self::start(store, false).await
    }

    /// For local games, whose clocks stand while they are not open.
    pub(crate) async fn private(store: &Store) -> Result<Self> {
        Self::start(store, true).await
    }

    async fn start(store: &Store, is_private: bool) -> Result<Self> {
        let stored = store.uptime().await?;
        let state = State {
            at_pulse: stored,
            pulsed_at: Instant::now(),
            has_failed: false,
            is_in_use: false,
        };
        let uptime = Self {
            stays_at: is_private.then_some(stored),
            state: Mutex::new(state),
        };
        // Other nodes may have counted on since they last stored it.
        if store.is_shared() {
            uptime.pulse(store).await?;
        }
        Ok(uptime)
    }

    pub(crate) fn is_private(&self) -> bool {
        self.stays_at.is_some()
    }

    /// In milliseconds. It is absent during an outage.
    pub(super) fn while_running(&self) -> Option<i64> {
        let state = lock(&self.state);
        (!state.is_standing()).then(|| state.uptime())
    }

    /// The time of day less the uptime. It changes only by an outage, or by a step of the system's
    /// clock, and a running clock is owed that change.
    pub(super) fn epoch(&self, now: Timestamp) -> i64 {
        let mut state = lock(&self.state);
        state.is_in_use = true;
        now as i64 - state.uptime()
    }

    /// How far this count is ahead of the one that the store goes by.
    pub(super) fn lead(&self) -> i64 {
        self.stays_at
            .map_or(0, |stored| lock(&self.state).uptime() - stored)
    }

    pub(super) async fn pulse(&self, store: &Store) -> Result<()> {
        let began = Instant::now();
        let pulse = {
            let mut state = lock(&self.state);
            Pulse {
                uptime: state.uptime(),
                has_clocks: std::mem::take(&mut state.is_in_use),
                late_after: LATE,
            }
        };
        let was_standing = lock(&self.state).is_standing();
        let mut stored = Ok(pulse.uptime);
        if !self.is_private() {
            stored = store.pulse(pulse).await;
        }

        let mut state = lock(&self.state);
        state.has_failed |= stored.is_err();
        let stored = stored?;
        // With no clock anywhere nothing was stored, and the count must not run away from the store's.
        let is_idle = stored < pulse.uptime && !state.is_in_use;
        let is_behind = stored > state.uptime();
        if was_standing || state.is_standing() || is_idle || is_behind {
            state.at_pulse = stored;
            state.pulsed_at = Instant::now();
        } else {
            state.at_pulse = pulse.uptime;
            state.pulsed_at = began;
        }
        state.has_failed = false;
        Ok(())
    }
}
