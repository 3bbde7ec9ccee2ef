//! Each kind of read, as SQL.

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Result, Row};

use crate::store::{Log, RoomFilter, RoomRow};

const HEAD: &str = "
    SELECT seq, place, (SELECT at FROM pulses WHERE room = ?1) FROM heads WHERE room = ?1
";

/// A link that does not lead backwards is dropped, so that even a damaged chain has an end.
const ENTRY: &str = "
    SELECT seq, entry, iif(previous < place, previous, NULL) FROM entries
    WHERE place = ? AND room = ?
";

pub(super) fn rooms(database: &Connection, filter: RoomFilter) -> Result<Vec<RoomRow>> {
    let (condition, value) = match filter {
        RoomFilter::Link(id) => ("id = ?1 OR watch_id = ?1", Value::Text(id)),
        RoomFilter::PulseBefore(time) => (
            "key IN (SELECT room FROM pulses WHERE at < ?)",
            Value::Integer(time as i64),
        ),
        RoomFilter::UsedBefore(time) => ("used_at < ?", Value::Integer(time as i64)),
    };
    let query = format!("SELECT key, id, watch_id, used_at FROM rooms WHERE {condition}");
    database
        .prepare_cached(&query)?
        .query_map([value], room_row)?
        .collect()
}

fn room_row(row: &Row) -> Result<RoomRow> {
    let used_at: i64 = row.get(3)?;
    Ok(RoomRow {
        key: row.get(0)?,
        id: row.get(1)?,
        watch_id: row.get(2)?,
        used_at: used_at.unsigned_abs(),
    })
}

/// Follows the room's chain of entries back from its head, as far as the entry after `after`.
pub(super) fn log(database: &Connection, key: i64, after: i64) -> Result<Log> {
    let snapshot = database.unchecked_transaction()?;
    let mut find_head = snapshot.prepare_cached(HEAD)?;
    let head: Option<(i64, Option<i64>, Option<i64>)> = find_head
        .query_row([key], |row| row.try_into())
        .optional()?;
    let Some((last_seq, mut next_place, pulse)) = head else {
        return Ok(Log::default());
    };

    let mut find_entry = snapshot.prepare_cached(ENTRY)?;
    let mut entries = Vec::new();
    while let Some(place) = next_place {
        let entry: Option<(i64, String, Option<i64>)> = find_entry
            .query_row([place, key], |row| row.try_into())
            .optional()?;
        let Some((seq, text, previous_place)) = entry else {
            // A broken chain gives a log with no start, which its room reports as damaged.
            break;
        };
        if seq <= after {
            break;
        }
        entries.push((seq, text));
        next_place = previous_place;
    }
    entries.reverse();
    Ok(Log {
        entries,
        last_seq: Some(last_seq),
        pulse: pulse.map(i64::unsigned_abs),
    })
}
