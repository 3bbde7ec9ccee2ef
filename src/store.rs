//! Rooms' logs, in SQLite or in PostgreSQL. The store knows entries only as text.

mod copy;
mod format;
mod parcels;
mod postgres;
mod sqlite;

use std::time::Duration;

use anyhow::Result;
use boardroom_room::Timestamp;

pub(crate) use copy::{Copied, copy};
pub(crate) use format::FORMAT_VERSION;
pub(crate) use parcels::{Fetch, Parcel};
pub(crate) use postgres::{Channel, ChannelEvent, Postgres};
pub(crate) use sqlite::Sqlite;

/// Later than any time that is stored.
pub(crate) const END_OF_TIME: Timestamp = i64::MAX as Timestamp;

/// Before the number of a log's first entry.
pub(crate) const BEFORE_ALL: i64 = -1;

#[derive(Clone)]
pub(crate) enum Store {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

#[derive(Clone)]
pub(crate) struct RoomRow {
    /// The room's number in this store. A copy of the room in another store has another.
    pub key: i64,
    /// The id in the link to play.
    pub id: String,
    /// The id in the link to watch.
    pub watch_id: String,
    /// When the room was last open, to within an hour.
    pub used_at: Timestamp,
}

impl RoomRow {
    /// The id to play in a club's room is the club's id, followed by the room's id for watching. So
    /// a room's club is known without reading either log.
    pub(crate) fn club_id(&self) -> Option<&str> {
        self.id.strip_suffix(&self.watch_id)
    }
}

pub(crate) enum RoomFilter {
    /// The room with this id in either of its links.
    Link(String),
    /// Rooms with a running clock that is due at this uptime or before.
    DueBy(i64),
    /// Rooms that were last open before this.
    UsedBefore(Timestamp),
}

/// The end of a room's log, as it stood at one moment.
#[derive(Default)]
pub(crate) struct Log {
    /// The entries that were asked for, each with its number, in order.
    pub entries: Vec<(i64, String)>,
    /// The number of the room's latest entry, or `None` if there is no such room.
    pub last_seq: Option<i64>,
    /// The [`RunningClock::epoch`], if a clock runs.
    pub epoch: Option<i64>,
}

/// All that is kept of a running clock beside its room's log. Both are in milliseconds.
///
/// A store's *uptime* counts the time for which some server has been up, so neither of these need
/// change during an outage, or while the room is idle.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RunningClock {
    /// The time by the room's log, less the uptime. It is the column `pulses.at`.
    pub epoch: i64,
    /// The uptime at which the room must be loaded, even if nobody comes.
    pub due: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ClockChange {
    Runs(RunningClock),
    Stopped,
}

/// Entries to add. It conflicts if the log does not end just before `first_seq`.
pub(crate) struct Append {
    pub key: i64,
    pub first_seq: i64,
    pub entries: Vec<String>,
    pub clock: Option<ClockChange>,
}

/// Each of these happens whole or not at all.
pub(crate) enum Write {
    /// Makes a room. It conflicts if either id is taken.
    Create {
        id: String,
        watch_id: String,
        used_at: Timestamp,
        entries: Vec<(i64, String)>,
        /// That of a running clock, which is then due at once.
        epoch: Option<i64>,
    },
    Append(Append),
    /// Notes when the room was last open.
    Use {
        key: i64,
        at: Timestamp,
    },
    /// Removes a room. It conflicts if the room is gone, or has been used since that time.
    Delete {
        key: i64,
        if_used_before: Timestamp,
    },
}

/// A server's word that it is up.
#[derive(Clone, Copy)]
pub(crate) struct Pulse {
    pub uptime: i64,
    /// Whether the server has had a running clock since its last pulse. SQLite is not written to
    /// while there is no clock at all.
    pub has_clocks: bool,
    /// So long after any node's last pulse, all of them must have been down.
    pub late_after: Duration,
}

#[derive(Clone, Copy, PartialEq)]
#[must_use]
pub(crate) enum WriteResult {
    /// It is on disk.
    Done,
    /// Nothing was written, because the room is not as the writer thought: someone else was first.
    Conflict,
}

// PostgreSQL's futures are large. They are boxed so that every room's task need not keep space for
// them.
impl Store {
    pub(crate) async fn rooms(&self, filter: RoomFilter) -> Result<Vec<RoomRow>> {
        match self {
            Self::Sqlite(store) => store.rooms(filter).await,
            Self::Postgres(store) => Box::pin(store.rooms(filter)).await,
        }
    }

    /// Reads the entries whose numbers are above `after`.
    pub(crate) async fn log(&self, key: i64, after: i64) -> Result<Log> {
        match self {
            Self::Sqlite(store) => store.log(key, after).await,
            Self::Postgres(store) => Box::pin(store.log(key, after)).await,
        }
    }

    /// A write that fails may still have reached the disk. Only the log can tell.
    pub(crate) async fn write(&self, write: Write) -> Result<WriteResult> {
        match self {
            Self::Sqlite(store) => store.write(write).await,
            Self::Postgres(store) => Box::pin(store.write(write)).await,
        }
    }

    /// The uptime as of the last pulse, in milliseconds.
    pub(crate) async fn uptime(&self) -> Result<i64> {
        if self.format_version().await? == format::FIRST_VERSION {
            return Ok(0);
        }
        match self {
            Self::Sqlite(store) => store.uptime().await,
            Self::Postgres(store) => Box::pin(store.uptime()).await,
        }
    }

    /// Stores this server's count of the uptime, and returns the store's.
    pub(crate) async fn pulse(&self, pulse: Pulse) -> Result<i64> {
        match self {
            Self::Sqlite(store) => store.pulse(pulse).await,
            Self::Postgres(store) => Box::pin(store.pulse(pulse)).await,
        }
    }

    /// Fails unless the database can be read, and is one that takes writes.
    pub(crate) async fn check_health(&self) -> Result<()> {
        match self {
            // No room has this link.
            Self::Sqlite(store) => store.rooms(RoomFilter::Link(String::new())).await.map(drop),
            Self::Postgres(store) => Box::pin(store.check_is_writable()).await,
        }
    }

    /// Finishes what a kill or a full disk has left undone. A server calls it now and then.
    pub(crate) async fn tidy(&self) -> Result<()> {
        match self {
            Self::Sqlite(store) => store.tidy().await,
            Self::Postgres(_) => Ok(()),
        }
    }

    /// Returns whether there was room for it.
    pub(crate) async fn leave_parcel(&self, parcel: Parcel, now: Timestamp) -> Result<bool> {
        match self {
            Self::Sqlite(store) => Ok(store.parcels().leave(parcel, now)),
            Self::Postgres(store) => Box::pin(store.leave_parcel(parcel, now)).await,
        }
    }

    /// Of two who take a parcel at once, one gets it.
    pub(crate) async fn fetch_parcel(
        &self,
        id: &str,
        fetch: Fetch,
        now: Timestamp,
    ) -> Result<Option<Vec<u8>>> {
        match self {
            Self::Sqlite(store) => Ok(store.parcels().fetch(id, fetch, now)),
            Self::Postgres(store) => Box::pin(store.fetch_parcel(id, fetch, now)).await,
        }
    }

    /// The database's format version now. Another process may have raised it since it was opened.
    pub(crate) async fn format_version(&self) -> Result<i32> {
        match self {
            Self::Sqlite(store) => store.format_version().await,
            Self::Postgres(store) => Box::pin(store.format_version()).await,
        }
    }

    /// Whether other nodes are expected to serve the same rooms.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Names the database for the operator, without any password.
    pub(crate) fn place(&self) -> String {
        match self {
            Self::Sqlite(store) => store.path().display().to_string(),
            Self::Postgres(store) => store.place(),
        }
    }

    pub(crate) async fn close(self) {
        if let Self::Sqlite(store) = self {
            store.close().await;
        }
    }
}
