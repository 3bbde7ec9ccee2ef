//! The tables in PostgreSQL, and their migration.

use anyhow::{Context, Result, ensure};
use tokio_postgres::{Client, IsolationLevel, Transaction};

use crate::store::format::{self, FIRST_VERSION, MIGRATIONS, Migration};

/// The tables of format 1. Entries are `text`, because `jsonb` refuses a NUL.
const TABLES: &str = "
    CREATE TABLE boardroom.format (version integer NOT NULL);
    CREATE TABLE boardroom.rooms (
        key bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
        id text NOT NULL UNIQUE,
        watch_id text NOT NULL UNIQUE,
        used_at bigint NOT NULL
    );
    CREATE TABLE boardroom.entries (
        room bigint REFERENCES boardroom.rooms ON DELETE CASCADE,
        seq bigint,
        entry text NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE TABLE boardroom.pulses (
        room bigint PRIMARY KEY REFERENCES boardroom.rooms ON DELETE CASCADE,
        at bigint NOT NULL
    );
";

/// For every connection.
///
/// A statement is planned once, perhaps while the tables are still empty, so it is told to use their
/// indexes. Unique keys decide races, where a stricter isolation would fail a whole batch. With
/// `synchronous_commit` off, a commit would return before it is on disk; any stricter setting is
/// kept.
pub(super) const SETTINGS: &str = "
    SET search_path = boardroom;
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
";

/// "Brdm". Nodes that start together take turns under this advisory lock.
const LOCK: i64 = 0x4272_646d;

pub(super) const VERSION: &str = "SELECT version FROM boardroom.format";

/// Makes the tables if they are not there, and runs those of `migrations` that they have not had.
///
/// One transaction does it all, so a kill leaves the old format or the new one.
pub(super) async fn prepare_for_writing(
    client: &mut Client,
    migrations: &[Migration],
) -> Result<()> {
    let transaction = begin_under_lock(client).await?;
    let old_version = readable_version(&transaction, migrations).await?;
    if old_version.is_none() {
        // Even `IF NOT EXISTS` needs the right to make schemas, which the owner of one may lack.
        let find_schema = "SELECT FROM pg_catalog.pg_namespace WHERE nspname = 'boardroom'";
        if transaction.query_opt(find_schema, &[]).await?.is_none() {
            transaction.batch_execute("CREATE SCHEMA boardroom").await?;
        }
        transaction.batch_execute(TABLES).await?;
        transaction
            .execute(
                "INSERT INTO boardroom.format VALUES ($1)",
                &[&FIRST_VERSION],
            )
            .await?;
    }
    let mut version = old_version.unwrap_or(FIRST_VERSION);
    for migration in format::pending(migrations, version) {
        transaction.batch_execute(migration.postgres).await?;
        version += 1;
        transaction
            .execute("UPDATE boardroom.format SET version = $1", &[&version])
            .await?;
    }
    transaction.commit().await?;

    if let Some(old_version) = old_version
        && old_version != version
    {
        format::log_migration(old_version, version);
    }
    Ok(())
}

/// Checks that the tables are there, in this format or an older one. It changes nothing.
pub(super) async fn check_for_reading(client: &mut Client) -> Result<()> {
    let transaction = begin_under_lock(client).await?;
    readable_version(&transaction, MIGRATIONS)
        .await?
        .context("Boardroom has never used it")?;
    transaction.commit().await?;
    Ok(())
}

async fn begin_under_lock(client: &mut Client) -> Result<Transaction<'_>> {
    // At a stricter level, which may be the database's default, the transaction would not see what
    // the node that held the lock before it has done.
    let transaction = client
        .build_transaction()
        .isolation_level(IsolationLevel::ReadCommitted)
        .start()
        .await?;
    transaction
        .execute("SELECT pg_advisory_xact_lock($1)", &[&LOCK])
        .await?;
    Ok(transaction)
}

/// The format version, or `None` if there are no tables. It fails if we cannot use the database.
async fn readable_version(
    transaction: &Transaction<'_>,
    migrations: &[Migration],
) -> Result<Option<i32>> {
    let query = "
        SELECT current_setting('server_encoding'), EXISTS (
            SELECT FROM pg_catalog.pg_tables WHERE schemaname = 'boardroom' AND tablename = 'format'
        )
    ";
    let row = transaction.query_one(query, &[]).await?;
    let encoding: &str = row.try_get(0)?;
    let has_tables: bool = row.try_get(1)?;
    ensure!(
        encoding == "UTF8",
        "its encoding is {encoding}. Make one with `createdb -E UTF8 -T template0`"
    );
    if !has_tables {
        return Ok(None);
    }
    let version = transaction.query_one(VERSION, &[]).await?.try_get(0)?;
    format::check_version("it", version, migrations)?;
    Ok(Some(version))
}
