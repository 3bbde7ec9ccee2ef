//! Keeps one room's running clock true to the [`Uptime`], whether or not the room stays loaded.

use std::sync::Arc;

use boardroom_room::{Hub, JobKey, Room, Timestamp, Timing};

use super::uptime::{PULSE_INTERVAL, Uptime};
use crate::store::{ClockChange, RunningClock};
use crate::sys::time::now;

/// In milliseconds. Two readings of the epoch may differ by so much with no outage between them.
const TOLERANCE: u64 = 250;

/// Nodes' clocks differ too.
const TOLERANCE_BETWEEN_NODES: u64 = 1000;

/// A room in which an engine is to move is due after so long, so that the engine goes on after a
/// restart. Another node must not start one too while the first is still thinking.
const ENGINE_DUE_AFTER: i64 = 2000;
const ENGINE_DUE_FOR_OTHER_NODES: i64 = 15_000;

pub(super) struct ClockKeeper {
    uptime: Arc<Uptime>,
    /// Whether other nodes have the same store.
    is_shared: bool,
    /// The epoch as of the room's latest entry, if a clock runs.
    epoch: Option<i64>,
    /// When this task last stored the clock.
    stored_at: Option<Timestamp>,
    /// The store has the room as due, which may be because it does not know the deadline.
    pub is_overdue: bool,
    /// Since then, the room has been unable to store anything.
    stalled_since: Option<Timestamp>,
}

impl ClockKeeper {
    pub(super) fn new(uptime: Arc<Uptime>, is_shared: bool) -> Self {
        Self {
            uptime,
            is_shared,
            epoch: None,
            stored_at: None,
            is_overdue: false,
            stalled_since: None,
        }
    }

    /// Takes the epoch that is stored beside the entries that were just read.
    pub(super) fn note_read(&mut self, stored_epoch: Option<i64>) {
        self.epoch = stored_epoch.map(|epoch| epoch - self.uptime.lead());
    }

    pub(super) fn note_stall(&mut self, since: Timestamp) {
        self.stalled_since.get_or_insert(since);
    }

    /// Gives a running clock back the time for which no server could take a move, if there was any.
    pub(super) fn credit_downtime(&self, hub: &mut Hub, timing: Timing) {
        let Some(epoch) = self.epoch else {
            return;
        };
        let downtime = self.uptime.epoch(timing.now) - epoch;
        let tolerance = if self.is_shared {
            TOLERANCE_BETWEEN_NODES
        } else {
            TOLERANCE
        };
        if downtime.unsigned_abs() <= tolerance && self.stalled_since.is_none() {
            return;
        }
        let last_up = timing.arrived.saturating_add_signed(-downtime);
        let last_up = last_up.min(self.stalled_since.unwrap_or(last_up));
        hub.credit_downtime(last_up, timing.now);
    }

    /// A private server's rooms each store their own pulse.
    pub(super) fn next_pulse(&self) -> Option<Timestamp> {
        if !self.uptime.is_private() || self.epoch.is_none() {
            return None;
        }
        Some(self.stored_at.unwrap_or(0) + PULSE_INTERVAL.as_millis() as Timestamp)
    }

    /// What this round must store of the clock, if anything.
    pub(super) fn change(&self, room: &Room, has_entries: bool) -> Option<ClockChange> {
        let Some(deadline) = room.deadline() else {
            return self.epoch.map(|_| ClockChange::Stopped);
        };
        let now = now();
        let is_unknown = self.epoch.is_none() || (self.is_overdue && self.stored_at.is_none());
        let is_pulse_due = self.next_pulse().is_some_and(|next| next <= now);
        if !has_entries && !is_unknown && !is_pulse_due {
            return None;
        }
        let mut epoch = self.uptime.epoch(now);
        if !has_entries {
            // Any downtime is still owed.
            epoch = self.epoch.unwrap_or(epoch);
        }
        epoch += self.uptime.lead();
        let mut due = deadline as i64;
        if room.job_keys().iter().any(JobKey::is_move) {
            let wait = if self.is_shared {
                ENGINE_DUE_FOR_OTHER_NODES
            } else {
                ENGINE_DUE_AFTER
            };
            due = due.min(now as i64 + wait);
        }
        Some(ClockChange::Runs(RunningClock {
            epoch,
            due: due - epoch,
        }))
    }

    pub(super) fn note_stored(&mut self, change: Option<ClockChange>, has_entries: bool) {
        match change {
            Some(ClockChange::Runs(clock)) => {
                self.note_read(Some(clock.epoch));
                self.stored_at = Some(now());
            }
            Some(ClockChange::Stopped) => self.epoch = None,
            None => {}
        }
        if has_entries {
            self.stalled_since = None;
        }
    }
}
