//! Reading a room's log, by following its chain of rows back from the head.
//!
//! Rows never change, so each slice is a transaction of its own. No reader then keeps the WAL from
//! being emptied.

use rusqlite::{Connection, OptionalExtension, Result};

use crate::store::Log;

const HEAD: &str = "
    SELECT seq, place, (SELECT at FROM pulses WHERE room = ?1) FROM heads WHERE room = ?1
";

/// A link that does not lead backwards is dropped, so that even a damaged chain has an end. A text
/// longer than `?3` is not read.
const ROW: &str = "
    SELECT seq, iif(octet_length(entry) <= ?3, entry, NULL), iif(previous < place, previous, NULL)
    FROM entries WHERE place = ?1 AND room = ?2
";

/// In bytes. The first takes about a millisecond to read.
const FIRST_SLICE: i64 = 256 << 10;
const LATER_SLICE: i64 = 2 << 20;

pub(super) struct Chain {
    key: i64,
    after: i64,
    next_place: Option<i64>,
    /// Until the end, its entries are the rows that have been read, the latest first.
    log: Log,
}

impl Chain {
    /// Reads the head and the first slice of the entries whose numbers are above `after`.
    pub(super) fn start(database: &Connection, key: i64, after: i64) -> Result<Self> {
        let snapshot = database.unchecked_transaction()?;
        let mut chain = Self {
            key,
            after,
            next_place: None,
            log: Log::default(),
        };
        if let Some((last_seq, place, epoch)) = head(&snapshot, key)? {
            chain.log.last_seq = Some(last_seq);
            chain.log.epoch = epoch;
            chain.next_place = place;
            chain.read_slice(&snapshot, FIRST_SLICE, FIRST_SLICE)?;
        }
        Ok(chain)
    }

    pub(super) fn read_on(mut self, database: &Connection) -> Result<Self> {
        let snapshot = database.unchecked_transaction()?;
        if head(&snapshot, self.key)?.is_none() {
            // The room has been deleted since the last slice.
            self.next_place = None;
            self.log = Log::default();
        }
        self.read_slice(&snapshot, LATER_SLICE, i64::MAX)?;
        Ok(self)
    }

    pub(super) fn is_read(&self) -> bool {
        self.next_place.is_none()
    }

    pub(super) fn into_log(self) -> Log {
        self.log
    }

    fn read_slice(&mut self, database: &Connection, mut bytes: i64, longest: i64) -> Result<()> {
        let mut find_row = database.prepare_cached(ROW)?;
        while let Some(place) = self.next_place {
            let row: Option<(i64, Option<String>, Option<i64>)> = find_row
                .query_row([place, self.key, longest], |row| row.try_into())
                .optional()?;
            match row {
                Some((seq, Some(text), previous)) if seq > self.after && bytes > 0 => {
                    bytes -= text.len() as i64;
                    self.log.entries.push((seq, text));
                    self.next_place = previous;
                }
                Some((seq, _, _)) if seq > self.after => return Ok(()),
                // A broken chain gives a log with no start, which its room reports as damaged.
                _ => self.next_place = None,
            }
        }
        self.join_rows();
        Ok(())
    }

    /// Puts the rows in order. Neighbours with one number are the parts of a long entry.
    fn join_rows(&mut self) {
        let rows = std::mem::take(&mut self.log.entries);
        for (seq, text) in rows.into_iter().rev() {
            match self.log.entries.last_mut() {
                Some((last_seq, entry)) if *last_seq == seq => entry.push_str(&text),
                _ => self.log.entries.push((seq, text)),
            }
        }
    }
}

/// The number and the place of a room's last entry, and the epoch of its clock.
type Head = (i64, Option<i64>, Option<i64>);

fn head(database: &Connection, key: i64) -> Result<Option<Head>> {
    let mut find_head = database.prepare_cached(HEAD)?;
    find_head.query_row([key], |row| row.try_into()).optional()
}
