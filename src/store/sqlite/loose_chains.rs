//! Chains of rows that belong to no room: a long record on its way in, and a deleted room on its
//! way out. Either takes many small transactions, and other rooms' moves go between them.
//!
//! The table `loose_chains` has the end of each, so a kill leaves nothing behind for good.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use boardroom_room::Timestamp;
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};
use tokio::time::{sleep, timeout};

use super::{Sqlite, reserve};
use crate::store::WriteResult;
use crate::sys::time::now;

/// The most that one transaction writes or erases. An erased row may lie on a page of its own.
const PART_BYTES: usize = 256 << 10;
const ROWS_ERASED_AT_ONCE: usize = 200;

/// In milliseconds. A record that has not become a room by then has been abandoned.
const PATIENCE_WITH_AN_UPLOAD: Timestamp = 3_600_000;

/// How long the answer to a deletion waits for the room's text to be gone from the files.
const PATIENCE_WITH_ERASING: Duration = Duration::from_secs(5);

/// How long all writes may wait for readers to leave the WAL, and how often that is tried.
const PATIENCE_WITH_READERS: Duration = Duration::from_millis(10);
const ATTEMPTS_ON_THE_WAL: usize = 20;
const RETRY_INTERVAL: Duration = Duration::from_millis(200);

/// rusqlite's own default.
const USUAL_BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) fn is_one_long_entry(entries: &[(i64, String)]) -> bool {
    matches!(entries, [(0, entry)] if entry.len() > PART_BYTES)
}

impl Sqlite {
    /// `ids` are those of the links to play and to watch.
    pub(super) async fn create_in_parts(
        &self,
        ids: [String; 2],
        used_at: Timestamp,
        entry: String,
    ) -> Result<WriteResult> {
        let key = self.in_transaction(begin_chain).await?;
        let stored = async {
            let mut rest = entry.as_str();
            while !rest.is_empty() {
                let (part, later) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
                let part = part.to_owned();
                self.in_transaction(move |database| add_part(database, key, &part))
                    .await?;
                rest = later;
            }
            self.in_transaction(move |database| make_room(database, key, &ids, used_at))
                .await
        };
        let result = stored.await;
        if !matches!(result, Ok(WriteResult::Done)) {
            // If this fails too, `tidy` does it later.
            let _ = self.erase(key).await;
        }
        result
    }

    pub(super) async fn delete(&self, key: i64, if_used_before: Timestamp) -> Result<WriteResult> {
        let unlink = move |database: &Transaction| unlink_room(database, key, if_used_before);
        if self.even_on_a_full_disk(unlink).await? == WriteResult::Conflict {
            return Ok(WriteResult::Conflict);
        }
        let store = self.clone();
        let erasing = tokio::spawn(async move {
            store.erase(key).await?;
            store.empty_wal().await
        });
        // The room is gone whatever comes of this, and `tidy` finishes what fails.
        let _ = timeout(PATIENCE_WITH_ERASING, erasing).await;
        Ok(WriteResult::Done)
    }

    pub(in crate::store) async fn tidy(&self) -> Result<()> {
        let find = |database: &Connection| {
            database
                .prepare_cached("SELECT room FROM loose_chains WHERE erase_at <= ?")?
                .query_map([now() as i64], |row| row.get(0))?
                .collect::<rusqlite::Result<Vec<i64>>>()
        };
        for key in self.0.quick_reader.read(find).await? {
            self.erase(key).await?;
        }
        self.empty_wal().await?;
        let path = self.0.path.clone();
        let renew = move |database: &mut Connection| reserve::renew(database, &path);
        self.0.writer.run(renew).await
    }

    async fn erase(&self, key: i64) -> Result<()> {
        loop {
            let erase = move |database: &Transaction| erase_some(database, key);
            let is_erased = self.even_on_a_full_disk(erase).await?;
            self.0.has_erased.store(true, Ordering::Relaxed);
            if is_erased {
                return Ok(());
            }
        }
    }

    /// `secure_delete` overwrites the database's own pages, but their older copies are in the WAL.
    async fn empty_wal(&self) -> Result<()> {
        for _ in 0..ATTEMPTS_ON_THE_WAL {
            let store = self.clone();
            let attempt = move |database: &mut Connection| {
                if store.0.has_erased.load(Ordering::Relaxed) && !truncate_wal(database)? {
                    return Ok(false);
                }
                store.0.has_erased.store(false, Ordering::Relaxed);
                Ok(true)
            };
            if self.0.writer.run(attempt).await? {
                break;
            }
            sleep(RETRY_INTERVAL).await;
        }
        Ok(())
    }

    /// Deleting takes space before it frees any. That is what the reserve is for.
    async fn even_on_a_full_disk<T: Send + 'static>(
        &self,
        work: impl Fn(&Transaction) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let path = self.0.path.clone();
        let with_second_try = move |database: &mut Connection| {
            if let Ok(done) = commit(database, &work) {
                return Ok(done);
            }
            reserve::release(database, &path)?;
            // Writes then go to the start of the WAL. If this fails there may be space without it.
            let _ = truncate_wal(database);
            commit(database, &work)
        };
        self.0.writer.run(with_second_try).await
    }

    async fn in_transaction<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.0.writer.run(|database| commit(database, work)).await
    }
}

fn commit<T>(
    database: &mut Connection,
    work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

/// Returns the key that the room will have.
fn begin_chain(database: &Transaction) -> rusqlite::Result<i64> {
    // A key is never given out twice, so making a row and removing it sets one aside.
    database.execute(
        "INSERT INTO rooms (id, watch_id, used_at) VALUES ('', '', 0)",
        [],
    )?;
    let key = database.last_insert_rowid();
    database.execute("DELETE FROM rooms WHERE key = ?", [key])?;
    let erase_at = (now() + PATIENCE_WITH_AN_UPLOAD) as i64;
    database.execute(
        "INSERT INTO loose_chains VALUES (?, NULL, ?)",
        [key, erase_at],
    )?;
    Ok(key)
}

/// The end of an upload's chain. It fails if that has been given up for abandoned.
fn end_of_upload(database: &Connection, key: i64) -> rusqlite::Result<Option<i64>> {
    let query = "SELECT place FROM loose_chains WHERE room = ? AND erase_at > 0";
    database.query_row(query, [key], |row| row.get(0))
}

fn add_part(database: &Connection, key: i64, part: &str) -> rusqlite::Result<()> {
    database.execute(
        "INSERT INTO entries (previous, room, seq, entry) VALUES (?, ?, 0, ?)",
        params![end_of_upload(database, key)?, key, part],
    )?;
    database.execute(
        "UPDATE loose_chains SET place = ? WHERE room = ?",
        [database.last_insert_rowid(), key],
    )?;
    Ok(())
}

fn make_room(
    database: &Connection,
    key: i64,
    [id, watch_id]: &[String; 2],
    used_at: Timestamp,
) -> rusqlite::Result<WriteResult> {
    let place = end_of_upload(database, key)?;
    let insert = "INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";
    if database.execute(insert, params![key, id, watch_id, used_at as i64])? == 0 {
        return Ok(WriteResult::Conflict);
    }
    database.execute("INSERT INTO heads VALUES (?, 0, ?)", params![key, place])?;
    database.execute("DELETE FROM loose_chains WHERE room = ?", [key])?;
    Ok(WriteResult::Done)
}

fn unlink_room(
    database: &Connection,
    key: i64,
    if_used_before: Timestamp,
) -> rusqlite::Result<WriteResult> {
    let delete = "DELETE FROM rooms WHERE key = ? AND used_at < ?";
    if database.execute(delete, [key, if_used_before as i64])? == 0 {
        return Ok(WriteResult::Conflict);
    }
    for statement in [
        "INSERT INTO loose_chains SELECT room, place, 0 FROM heads WHERE room = ?",
        "DELETE FROM heads WHERE room = ?",
        "DELETE FROM pulses WHERE room = ?",
    ] {
        database.execute(statement, [key])?;
    }
    Ok(WriteResult::Done)
}

/// Erases some rows from the end of a chain. Returns whether none are left.
fn erase_some(database: &Connection, key: i64) -> rusqlite::Result<bool> {
    let find_end = "SELECT place FROM loose_chains WHERE room = ?";
    let end = database.query_row(find_end, [key], |row| row.get(0));
    let mut place: Option<i64> = end.optional()?.flatten();
    let mut erase_row = database.prepare_cached(
        "DELETE FROM entries WHERE place = ? AND room = ? RETURNING previous, octet_length(entry)",
    )?;
    let mut bytes = 0;
    for _ in 0..ROWS_ERASED_AT_ONCE {
        let row: Option<(Option<i64>, i64)> = erase_row
            .query_row(params![place, key], |row| row.try_into())
            .optional()?;
        let Some((previous, length)) = row else {
            database.execute("DELETE FROM loose_chains WHERE room = ?", [key])?;
            return Ok(true);
        };
        place = previous;
        bytes += length as usize;
        if bytes >= PART_BYTES {
            break;
        }
    }
    let update = "UPDATE loose_chains SET place = ?, erase_at = 0 WHERE room = ?";
    database.execute(update, params![place, key])?;
    Ok(false)
}

/// Copies the WAL into the database and empties it. Returns false if a reader was in the way.
fn truncate_wal(database: &Connection) -> rusqlite::Result<bool> {
    database.busy_timeout(PATIENCE_WITH_READERS)?;
    let was_busy = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    database.busy_timeout(USUAL_BUSY_TIMEOUT)?;
    was_busy.map(|was_busy: bool| !was_busy)
}
