//! Each kind of write, as SQL. A conflict is found before anything changes, so no write needs a
//! savepoint.

use rusqlite::{CachedStatement, Connection, OptionalExtension, Result, params};

use crate::store::{Pulse, Write, WriteResult};

/// Entries have no index by room, so they are found by following the chain from its head.
const DELETE_ENTRIES: &str = "
    WITH RECURSIVE chain (place) AS (
        SELECT place FROM heads WHERE room = ?1
        UNION SELECT previous FROM entries JOIN chain USING (place)
    )
    DELETE FROM entries WHERE place IN chain AND room = ?1
";

/// The statements that every move needs are looked up once for a whole transaction.
pub(super) struct Statements<'a> {
    database: &'a Connection,
    find_head: CachedStatement<'a>,
    add_entry: CachedStatement<'a>,
    move_head: CachedStatement<'a>,
}

impl<'a> Statements<'a> {
    pub(super) fn new(database: &'a Connection) -> Result<Self> {
        Ok(Self {
            database,
            find_head: database
                .prepare_cached("SELECT place FROM heads WHERE room = ? AND seq = ?")?,
            add_entry: database.prepare_cached(
                "INSERT INTO entries (previous, room, seq, entry) VALUES (?, ?, ?, ?)",
            )?,
            move_head: database.prepare_cached("REPLACE INTO heads VALUES (?, ?, ?)")?,
        })
    }

    pub(super) fn execute(&mut self, write: &Write) -> Result<WriteResult> {
        match write {
            Write::Create {
                id,
                watch_id,
                used_at,
                entries,
                pulse,
            } => {
                let insert = "INSERT INTO rooms (id, watch_id, used_at) VALUES (?, ?, ?)
                    ON CONFLICT DO NOTHING";
                if self.run(insert, params![id, watch_id, *used_at as i64])? == 0 {
                    return Ok(WriteResult::Conflict);
                }
                let key = self.database.last_insert_rowid();
                self.append(key, None, entries.iter().map(|(seq, entry)| (*seq, entry)))?;
                if let Some(at) = pulse {
                    self.set_pulse(key, Pulse::At(*at))?;
                }
            }
            Write::Append {
                key,
                first_seq,
                entries,
                pulse,
            } => {
                let head = self
                    .find_head
                    .query_row([*key, first_seq - 1], |row| row.get(0))
                    .optional()?;
                let Some(head_place) = head else {
                    return Ok(WriteResult::Conflict);
                };
                self.append(*key, head_place, (*first_seq..).zip(entries))?;
                if let Some(pulse) = pulse {
                    self.set_pulse(*key, *pulse)?;
                }
            }
            &Write::Use { key, at } => {
                self.run(
                    "UPDATE rooms SET used_at = ? WHERE key = ?",
                    [at as i64, key],
                )?;
            }
            &Write::Delete {
                key,
                if_used_before,
            } => {
                let delete = "DELETE FROM rooms WHERE key = ? AND used_at < ?";
                if self.run(delete, [key, if_used_before as i64])? == 0 {
                    return Ok(WriteResult::Conflict);
                }
                self.run(DELETE_ENTRIES, [key])?;
                self.run("DELETE FROM heads WHERE room = ?", [key])?;
                self.set_pulse(key, Pulse::Stopped)?;
            }
        }
        Ok(WriteResult::Done)
    }

    /// Chains numbered entries on to the one at `head_place`, and moves the room's head to the
    /// last.
    fn append<'e>(
        &mut self,
        key: i64,
        mut head_place: Option<i64>,
        entries: impl Iterator<Item = (i64, &'e String)>,
    ) -> Result<()> {
        let mut last_seq = None;
        for (seq, entry) in entries {
            let place = self
                .add_entry
                .insert(params![head_place, key, seq, entry])?;
            head_place = Some(place);
            last_seq = Some(seq);
        }
        if let Some(seq) = last_seq {
            self.move_head.execute(params![key, seq, head_place])?;
        }
        Ok(())
    }

    fn set_pulse(&self, key: i64, pulse: Pulse) -> Result<()> {
        match pulse {
            Pulse::At(at) => self.run("REPLACE INTO pulses VALUES (?, ?)", [key, at as i64])?,
            Pulse::Stopped => self.run("DELETE FROM pulses WHERE room = ?", [key])?,
        };
        Ok(())
    }

    /// Returns how many rows were changed.
    fn run(&self, statement: &str, parameters: impl rusqlite::Params) -> Result<usize> {
        self.database.prepare_cached(statement)?.execute(parameters)
    }
}
