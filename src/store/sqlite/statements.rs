//! Each kind of write, as SQL. A conflict is found before anything changes, so no write needs a
//! savepoint.

use rusqlite::{CachedStatement, Connection, OptionalExtension, Result, params};

use crate::store::{Append, ClockChange, Write, WriteResult};

/// Stores a server's count of the uptime, and returns the store's.
pub(super) fn pulse(database: &Connection, uptime: i64) -> Result<i64> {
    let update = "UPDATE uptime SET milliseconds = max(milliseconds, ?)";
    database.prepare_cached(update)?.execute([uptime])?;
    super::queries::uptime(database)
}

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
            move_head: database
                .prepare_cached("UPDATE heads SET seq = ?2, place = ?3 WHERE room = ?1")?,
        })
    }

    pub(super) fn execute(&mut self, write: &Write) -> Result<WriteResult> {
        match write {
            Write::Create {
                id,
                watch_id,
                used_at,
                entries,
                epoch,
            } => {
                let insert = "INSERT INTO rooms (id, watch_id, used_at) VALUES (?, ?, ?)
                    ON CONFLICT DO NOTHING";
                if self.run(insert, params![id, watch_id, *used_at as i64])? == 0 {
                    return Ok(WriteResult::Conflict);
                }
                let key = self.database.last_insert_rowid();
                self.run("INSERT INTO heads VALUES (?, 0, NULL)", [key])?;
                self.append(key, None, entries.iter().map(|(seq, entry)| (*seq, entry)))?;
                if let Some(epoch) = epoch {
                    self.run("INSERT INTO pulses (room, at) VALUES (?, ?)", [key, *epoch])?;
                }
            }
            Write::Append(Append {
                key,
                first_seq,
                entries,
                clock,
            }) => {
                let head = self
                    .find_head
                    .query_row([*key, first_seq - 1], |row| row.get(0))
                    .optional()?;
                let Some(head_place) = head else {
                    return Ok(WriteResult::Conflict);
                };
                self.append(*key, head_place, (*first_seq..).zip(entries))?;
                if let Some(clock) = clock {
                    self.set_clock(*key, *clock)?;
                }
            }
            &Write::Use { key, at } => {
                self.run(
                    "UPDATE rooms SET used_at = ? WHERE key = ?",
                    [at as i64, key],
                )?;
            }
            Write::Delete { .. } => unreachable!("a deletion takes transactions of its own"),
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

    fn set_clock(&self, key: i64, change: ClockChange) -> Result<()> {
        match change {
            ClockChange::Runs(clock) => self.run(
                "REPLACE INTO pulses VALUES (?, ?, ?)",
                [key, clock.epoch, clock.due],
            )?,
            ClockChange::Stopped => self.run("DELETE FROM pulses WHERE room = ?", [key])?,
        };
        Ok(())
    }

    /// Returns how many rows were changed.
    fn run(&self, statement: &str, parameters: impl rusqlite::Params) -> Result<usize> {
        self.database.prepare_cached(statement)?.execute(parameters)
    }
}
