//! A loaded room's dealings with the store: reading its log, and appending to it.

use std::time::Instant;

use boardroom_room::{Code, CorruptLog, Effort, Hub, Refusal, Room, Timestamp, message};

use super::clock_keeper::ClockKeeper;
use super::pacer::Pacer;
use super::refusals::{no_such_room, storage_failure};
use super::resting;
use crate::store::{
    Append, BEFORE_ALL, END_OF_TIME, FORMAT_VERSION, Log, RoomRow, Store, Write, WriteResult,
};

const HOUR: Timestamp = 3_600_000;

/// Taking in so many bytes of a log takes about a millisecond.
const SHORT_LOG: usize = 32 << 10;

pub(super) struct Journal {
    store: Store,
    row: RoomRow,
    pub clock: ClockKeeper,
    /// The room as it stood at a recent entry. Starting over begins there, and not with the whole
    /// log. It is kept only where that is likely: beside other nodes, or after it has happened once.
    checkpoint: Option<Box<Room>>,
    keeps_checkpoints: bool,
}

impl Journal {
    pub(super) fn new(store: Store, row: RoomRow, clock: ClockKeeper) -> Self {
        Self {
            keeps_checkpoints: store.is_shared(),
            store,
            row,
            clock,
            checkpoint: None,
        }
    }

    pub(super) fn row(&self) -> &RoomRow {
        &self.row
    }

    /// Builds the room from its whole log.
    pub(super) async fn load(&mut self) -> Result<Room, Refusal> {
        let log = self.read_after(BEFORE_ALL).await?;
        if log.last_seq.is_none() {
            return Err(no_such_room());
        }
        self.clock.note_read(log.epoch);
        match resting::replay(log.entries).await? {
            Ok(room) => Ok(room),
            Err(cause) => Err(self.explain_unreadable(cause).await),
        }
    }

    /// Reads what others have written. Returns whether there was anything.
    pub(super) async fn catch_up(
        &mut self,
        hub: &mut Hub,
        pacer: &mut Pacer,
    ) -> Result<bool, Refusal> {
        let log = self
            .read_from(hub.room().seq() as i64, hub.room().seq())
            .await?;
        if log.entries.is_empty() {
            return Ok(false);
        }
        self.take_in(log, hub, pacer).await?;
        Ok(true)
    }

    /// Brings the room back to what is stored, after a round whose entries were not.
    pub(super) async fn start_over(
        &mut self,
        hub: &mut Hub,
        pacer: &mut Pacer,
    ) -> Result<(), Refusal> {
        self.keeps_checkpoints = true;
        let published = hub.published_seq();
        let after = self
            .checkpoint
            .as_ref()
            .map_or(BEFORE_ALL, |room| room.seq() as i64);
        let mut log = self.read_from(after, published).await?;
        // The hub must know which entries are news to its people, so they are taken in apart.
        let count = log
            .entries
            .partition_point(|&(seq, _)| seq <= published as i64);
        let known: Vec<_> = log.entries.drain(..count).collect();

        let effort = effort_to_take_in(hub.room(), &known);
        let rebuilt = match &self.checkpoint {
            Some(checkpoint) => {
                let rebuild = || {
                    let mut room = Room::clone(checkpoint);
                    room.catch_up(known).map(|()| room)
                };
                pacer.run(effort, rebuild).await
            }
            None => resting::replay(known).await?,
        };
        let room = match rebuilt {
            Ok(room) => room,
            Err(cause) => return Err(self.explain_unreadable(cause).await),
        };
        pacer.run(effort, || hub.start_over(room)).await;
        self.take_in(log, hub, pacer).await
    }

    /// Call it when the room is as it is stored, and has been published.
    pub(super) async fn keep_checkpoint(&mut self, room: &Room, pacer: &mut Pacer) {
        let kept_bytes = self.checkpoint.as_ref().map_or(0, |room| room.log_bytes());
        // A clone takes longer as a room grows, so a large one is cloned less often.
        let interval = SHORT_LOG.max(room.log_bytes() / 1000);
        if self.keeps_checkpoints && room.log_bytes() > kept_bytes + interval {
            let keep = || self.checkpoint = Some(Box::new(room.clone()));
            pacer.run(Effort::heavy_if(room.is_large()), keep).await;
        }
    }

    pub(super) fn take_checkpoint(&mut self) -> Option<Box<Room>> {
        self.checkpoint.take()
    }

    /// Keeps an open room from being removed as idle. It writes at most once an hour.
    pub(super) async fn record_use(&mut self, at: Timestamp) {
        if at <= self.row.used_at + HOUR {
            return;
        }
        // A failure is ignored, so that a room can still be read when the disk is full.
        let key = self.row.key;
        if self.store.write(Write::Use { key, at }).await.is_ok() {
            self.row.used_at = at;
        }
    }

    /// Commits the room's new entries and its clock, or its deletion. It gives `None` if there was
    /// nothing to commit.
    pub(super) async fn save(&mut self, hub: &mut Hub) -> Result<Option<WriteResult>, Refusal> {
        let entries = hub.take_unsaved();
        let count = entries.len() as u64;
        let room = hub.room();
        let clock = self.clock.change(room, count > 0);
        if count == 0 && clock.is_none() {
            return Ok(None);
        }

        let key = self.row.key;
        let write = if room.is_deleted() {
            Write::Delete {
                key,
                if_used_before: END_OF_TIME,
            }
        } else {
            Write::Append(Append {
                key,
                first_seq: (room.seq() + 1 - count) as i64,
                entries,
                clock,
            })
        };
        let began = Instant::now();
        let result = self.store.write(write).await.map_err(storage_failure)?;
        metrics::histogram!("boardroom_commit_seconds").record(began.elapsed());
        match result {
            WriteResult::Done => {
                metrics::counter!("boardroom_entries_total").increment(count);
                self.clock.note_stored(clock, count > 0);
            }
            WriteResult::Conflict => metrics::counter!("boardroom_conflicts_total").increment(1),
        }
        Ok(Some(result))
    }

    async fn take_in(&mut self, log: Log, hub: &mut Hub, pacer: &mut Pacer) -> Result<(), Refusal> {
        self.clock.note_read(log.epoch);
        let effort = effort_to_take_in(hub.room(), &log.entries);
        match pacer.run(effort, || hub.catch_up(log.entries)).await {
            Ok(()) => Ok(()),
            Err(cause) => Err(self.explain_unreadable(cause).await),
        }
    }

    /// The entries above `after`, of a log that is known to have reached `seq`.
    async fn read_from(&self, after: i64, seq: u64) -> Result<Log, Refusal> {
        let log = self.read_after(after).await?;
        match log.last_seq {
            None => Err(Room::deletion()),
            Some(last_seq) if last_seq < seq as i64 => {
                Err(Code::Unavailable.because(message!("server-room-restored")))
            }
            Some(_) => Ok(log),
        }
    }

    async fn read_after(&self, seq: i64) -> Result<Log, Refusal> {
        let log = self
            .store
            .log(self.row.key, seq)
            .await
            .map_err(storage_failure)?;
        metrics::counter!("boardroom_entries_read_total").increment(log.entries.len() as u64);
        Ok(log)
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

fn effort_to_take_in(room: &Room, entries: &[(i64, String)]) -> Effort {
    let bytes: usize = entries.iter().map(|(_, entry)| entry.len()).sum();
    Effort::heavy_if(room.is_large() || bytes > SHORT_LOG)
}
