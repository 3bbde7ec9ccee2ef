//! Reading logs. Short ones, and the ends of long ones, are read many to a statement.

use std::pin::pin;

use anyhow::Result;
use futures_util::TryStreamExt;
use tokio_postgres::{Client, Row};

use super::batches::{Batches, fail_all};
use super::connections::{Connections, LARGE};
use crate::store::Log;

const MOST_IN_A_BATCH: usize = 100;

/// A row for each room, in order. Its entries stop before they come to `$3` bytes.
const SHORT_LOGS: &str = "
    SELECT
        (SELECT max(seq) FROM entries WHERE room = key),
        (SELECT at FROM pulses WHERE room = key),
        numbers,
        texts
    FROM unnest($1::bigint[], $2::bigint[]) WITH ORDINALITY AS wanted (key, after, place),
    LATERAL (
        SELECT array_agg(seq) AS numbers, array_agg(entry) AS texts
        FROM (
            SELECT seq, entry, sum(octet_length(entry)) OVER so_far AS bytes
            FROM entries WHERE room = key AND seq > after
            WINDOW so_far AS (ORDER BY seq ROWS UNBOUNDED PRECEDING)
            ORDER BY seq LIMIT 1000
        ) counted
        WHERE bytes <= $3::bigint
    ) short
    ORDER BY place
";

const REST: &str = "
    SELECT seq, entry FROM entries WHERE room = $1 AND seq > $2 AND seq <= $3 ORDER BY seq
";

#[derive(Clone)]
pub(super) struct Logs {
    connections: Connections,
    /// A request is a room's key and the number after which its entries are wanted.
    batches: Batches<(i64, i64), Log>,
}

impl Logs {
    pub(super) fn start(connections: Connections) -> Self {
        let for_batches = connections.clone();
        let run = move |requests| read_batch(for_batches.clone(), requests);
        Self {
            connections,
            batches: Batches::start(MOST_IN_A_BATCH, run),
        }
    }

    pub(super) async fn read(&self, key: i64, after: i64) -> Result<Log> {
        let mut log = self.batches.ask((key, after)).await?;
        let read_to = log.entries.last().map_or(after, |&(seq, _)| seq);
        let Some(last_seq) = log.last_seq.filter(|&last_seq| last_seq > read_to) else {
            return Ok(log);
        };
        let read_rest = async move |client: &Client| {
            let mut rows = pin!(client.query_raw(REST, [key, read_to, last_seq]).await?);
            let count_before = log.entries.len();
            while let Some(row) = rows.try_next().await? {
                log.entries.push((row.try_get(0)?, row.try_get(1)?));
            }
            if log.entries.len() == count_before {
                // The room has been deleted meanwhile.
                return Ok(Log::default());
            }
            Ok(log)
        };
        self.connections.apart(read_rest).await
    }
}

async fn read_batch(connections: Connections, requests: Vec<(i64, i64)>) -> Vec<Result<Log>> {
    let (keys, afters): (Vec<i64>, Vec<i64>) = requests.into_iter().unzip();
    let most_bytes = LARGE as i64;
    match connections
        .query(SHORT_LOGS, &[&keys, &afters, &most_bytes])
        .await
    {
        Ok(rows) => rows.iter().map(short_log).collect(),
        Err(error) => fail_all(keys.len(), &error),
    }
}

fn short_log(row: &Row) -> Result<Log> {
    let numbers: Option<Vec<i64>> = row.try_get(2)?;
    let texts: Option<Vec<String>> = row.try_get(3)?;
    let mut entries: Vec<_> = numbers
        .into_iter()
        .flatten()
        .zip(texts.into_iter().flatten())
        .collect();
    // An aggregate's order is not promised.
    entries.sort_by_key(|&(seq, _)| seq);
    Ok(Log {
        entries,
        last_seq: row.try_get(0)?,
        epoch: row.try_get(1)?,
    })
}
