//! A loaded room's dealings with the store.

use std::sync::Arc;
use std::time::Instant;

use boardroom_room::{Code, Damage, Hub, Refusal, Room, Timestamp};

use super::failure::storage_failure;
use super::rooms::{Rooms, no_such_room};
use crate::store::{BEFORE_ALL, END_OF_TIME, Outcome, Pulse, RoomRow, Write};
use crate::sys::time::now;

/// While a clock runs, the store is told every so many milliseconds that a server is up.
pub(crate) const PULSE: Timestamp = 1000;

/// A pulse that is this late means that every server was down, asleep or stuck.
const LATE_PULSE: Timestamp = 4 * PULSE;

const HOUR: Timestamp = 3_600_000;

pub(crate) struct Journal {
    rooms: Arc<Rooms>,
    pub row: RoomRow,
    /// The last that was stored, if a clock runs.
    pulse: Option<Timestamp>,
    /// The room has just been loaded, and no other node can have kept its clock meanwhile.
    was_unattended: bool,
}

impl Journal {
    pub(crate) fn new(rooms: Arc<Rooms>, row: RoomRow) -> Self {
        Self { was_unattended: rooms.nodes.is_none(), rooms, row, pulse: None }
    }

    pub(crate) async fn replay(&mut self) -> Result<Room, Refusal> {
        let log = self.rooms.store.log(self.row.key, BEFORE_ALL).await.map_err(storage_failure)?;
        log.last.ok_or_else(no_such_room)?;
        self.pulse = log.pulse;
        let replay = tokio::task::spawn_blocking(move || Room::replay(log.entries)).await;
        let room = replay.map_err(|panic| storage_failure(panic.into()))?.map_err(|damage| self.damaged(&damage))?;
        Ok(room.with_engines(Arc::clone(self.rooms.engines.offered())).with_capacity(self.rooms.capacity))
    }

    /// Reads what other nodes have written.
    pub(crate) async fn catch_up(&mut self, hub: &mut Hub) -> Result<(), Refusal> {
        let seq = hub.room().seq() as i64;
        let log = self.rooms.store.log(self.row.key, seq).await.map_err(storage_failure)?;
        if log.last.ok_or_else(Room::deletion)? < seq {
            return Err(Code::Unavailable.because("The room was restored to an earlier state."));
        }
        self.pulse = log.pulse;
        hub.catch_up(log.entries).map_err(|damage| self.damaged(&damage))
    }

    pub(crate) fn excuse_any_outage(&mut self, hub: &mut Hub) {
        let was_unattended = std::mem::take(&mut self.was_unattended);
        if let Some(last_up) = self.pulse.filter(|last| was_unattended || last + LATE_PULSE < now()) {
            hub.excuse(last_up, now());
        }
    }

    pub(crate) fn next_pulse(&self) -> Option<Timestamp> {
        self.pulse.map(|last| last + PULSE)
    }

    /// Keeps an open room from being removed as idle. If it fails, the room can still be read.
    pub(crate) async fn note_use(&mut self) {
        let (key, at) = (self.row.key, now());
        if self.row.used_at + HOUR < at && self.rooms.store.write(Write::Use { key, at }).await.is_ok() {
            self.row.used_at = at;
        }
    }

    pub(crate) async fn save(&mut self, hub: &mut Hub) -> Result<Outcome, Refusal> {
        let entries = hub.take_unsaved();
        let (room, key, count, now) = (hub.room(), self.row.key, entries.len() as u64, now());
        let pulse = match (room.has_running_clock(), self.pulse) {
            (true, Some(last)) if count == 0 && now < last + PULSE => None,
            (true, _) => Some(Pulse::At(now)),
            (false, last) => last.map(|_| Pulse::Stopped),
        };
        if let Some(pulse) = pulse {
            self.pulse = (pulse != Pulse::Stopped).then_some(now);
        }
        let write = match count == 0 && pulse.is_none() {
            true => return Ok(Outcome::Done),
            false if room.is_deleted() => Write::Delete { key, if_used_before: END_OF_TIME },
            false => Write::Append { key, first_seq: (room.seq() + 1 - count) as i64, entries, pulse },
        };
        let began = Instant::now();
        let outcome = self.rooms.store.write(write).await.map_err(storage_failure)?;
        metrics::histogram!("boardroom_commit_seconds").record(began.elapsed());
        match outcome {
            Outcome::Done => metrics::counter!("boardroom_entries_total").increment(count),
            Outcome::Conflict => metrics::counter!("boardroom_conflicts_total").increment(1),
        }
        Ok(outcome)
    }

    fn damaged(&self, damage: &Damage) -> Refusal {
        tracing::error!(room = self.row.key, %damage, "a room's log cannot be read");
        metrics::counter!("boardroom_damaged_rooms_total").increment(1);
        self.rooms.note_damaged(self.row.key);
        Code::Damaged.because("This room's saved moves cannot be read. They are untouched; tell the server's owner.")
    }
}
