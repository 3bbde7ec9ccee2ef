//! Appending to many rooms' logs in one statement, and so in one commit.

use std::collections::HashSet;

use anyhow::Result;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row};

use super::batches::{Batches, fail_all};
use super::connections::{Connections, LARGE, Rejection};
use crate::store::{Append, ClockChange, WriteResult};

const MOST_IN_A_BATCH: usize = 500;

/// It gives the rooms that it has written to.
///
/// Whoever inserts a room's next entry has won the race, and nobody else can then have the numbers
/// after it. Rooms go in order, so that two nodes cannot wait for each other. A log that is shorter
/// than its writer thinks, as after a restore, does not fit.
const APPEND: &str = "
    WITH fitting AS (
        SELECT * FROM unnest(
            $1::bigint[], $2::bigint[], $3::text[], $4::bigint[], $5::bigint[], $6::boolean[]
        ) AS wanted (key, next, entry, epoch, due, stops)
        WHERE next - 1 = (SELECT max(seq) FROM entries WHERE room = key)
    ),
    first_entries AS (
        INSERT INTO entries SELECT key, next, entry FROM fitting WHERE entry IS NOT NULL
        ORDER BY key ON CONFLICT DO NOTHING RETURNING room
    ),
    won AS (SELECT * FROM fitting WHERE entry IS NULL OR key IN (SELECT room FROM first_entries)),
    later_entries AS (
        INSERT INTO entries
        SELECT * FROM unnest($7::bigint[], $8::bigint[], $9::text[]) AS later (key, seq, entry)
        WHERE key IN (SELECT key FROM won)
    ),
    running AS (
        INSERT INTO pulses SELECT key, epoch, due FROM won WHERE epoch IS NOT NULL ORDER BY key
        ON CONFLICT (room) DO UPDATE SET at = excluded.at, due = excluded.due
    ),
    stopped AS (DELETE FROM pulses WHERE room = ANY (ARRAY (SELECT key FROM won WHERE stops)))
    SELECT key FROM won
";

#[derive(Clone)]
pub(super) struct Appends {
    connections: Connections,
    batches: Batches<Append, WriteResult>,
}

/// The parameters of [`APPEND`]. The first six have an item for each room.
#[derive(Default)]
struct Columns<'a> {
    keys: Vec<i64>,
    next: Vec<i64>,
    first_entries: Vec<Option<&'a str>>,
    epochs: Vec<Option<i64>>,
    dues: Vec<Option<i64>>,
    stops: Vec<bool>,
    later_keys: Vec<i64>,
    later_numbers: Vec<i64>,
    later_entries: Vec<&'a str>,
}

impl Appends {
    pub(super) fn start(connections: Connections) -> Self {
        let for_batches = connections.clone();
        let run = move |appends| commit_batch(for_batches.clone(), appends);
        Self {
            connections,
            batches: Batches::start(MOST_IN_A_BATCH, run),
        }
    }

    pub(super) async fn commit(&self, append: Append) -> Result<WriteResult> {
        if append.entries.iter().map(String::len).sum::<usize>() <= LARGE {
            return self.batches.ask(append).await;
        }
        let commit = async move |client: &Client| {
            let columns = Columns::of([&append]);
            client.query(APPEND, &columns.parameters()).await
        };
        result_of_one(self.connections.apart(commit).await)
    }
}

async fn commit_batch(connections: Connections, appends: Vec<Append>) -> Vec<Result<WriteResult>> {
    // The operator may append to a room just as its task does. The later of the two has lost.
    let mut keys = HashSet::new();
    let columns = Columns::of(appends.iter().filter(|append| keys.insert(append.key)));
    let error = match connections.query(APPEND, &columns.parameters()).await {
        Ok(rows) => {
            let mut won: HashSet<i64> = rows.iter().map(|row| row.get(0)).collect();
            let result = |append: &Append| Ok(result_of(won.remove(&append.key)));
            return appends.iter().map(result).collect();
        }
        Err(error) => error,
    };
    if appends.len() == 1 {
        return vec![result_of_one(Err(error))];
    }
    if !error.is::<Rejection>() {
        return fail_all(appends.len(), &error);
    }
    // Nothing was written. The fault may be one room's, such as that it has just been deleted.
    let mut results = Vec::new();
    for append in &appends {
        let columns = Columns::of([append]);
        let rows = connections.query(APPEND, &columns.parameters()).await;
        results.push(result_of_one(rows));
    }
    results
}

fn result_of_one(rows: Result<Vec<Row>>) -> Result<WriteResult> {
    match rows {
        Ok(rows) => Ok(result_of(!rows.is_empty())),
        Err(error) if is_lost_race(&error) => Ok(WriteResult::Conflict),
        Err(error) => Err(error),
    }
}

fn result_of(has_won: bool) -> WriteResult {
    if has_won {
        WriteResult::Done
    } else {
        WriteResult::Conflict
    }
}

/// Whether a write failed because another node appended to the room, or deleted it, first.
fn is_lost_race(error: &anyhow::Error) -> bool {
    let races = [
        SqlState::UNIQUE_VIOLATION,
        SqlState::FOREIGN_KEY_VIOLATION,
        SqlState::T_R_DEADLOCK_DETECTED,
    ];
    error
        .downcast_ref::<Rejection>()
        .is_some_and(|rejection| races.contains(&rejection.code))
}

impl<'a> Columns<'a> {
    fn of(appends: impl IntoIterator<Item = &'a Append>) -> Self {
        let mut columns = Self::default();
        for append in appends {
            let running = match append.clock {
                Some(ClockChange::Runs(clock)) => Some(clock),
                Some(ClockChange::Stopped) | None => None,
            };
            columns.keys.push(append.key);
            columns.next.push(append.first_seq);
            columns
                .first_entries
                .push(append.entries.first().map(String::as_str));
            columns.epochs.push(running.map(|clock| clock.epoch));
            columns.dues.push(running.map(|clock| clock.due));
            columns
                .stops
                .push(append.clock == Some(ClockChange::Stopped));
            for (seq, entry) in (append.first_seq..).zip(&append.entries).skip(1) {
                columns.later_keys.push(append.key);
                columns.later_numbers.push(seq);
                columns.later_entries.push(entry);
            }
        }
        columns
    }

    fn parameters(&self) -> [&(dyn ToSql + Sync); 9] {
        [
            &self.keys,
            &self.next,
            &self.first_entries,
            &self.epochs,
            &self.dues,
            &self.stops,
            &self.later_keys,
            &self.later_numbers,
            &self.later_entries,
        ]
    }
}
