//! The store in one file. Two connections read, and a thread with a third one writes.
//!
//! All rooms share them, so whatever is long is done a slice at a time: reading a log, storing an
//! opened record, and erasing a room.

mod chain;
mod loose_chains;
mod queries;
mod reserve;
mod schema;
mod statements;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::{Context, Result};
use rusqlite::Connection;

use super::format::{self, FORMAT_VERSION};
use super::{Log, Pulse, RoomFilter, RoomRow, Write, WriteResult, parcels};
use crate::sys::sync::lock;
use chain::Chain;
use writer::Writer;

#[derive(Clone)]
pub(crate) struct Sqlite(Arc<Shared>);

struct Shared {
    path: PathBuf,
    writer: Writer,
    /// For what takes about a millisecond.
    quick_reader: Reader,
    slow_reader: Reader,
    /// Whether it has the tables of this release, and is no backup in an older format.
    is_current: bool,
    /// Whether the WAL may hold text of a room that has been erased.
    has_erased: AtomicBool,
    parcels: Mutex<parcels::InMemory>,
}

/// Its connection is absent once the store is closed. Those who wait for it take turns in order.
struct Reader(Arc<tokio::sync::Mutex<Option<Connection>>>);

impl Sqlite {
    /// Where the database of a data folder is.
    pub(crate) fn file_in(folder: &Path) -> PathBuf {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        folder.join("boardroom.db")
    }

    /// Opens a database to write to it. It is made if it is not there, and migrated if it is older.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Self::open_in_format(path, FORMAT_VERSION)
    }

    /// Opens a database to write to it, and migrates it no further than `version`. A backup is made
    /// in the format of its source, so that the release that wrote the source can restore it.
    pub(crate) fn open_in_format(path: &Path, version: i32) -> Result<Self> {
        reserve::release_if_disk_is_full(path);
        let writer = Writer::start(schema::open_for_writing(path, format::leading_to(version))?);
        let readers = [Connection::open(path)?, Connection::open(path)?];
        Ok(Self::new(path, writer, readers, version == FORMAT_VERSION))
    }

    /// Opens a database of this format or an older one, and never changes it. Every write fails.
    pub(crate) fn open_to_read(path: &Path) -> Result<Self> {
        let readers = [
            schema::open_for_reading(path)?,
            schema::open_for_reading(path)?,
        ];
        Ok(Self::new(path, Writer::stopped(), readers, false))
    }

    /// Turns off a closed database's WAL, so that it can be read where nothing can be written
    /// beside it.
    pub(crate) fn seal(path: &Path) -> Result<()> {
        Connection::open(path)?.pragma_update(None, "journal_mode", "DELETE")?;
        Ok(())
    }

    /// For a closed database that is about to be thrown away.
    pub(crate) fn remove_wal(path: &Path) {
        for suffix in ["-wal", "-shm"] {
            let mut name = path.as_os_str().to_owned();
            name.push(suffix);
            let _ = std::fs::remove_file(name);
        }
    }

    /// Whether the file is a backup. A server's own database, even a stopped one, is not.
    pub(crate) fn is_sealed(path: &Path) -> bool {
        let Ok(database) = schema::open_for_reading(path) else {
            return false;
        };
        let mode = database.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0));
        mode.is_ok_and(|mode| mode == "delete")
    }

    fn new(path: &Path, writer: Writer, readers: [Connection; 2], is_current: bool) -> Self {
        let [quick_reader, slow_reader] =
            readers.map(|connection| Reader(Arc::new(Some(connection).into())));
        Self(Arc::new(Shared {
            path: path.into(),
            writer,
            quick_reader,
            slow_reader,
            is_current,
            // The last server may have been killed just after it erased one.
            has_erased: AtomicBool::new(true),
            parcels: Mutex::default(),
        }))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0.path
    }

    pub(super) fn parcels(&self) -> MutexGuard<'_, parcels::InMemory> {
        lock(&self.0.parcels)
    }

    pub(super) async fn rooms(&self, filter: RoomFilter) -> Result<Vec<RoomRow>> {
        let reader = match filter {
            RoomFilter::Link(_) => &self.0.quick_reader,
            RoomFilter::DueBy(_) | RoomFilter::UsedBefore(_) => &self.0.slow_reader,
        };
        reader
            .read(|database| queries::rooms(database, filter))
            .await
    }

    pub(super) async fn log(&self, key: i64, after: i64) -> Result<Log> {
        let start = move |database: &Connection| Chain::start(database, key, after);
        let mut chain = self.0.quick_reader.read(start).await?;
        while !chain.is_read() {
            let read_on = |database: &Connection| chain.read_on(database);
            chain = self.0.slow_reader.read(read_on).await?;
        }
        Ok(chain.into_log())
    }

    pub(super) async fn format_version(&self) -> Result<i32> {
        self.0.quick_reader.read(schema::format_version).await
    }

    pub(super) async fn uptime(&self) -> Result<i64> {
        self.0.quick_reader.read(queries::uptime).await
    }

    pub(super) async fn pulse(&self, pulse: Pulse) -> Result<i64> {
        if !pulse.has_clocks && !self.0.quick_reader.read(queries::has_clocks).await? {
            return self.uptime().await;
        }
        let write = move |database: &mut Connection| statements::pulse(database, pulse.uptime);
        self.0.writer.run(write).await
    }

    pub(super) async fn write(&self, write: Write) -> Result<WriteResult> {
        // The futures of the rare writes are boxed, so that no room keeps space for them.
        match write {
            Write::Delete {
                key,
                if_used_before,
            } => Box::pin(self.delete(key, if_used_before)).await,
            Write::Create {
                id,
                watch_id,
                used_at,
                mut entries,
                epoch: None,
            } if self.0.is_current && loose_chains::is_one_long_entry(&entries) => {
                let (_, entry) = entries.remove(0);
                Box::pin(self.create_in_parts([id, watch_id], used_at, entry)).await
            }
            write => self.0.writer.commit(write).await,
        }
    }

    /// Finishes the writes under way and leaves the database as one file.
    pub(super) async fn close(self) {
        // The writer closes last, since the last connection to close empties the WAL.
        *self.0.quick_reader.0.lock().await = None;
        *self.0.slow_reader.0.lock().await = None;
        self.0.writer.stop().await;
    }
}

impl Reader {
    /// Runs a query off the async threads.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let connection = Arc::clone(&self.0).lock_owned().await;
        let reading = tokio::task::spawn_blocking(move || {
            let database = connection.as_ref().context("the database is closed")?;
            Ok(query(database)?)
        });
        reading.await?
    }
}
