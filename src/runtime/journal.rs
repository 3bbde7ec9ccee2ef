//! A loaded room's dealings with the store: reading its log, appending to it, and its pulse.
//!
//! While a game's clock runs, the journal stores the time once a second. This *pulse* shows later
//! when a server was last up, so that no player is charged for an outage.

use std::time::Instant;

use boardroom_room::{Code, CorruptLog, Hub, Refusal, Room, Timestamp, message};

use super::refusals::{no_such_room, storage_failure};
use crate::store::{
    BEFORE_ALL, END_OF_TIME, FORMAT_VERSION, Log, Pulse, RoomRow, Store, Write, WriteResult,
};
use crate::sys::time::now;

/// In milliseconds.
pub(super) const PULSE_INTERVAL: Timestamp = 1000;

/// A pulse that is this late means that every server was down, asleep or stuck.
const LATE_PULSE: Timestamp = 4 * PULSE_INTERVAL;

const HOUR: Timestamp = 3_600_000;

pub(super) struct Journal {
    store: Store,
    row: RoomRow,
    /// The last pulse that was stored, if a clock runs.
    last_pulse: Option<Timestamp>,
    /// The room has just been loaded, and no other node can have kept its clock meanwhile.
    was_unattended: bool,
}

impl Journal {
    pub(super) fn new(store: Store, row: RoomRow) -> Self {
        let was_unattended = !store.is_shared();
        Self {
            store,
            row,
            last_pulse: None,
            was_unattended,
        }
    }

    pub(super) fn watch_id(&self) -> &str {
        &self.row.watch_id
    }

    /// Builds the room from its whole log.
    pub(super) async fn replay(&mut self) -> Result<Room, Refusal> {
        let log = self.read_after(BEFORE_ALL).await?;
        if log.last_seq.is_none() {
            return Err(no_such_room());
        }
        self.last_pulse = log.pulse;
        let replay = tokio::task::spawn_blocking(move || Room::replay(log.entries));
        let cause = match replay.await {
            Ok(Ok(room)) => return Ok(room),
            Ok(Err(cause)) => cause,
            Err(panic) => return Err(storage_failure(panic.into())),
        };
        Err(self.explain_unreadable(cause).await)
    }

    /// Reads what other nodes have written.
    pub(super) async fn catch_up(&mut self, hub: &mut Hub) -> Result<(), Refusal> {
        let seq = hub.room().seq() as i64;
        let log = self.read_after(seq).await?;
        let Some(last_seq) = log.last_seq else {
            return Err(Room::deletion());
        };
        if last_seq < seq {
            return Err(Code::Unavailable.because(message!("server-room-restored")));
        }
        self.last_pulse = log.pulse;
        if let Err(cause) = hub.catch_up(log.entries) {
            return Err(self.explain_unreadable(cause).await);
        }
        Ok(())
    }

    /// Gives a running clock back the time for which no server was up, if there was any.
    pub(super) fn credit_downtime(&mut self, hub: &mut Hub) {
        if let Some(last_pulse) = self.last_pulse
            && (self.was_unattended || last_pulse + LATE_PULSE < now())
        {
            hub.credit_downtime(last_pulse, now());
        }
        self.was_unattended = false;
    }

    pub(super) fn next_pulse(&self) -> Option<Timestamp> {
        self.last_pulse.map(|last| last + PULSE_INTERVAL)
    }

    /// Keeps an open room from being removed as idle. It writes at most once an hour.
    pub(super) async fn record_use(&mut self) {
        let at = now();
        if at <= self.row.used_at + HOUR {
            return;
        }
        // A failure is ignored, so that a room can still be read when the disk is full.
        if self
            .store
            .write(Write::Use {
                key: self.row.key,
                at,
            })
            .await
            .is_ok()
        {
            self.row.used_at = at;
        }
    }

    /// Commits the room's new entries and its pulse, or its deletion.
    pub(super) async fn save(&mut self, hub: &mut Hub) -> Result<WriteResult, Refusal> {
        let entries = hub.take_unsaved();
        let count = entries.len() as u64;
        let room = hub.room();
        let pulse = self.advance_pulse(room.has_running_clock(), count > 0);
        if count == 0 && pulse.is_none() {
            return Ok(WriteResult::Done);
        }

        let key = self.row.key;
        let write = if room.is_deleted() {
            Write::Delete {
                key,
                if_used_before: END_OF_TIME,
            }
        } else {
            let first_seq = (room.seq() + 1 - count) as i64;
            Write::Append {
                key,
                first_seq,
                entries,
                pulse,
            }
        };
        let began = Instant::now();
        let result = self.store.write(write).await.map_err(storage_failure)?;
        metrics::histogram!("boardroom_commit_seconds").record(began.elapsed());
        match result {
            WriteResult::Done => metrics::counter!("boardroom_entries_total").increment(count),
            WriteResult::Conflict => metrics::counter!("boardroom_conflicts_total").increment(1),
        }
        Ok(result)
    }

    /// The change of pulse that this round must store, if any.
    fn advance_pulse(&mut self, is_clock_running: bool, has_entries: bool) -> Option<Pulse> {
        if !is_clock_running {
            let was_running = self.last_pulse.is_some();
            self.last_pulse = None;
            return if was_running {
                Some(Pulse::Stopped)
            } else {
                None
            };
        }
        let now = now();
        let is_due = self.next_pulse().is_none_or(|next| next <= now);
        // A pulse always goes with new entries, so that it is never older than the latest move.
        if !is_due && !has_entries {
            return None;
        }
        self.last_pulse = Some(now);
        Some(Pulse::At(now))
    }

    async fn read_after(&self, seq: i64) -> Result<Log, Refusal> {
        self.store
            .log(self.row.key, seq)
            .await
            .map_err(storage_failure)
    }

    /// An entry that cannot be read is damaged, unless a newer Boardroom has migrated the database
    /// since this one started. Then the entry may well be of a kind that only the newer one knows.
    async fn explain_unreadable(&self, cause: CorruptLog) -> Refusal {
        let version = match self.store.format_version().await {
            Ok(version) => version,
            Err(error) => return storage_failure(error),
        };
        if version > FORMAT_VERSION {
            tracing::error!(
                room = self.row.key,
                "the database is now in format {version}, and this Boardroom reads format \
                 {FORMAT_VERSION}. Install a newer Boardroom"
            );
            // Clients keep their moves and try again, until they reach an upgraded server.
            return Code::Unavailable.because(message!("server-database-newer"));
        }
        tracing::error!(room = self.row.key, damage = %cause, "a room's log cannot be read");
        metrics::counter!("boardroom_damaged_rooms_total").increment(1);
        Code::Damaged.because(message!("server-room-damaged"))
    }
}
