//! The store that several nodes can share. Every write is one statement, and the unique keys decide
//! races.

mod address;
mod appends;
mod batches;
mod channel;
mod connections;
mod logs;
mod rooms;
mod schema;
#[cfg(all(test, unix))]
mod tests;
mod tls;

use anyhow::{Context, Result, ensure};
use boardroom_room::Timestamp;
use tokio_postgres::Row;

use super::format::MIGRATIONS;
use super::{Fetch, Log, Parcel, Pulse, RoomFilter, RoomRow, Write, WriteResult, parcels};
use address::Address;
use appends::Appends;
pub(crate) use channel::{Channel, ChannelEvent};
use connections::{Connections, LARGE, Parameters};
use logs::Logs;
use rooms::Rooms;

/// It gives no row if an id is taken.
const CREATE: &str = "
    WITH new AS (
        INSERT INTO rooms (id, watch_id, used_at) VALUES ($1, $2, $3)
        ON CONFLICT DO NOTHING RETURNING key
    ),
    log AS (
        INSERT INTO entries
        SELECT key, seq, entry FROM new, unnest($4::bigint[], $5::text[]) AS log (seq, entry)
    ),
    pulse AS (INSERT INTO pulses (room, at) SELECT key, $6 FROM new WHERE $6::bigint IS NOT NULL)
    SELECT FROM new
";

/// Between two pulses, the uptime has gone on by the database's clock, unless the later is late.
const PULSE: &str = "
    UPDATE uptime SET at = clock_timestamp(), milliseconds = greatest($1, milliseconds + (
        SELECT CASE WHEN elapsed BETWEEN 0 AND $2::bigint THEN elapsed ELSE 0 END
        FROM (SELECT (1000 * extract(epoch FROM clock_timestamp() - at))::bigint AS elapsed) since
    ))
    RETURNING milliseconds
";

/// It gives no row if there is no room.
const LEAVE_PARCEL: &str = "
    WITH old AS (DELETE FROM parcels WHERE until <= $4)
    INSERT INTO parcels SELECT $1, $2, $3
    WHERE (SELECT coalesce(sum(length(content)), 0) FROM parcels WHERE until > $4) < $5
    RETURNING id
";

#[derive(Clone)]
pub(crate) struct Postgres {
    connections: Connections,
    appends: Appends,
    logs: Logs,
    rooms: Rooms,
}

impl Postgres {
    /// If `may_change` is set, missing tables are made and older ones are migrated. Otherwise the
    /// database is only to be read, and is left as it is.
    pub(crate) async fn open(url: &str, may_change: bool) -> Result<Self> {
        let address = Address::parse(url, may_change, |name| std::env::var(name).ok())?;
        let connections = Connections::new(address)?;
        let prepared = async {
            let mut client = connections.take().await?;
            if may_change {
                schema::prepare_for_writing(&mut client, MIGRATIONS).await
            } else {
                schema::check_for_reading(&mut client).await
            }
        };
        if let Err(error) = prepared.await {
            let place = connections.address.place();
            return Err(address::with_advice(error).context(format!("cannot use {place}")));
        }
        Ok(Self {
            appends: Appends::start(connections.clone()),
            logs: Logs::start(connections.clone()),
            rooms: Rooms::start(connections.clone()),
            connections,
        })
    }

    pub(super) fn place(&self) -> String {
        self.connections.address.place()
    }

    pub(super) async fn rooms(&self, filter: RoomFilter) -> Result<Vec<RoomRow>> {
        self.rooms.find(filter).await
    }

    pub(super) async fn log(&self, key: i64, after: i64) -> Result<Log> {
        self.logs.read(key, after).await
    }

    /// Those of these rooms whose logs do not end at the number beside them.
    pub(crate) async fn rooms_that_differ(&self, rooms: &[(i64, i64)]) -> Result<Vec<i64>> {
        let query = "
            SELECT key FROM unnest($1::bigint[], $2::bigint[]) AS known (key, last)
            WHERE last IS DISTINCT FROM (SELECT max(seq) FROM entries WHERE room = key)
        ";
        let (keys, numbers): (Vec<i64>, Vec<i64>) = rooms.iter().copied().unzip();
        let rows = self.query(query, &[&keys, &numbers]).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    pub(super) async fn uptime(&self) -> Result<i64> {
        self.number("SELECT milliseconds FROM uptime", &[]).await
    }

    pub(super) async fn pulse(&self, pulse: Pulse) -> Result<i64> {
        let late_after = pulse.late_after.as_millis() as i64;
        self.number(PULSE, &[&pulse.uptime, &late_after]).await
    }

    pub(super) async fn check_is_writable(&self) -> Result<()> {
        let query = "SELECT WHERE current_setting('transaction_read_only') = 'off'";
        let is_writable = !self.query(query, &[]).await?.is_empty();
        if !is_writable {
            self.connections.drop_all();
        }
        ensure!(is_writable, "it has become read-only");
        Ok(())
    }

    pub(super) async fn format_version(&self) -> Result<i32> {
        let rows = self.query(schema::VERSION, &[]).await?;
        let row = rows.first().context("the database has no format version")?;
        Ok(row.try_get(0)?)
    }

    pub(super) async fn leave_parcel(&self, parcel: Parcel, now: Timestamp) -> Result<bool> {
        let (until, now) = (parcel.until as i64, now as i64);
        let most = parcels::MOST_BYTES as i64;
        let parameters: Parameters = &[&parcel.id, &parcel.content, &until, &now, &most];
        Ok(!self.query(LEAVE_PARCEL, parameters).await?.is_empty())
    }

    pub(super) async fn fetch_parcel(
        &self,
        id: &str,
        fetch: Fetch,
        now: Timestamp,
    ) -> Result<Option<Vec<u8>>> {
        let query = match fetch {
            Fetch::Look => "SELECT content FROM parcels WHERE id = $1 AND until > $2",
            Fetch::Take => "DELETE FROM parcels WHERE id = $1 AND until > $2 RETURNING content",
        };
        let rows = self.query(query, &[&id, &(now as i64)]).await?;
        Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
    }

    /// Every statement here gives a row if it has written, and none if it has not.
    pub(super) async fn write(&self, write: Write) -> Result<WriteResult> {
        let rows = match write {
            Write::Create {
                id,
                watch_id,
                used_at,
                entries,
                epoch,
            } => {
                let (numbers, texts): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
                let is_large = texts.iter().map(String::len).sum::<usize>() > LARGE;
                let used_at = used_at as i64;
                if is_large {
                    let create = async move |client: &tokio_postgres::Client| {
                        let parameters: Parameters =
                            &[&id, &watch_id, &used_at, &numbers, &texts, &epoch];
                        client.query(CREATE, parameters).await
                    };
                    self.connections.apart(create).await?
                } else {
                    self.query(
                        CREATE,
                        &[&id, &watch_id, &used_at, &numbers, &texts, &epoch],
                    )
                    .await?
                }
            }
            Write::Append(append) => return self.appends.commit(append).await,
            Write::Use { key, at } => {
                let update = "UPDATE rooms SET used_at = $2 WHERE key = $1 RETURNING key";
                self.query(update, &[&key, &(at as i64)]).await?
            }
            Write::Delete {
                key,
                if_used_before,
            } => {
                let delete = "DELETE FROM rooms WHERE key = $1 AND used_at < $2 RETURNING key";
                self.query(delete, &[&key, &(if_used_before as i64)])
                    .await?
            }
        };
        if rows.is_empty() {
            Ok(WriteResult::Conflict)
        } else {
            Ok(WriteResult::Done)
        }
    }

    async fn number(&self, statement: &str, parameters: Parameters<'_>) -> Result<i64> {
        let rows = self.query(statement, parameters).await?;
        Ok(rows.first().context("a row is missing")?.try_get(0)?)
    }

    async fn query(&self, statement: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        self.connections.query(statement, parameters).await
    }
}
