//! The short reads, as SQL.

use rusqlite::types::Value;
use rusqlite::{Connection, Result, Row};

use crate::store::{RoomFilter, RoomRow};

pub(super) fn rooms(database: &Connection, filter: RoomFilter) -> Result<Vec<RoomRow>> {
    let (condition, value) = match filter {
        RoomFilter::Link(id) => ("id = ?1 OR watch_id = ?1", Value::Text(id)),
        RoomFilter::DueBy(uptime) => (
            "key IN (SELECT room FROM pulses WHERE due <= ?)",
            Value::Integer(uptime),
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

pub(super) fn uptime(database: &Connection) -> Result<i64> {
    let mut query = database.prepare_cached("SELECT milliseconds FROM uptime")?;
    query.query_row([], |row| row.get(0))
}

pub(super) fn has_clocks(database: &Connection) -> Result<bool> {
    let mut query = database.prepare_cached("SELECT EXISTS (SELECT 1 FROM pulses)")?;
    query.query_row([], |row| row.get(0))
}
